//! Which games compete with each other.

use crate::Day;
use coilfire_core::Setup;
use coilfire_games::{Catalogue, Choice, Course, Entry, Mode};
use coilfire_locale::{t, translate};
use coilfire_replay::Replay;

pub const TABLE_LENGTH: usize = 10;

/// The high scores of one mode, with one choice of its game's rule option.
#[derive(Clone, Copy, Debug)]
pub struct Table {
    pub game: &'static Entry,
    pub mode: &'static Mode,
    /// None for a game that has no such option.
    pub choice: Option<&'static Choice>,
    /// In a daily mode each day has a table, and one more is for the seeds that are no date.
    pub day: Option<Day>,
}

impl Table {
    /// Every table without a day, in the order of the menu.
    pub fn all(catalogue: Catalogue) -> impl Iterator<Item = Self> {
        let games = catalogue.games().iter();
        games.flat_map(|game| game.modes.iter().flat_map(|mode| Self::of_mode(game, mode)))
    }

    fn of_mode(game: &'static Entry, mode: &'static Mode) -> Vec<Self> {
        let table = |choice| Self { game, mode, choice, day: None };
        match game.rule_option {
            Some(option) => option.choices.iter().map(Some).map(table).collect(),
            None => vec![table(None)],
        }
    }

    /// The table that a game competes on. A time trial competes for medals instead.
    pub fn of(replay: &Replay, catalogue: Catalogue) -> Option<Self> {
        let table = Self::of_fair_game(replay, catalogue).ok()?;
        table.mode.time_trial_level(&replay.setup).is_none().then_some(table)
    }

    /// The table whose rules a game has, if it counts for records, medals and trophies. If not, why.
    pub fn of_fair_game(replay: &Replay, catalogue: Catalogue) -> Result<Self, &'static str> {
        let Replay { setup, about, .. } = replay;
        let (game, mode) = catalogue.resolve(setup).map_err(|_| t!("scores-unknown-game"))?;
        if about.practice {
            return Err(t!("scores-practice"));
        } else if about.bots.first().is_some_and(Option::is_some) {
            return Err(t!("scores-computer-has-first-seat"));
        } else if !setup.levels.is_empty() && setup.levels != mode.levels {
            return Err(t!("scores-level-of-your-own"));
        }
        let usual =
            mode.time_trial_level(setup).map_or(mode.setup(), |level| mode.time_trial(level));
        // A rule that is left out has the mode's value.
        let mut rules = usual.rules.clone();
        rules.extend(setup.rules.clone());
        let table = Self::of_mode(game, mode).into_iter().find(|table| {
            let usual = table.apply(usual.clone());
            rules.iter().all(|(name, value)| {
                usual.rules.get(name) == Some(value) || mode.is_chosen_in_menu(name)
            })
        });
        table.map(|table| table.for_seed(setup.seed)).ok_or(t!("scores-changed-rules"))
    }

    /// In a daily mode, the table of that seed's day.
    pub fn for_seed(self, seed: u64) -> Self {
        Self { day: Day::of_seed(seed).filter(|_| self.mode.course == Course::Daily), ..self }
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

    /// Such as `snake-daily-slow`. It is the same for all days.
    pub(crate) fn id(&self) -> String {
        let choice = self.choice.filter(|choice| choice.value.is_some());
        let suffix = choice.map_or(String::new(), |choice| format!("-{}", choice.id));
        format!("{}-{}{suffix}", self.game.id, self.mode.id)
    }

    /// How the name of each new score on it begins.
    pub(crate) fn prefix(&self) -> String {
        format!(
            "scores/{}/{}",
            self.id(),
            self.day.map_or(String::new(), |day| format!("days/{day}."))
        )
    }

    pub fn title(&self) -> String {
        let day = self.day.map_or(String::new(), |day| format!(" {day}"));
        let mode = format!("{}{day}", translate(self.mode.title));
        let title = t!("labelled", label = translate(self.game.title), text = mode);
        match self.choice {
            Some(choice) => t!("listed", first = title, second = translate(choice.table_label)),
            None => title,
        }
    }
}
