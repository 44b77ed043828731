use crate::{Area, Editing, Scene, Token, View};
use coilfire_core::{Setup, SetupError};

/// What the shell needs to offer a game, explain it and show it.
#[derive(Debug)]
pub struct Presentation {
    pub tagline: &'static str,
    pub goal: &'static str,
    pub items: &'static [Item],
    pub controls: Controls,
    /// What the player in each seat is called.
    pub player_names: &'static [&'static str],
    /// Whether the grid key changes anything.
    pub has_grid: bool,
    /// The rule `speed` for slow and for fast play, if the speed setting applies.
    pub slow_and_fast: Option<[i32; 2]>,
    pub editing: &'static Editing,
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
