//! What the player has chosen, and what is remembered without being chosen.

mod file;
mod last;

pub use last::Last;

use crate::{input::Keymap, store::Table};
use coilfire_games::{Catalogue, Choice, Entry, Mode, RuleOption, ViewOption};
use std::collections::{BTreeMap, BTreeSet};

pub const MAX_NAME_LENGTH: usize = 12;
pub const FULL_VOLUME: u8 = 100;

#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    /// For the high scores. It is always printable.
    pub name: String,
    pub volume: u8,
    /// What was chosen for each game's rule option, by the game's id.
    pub choices: BTreeMap<&'static str, &'static Choice>,
    pub high_contrast: bool,
    pub reduced_motion: bool,
    /// The view options that are off, by their game's id and their own.
    hidden: BTreeSet<(&'static str, &'static str)>,
    pub keymap: Keymap,
}

impl Settings {
    fn new(catalogue: Catalogue) -> Self {
        Self {
            name: "PLAYER".into(),
            volume: FULL_VOLUME,
            choices: BTreeMap::new(),
            high_contrast: false,
            reduced_motion: false,
            hidden: BTreeSet::new(),
            keymap: Keymap::new(catalogue),
        }
    }

    pub fn choice(&self, game: &Entry, option: &RuleOption) -> &'static Choice {
        let default = option.choices.iter().find(|choice| choice.value.is_none());
        self.choices.get(game.id).copied().or(default).unwrap_or(&option.choices[0])
    }

    /// The table that a new game of this mode competes on.
    pub fn table(&self, game: &'static Entry, mode: &'static Mode) -> Table {
        Table { game, mode, choice: game.rule_option.map(|option| self.choice(game, option)) }
    }

    pub fn shows(&self, game: &Entry, option: &ViewOption) -> bool {
        !self.hidden.contains(&(game.id, option.id))
    }

    pub fn toggle(&mut self, game: &Entry, option: &ViewOption) {
        if !self.hidden.remove(&(game.id, option.id)) {
            self.hidden.insert((game.id, option.id));
        }
    }

    /// The factor on every sound. The ear hears its square root.
    pub fn gain(&self) -> f32 {
        (f32::from(self.volume) / f32::from(FULL_VOLUME)).powi(2)
    }
}
