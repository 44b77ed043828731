//! What the buttons do.

use super::Shell;
use crate::{
    Command, Key, KeyEvent, Screen, Seating, Stroke,
    pages::{Next, Page, help::HelpPage, name::Name, scores::Scores, settings::SettingsPage},
    play::{Phase, Play},
    sounds,
};
use coilfire_core::{Setup, SetupError};
use coilfire_games::GAMES;
use coilfire_replay::Replay;
use std::time::Duration;

/// Fresh seeds are short enough to read out to a friend.
const SEEDS: u32 = 1_000_000;

impl Shell {
    /// A pointer has pressed the button with this command.
    pub fn click(&mut self, command: Command, now: Duration) {
        self.advance(now);
        if self.attract.stir() || self.ignores_keys() || !self.screen().offers(command) {
            return;
        }
        match command {
            Command::PickGame(game) if GAMES[game].id == self.menu.entry().id => {
                self.menu.pick_game(game);
                self.run(self.menu.command());
            }
            _ => self.run(command),
        }
        self.keep_up();
    }

    /// A pointer that is still pressed has moved onto the place with this command.
    pub fn drag(&mut self, command: Command) {
        if self.screen().offers(command)
            && let Some(page) = self.pages.last_mut()
        {
            page.drag(command, &mut self.desk);
        }
    }

    pub fn release_pointer(&mut self) {
        self.pages.last_mut().into_iter().for_each(|page| page.release_pointer());
    }

    /// A wheel has turned by one notch.
    pub fn scroll(&mut self, down: bool) {
        if matches!(self.screen(), Screen::List(_)) {
            let key = KeyEvent::new(if down { Key::Down } else { Key::Up }, Stroke::Repeat);
            self.key(key, self.desk.clock.now());
        }
    }

    pub(super) fn ignores_keys(&self) -> bool {
        self.active_play().is_some_and(Play::ignores_keys)
    }

    pub(super) fn run(&mut self, command: Command) {
        use Command::*;
        let picks =
            matches!(command, PickGame(_) | PickMode(_) | Seat(_) | Turn(_) | Speed(_) | Seek(_));
        self.desk.cues.push(if picks { &sounds::MOVE } else { &sounds::CHOOSE }.cue());
        match self.pages.last_mut().map(|page| page.run(command, &mut self.desk)) {
            None => self.run_without_page(command),
            Some(Next::Stay) => {}
            Some(Next::Close) => drop(self.pages.pop()),
            Some(Next::Open(page)) => self.pages.push(page),
            Some(Next::Practise(replay)) => self.practise(*replay),
        }
    }

    fn run_without_page(&mut self, command: Command) {
        match command {
            Command::PickGame(game) => self.menu.pick_game(game),
            Command::PickMode(mode) => self.menu.pick_mode(mode),
            Command::Seat(seat) => self.menu.turn_seat(seat),
            Command::Play => {
                (self.keep_seed, self.paced) = (false, true);
                let (setup, seating) = (self.menu.setup(), self.menu.seating().to_vec());
                self.open_or_say(self.desk.settings.pace.applied_to(setup), &seating);
            }
            Command::Continue => self.continue_save(),
            Command::Start => self.play.iter_mut().for_each(Play::start),
            Command::Pause => self.pause(),
            Command::Resume => (self.paused, self.focus) = (false, 0),
            Command::Restart => self.restart(),
            Command::Watch => {
                if let Some(Err(error)) =
                    self.play.as_mut().map(Play::recording).map(|replay| self.watch(replay))
                {
                    self.desk.announce(format!("This game cannot be shown: {error}"));
                }
            }
            Command::Scores => self.show(Scores::new(self.menu.mode(), &self.desk)),
            Command::Settings => self.show(SettingsPage::default()),
            Command::Name => self.show(Name::new(&self.desk.settings)),
            Command::Help => {
                let people = self.play.as_ref().map_or_else(|| self.menu.people(), Play::people);
                self.show(HelpPage { entry: self.menu.entry(), mode: self.menu.mode(), people });
            }
            Command::Menu => {
                self.save_game();
                self.forget_rivals();
                (self.play, self.paused) = (None, false);
            }
            Command::Quit => self.done = true,
            _ => {}
        }
    }

