//! Finds the display, and says in one line what to do when something is missing.

use crate::UserEvent;
use anyhow::{Result, anyhow, ensure};
use std::env;
use winit::event_loop::EventLoop;

fn is_set(variable: &str) -> bool {
    env::var_os(variable).is_some_and(|value| !value.is_empty())
}

fn on_wayland() -> bool {
    is_set("WAYLAND_DISPLAY") || is_set("WAYLAND_SOCKET")
}

/// Whether there is a desktop to open a window on.
pub fn has_display() -> bool {
    cfg!(any(windows, target_os = "macos")) || on_wayland() || is_set("DISPLAY")
}

pub fn event_loop() -> Result<EventLoop<UserEvent>> {
    let advice = "run it from a desktop (DISPLAY or WAYLAND_DISPLAY), or use `coilfire sim`";
    ensure!(has_display(), "no display: {advice}");
    #[cfg(target_os = "linux")]
    check_keyboard_libraries()?;
    EventLoop::with_user_event().build().map_err(|error| {
        let error = error.to_string();
        // winit puts its own source file and line before the cause.
        let cause = error.split_once(".rs:").and_then(|(_, rest)| rest.split_once(": "));
        let cause = cause.map_or(&*error, |(_, cause)| cause);
        let (variable, packages) = if on_wayland() {
            ("WAYLAND_DISPLAY", "libwayland-client0")
        } else {
            ("DISPLAY", "libx11-6 libx11-xcb1 libxcursor1 libxi6")
        };
        anyhow!(
            "cannot open a window ({cause}): check that {variable} names a running display, and \
             that its libraries are installed (Debian, Ubuntu: apt install {packages})"
        )
    })
}

/// winit panics without these.
#[cfg(target_os = "linux")]
fn check_keyboard_libraries() -> Result<()> {
    let advice = |library: &str, package: &str| {
        format!("{library} is missing: install it (Debian, Ubuntu: apt install {package})")
    };
    ensure!(xkbcommon_dl::xkbcommon_option().is_some(), advice("libxkbcommon", "libxkbcommon0"));
    let has_x11 = || xkbcommon_dl::x11::xkbcommon_x11_option().is_some();
    ensure!(on_wayland() || has_x11(), advice("libxkbcommon-x11", "libxkbcommon-x11-0"));
    Ok(())
}
