//! The list of games. Nothing above this file names one.

use crate::{Bot, Skill, levels::LevelKit, snake, tanks};
use coilfire_core::{
    Direction, Game, Rng, Setup, SetupError,
    rules::{Rule, RuleSet, Value},
};
use coilfire_scene::Presentation;
use std::ops::RangeInclusive;

/// Every game, in the order of the menu.
pub static GAMES: &[&Entry] = &[&snake::SNAKE, &snake::SPRINT, &tanks::TANKS];

/// A game in the catalogue.
#[derive(Debug)]
#[non_exhaustive]
pub struct Entry {
    /// Its name in commands and files.
    pub id: &'static str,
    /// Its name for people.
    pub title: &'static str,
    /// Its modes, the default first.
    pub modes: &'static [Mode],
    /// The headings that an input may hold.
    pub moves: &'static [Direction],
    #[doc(hidden)]
    pub presentation: Presentation,
    pub(crate) start: fn(&Setup) -> Result<Box<dyn Game>, SetupError>,
    pub(crate) bot: fn(Skill, usize, Rng) -> Box<dyn Bot>,
    pub(crate) level_kit: LevelKit,
}

/// One way to play a game: a set of rule values and levels.
#[derive(Debug)]
#[non_exhaustive]
pub struct Mode {
    /// The id of its game.
    pub game: &'static str,
    /// Its name in commands and files.
    pub id: &'static str,
    /// Its name for people.
    pub title: &'static str,
    /// What sets it apart, in a sentence.
    pub about: &'static str,
    /// How many can play it. Where there is a choice, the rule `players` makes it.
    pub seats: RangeInclusive<usize>,
    /// How it goes through its levels.
    pub course: Course,
    /// The text of each of its levels.
    pub levels: &'static [&'static str],
    pub(crate) rules: fn() -> Box<dyn RuleSet>,
}

/// How a mode goes through its levels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Course {
    /// Every game begins at the beginning.
    Fixed,
    /// Progress is kept. A game can begin at any level, by the rule `first_level`, from 1.
    Campaign,
    /// The seed picks the board, and everyone has the same one each day: the UTC date as `YYYYMMDD`.
    Daily,
}

/// The game with this id.
pub fn find(id: &str) -> Result<&'static Entry, SetupError> {
    pick("game", id, GAMES.iter().copied(), |game| game.id)
}

/// Starts the game that `setup` describes.
pub fn start(setup: &Setup) -> Result<Box<dyn Game>, SetupError> {
    (find(&setup.game)?.start)(setup)
}

impl Entry {
    /// The mode that is played when none is named.
    pub fn default_mode(&self) -> &'static Mode {
        &self.modes[0]
    }

    /// A computer player for the seat `player`. `seed` decides its whims and its mistakes.
    pub fn bot(&self, skill: Skill, player: usize, seed: u64) -> Box<dyn Bot> {
        // Not the game's own numbers, even if it is given the game's seed.
        (self.bot)(skill, player, Rng::new(!seed.rotate_left(17) ^ player as u64))
    }

    /// The mode with this id.
    pub fn mode(&self, id: &str) -> Result<&'static Mode, SetupError> {
        pick("mode", id, self.modes.iter(), |mode| mode.id)
    }
}

impl Mode {
    /// The mode that `setup` names.
    pub fn of(setup: &Setup) -> Result<&'static Self, SetupError> {
        find(&setup.game)?.mode(&setup.mode)
    }

    /// A setup with seed 0 that spells out all of this mode's rules and levels.
    pub fn setup(&self) -> Setup {
        let mut setup = Setup::new(self.game, self.id);
        setup.rules = self.rules().into_iter().map(|rule| (rule.name.into(), rule.value)).collect();
        setup.levels = self.levels.iter().map(|&level| level.into()).collect();
        setup
    }

    /// Every rule, with this mode's value.
    pub fn rules(&self) -> Vec<Rule> {
        (self.rules)().sheet()
    }

    /// Checks one rule's name and range. Whether values fit together shows when a game starts.
    pub fn check_rule(&self, name: &str, value: &Value) -> Result<(), SetupError> {
        (self.rules)().set(name, value)
    }

    /// This mode's rules, with the setup's values laid over them.
    pub(crate) fn rules_for<R: RuleSet + Default>(&self, setup: &Setup) -> Result<R, SetupError> {
        let mut rules = R::default();
        self.rules().iter().try_for_each(|rule| rules.set(rule.name, &rule.value))?;
        setup.rules.iter().try_for_each(|(name, value)| rules.set(name, value))?;
        Ok(rules)
    }
}

pub(crate) fn pick<T: Copy>(
    what: &'static str,
    name: &str,
    choices: impl Iterator<Item = T> + Clone,
    id: fn(T) -> &'static str,
) -> Result<T, SetupError> {
    choices.clone().find(|&choice| id(choice) == name).ok_or_else(|| SetupError::Unknown {
        what,
        name: name.to_owned(),
        known: choices.map(id).collect(),
    })
}
