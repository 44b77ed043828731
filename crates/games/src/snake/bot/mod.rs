//! The snake games' computer players.

mod chart;
mod filler;
mod forager;
mod nerves;

use crate::{Bot, Skill};
use coilfire_core::Rng;
use forager::Forager;

pub fn new(skill: Skill, player: usize, rng: Rng) -> Box<dyn Bot> {
    let general = Box::new(Forager::new(skill, player, rng));
    if skill == Skill::Hard { filler::ahead_of(general) } else { general }
}
