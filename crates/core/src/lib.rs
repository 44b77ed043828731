//! The building blocks of Coilfire's games.
//!
//! A game is a pure function of its [`Setup`] and its [`Input`]s: nothing here reads a clock, does
//! I/O, uses floats or depends on the width of `usize`. The games themselves are in
//! `coilfire-games`.

#![warn(missing_docs)]

pub mod controls;
mod direction;
mod game;
mod geometry;
mod hash;
mod input;
pub mod level;
mod playable;
mod rng;
pub mod rules;
mod setup;
mod standing;

pub use direction::Direction;
pub use game::{Game, Status};
pub use geometry::{Point, Rect};
pub use hash::StateHasher;
pub use input::Input;
pub use playable::{ClearedLevel, Flow, MAX_SEATS, Observer, Playable, Snapshot};
pub use rng::Rng;
pub use setup::{Setup, SetupError};
pub use standing::{Setback, Standing};
