use crate::{Area, Scene, Token};

/// What the level editor needs to know of a game.
#[derive(Debug)]
pub struct Editing {
    /// One for each character of the legend, the empty cell first and the plain wall second.
    /// A character may have a further brush with another quota.
    pub brushes: &'static [Brush],
    /// The header's keys, other than `game` and `name`.
    pub options: &'static [LevelOption],
    /// The text of a new level, which must be sound.
    pub blank: &'static str,
}

#[derive(Clone, Copy, Debug)]
pub struct Brush {
    pub glyph: char,
    /// At most 16 characters.
    pub name: &'static str,
    /// How a cell looks in a terminal: two columns.
    pub token: Token,
    /// Draws it in a square of `span` cells, over the empty cell's look.
    pub paint: fn(&mut Scene, Area),
    /// The cells that it covers on each axis. Its glyph marks the top-left one.
    pub span: i32,
    /// Its glyph in a mirror between left and right, and in one between top and bottom.
    pub mirrored: [char; 2],
    /// It is put down one at a time, like a start, and not in strokes.
    pub single: bool,
    /// None if a map may have any number.
    pub quota: Option<Quota>,
}

/// Once a map has `count` of a piece, putting down another moves the nearest.
#[derive(Clone, Copy, Debug)]
pub struct Quota {
    pub count: usize,
    /// The other glyphs that count as this piece.
    pub shared_with: &'static str,
}

impl Quota {
    pub const fn of(count: usize) -> Self {
        Self { count, shared_with: "" }
    }
}

impl Brush {
    /// A brush for ground of one cell, which looks the same in a mirror.
    pub const fn new(
        glyph: char,
        name: &'static str,
        token: Token,
        paint: fn(&mut Scene, Area),
    ) -> Self {
        Self {
            glyph,
            name,
            token,
            paint,
            span: 1,
            mirrored: [glyph; 2],
            single: false,
            quota: None,
        }
    }
}

#[derive(Debug)]
pub struct LevelOption {
    pub key: &'static str,
    pub label: &'static str,
    pub about: &'static str,
    /// The values that the editor offers. An empty one leaves the key out.
    pub choices: &'static [&'static str],
}
