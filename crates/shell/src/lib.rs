//! Everything above the rules and below a front end: screens, timing, keys and the player's files.
//!
//! The shell knows no platform. A front end tells it the time and the keys, and shows the
//! [`Screen`] that it returns. This crate is internal to the `coilfire` binary: its API may change
//! in any release.

mod attract;
mod clock;
mod desk;
mod key;
mod keymap;
mod menu;
mod pad;
mod pages;
mod play;
mod reel;
pub mod screen;
mod seats;
mod settings;
mod shell;
mod showcase;
mod sounds;
pub mod store;
pub mod text;

pub use desk::Platform;
pub use key::{Key, KeyEvent, Keyboard, Stroke};
pub use keymap::Action;
pub use reel::Reel;
pub use screen::{Command, Screen};
pub use seats::{Outsider, Seating};
pub use shell::{Options, Recorder, Shared, Shell};
