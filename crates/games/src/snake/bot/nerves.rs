//! A person's mistakes: slow to notice new food, and late on a turn.

use crate::Skill;
use coilfire_core::{Point, Rng};

/// The chances below are out of this many, times the speed: a faster game is harder.
const CHANCES: u32 = 8000;
/// Past this speed, mistakes get no more likely.
const FRANTIC_SPEED: u32 = 14;

pub struct Nerves {
    /// The most moves that pass before it heads for new food.
    slowest_reaction: u32,
    /// The chances that a turn comes one cell late.
    late: u32,
    /// The same with an obstacle right ahead, where a player takes more care.
    fatally_late: u32,
    food: Option<Point>,
    unaware_for: u32,
}

impl Nerves {
    pub fn of(skill: Skill) -> Self {
        let (slowest_reaction, late, fatally_late) = match skill {
            Skill::Easy => (10, 330, 28),
            Skill::Normal => (3, 40, 6),
            Skill::Hard => (0, 0, 0),
        };
        Self { slowest_reaction, late, fatally_late, food: None, unaware_for: 0 }
    }

    /// Whether it has seen the food yet. To be asked once a move.
    pub fn notices(&mut self, food: Option<Point>, rng: &mut Rng) -> bool {
        self.unaware_for = self.unaware_for.saturating_sub(1);
        if self.food != food {
            (self.food, self.unaware_for) = (food, rng.below(self.slowest_reaction + 1));
        }
        self.unaware_for == 0
    }

    /// Whether it misses the moment for a turn.
    pub fn is_late(&self, speed: u32, blocked: bool, rng: &mut Rng) -> bool {
        let chances = if blocked { self.fatally_late } else { self.late };
        rng.odds(chances * speed.min(FRANTIC_SPEED), CHANCES)
    }
}
