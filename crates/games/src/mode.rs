//! The ways to play a game.

use crate::Campaign;
use coilfire_core::rules::{Rule, RuleSet, Value};
use coilfire_core::{MAX_SEATS, Setup, SetupError, controls::Controls};
use std::ops::RangeInclusive;

/// The rules by which the menu picks how many play, and where a campaign begins and ends.
const PLAYERS: &str = "players";
const FIRST_LEVEL: &str = "first_level";
const LAST_LEVEL: &str = "last_level";

/// One way to play a game: its rule values and levels.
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
    #[doc(hidden)]
    pub campaign: Option<&'static Campaign>,
    pub(crate) rules: fn() -> Box<dyn RuleSet>,
    /// If they differ from its game's: in their buttons and keys, never in their steering.
    pub(crate) controls: Option<&'static Controls>,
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

impl Mode {
    /// A mode with no levels. `rules` gives its values.
    pub const fn new(
        game: &'static str,
        id: &'static str,
        title: &'static str,
        about: &'static str,
        seats: RangeInclusive<usize>,
        rules: fn() -> Box<dyn RuleSet>,
    ) -> Self {
        assert!(*seats.start() >= 1 && *seats.end() <= MAX_SEATS, "a mode has 1 to 8 seats");
        Self {
            game,
            id,
            title,
            about,
            seats,
            course: Course::Fixed,
            levels: &[],
            campaign: None,
            rules,
            controls: None,
        }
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
    pub fn rules_for<R: RuleSet + Default>(&self, setup: &Setup) -> Result<R, SetupError> {
        let mut rules = R::default();
        for rule in self.rules() {
            rules.set(rule.name, &rule.value)?;
        }
        for (name, value) in &setup.rules {
            rules.set(name, value)?;
        }
        Ok(rules)
    }

    /// For a mode that makes its own boards.
    pub(crate) fn refuse_levels(&self, setup: &Setup) -> Result<(), SetupError> {
        if setup.levels.is_empty() {
            return Ok(());
        }
        Err(SetupError::Conflict(format!("{} makes its own board, and takes no level", self.id)))
    }

    /// `setup` for so many players, unless its game has no such rule.
    pub fn with_players(&self, setup: Setup, players: usize) -> Setup {
        let has_rule = setup.rules.contains_key(PLAYERS);
        if has_rule { setup.with_rule(PLAYERS, players as i32) } else { setup }
    }

    /// `setup` from this level on, if this mode is a campaign.
    pub fn with_first_level(&self, setup: Setup, level: u32) -> Setup {
        let is_campaign = self.course == Course::Campaign;
        if is_campaign { setup.with_rule(FIRST_LEVEL, level as i32) } else { setup }
    }

    /// A *time trial*: one level of a campaign by itself, with the seed that its medals are set on.
    pub fn time_trial(&self, level: u32) -> Setup {
        let setup = self.with_first_level(self.setup(), level);
        setup.with_rule(LAST_LEVEL, level as i32).with_seed(level.into())
    }

    /// The level of `setup`, if it is a [time trial](Self::time_trial).
    pub fn time_trial_level(&self, setup: &Setup) -> Option<u32> {
        let level = self.first_level(setup);
        let is_alone = setup.rules.get(LAST_LEVEL) == Some(&Value::Number(level.into()));
        (self.campaign.is_some() && is_alone && setup.seed == u64::from(level)).then_some(level)
    }

    /// How many play unless another number is chosen.
    pub fn usual_players(&self) -> usize {
        match self.rules().into_iter().find(|rule| rule.name == PLAYERS).map(|rule| rule.value) {
            Some(Value::Number(players)) => players as usize,
            _ => *self.seats.start(),
        }
    }

    /// The level, from 1, at which `setup` begins.
    pub fn first_level(&self, setup: &Setup) -> u32 {
        match setup.rules.get(FIRST_LEVEL) {
            Some(&Value::Number(level)) => level as u32,
            _ => 1,
        }
    }

    /// Whether the menu offers a choice of this rule, so that any value can set a high score.
    pub fn is_chosen_in_menu(&self, rule: &str) -> bool {
        match rule {
            PLAYERS => self.seats.start() < self.seats.end(),
            FIRST_LEVEL => self.course == Course::Campaign,
            _ => false,
        }
    }
}
