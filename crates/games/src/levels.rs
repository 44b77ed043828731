//! Level files, whichever game they are for.

use crate::{Catalogue, Entry, Mode, entry::LevelFormat};
use coilfire_core::Setup;
use coilfire_core::level::{LevelError, LevelText};
use coilfire_locale::t;

/// A level file that is known to be sound.
#[derive(Clone, Debug)]
pub struct Level {
    game: &'static Entry,
    format: LevelFormat,
    name: String,
    text: String,
}

impl Level {
    /// Checks a level's text. An error lists at least one problem, the gravest first.
    pub fn read(text: &str) -> Result<Self, Vec<LevelError>> {
        Catalogue::default().read_level(text)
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
        let mut setup = (self.format.rules)(&level, mode.filter(|mode| mode.game == self.game.id));
        setup.levels = vec![self.text.clone()];
        setup
    }
}

impl Catalogue {
    /// [`Level::read`], for the games of this catalogue.
    pub fn read_level(self, text: &str) -> Result<Level, Vec<LevelError>> {
        let level = LevelText::parse(text).map_err(|error| vec![error])?;
        let refuse = |cause: String| vec![level.game.fault(cause)];
        let game = self.find(&level.game.text.to_lowercase());
        let game = game.map_err(|error| refuse(error.to_string()))?;
        let Some(format) = game.level_format else {
            return Err(refuse(t!("editor-has-no-levels", id = game.id)));
        };
        let problems = (format.problems)(&level);
        if !problems.is_empty() {
            return Err(problems);
        }
        Ok(Level { game, format, name: level.name, text: text.into() })
    }
}
