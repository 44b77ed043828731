//! All that a game from outside needs. What these pages show keeps working in later releases.
//! Fields and methods that are `#[doc(hidden)]` may change in any release.
//!
//! A game has three parts, which an [`Entry`] ties together:
//!
//! 1. Its rules: a type that is [`Clone`], and implements [`Game`] and [`Playable`].
//! 2. Its [`View`], which turns the rules' state into pictures and sounds.
//! 3. A computer player, a [`Bot`], for the menu's preview, empty seats and `arena`.
//!
//! Its `main` is `coilfire::run(Catalogue::default().with(&ENTRY))`. The menu, saves, scores,
//! replays, keys and every command then work with it. It has no level editor.
//! docs/tutorial.md in the repository builds such a game.

#[doc(inline)]
pub use coilfire_core::{
    Direction, Flow, Game, Input, Playable, Point, Rect, Rng, Setup, SetupError, StateHasher,
    Status, controls, rules,
};
#[doc(inline)]
pub use coilfire_games::{Bot, Catalogue, Entry, Mode, Presentation, Skill};
#[doc(inline)]
pub use coilfire_scene::{
    Align, Area, Color, Cue, FrameParams, Item, Label, Scene, Sketch, Sound, TextRoom, TextScreen,
    Token, Tone, Vec2, Verdict, View, Wave, palette, vec2,
};
