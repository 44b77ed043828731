//! The list of games. Nothing above this file names one.

use crate::{Entry, Mode, RuleOption, ViewOption, entry::pick, snake, tanks};
use coilfire_core::{Game, Playable, Setup, SetupError};

/// The built-in games, in the order of the menu.
pub static GAMES: &[&Entry] = &[&snake::SNAKE, &snake::SPRINT, &tanks::TANKS];

/// The games of one arcade. The default is [`GAMES`].
#[derive(Clone, Copy, Debug)]
pub struct Catalogue(&'static [&'static Entry]);

impl Default for Catalogue {
    fn default() -> Self {
        Self(GAMES)
    }
}

impl Catalogue {
    /// These games and one more. Call it once, at the start: the list is never freed.
    ///
    /// # Panics
    /// If the game's id is taken.
    pub fn with(self, game: &'static Entry) -> Self {
        assert!(self.find(game.id).is_err(), "two games have the id {:?}", game.id);
        Self([self.0, &[game]].concat().leak())
    }

    /// Every game, in the order of the menu.
    pub fn games(self) -> &'static [&'static Entry] {
        self.0
    }

    /// Every game's choice of a rule for Settings.
    pub fn rule_options(self) -> impl Iterator<Item = (&'static Entry, &'static RuleOption)> {
        self.0.iter().filter_map(|&game| Some((game, game.rule_option?)))
    }

    /// Every game's switches for Settings.
    pub fn view_options(self) -> impl Iterator<Item = (&'static Entry, &'static ViewOption)> {
        self.0.iter().flat_map(|&game| game.view_options.iter().map(move |option| (game, option)))
    }

    /// The game with this id.
    pub fn find(self, id: &str) -> Result<&'static Entry, SetupError> {
        pick("game", id, self.0.iter().copied(), |game| game.id)
    }

    /// The game and the mode that `setup` names.
    pub fn resolve(self, setup: &Setup) -> Result<(&'static Entry, &'static Mode), SetupError> {
        let game = self.find(&setup.game)?;
        Ok((game, game.mode(&setup.mode)?))
    }

    /// Starts the game that `setup` describes.
    pub fn start(self, setup: &Setup) -> Result<Box<dyn Playable>, SetupError> {
        (self.find(&setup.game)?.start)(setup)
    }
}

/// The built-in game with this id.
pub fn find(id: &str) -> Result<&'static Entry, SetupError> {
    Catalogue::default().find(id)
}

/// Starts the built-in game that `setup` describes. For one that can also be copied and restarted,
/// use [`Catalogue::start`].
pub fn start(setup: &Setup) -> Result<Box<dyn Game>, SetupError> {
    Ok(Catalogue::default().start(setup)?)
}

impl Mode {
    /// The built-in mode that `setup` names.
    pub fn of(setup: &Setup) -> Result<&'static Self, SetupError> {
        find(&setup.game)?.mode(&setup.mode)
    }
}
