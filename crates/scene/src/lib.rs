//! What a game looks and sounds like, as data that any front end can show.
//!
//! What `coilfire::plugin` re-exports from here is promised. The rest may change in any release.

mod color;
mod editing;
mod game_view;
mod predicted_view;
mod scene;
mod sketch;
mod sound;
mod space;
mod text_screen;
mod view;

pub use color::{Color, palette};
pub use editing::{Brush, Editing, LevelOption, Quota};
pub use game_view::{BoardView, GameView};
pub use predicted_view::PredictedView;
pub use scene::{Align, Art, Item, Label, Scene, Shape, Sprite};
pub use sketch::Sketch;
pub use sound::{Cue, Sound, Tone, Wave};
pub use space::{Area, Vec2, ease_out, vec2};
pub use text_screen::{Cell, HALF_BLOCK, TextRoom, TextScreen, Token, WIDE_TAIL};
pub use view::{FrameParams, Ghost, Verdict, View, clock, stopwatch};
