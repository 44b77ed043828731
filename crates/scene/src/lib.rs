//! What a game looks and sounds like, as plain data that any front end can show.
//!
//! This crate is internal to the `coilfire` binary: its API may change in any release.

mod color;
mod editing;
mod presentation;
mod scene;
mod sketch;
mod sound;
mod space;
mod text_screen;
mod view;

pub use color::{Color, palette};
pub use editing::{Brush, Editing, LevelOption};
pub use presentation::{Controls, Item, Presentation};
pub use scene::{Align, Art, Label, Scene, Shape, Sprite};
pub use sketch::Sketch;
pub use sound::{Cue, Sound, Tone, Wave};
pub use space::{Area, Vec2, ease_out, vec2};
pub use text_screen::{Cell, HALF_BLOCK, TextRoom, TextScreen, Token, points};
pub use view::{Cleared, Flow, Moment, Seat, Verdict, View, clock};
