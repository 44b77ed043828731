//! Tank War's modes, and its entry in the catalogue.

use super::{
    GameMode, Rules, TankWar, campaign::Campaign, classic::Classic, controls, levels,
    stage::Layout, versus::Versus,
};
use crate::{
    Course, Entry, Mode,
    entry::{self, LevelFormat},
};
use coilfire_core::{Setup, SetupError, level::LevelText};
use educe::Educe;
use std::sync::Arc;

/// The [`GameMode`] in play. It is not a `Box<dyn GameMode>`, so that a copy can reuse its memory.
#[derive(Debug, Educe)]
#[educe(Clone)]
pub enum AnyMode {
    Classic(Classic),
    Campaign(Campaign),
    Versus(Versus),
}

impl AnyMode {
    pub fn new(mode: &Mode, setup: &Setup, rules: &Arc<Rules>) -> Result<Self, SetupError> {
        match mode.id {
            "campaign" => Campaign::new(mode, setup, rules).map(Self::Campaign),
            "versus" => Versus::new(mode, setup, rules).map(Self::Versus),
            _ => Classic::new(rules).map(Self::Classic),
        }
    }

    pub fn get(&self) -> &dyn GameMode {
        match self {
            Self::Classic(mode) => mode,
            Self::Campaign(mode) => mode,
            Self::Versus(mode) => mode,
        }
    }

    pub fn get_mut(&mut self) -> &mut dyn GameMode {
        match self {
            Self::Classic(mode) => mode,
            Self::Campaign(mode) => mode,
            Self::Versus(mode) => mode,
        }
    }
}

const CLASSIC: Mode = Mode {
    game: "tanks",
    id: "classic",
    title: "Classic",
    about: "Twelve enemies, and twelve more when they are gone. How long can you last?",
    seats: 1..=1,
    course: Course::Fixed,
    rules: || Box::new(Rules::default()),
    levels: &[],
    campaign: None,
};

const CAMPAIGN: Mode = Mode {
    id: "campaign",
    title: "Campaign",
    about: "36 levels for one or two. Destroy every enemy, and guard the base where there is one.",
    seats: 1..=2,
    course: Course::Campaign,
    rules: || Box::new(Rules { enemy_damage: 40, reload_ticks: 8, ..Rules::default() }),
    levels: levels::CAMPAIGN,
    campaign: Some(&crate::Campaign {
        gold_times: include_str!("levels/gold-times.txt"),
        ending: "THE WAR IS OVER",
        story: "The Warlord, the Ice Queen and the Iron King are scrap, and the throne is melted \
                down for ploughs. The crew climbs out into the quiet. The camel walks them home.",
    }),
    ..CLASSIC
};

const COOP: Mode = Mode {
    id: "coop",
    title: "Co-op",
    about: "The classic field for two. A fallen partner comes back with the next wave.",
    seats: 2..=2,
    rules: || Box::new(Rules { players: 2, wave_distance: 80, ..Rules::default() }),
    ..CLASSIC
};

const VERSUS: Mode = Mode {
    id: "versus",
    title: "Versus",
    about: "Tank against tank, in a new arena each round. The first to three rounds wins.",
    seats: 2..=2,
    rules: || {
        Box::new(Rules { players: 2, player_damage: 40, reload_ticks: 8, ..Rules::default() })
    },
    levels: levels::ARENAS,
    ..CLASSIC
};

pub static TANKS: Entry = Entry {
    id: "tanks",
    title: "Tank War",
    modes: &[CLASSIC, CAMPAIGN, COOP, VERSUS],
    moves: controls::CONTROLS.directions,
    controls: &controls::CONTROLS,
    rule_option: None,
    view_options: &[],
    #[cfg(feature = "view")]
    presentation: super::view::PRESENTATION,
    level_format: Some(LevelFormat {
        problems: |level| Layout::read(level).err().unwrap_or_default(),
        rules: setup_for,
    }),
    rewards: Some(&super::trophies::TANKS),
    start: entry::start::<TankWar>,
    bot: super::bot::new,
    ignored_rules: super::ignored::rules,
};

/// A level with enemies is a stage of the campaign, unless versus is asked for.
fn setup_for(level: &LevelText, asked: Option<&'static Mode>) -> Setup {
    let has_enemies = Layout::read(level).is_ok_and(|layout| !layout.gates.is_empty());
    let versus = !has_enemies || asked.is_some_and(|mode| mode.id == VERSUS.id);
    let setup = if versus { VERSUS } else { CAMPAIGN }.setup();
    match asked {
        Some(mode) if mode.id == COOP.id => setup.with_rule("players", 2),
        _ => setup,
    }
}
