use crate::{level::LevelError, rules::Value};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// Everything that decides a game, other than its inputs.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Setup {
    /// The game's id, such as `snake`.
    pub game: String,
    /// The mode's id, such as `duel`.
    pub mode: String,
    /// Decides every random number of the rules.
    pub seed: u64,
    /// Rule values by name. A rule that is left out has the mode's value.
    pub rules: BTreeMap<String, Value>,
    /// The text of every level that the game can reach, in order.
    pub levels: Vec<String>,
}

impl Setup {
    /// A setup with seed 0, no rule values and no levels.
    pub fn new(game: &str, mode: &str) -> Self {
        let (game, mode) = (game.to_owned(), mode.to_owned());
        Self { game, mode, seed: 0, rules: BTreeMap::new(), levels: Vec::new() }
    }

    /// This setup with another seed.
    pub fn with_seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// This setup with one rule changed. The value is checked when the game starts.
    pub fn with_rule(mut self, name: &str, value: impl Into<Value>) -> Self {
        self.rules.insert(name.to_owned(), value.into());
        self
    }
}

/// Why a [`Setup`] makes no game. Each message also says what would be right.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// There is no game, mode or rule of that name.
    #[error("unknown {what} {name:?}; choose from: {}", known.join(", "))]
    Unknown {
        /// `game`, `mode` or `rule`.
        what: &'static str,
        /// The name that was asked for.
        name: String,
        /// The names that exist.
        known: Vec<&'static str>,
    },
    /// A rule's value is of the wrong type, or out of range.
    #[error("{rule} cannot be {value}; it takes {expected}")]
    BadValue {
        /// The rule's name.
        rule: &'static str,
        /// The value that was given.
        value: Value,
        /// What the rule takes, in words.
        expected: String,
    },
    /// Values that are each in range do not fit together.
    #[error("{0}")]
    Conflict(String),
    /// A level's text is faulty.
    #[error("level {number}: {error}")]
    Level {
        /// Which level, from 1.
        number: usize,
        /// Where and why.
        error: LevelError,
    },
}
