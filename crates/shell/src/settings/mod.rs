//! What the player has chosen, and what is remembered without being chosen.

mod file;
mod gamepad;
mod last;

pub use last::Last;

use crate::{gamepad::PadSettings, input::Keymap, store::Table};
use coilfire_games::{Catalogue, Choice, Entry, Mode, RuleOption, ViewOption};
use coilfire_locale::Language;
use std::collections::BTreeMap;

pub const MAX_NAME_LENGTH: usize = 12;
pub const FULL_VOLUME: u8 = 100;

/// One line of the settings, on screen and in their file.
#[derive(Clone, Copy)]
pub enum Setting {
    Name,
    Language,
    Volume,
    Rule(&'static Entry, &'static RuleOption),
    HighContrast,
    ReducedMotion,
    View(&'static Entry, &'static ViewOption),
    Ghost,
    Skin,
    Theme,
    PageAddress,
    Keys,
    Gamepad,
}

impl Setting {
    pub fn all(catalogue: Catalogue) -> Vec<Self> {
        let mut all = vec![Self::Name, Self::Volume];
        all.extend(catalogue.rule_options().map(|(game, option)| Self::Rule(game, option)));
        all.extend([Self::HighContrast, Self::ReducedMotion]);
        all.extend(catalogue.view_options().map(|(game, option)| Self::View(game, option)));
        all.extend([
            Self::Ghost,
            Self::Skin,
            Self::Theme,
            Self::Keys,
            Self::Gamepad,
            Self::PageAddress,
        ]);
        all.push(Self::Language);
        all
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    /// For the high scores. It is always printable.
    pub name: String,
    /// None for the system's.
    pub language: Option<Language>,
    pub volume: u8,
    /// What was chosen for each game's rule option, by the game's id.
    pub choices: BTreeMap<&'static str, &'static Choice>,
    pub high_contrast: bool,
    pub reduced_motion: bool,
    /// Whether each view option is on, by their game's id and their own.
    switches: BTreeMap<(&'static str, &'static str), bool>,
    pub ghost: bool,
    /// Which of the skins and of the themes, whether or not it is unlocked.
    pub skin: usize,
    pub theme: usize,
    /// Where links point; empty for nowhere.
    pub page_address: String,
    pub keymap: Keymap,
    pub gamepad: PadSettings,
}

impl Settings {
    fn new(catalogue: Catalogue) -> Self {
        Self {
            name: "PLAYER".into(),
            language: None,
            volume: FULL_VOLUME,
            choices: BTreeMap::new(),
            high_contrast: false,
            reduced_motion: false,
            switches: BTreeMap::new(),
            ghost: true,
            skin: 0,
            theme: 0,
            page_address: String::new(),
            keymap: Keymap::new(catalogue),
            gamepad: PadSettings::default(),
        }
    }

    pub fn choice(&self, game: &Entry, option: &RuleOption) -> &'static Choice {
        let default = option.choices.iter().find(|choice| choice.value.is_none());
        self.choices.get(game.id).copied().or(default).unwrap_or(&option.choices[0])
    }

    /// The table that a new game of this mode competes on, but for its day.
    pub fn table(&self, game: &'static Entry, mode: &'static Mode) -> Table {
        let choice = game.rule_option.map(|option| self.choice(game, option));
        Table { game, mode, choice, day: None }
    }

    pub fn shows(&self, game: &Entry, option: &ViewOption) -> bool {
        self.switches.get(&(game.id, option.id)) != Some(&false)
    }

    pub fn show(&mut self, game: &Entry, option: &ViewOption, is_on: bool) {
        self.switches.insert((game.id, option.id), is_on);
    }

    pub fn toggle(&mut self, game: &Entry, option: &ViewOption) {
        self.show(game, option, !self.shows(game, option));
    }

    /// The factor on every sound. The ear hears its square root.
    pub fn gain(&self) -> f32 {
        (f32::from(self.volume) / f32::from(FULL_VOLUME)).powi(2)
    }
}
