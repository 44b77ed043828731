//! Tank War's entry in the catalogue.

use super::{Rules, TankWar, view};
use crate::{Entry, Mode};
use coilfire_core::Direction;

pub static TANKS: Entry = Entry {
    id: "tanks",
    title: "Tank War",
    modes: &[Mode {
        game: "tanks",
        id: "classic",
        title: "Classic",
        about: "Twelve enemies, and twelve more when they are gone. How long can you last?",
        rules: || Box::new(Rules::default()),
        levels: &[],
    }],
    moves: &Direction::ALL,
    presentation: view::FIELD,
    start: |setup| Ok(Box::new(TankWar::new(setup)?)),
    bot: super::bot::new,
};
