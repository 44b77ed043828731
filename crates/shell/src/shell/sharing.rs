//! Games, levels and replays that come from outside or go there, as links and files.

use super::Shell;
use crate::{
    Event, ReplayPlayer, Shared,
    pages::{
        editor::EditorPage,
        game::{GamePage, Launch},
        viewer::ViewerPage,
    },
    selection::default_players,
    store::{LevelFile, takes_over},
    text,
};
use coilfire_core::{Setup, SetupError};
use coilfire_games::{Entry, Level};
use coilfire_replay::{Replay, VerifyError};

impl Shell {
    /// The most particular first: a finished game is a replay, and then a board to play.
    pub fn shareable(&self) -> Vec<Shared> {
        self.top().shareable()
    }

    /// Opens the viewer on a replay.
    pub fn watch(&mut self, replay: Replay) -> Result<(), VerifyError> {
        ReplayPlayer::new(self.context.catalogue, replay).map(|player| self.open_viewer(player))
    }

    pub fn open_viewer(&mut self, player: ReplayPlayer) {
        self.handle(Event::FocusLost, self.context.clock.now());
        self.stack.push(Box::new(ViewerPage::new(player)));
    }

    /// Opens the editor on a file. If there is none yet, it begins as a level of `game`.
    pub fn edit(&mut self, file: LevelFile, game: &Entry) -> Result<(), String> {
        let editor = EditorPage::open(file, game, &mut self.context)?;
        self.handle(Event::FocusLost, self.context.clock.now());
        self.stack.push(Box::new(editor));
        Ok(())
    }

    /// Puts a game on the board. What was there is saved.
    pub fn open_setup(&mut self, setup: Setup, keep_seed: bool) -> Result<(), SetupError> {
        let catalogue = self.context.catalogue;
        let (entry, mode) = catalogue.resolve(&setup)?;
        let players =
            default_players(entry, catalogue.start(&setup)?.players(), self.context.platform);
        self.close_pages();
        let game = GamePage::new(
            setup,
            &players,
            Launch { keep_seed, ..Launch::default() },
            &mut self.context,
        )?;
        if self.context.save_of(mode).is_some_and(|save| takes_over(game.log(), save, catalogue)) {
            self.announce("Starting this game replaces your saved one.");
        }
        self.switch_to(Box::new(game));
        Ok(())
    }

    /// Plays a level. It also joins the player's own, unless it is among them.
    pub fn open_level(&mut self, level: &Level) {
        self.close_pages();
        let setup = level.setup(None);
        self.context.io.flush().add_level(level.name(), &setup.levels[0]);
        match GamePage::for_level(setup, false, &mut self.context) {
            Ok(game) => self.switch_to(Box::new(game)),
            Err(error) => self.context.announce(error.to_string()),
        }
    }

    /// Shows a short message over any screen.
    pub fn announce(&mut self, message: &str) {
        self.context.announce(text::printable(message, 300));
    }
}
