//! A replay that can be wound to any tick.

use crate::play::{AFTERGLOW, DEAF};
use coilfire_core::Status;
use coilfire_replay::{Replay, VerifyError};
use coilfire_scene::{Cue, Flow, View};
use std::time::Duration;

/// A seek starts from a copy of the view. There are at most this many, however long the game.
const BOOKMARKS: u64 = 64;
/// The rules can be set faster than a machine plays them. The picture then lags, but never hangs.
const MOST_TICKS_A_FRAME: usize = 20_000;
const TICKS_UNASKED: u64 = 64;

pub struct Reel {
    pub replay: Replay,
    pub view: Box<dyn View>,
    /// The game time of the whole replay.
    pub length: Duration,
    /// How long the present tick has been on show.
    pub since_tick: Duration,
    /// The last tick ended a round, which is shown for a moment.
    round_over: bool,
    bookmarks: Vec<Box<dyn View>>,
    spacing: u64,
}

impl Reel {
    /// Plays the game through once, to check it and to set the bookmarks, and rewinds.
    pub fn new(replay: Replay) -> Result<Self, VerifyError> {
        Self::while_patient(replay, || Ok(()))
    }

    /// The same, but it asks `patience` every few ticks whether to give up.
    pub fn while_patient<E: From<VerifyError>>(
        replay: Replay,
        mut patience: impl FnMut() -> Result<(), E>,
    ) -> Result<Self, E> {
        let entry = coilfire_games::find(&replay.setup.game);
        let view = entry.and_then(|entry| (entry.presentation.show)(&replay.setup));
        let view = view.map_err(VerifyError::from)?;
        let spacing = replay.inputs.ticks().div_ceil(BOOKMARKS).max(256);
        let bookmarks = vec![view.duplicate()];
        let mut reel = Self {
            replay,
            view,
            length: Duration::ZERO,
            since_tick: Duration::ZERO,
            round_over: false,
            bookmarks,
            spacing,
        };
        while reel.step(&mut Vec::new()).is_some() {
            if reel.tick().is_multiple_of(spacing) {
                reel.bookmarks.push(reel.view.duplicate());
            }
            if reel.tick().is_multiple_of(TICKS_UNASKED) {
                patience()?;
            }
        }
        reel.replay.check(reel.view.game())?;
        reel.length = reel.view.game().time();
        reel.seek(0);
        Ok(reel)
    }

    pub fn tick(&self) -> u64 {
        self.view.game().ticks()
    }

    pub fn is_at_end(&self) -> bool {
        self.tick() == self.replay.inputs.ticks()
    }

    /// Plays the next tick, if there is one.
    pub fn step(&mut self, cues: &mut Vec<Cue>) -> Option<Flow> {
        let inputs = self.replay.inputs.after(self.tick())?;
        (self.view.game().status() == Status::Playing).then(|| self.view.tick(&inputs, cues))
    }

    pub fn seek(&mut self, tick: u64) {
        let bookmark =
            &self.bookmarks[((tick / self.spacing) as usize).min(self.bookmarks.len() - 1)];
        if !(bookmark.game().ticks()..=tick).contains(&self.tick()) {
            self.view = bookmark.duplicate();
        }
        while self.tick() < tick && self.step(&mut Vec::new()).is_some() {}
        // The pieces are shown where they have arrived.
        (self.since_tick, self.round_over) = (self.view.game().tick_length(), false);
    }

    /// Lets time pass, and plays the ticks that fall due, up to the tick `last`.
    pub fn roll(&mut self, passed: Duration, last: u64, cues: &mut Vec<Cue>) {
        self.since_tick += passed;
        for _ in 0..MOST_TICKS_A_FRAME {
            let due = if self.round_over { DEAF } else { self.view.game().tick_length() };
            if self.since_tick < due || self.tick() >= last {
                break;
            }
            self.since_tick -= due;
            self.round_over = self.step(cues) == Some(Flow::EndOfRound);
        }
    }

    /// Whether the replay has ended, and its last sparks too.
    pub fn is_spent(&self) -> bool {
        self.is_at_end() && self.since_tick >= AFTERGLOW
    }
}
