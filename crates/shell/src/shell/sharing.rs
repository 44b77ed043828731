//! Games, levels and replays that come from outside or go there, as links and files.

use super::Shell;
use crate::{Seating, play::Phase, store::takes_over, text};
use coilfire_core::{Setup, SetupError};
use coilfire_games::{Level, Mode};
use coilfire_replay::Replay;

/// What is on show, in a form that another player can open.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Shared {
    Setup(Setup),
    /// A level's text.
    Level(String),
    Replay(Box<Replay>),
}

impl Shell {
    /// The most particular first: a finished game is a replay, and then a board to play.
    pub fn shareable(&mut self) -> Vec<Shared> {
        if let Some(page) = self.pages.last() {
            return page.shareable().into_iter().collect();
        }
        let Some(play) = &mut self.play else { return Vec::new() };
        let replay =
            (play.phase != Phase::Waiting).then(|| Shared::Replay(play.recording().into()));
        let setup = &play.replay.setup;
        let board = match &setup.levels[..] {
            [own] if setup.levels != play.mode.levels => Shared::Level(own.clone()),
            _ => Shared::Setup(setup.clone()),
        };
        replay.into_iter().chain([board]).collect()
    }

    /// Puts a game on the board. What was there is saved.
    pub fn open_setup(&mut self, setup: Setup, keep_seed: bool) -> Result<(), SetupError> {
        let players = coilfire_games::start(&setup)?.players();
        let seating = Seating::usual(Mode::of(&setup)?, players, self.desk.platform);
        self.put_pages_away();
        (self.keep_seed, self.paced) = (keep_seed, false);
        self.open(setup, &seating)?;
        let (game, save) = (self.play.as_ref().map(|play| &play.replay), self.menu.save());
        if game.zip(save).is_some_and(|(game, save)| takes_over(game, save)) {
            self.desk.announce("Starting this game replaces your saved one.");
        }
        Ok(())
    }

    /// Plays a level. It also joins the player's own, unless it is among them.
    pub fn open_level(&mut self, level: &Level) {
        self.put_pages_away();
        let (setup, archive) = (level.setup(None), self.desk.keeper.settled());
        let text = &setup.levels[0];
        if !archive
            .own_levels()
            .iter()
            .any(|file| file.read().is_ok_and(|own| own.as_ref() == Some(text)))
        {
            archive.write(&archive.new_level_file(level.name()).name, text.as_bytes());
        }
        self.play_level(setup);
    }

    /// Shows a short message over any screen.
    pub fn announce(&mut self, message: &str) {
        self.desk.announce(text::printable(message, 300));
    }

    fn put_pages_away(&mut self) {
        self.leave_board();
        for mut page in std::mem::take(&mut self.pages) {
            let message = page.closing(&mut self.desk);
            self.desk.problems.extend(message);
        }
    }
}
