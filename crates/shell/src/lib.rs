//! Everything above the rules and below a front end: screens, timing, keys and the player's files.
//!
//! The shell knows no platform. A front end tells it the time and each [`Event`], and shows the
//! [`Screen`] that it returns. This crate is internal to the `coilfire` binary: its API may change
//! in any release.

mod autosave;
mod awards;
mod captions;
mod clock;
mod context;
mod day;
mod demo;
pub mod gamepad;
mod ghost;
mod input;
mod invite;
pub mod link;
mod loader;
mod network;
mod pages;
mod platform;
mod play;
mod replay_player;
mod run_result;
pub mod screen;
mod selection;
mod settings;
mod sharing;
mod shell;
mod sounds;
pub mod store;
pub mod text;

pub use captions::MAX_BOT_NAME_LENGTH;
pub use clock::{FixedClock, SystemClock};
pub use coilfire_session::Player;
pub use context::Recorder;
pub use day::Day;
pub use input::{Device, Event, Key, KeyEvent, Keyboard, Stroke};
pub use loader::Loader;
pub use network::{Hosting, Network, Reach, SimulatedNetwork};
pub use pages::{Shared, editor::draft::Draft};
pub use platform::Platform;
pub use replay_player::ReplayPlayer;
pub use screen::{Command, Screen};
pub use sharing::{MemorySharing, Sharing};
pub use shell::{Options, Shell};