    fn show(&mut self, page: impl Page + 'static) {
        self.pages.push(Box::new(page));
    }

    pub(super) fn open(&mut self, mut setup: Setup, seating: &[Seating]) -> Result<(), SetupError> {
        if !self.keep_seed {
            setup.seed = self.seeds.below(SEEDS).into();
        }
        let mut play = Play::new(setup, seating, self.desk.platform.keyboard)?;
        self.date(&mut play.replay);
        self.put_on_board(play, false);
        Ok(())
    }

    fn open_or_say(&mut self, setup: Setup, seating: &[Seating]) {
        if let Err(error) = self.open(setup, seating) {
            self.desk.announce(error.to_string());
        }
    }

    /// Marks a recording as a new game that begins now.
    fn date(&mut self, replay: &mut Replay) {
        (replay.about.started, replay.about.tag) = (self.unix_time(), self.seeds.next_u32() as u16);
    }

    fn put_on_board(&mut self, play: Play, paused: bool) {
        self.save_game();
        self.menu.pick(play.mode);
        self.begin_keeping(&play.replay);
        (self.play, self.paused, self.focus) = (Some(play), paused, 0);
        self.pages.clear();
    }

    fn restart(&mut self) {
        let Some(play) = &self.play else { return };
        let (mut setup, ended) = (play.replay.setup.clone(), play.phase == Phase::Ended);
        let seating = play.seating.clone();
        if self.paced {
            setup = self.desk.settings.pace.applied_to(setup);
        }
        if !ended {
            self.retire_game();
        }
        self.open_or_say(setup, &seating);
    }

    fn continue_save(&mut self) {
        let Some(save) = self.menu.save().cloned() else { return };
        match Play::resume(save.clone(), self.desk.platform.keyboard) {
            Ok(play) => {
                (self.keep_seed, self.paced) = (false, false);
                self.put_on_board(play, true);
            }
            Err(error) => {
                self.menu.saves.retain(|other| *other != save);
                self.desk.keeper.later(move |archive| archive.set_save_aside(&save, error));
            }
        }
    }

    fn practise(&mut self, mut replay: Replay) {
        self.date(&mut replay);
        replay.about.practice = true;
        // The first seat is the player's now, whoever had it.
        replay.about.bots.iter_mut().take(1).for_each(|first| *first = None);
        match Play::resume(replay, self.desk.platform.keyboard) {
            Ok(play) => {
                self.paced = false;
                self.put_on_board(play, true);
                self.desk.announce("Practice: this game sets no high score");
            }
            Err(error) => self.desk.announce(error.to_string()),
        }
    }

    pub(super) fn pause(&mut self) {
        self.play.iter_mut().for_each(Play::release_keys);
        (self.paused, self.focus) = (true, 0);
        self.save_game();
    }

    /// The buttons of the dialog over the board, if there is one.
    pub(super) fn dialog(&self) -> &'static [(&'static str, Command)] {
        const RESULT: [(&str, Command); 4] = [
            ("Play again", Command::Restart),
            ("Menu", Command::Menu),
            ("Watch", Command::Watch),
            ("Name", Command::Name),
        ];
        match &self.play {
            Some(_) if self.paused => &[
                ("Resume", Command::Resume),
                ("Restart", Command::Restart),
                ("Settings", Command::Settings),
                ("Help", Command::Help),
                ("Menu", Command::Menu),
            ],
            Some(play) if play.phase == Phase::Ended && self.ledger.place.is_some() => &RESULT,
            Some(play) if play.phase == Phase::Ended => &RESULT[..3],
            _ => &[],
        }
    }
}
