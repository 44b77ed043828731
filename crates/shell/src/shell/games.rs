//! How a game comes onto the board, and leaves it.

use super::Shell;
use crate::{
    Seating,
    play::{Phase, Play},
    text,
};
use coilfire_core::{Setup, SetupError};
use coilfire_games::{Course, Mode, Skill};
use coilfire_replay::Replay;

/// Fresh seeds are short enough to read out to a friend.
const SEEDS: u32 = 1_000_000;

impl Shell {
    pub(super) fn open(&mut self, mut setup: Setup, seating: &[Seating]) -> Result<(), SetupError> {
        setup.seed = match Mode::of(&setup)?.course {
            _ if self.keep_seed => setup.seed,
            Course::Daily => text::daily_seed(self.unix_time()),
            _ => self.seeds.below(SEEDS).into(),
        };
        if self.paced {
            setup = self.desk.settings.pace.applied_to(setup);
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

    /// Plays what the menu shows. A campaign goes on where the player has come to.
    pub(super) fn play_choice(&mut self) {
        let mode = self.menu.mode();
        let mut setup = mode.setup();
        if mode.course == Course::Campaign {
            let level = self.desk.keeper.settled().progress(mode).next_level(mode.levels.len());
            setup = setup.with_rule("first_level", level as i32);
        }
        self.play_level(setup);
    }

    /// A mode's own levels are played by the menu's seats; any other against the computer.
    pub(super) fn play_level(&mut self, setup: Setup) {
        let built_in = Mode::of(&setup).ok().filter(|mode| mode.levels == setup.levels);
        (self.keep_seed, self.paced) = (false, built_in.is_some());
        match built_in {
            Some(mode) => {
                self.menu.pick(mode);
                let seating = self.menu.seating().to_vec();
                self.open_or_say(self.menu.seated(setup), &seating);
            }
            None => {
                let rival = Seating::Computer(Skill::Normal);
                self.open_or_say(setup, &[Seating::Person, rival.clone(), rival.clone(), rival]);
            }
        }
    }

    /// Plays a level from the editor, whose pages wait meanwhile.
    pub(super) fn try_level(&mut self, setup: Setup) {
        self.parked = std::mem::take(&mut self.pages);
        self.play_level(setup);
        if self.play.is_none() {
            self.leave_board();
        }
    }

    pub(super) fn is_trying_level(&self) -> bool {
        !self.parked.is_empty()
    }

    pub(super) fn leave_board(&mut self) {
        self.save_game();
        self.forget_rivals();
        (self.play, self.paused, self.pages) = (None, false, std::mem::take(&mut self.parked));
    }

    /// Marks a recording as a new game that begins now.
    fn date(&mut self, replay: &mut Replay) {
        (replay.about.started, replay.about.tag) = (self.unix_time(), self.seeds.next_u32() as u16);
    }

    fn put_on_board(&mut self, play: Play, paused: bool) {
        self.save_game();
        if !self.is_trying_level() {
            self.menu.pick(play.mode);
        }
        self.begin_keeping(&play.replay);
        (self.play, self.paused, self.focus) = (Some(play), paused, 0);
        self.pages.clear();
    }

    /// In a campaign, it is the level that starts again.
    pub(super) fn restart(&mut self) {
        let Some(play) = &self.play else { return };
        let (mut setup, seating) = (play.replay.setup.clone(), play.seating.clone());
        let reached = play
            .last_cleared
            .map(|level| level + 1)
            .filter(|&level| level as usize <= setup.levels.len());
        if let (Course::Campaign, Some(level)) = (play.mode.course, reached) {
            setup = setup.with_rule("first_level", level as i32);
        }
        if play.phase != Phase::Ended {
            self.retire_game();
        }
        self.open_or_say(setup, &seating);
    }

    pub(super) fn continue_save(&mut self) {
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

    pub(super) fn practise(&mut self, mut replay: Replay) {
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
}
