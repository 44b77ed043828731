//! Level files, whichever game they are for.

use crate::{Entry, GAMES, Mode, catalogue::pick};
use coilfire_core::{
    Setup,
    level::{LevelError, LevelText},
};

/// What a game makes of a level's text.
#[derive(Debug)]
pub(crate) struct LevelKit {
    /// Everything that is wrong with it, the gravest first. With none it must be playable.
    pub problems: fn(&LevelText) -> Vec<LevelError>,
    /// The rules that a sound level is played by: those of the mode that was asked for, or of the
    /// one that suits it, with what the level itself decides, such as its size.
    pub rules: fn(&LevelText, Option<&'static Mode>) -> Setup,
}

/// A level file that is known to be sound.
#[derive(Clone, Debug)]
pub struct Level {
    game: &'static Entry,
    name: String,
    text: String,
}

impl Level {
    /// Checks a level's text. An error lists at least one problem, the gravest first.
    pub fn read(text: &str) -> Result<Self, Vec<LevelError>> {
        let level = LevelText::parse(text).map_err(|error| vec![error])?;
        let game =
            pick("game", &level.game.text.to_lowercase(), GAMES.iter().copied(), |game| game.id)
                .map_err(|error| vec![level.game.fault(error.to_string())])?;
        let problems = (game.level_kit.problems)(&level);
        if problems.is_empty() {
            Ok(Self { game, name: level.name, text: text.into() })
        } else {
            Err(problems)
        }
    }

    /// The game that it is for.
    pub fn game(&self) -> &'static Entry {
        self.game
    }

    /// Its name, which may be empty. It has no control characters.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// A setup with seed 0 that plays it: in one of its game's modes, or in the one that suits it.
    pub fn setup(&self, mode: Option<&'static Mode>) -> Setup {
        let level = LevelText::parse(&self.text).expect("it was parsed when it was read");
        let mut setup =
            (self.game.level_kit.rules)(&level, mode.filter(|mode| mode.game == self.game.id));
        setup.levels = vec![self.text.clone()];
        setup
    }
}
