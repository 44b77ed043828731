//! When the game on the board goes to its files.

use crate::{
    context::Context,
    play::{Phase, Play},
    store::{TABLE_LENGTH, Table, takes_over},
};
use coilfire_core::Status;
use coilfire_games::Course;
use coilfire_replay::Replay;
use std::time::Duration;

/// The most play that a killed process loses.
const SAVE_INTERVAL: Duration = Duration::from_secs(3);

pub struct Autosave {
    /// Whether the game is the player's to keep. One with nobody in a seat, or on trial, is not.
    is_kept: bool,
    saved_ticks: u64,
    saved_at: Duration,
    /// How many of the game's cleared levels have been dealt with.
    saved_levels: usize,
    /// The folder of the table that the game competes on, and that table's scores.
    rivals: Option<(String, Vec<u32>)>,
    /// The place that the finished game took there, from 1.
    pub place: Option<usize>,
}

impl Autosave {
    /// `before` is that of the game that this one restarts.
    pub fn new(play: &Play, is_trial: bool, before: Option<&Self>, context: &Context) -> Self {
        let rivals = Table::of(play.session.log(), context.catalogue).map(|table| {
            // On a restart the scores are known, and reading them would wait for the last write.
            let known = before.and_then(|before| before.rivals.clone());
            known.filter(|(folder, _)| *folder == table.folder()).unwrap_or_else(|| {
                let records = context.io.flush().scores(&table);
                (table.folder(), records.iter().map(|record| record.score).collect())
            })
        });
        Self {
            is_kept: !is_trial && !play.people.is_empty(),
            saved_ticks: play.session.game().ticks(),
            saved_at: context.clock.now(),
            saved_levels: play.cleared.len(),
            rivals,
            place: None,
        }
    }

    pub fn score_to_beat(&self) -> Option<u32> {
        self.rivals.as_ref()?.1.first().copied()
    }

    /// Writes whatever is due.
    pub fn update(&mut self, play: &mut Play, context: &mut Context) {
        // Only a game that competes for a high score opens levels.
        let mode = play.session.mode;
        if mode.course == Course::Campaign && self.rivals.is_some() {
            for &cleared in &play.cleared[self.saved_levels..] {
                context.io.later(move |archive| archive.note_cleared(mode, cleared));
            }
            self.saved_levels = play.cleared.len();
        }
        let is_due = context.clock.now() >= self.saved_at + SAVE_INTERVAL && !context.io.is_busy();
        if play.phase == Phase::Ended {
            let renamed =
                self.place.is_some() && play.session.log().about.name != context.settings.name;
            if renamed || play.session.game().ticks() != self.saved_ticks {
                self.retire(play, context);
            }
        } else if play.phase != Phase::Running || is_due {
            self.save(play, context);
        }
    }

    /// Keeps a game in progress, unless it is kept as it stands.
    pub fn save(&mut self, play: &mut Play, context: &mut Context) {
        let is_unsaved =
            play.phase != Phase::Ended && play.session.game().ticks() != self.saved_ticks;
        if is_unsaved && let Some(replay) = self.record(play, context) {
            if context.save_of(play.session.mode).is_none() {
                context.saves.push(replay.clone());
            }
            context.io.later(move |archive| archive.save(&replay));
        }
    }

    /// Files a game that has ended or is given up, in place of any save of its mode.
    pub fn retire(&mut self, play: &mut Play, context: &mut Context) {
        let Some(replay) = self.record(play, context) else { return };
        if let Some((_, scores)) = &mut self.rivals
            && replay.outcome.status != Status::Playing
            && replay.score() > 0
            && self.place.is_none()
        {
            let ahead = scores.partition_point(|&score| score >= replay.score());
            scores.insert(ahead, replay.score());
            self.place = (ahead < TABLE_LENGTH).then_some(ahead + 1);
        }
        context.io.later(move |archive| archive.retire(&replay));
    }

    /// The game as it stands, if it is one to keep. It then counts as saved.
    fn record(&mut self, play: &mut Play, context: &mut Context) -> Option<Replay> {
        if play.session.game().ticks() == 0 {
            return None;
        }
        play.session.about_mut().name.clone_from(&context.settings.name);
        let replay = play.session.recording();
        self.saved_ticks = replay.inputs.ticks();
        self.saved_at = context.clock.now();
        if let Some(recorder) = context.recorder.clone() {
            let replay = replay.clone();
            context.io.later(move |archive| {
                recorder(&replay).unwrap_or_else(|cause| archive.report("record", cause))
            });
        }
        if !self.is_kept {
            return None;
        }
        context.saves.retain(|save| !takes_over(&replay, save, context.catalogue));
        Some(replay)
    }
}
