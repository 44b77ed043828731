//! Tank War's computer players.

use crate::{Bot, Skill};
use coilfire_core::{Game, Input, Rng};

pub fn new(_skill: Skill, _player: usize, _rng: Rng) -> Box<dyn Bot> {
    Box::new(Turret)
}

/// Stands still and super-fires.
struct Turret;

impl Bot for Turret {
    fn input(&mut self, _game: &dyn Game) -> Input {
        Input::NONE.with_super_fire(true)
    }
}
