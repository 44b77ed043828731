//! What the buttons do.

use super::Shell;
use crate::{
    Command,
    play::{Phase, Play},
    sounds,
};
use coilfire_core::{Setup, SetupError};
use coilfire_games::GAMES;
use std::time::Duration;

/// Fresh seeds are short enough to read out to a friend.
const SEEDS: u32 = 1_000_000;

impl Shell {
    /// A pointer has pressed the button with this command.
    pub fn click(&mut self, command: Command, now: Duration) {
        self.advance(now);
        if self.play.as_ref().is_some_and(Play::ignores_keys) {
            return;
        }
        match command {
            // The button may be of a frame that is already out of date. No game may run under Help.
            _ if self.helping && command != Command::Back => {}
            Command::Help if self.play.is_some() && self.dialog().is_empty() => {}
            Command::PickGame(game)
                if GAMES.get(game).is_some_and(|g| g.id == self.menu.entry().id) =>
            {
                self.run(Command::Play);
            }
            _ => self.run(command),
        }
    }

    pub(super) fn run(&mut self, command: Command) {
        let picks = matches!(command, Command::PickGame(_) | Command::PickMode(_));
        self.cues.push(if picks { &sounds::MOVE } else { &sounds::CHOOSE }.cue());
        match command {
            Command::PickGame(game) => self.menu.pick_game(game),
            Command::PickMode(mode) => self.menu.pick_mode(mode),
            Command::Play => {
                self.keep_seed = false;
                self.open_or_say(self.menu.mode().setup());
            }
            Command::Start => self.play.iter_mut().for_each(Play::start),
            Command::Resume => (self.paused, self.focus) = (false, 0),
            Command::Restart => {
                if let Some(play) = &self.play {
                    self.open_or_say(play.setup.clone());
                }
            }
            Command::Help => self.helping = true,
            Command::Back => self.helping = false,
            Command::Menu => (self.play, self.paused) = (None, false),
            Command::Quit => self.done = true,
        }
    }

    pub(super) fn open(&mut self, mut setup: Setup) -> Result<(), SetupError> {
        if !self.keep_seed {
            setup.seed = self.seeds.below(SEEDS).into();
        }
        let play = Play::new(setup, self.platform.keyboard)?;
        self.menu.pick(play.mode);
        (self.play, self.paused, self.focus) = (Some(play), false, 0);
        Ok(())
    }

    fn open_or_say(&mut self, setup: Setup) {
        if let Err(error) = self.open(setup) {
            self.announce(error.to_string());
        }
    }

    pub(super) fn pause(&mut self) {
        self.play.iter_mut().for_each(Play::release_keys);
        (self.paused, self.focus) = (true, 0);
    }

    /// The buttons of the dialog over the board, if there is one.
    pub(super) fn dialog(&self) -> &'static [(&'static str, Command)] {
        match &self.play {
            Some(_) if self.paused => &[
                ("Resume", Command::Resume),
                ("Restart", Command::Restart),
                ("Help", Command::Help),
                ("Menu", Command::Menu),
            ],
            Some(play) if play.phase == Phase::Ended => {
                &[("Play again", Command::Restart), ("Menu", Command::Menu)]
            }
            _ => &[],
        }
    }
}
