//! The desktop window.
//!
//! This crate is internal to the `coilfire` binary: its API may change in any release.

mod app;
mod gamepads;
mod keys;
mod modifiers;
mod presenter;
mod retained;
mod system;
mod wheel;

pub use system::has_display;

use anyhow::{Context, Result};
use coilfire_media::{SystemFonts, can_draw, set_fallback_font};
use coilfire_shell::{Platform, Shell};

/// What another thread wakes the event loop with.
enum UserEvent {
    /// A signal to end.
    Quit,
    Gamepad(gamepads::Report),
}

/// Shows the shell in a window until the player quits.
pub fn run(shell: &mut Shell) -> Result<()> {
    let event_loop = system::event_loop()?;
    let proxy = event_loop.create_proxy();
    // An orderly end, so that the game is saved. If the loop has ended already, that is as good.
    coilfire_system::on_end(move || proxy.send_event(UserEvent::Quit).unwrap_or(()))?;
    coilfire_system::close_own_console();
    let mac = cfg!(target_os = "macos");
    shell.set_platform(Platform { full_screen: true, gamepads: true, mac, ..Platform::default() });
    set_fallback_font(SystemFonts::default());
    shell.limit_languages(|language| can_draw(language.name()));
    gamepads::watch(event_loop.create_proxy());
    let mut app = app::App::new(shell);
    event_loop.run_app(&mut app).context("lost the display")?;
    app.outcome()
}
