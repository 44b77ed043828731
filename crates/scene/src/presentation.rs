use crate::{Area, Scene, Token, View};
use coilfire_core::{Game, Input, Setup, SetupError};

/// What the shell needs to offer a game, explain it and show it.
#[derive(Debug)]
pub struct Presentation {
    pub tagline: &'static str,
    pub goal: &'static str,
    pub items: &'static [Item],
    pub controls: Controls,
    /// What each player is called, where there are several.
    pub player_names: &'static [&'static str],
    /// Whether the grid key changes anything.
    pub has_grid: bool,
    /// The rule `speed` for slow and for fast play, if the speed setting applies.
    pub slow_and_fast: Option<[i32; 2]>,
    /// Plays the game for its picture in the menu, for `poster_ticks`.
    pub pilot: fn(&dyn Game, usize) -> Input,
    pub poster_ticks: u32,
    pub show: fn(&Setup) -> Result<Box<dyn View>, SetupError>,
}

/// How keys become inputs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Controls {
    /// Each press is one turn, and quick turns queue.
    Turning,
    /// Held keys drive in eight directions, and others fire.
    Driving,
}

/// Something on the board, as Help explains it.
#[derive(Debug)]
pub struct Item {
    pub name: &'static str,
    pub about: &'static str,
    /// Draws it in a square area.
    pub icon: fn(&mut Scene, Area),
    /// How it looks in a terminal.
    pub tokens: &'static [Token],
}
