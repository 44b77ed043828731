//! When the game on the board, the settings and the last choices go to their files.

use super::{Recorder, Shell};
use crate::{
    play::Phase,
    settings::{Last, Settings},
    store::{TABLE_LENGTH, Table, takes_over},
};
use coilfire_core::Status;
use coilfire_games::Course;
use coilfire_replay::Replay;
use std::time::Duration;

/// The most play that a killed process loses.
const SAVE_INTERVAL: Duration = Duration::from_secs(3);

/// What the files hold already.
pub struct Ledger {
    settings: Settings,
    last: Last,
    /// The window's size now.
    window: Option<(u32, u32)>,
    unix_time: u64,
    recorder: Option<Recorder>,
    /// The ticks of the game on the board that are saved, and when that was.
    saved: (u64, Duration),
    /// The folder of the table that the game competes on, and that table's scores.
    rivals: Option<(String, Vec<u32>)>,
    /// The place that the finished game took there, from 1.
    pub place: Option<usize>,
}

impl Ledger {
    pub fn new(settings: Settings, last: Last, unix_time: u64, recorder: Option<Recorder>) -> Self {
        Self {
            settings,
            window: last.window,
            last,
            unix_time,
            recorder,
            saved: Default::default(),
            rivals: None,
            place: None,
        }
    }

    pub fn score_to_beat(&self) -> Option<u32> {
        self.rivals.as_ref()?.1.first().copied()
    }
}

impl Shell {
    /// The size that the window had last time.
    pub fn window_size(&self) -> Option<(u32, u32)> {
        self.ledger.window
    }

    pub fn set_window_size(&mut self, size: (u32, u32)) {
        self.ledger.window = Some(size);
    }

    /// Saves everything and waits for the disk. Returns the problems that the player has not seen.
    pub fn close(&mut self) -> Vec<String> {
        self.save_game();
        self.remember_choices();
        let pages = self.pages.iter_mut().chain(&mut self.parked);
        let mut unseen: Vec<_> = pages.filter_map(|page| page.closing(&mut self.desk)).collect();
        unseen.extend(self.desk.keeper.settled().take_problems());
        self.desk.problems.drain(..).chain(unseen).collect()
    }

    pub(super) fn unix_time(&self) -> u64 {
        self.ledger.unix_time + self.desk.clock.now().as_secs()
    }

    /// Reads every table once, so that damage is reported at the start.
    pub(super) fn check_scores(&self) {
        self.desk
            .keeper
            .later(|archive| Table::all().for_each(|table| drop(archive.scores(&table))));
    }

    /// Takes note of a game that has just come onto the board.
    pub(super) fn begin_keeping(&mut self, replay: &Replay) {
        let table = Table::of(replay);
        let known = self
            .ledger
            .rivals
            .take()
            .filter(|(folder, _)| table.is_some_and(|table| table.folder() == *folder));
        // On a restart the scores are known, and reading them would wait for the last game's write.
        self.ledger.rivals = known.or_else(|| {
            let records = self.desk.keeper.settled().scores(&table?);
            Some((table?.folder(), records.iter().map(|record| record.score).collect()))
        });
        (self.ledger.saved, self.ledger.place) =
            ((replay.inputs.ticks(), self.desk.clock.now()), None);
        self.remember_choices();
    }

    /// Writes whatever is due.
    pub(super) fn keep_up(&mut self) {
        if self.desk.settings != self.ledger.settings {
            let settings = self.desk.settings.clone();
            let before = std::mem::replace(&mut self.ledger.settings, settings.clone());
            self.desk.keeper.later(move |archive| settings.store(&before, archive));
        }
        self.keep_progress();
        let Some(play) = &self.play else { return };
        if play.phase == Phase::Ended {
            let renamed =
                self.ledger.place.is_some() && play.replay.about.name != self.desk.settings.name;
            if renamed || play.replay.inputs.ticks() != self.ledger.saved.0 {
                self.retire_game();
            }
        } else if !self.is_playing()
            || (self.desk.clock.now() >= self.ledger.saved.1 + SAVE_INTERVAL
                && !self.desk.keeper.is_busy())
        {
            self.save_game();
        }
    }

    /// Only a game that competes for a high score opens levels.
    fn keep_progress(&mut self) {
        let Some(play) = &mut self.play else { return };
        let (mode, counts) =
            (play.mode, play.mode.course == Course::Campaign && self.ledger.rivals.is_some());
        for cleared in play.cleared.drain(..).filter(|_| counts) {
            self.desk.keeper.later(move |archive| archive.note_cleared(mode, cleared));
        }
    }

    /// The game on the board as it stands, which then counts as saved.
    fn take_recording(&mut self) -> Option<Replay> {
        let play = self.play.as_mut().filter(|play| play.replay.inputs.ticks() > 0)?;
        play.replay.about.name.clone_from(&self.desk.settings.name);
        let replay = play.recording();
        self.ledger.saved = (replay.inputs.ticks(), self.desk.clock.now());
        if let Some(recorder) = self.ledger.recorder.clone() {
            let replay = replay.clone();
            self.desk.keeper.later(move |archive| {
                recorder(&replay).unwrap_or_else(|cause| archive.report("record", cause))
            });
        }
        // With nobody in a seat, or on trial from the editor, there is no game to keep.
        if play.people().is_empty() || !self.parked.is_empty() {
            return None;
        }
        self.menu.saves.retain(|save| !takes_over(&replay, save));
        Some(replay)
    }

    pub(super) fn save_game(&mut self) {
        let unsaved = self.play.as_ref().is_some_and(|play| {
            play.phase != Phase::Ended && play.replay.inputs.ticks() != self.ledger.saved.0
        });
        if unsaved && let Some(replay) = self.take_recording() {
            if self.menu.save_of(&replay.setup.game, &replay.setup.mode).is_none() {
                self.menu.saves.push(replay.clone());
            }
            self.desk.keeper.later(move |archive| archive.save(&replay));
        }
    }

    /// Files a game that has ended or is given up, in place of any save of its mode.
    pub(super) fn retire_game(&mut self) {
        let Some(replay) = self.take_recording() else { return };
        let ended = replay.outcome.status != Status::Playing;
        if let Some((_, scores)) = &mut self.ledger.rivals
            && ended
            && replay.score() > 0
            && self.ledger.place.is_none()
        {
            let ahead = scores.partition_point(|&score| score >= replay.score());
            scores.insert(ahead, replay.score());
            self.ledger.place = (ahead < TABLE_LENGTH).then_some(ahead + 1);
        }
        self.desk.keeper.later(move |archive| archive.retire(&replay));
    }

    /// The scores may have changed by the time that a game next begins.
    pub(super) fn forget_rivals(&mut self) {
        self.ledger.rivals = None;
    }

    fn remember_choices(&mut self) {
        let mode = self.menu.mode();
        let last =
            Last { game: mode.game.into(), mode: mode.id.into(), window: self.ledger.window };
        if last != self.ledger.last {
            self.ledger.last = last.clone();
            self.desk.keeper.later(move |archive| last.store(archive));
        }
    }
}
