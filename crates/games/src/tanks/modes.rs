//! Tank War's modes, and its entry in the catalogue.

use super::{
    GameMode, Ricochet, RicochetRules, Rules, Survival, SurvivalRules, TankWar, campaign::Campaign,
    classic::Classic, controls, levels, stage::Layout, versus::Versus,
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
    Ricochet(Ricochet),
    Survival(Survival),
}

impl AnyMode {
    /// The mode of a setup, and the rules of its world.
    pub fn new(mode: &Mode, setup: &Setup) -> Result<(Self, Arc<Rules>), SetupError> {
        let checked = |rules: Rules| rules.check(mode).map(|()| Arc::new(rules));
        match mode.id {
            "ricochet" => {
                mode.refuse_levels(setup)?;
                let own: RicochetRules = mode.rules_for(setup)?;
                let rules = checked(own.base())?;
                Ok((Self::Ricochet(Ricochet::new(own, &rules)), rules))
            }
            "survival" | "daily" => {
                mode.refuse_levels(setup)?;
                let own: SurvivalRules = mode.rules_for(setup)?;
                own.check()?;
                let rules = checked(own.base())?;
                Ok((Self::Survival(Survival::new(own, &rules)), rules))
            }
            id => {
                let rules = checked(mode.rules_for(setup)?)?;
                let mode = match id {
                    "campaign" => Self::Campaign(Campaign::new(mode, setup, &rules)?),
                    "versus" => Self::Versus(Versus::new(mode, setup, &rules)?),
                    _ => Self::Classic(Classic::new(&rules)?),
                };
                Ok((mode, rules))
            }
        }
    }

    pub fn get(&self) -> &dyn GameMode {
        match self {
            Self::Classic(mode) => mode,
            Self::Campaign(mode) => mode,
            Self::Versus(mode) => mode,
            Self::Ricochet(mode) => mode,
            Self::Survival(mode) => mode,
        }
    }

    pub fn get_mut(&mut self) -> &mut dyn GameMode {
        match self {
            Self::Classic(mode) => mode,
            Self::Campaign(mode) => mode,
            Self::Versus(mode) => mode,
            Self::Ricochet(mode) => mode,
            Self::Survival(mode) => mode,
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
    controls: None,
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

const RICOCHET: Mode = Mode {
    id: "ricochet",
    title: "Ricochet",
    about: "Up to four tanks in a maze. Shells bounce, and one hit kills, even your own.",
    seats: 2..=4,
    rules: || Box::new(RicochetRules::default()),
    controls: Some(&controls::RICOCHET),
    ..CLASSIC
};

const SURVIVAL: Mode = Mode {
    id: "survival",
    title: "Survival",
    about: "Waves without end, for one or two. After each, drive onto an upgrade.",
    seats: 1..=2,
    rules: || Box::new(SurvivalRules::default()),
    ..CLASSIC
};

const DAILY: Mode = Mode {
    id: "daily",
    title: "Daily survival",
    about: "The same field, waves and upgrades for everyone today. One life.",
    seats: 1..=1,
    course: Course::Daily,
    ..SURVIVAL
};

pub static TANKS: Entry = Entry {
    id: "tanks",
    title: "Tank War",
    modes: &[CLASSIC, CAMPAIGN, COOP, VERSUS, RICOCHET, SURVIVAL, DAILY],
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
    has_expert: true,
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
