//! The arcade in a terminal.
//!
//! This crate is internal to the `coilfire` binary: its API may change in any release.

mod app;
mod input;
mod layout;
mod output;
mod style;
mod tty;

// For the snapshot tests.
pub use layout::compose;
pub use output::Output;
pub use style::{Colors, Style};

use anyhow::{Result, ensure};
use coilfire_locale::is_wide;
use coilfire_shell::Shell;
use std::io::{self, IsTerminal};

/// Whether both the keyboard and the screen are a terminal that can move its cursor.
pub fn has_terminal() -> bool {
    let dumb = std::env::var_os("TERM").is_some_and(|name| name == "dumb");
    io::stdin().is_terminal() && io::stdout().is_terminal() && !dumb
}

/// Shows the shell in the terminal until the player quits.
pub fn run(shell: &mut Shell) -> Result<()> {
    ensure!(
        has_terminal(),
        "no terminal to play in: standard input and output must be one, and TERM not \"dumb\". To run a game from a script, use `coilfire sim`"
    );
    if !Style::from_environment().unicode {
        shell.limit_languages(|language| !language.name().contains(is_wide));
    }
    app::App::new(shell)?.run()
}
