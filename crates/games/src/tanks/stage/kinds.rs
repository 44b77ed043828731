//! The kinds of enemy on a stage, and their numbers. How they think is in `ai`.

use serde::Serialize;

/// What sort of enemy a tank is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Kind {
    /// It drives and fires at random.
    Wanderer,
    /// It is fast, and darts at a player who comes into view.
    Scout,
    /// It takes several hits, and ploughs straight at a player.
    Armoured,
    /// It follows the shortest way to a player.
    Hunter,
    /// It stops, and fires at where a player will be.
    Marksman,
    /// It follows the shortest way to the base.
    Raider,
    /// It is twice the size, crushes bricks and fires volleys.
    Boss,
}

pub struct Stats {
    /// Its character in a level file.
    pub glyph: char,
    /// Its speed, in fifths of the rule `tank_speed`.
    pub speed: i32,
    /// Its HP, in multiples of the rule `enemy_hp`. A level can set a boss's.
    pub armour: u32,
    /// Ticks from one aimed shot to the next.
    pub reload: u32,
}

impl Kind {
    pub(crate) const ALL: [Self; 7] = [
        Self::Wanderer,
        Self::Scout,
        Self::Armoured,
        Self::Hunter,
        Self::Marksman,
        Self::Raider,
        Self::Boss,
    ];

    pub(crate) const fn stats(self) -> Stats {
        match self {
            Self::Wanderer => Stats { glyph: 'W', speed: 3, armour: 1, reload: 0 },
            Self::Scout => Stats { glyph: 'S', speed: 7, armour: 1, reload: 24 },
            Self::Armoured => Stats { glyph: 'A', speed: 2, armour: 4, reload: 22 },
            Self::Hunter => Stats { glyph: 'H', speed: 4, armour: 1, reload: 20 },
            Self::Marksman => Stats { glyph: 'M', speed: 3, armour: 1, reload: 30 },
            Self::Raider => Stats { glyph: 'R', speed: 3, armour: 2, reload: 26 },
            Self::Boss => Stats { glyph: 'K', speed: 2, armour: 20, reload: 32 },
        }
    }

    /// The tiles that it covers on each axis.
    pub(crate) const fn span(self) -> i32 {
        if matches!(self, Self::Boss) { 4 } else { 2 }
    }
}
