//! Which games compete with each other.

use coilfire_core::Setup;
use coilfire_games::{Catalogue, Choice, Entry, Mode};
use coilfire_replay::Replay;

pub const TABLE_LENGTH: usize = 10;

/// The high scores of one mode, with one choice of its game's rule option.
#[derive(Clone, Copy, Debug)]
pub struct Table {
    pub game: &'static Entry,
    pub mode: &'static Mode,
    /// None for a game that has no such option.
    pub choice: Option<&'static Choice>,
}

impl Table {
    /// Every table, in the order of the menu.
    pub fn all(catalogue: Catalogue) -> impl Iterator<Item = Self> {
        let games = catalogue.games().iter();
        games.flat_map(|game| game.modes.iter().flat_map(|mode| Self::of_mode(game, mode)))
    }

    fn of_mode(game: &'static Entry, mode: &'static Mode) -> Vec<Self> {
        let table = |choice| Self { game, mode, choice };
        match game.rule_option {
            Some(option) => option.choices.iter().map(Some).map(table).collect(),
            None => vec![table(None)],
        }
    }

    /// The table that a game competes on. Practice, changed rules and a computer in the player's
    /// seat have none.
    pub fn of(replay: &Replay, catalogue: Catalogue) -> Option<Self> {
        let Replay { setup, about, .. } = replay;
        if about.practice || about.bots.first().is_some_and(Option::is_some) {
            return None;
        }
        let (game, mode) = catalogue.resolve(setup).ok()?;
        Self::of_mode(game, mode).into_iter().find(|table| {
            let usual = table.apply(mode.setup());
            // A save from an earlier release lacks the rules that came later.
            usual.levels == setup.levels
                && setup.rules.iter().all(|(name, value)| {
                    usual.rules.get(name) == Some(value) || mode.is_chosen_in_menu(name)
                })
        })
    }

    /// `setup` with this table's choice.
    pub(crate) fn apply(&self, mut setup: Setup) -> Setup {
        if let Some((option, choice)) = self.game.rule_option.zip(self.choice) {
            let value = choice
                .value
                .map(Into::into)
                .or_else(|| self.mode.setup().rules.remove(option.rule));
            setup.rules.extend(value.map(|value| (option.rule.into(), value)));
        }
        setup
    }

    pub(crate) fn folder(&self) -> String {
        let choice = self.choice.filter(|choice| choice.value.is_some());
        let suffix = choice.map_or(String::new(), |choice| format!("-{}", choice.id));
        format!("scores/{}-{}{suffix}", self.game.id, self.mode.id)
    }

    pub fn title(&self) -> String {
        let choice =
            self.choice.map_or(String::new(), |choice| format!(", {}", choice.table_label));
        format!("{}: {}{choice}", self.game.title, self.mode.title)
    }
}
