//! A person's mistakes: slow to notice new food, and late on a turn.

use crate::Skill;
use coilfire_core::{Point, Rng};

/// The chances below are out of this many, times the speed: a faster game is harder.
const CHANCES: u32 = 8000;
/// Past this speed, mistakes get no more likely.
const MAX_ERROR_SPEED: u32 = 14;

#[derive(Clone)]
pub struct ErrorModel {
    /// The most moves that pass before it heads for new food.
    max_reaction: u32,
    /// The chances that a turn comes one cell late.
    late_chances: u32,
    /// The same with an obstacle right ahead, where a player takes more care.
    fatal_chances: u32,
    food: Option<Point>,
    reaction_left: u32,
}

impl ErrorModel {
    pub fn new(skill: Skill) -> Self {
        let (max_reaction, late_chances, fatal_chances) = match skill {
            Skill::Easy => (10, 330, 28),
            Skill::Normal => (3, 40, 6),
            Skill::Hard | Skill::Expert => (0, 0, 0),
        };
        Self { max_reaction, late_chances, fatal_chances, food: None, reaction_left: 0 }
    }

    /// Whether it has seen the food yet. To be asked once a move.
    pub fn notices(&mut self, food: Option<Point>, rng: &mut Rng) -> bool {
        self.reaction_left = self.reaction_left.saturating_sub(1);
        if self.food != food {
            self.food = food;
            self.reaction_left = rng.below(self.max_reaction + 1);
        }
        self.reaction_left == 0
    }

    /// Whether it misses the moment for a turn.
    pub fn is_late(&self, speed: u32, blocked: bool, rng: &mut Rng) -> bool {
        let chances = if blocked { self.fatal_chances } else { self.late_chances };
        rng.odds(chances * speed.min(MAX_ERROR_SPEED), CHANCES)
    }
}
