//! Tank War's entry in the catalogue.

use super::{Rules, TankWar, view};
use crate::{Course, Entry, Mode, levels::LevelKit};
use coilfire_core::Direction;

pub static TANKS: Entry = Entry {
    id: "tanks",
    title: "Tank War",
    modes: &[Mode {
        game: "tanks",
        id: "classic",
        title: "Classic",
        about: "Twelve enemies, and twelve more when they are gone. How long can you last?",
        seats: 1..=1,
        course: Course::Fixed,
        rules: || Box::new(Rules::default()),
        levels: &[],
    }],
    moves: &Direction::ALL,
    presentation: view::FIELD,
    level_kit: LevelKit {
        problems: |level| vec![level.game.fault("Tank War has no level files")],
        rules: |_, _| TANKS.default_mode().setup(),
    },
    start: |setup| Ok(Box::new(TankWar::new(setup)?)),
    bot: super::bot::new,
};
