//! Everything above the rules and below a front end: screens, timing and keys.
//!
//! The shell knows no platform. A front end tells it the time and the keys, and shows the
//! [`Screen`] that it returns. This crate is internal to the `coilfire` binary: its API may change
//! in any release.

mod clock;
mod help;
mod key;
mod keymap;
mod menu;
mod pad;
mod play;
pub mod screen;
mod shell;
mod sounds;

pub use key::{Key, KeyEvent, Keyboard, Stroke};
pub use screen::{Command, Screen};
pub use shell::{Options, Platform, Shell};
