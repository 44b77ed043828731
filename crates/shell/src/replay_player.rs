//! A replay that can be wound to any tick.

use crate::play::{END_ANIMATION, INPUT_LOCKOUT, new_view};
use coilfire_core::{Flow, Playable};
use coilfire_games::Catalogue;
use coilfire_replay::{Replay, VerifyError};
use coilfire_scene::{BoardView, Cue, GameView};
use coilfire_session::Session;
use std::time::Duration;

/// A seek starts from a copy of the game and its view. There are at most this many.
const MAX_KEYFRAMES: u64 = 64;
/// The rules can be set faster than a machine plays them. The picture then lags, but never hangs.
const MAX_TICKS_PER_FRAME: usize = 20_000;
const TICKS_PER_CANCEL_CHECK: u64 = 64;

pub struct ReplayPlayer {
    pub session: Session,
    /// The game time of the whole replay.
    pub length: Duration,
    /// How long the present tick has been on show.
    pub since_tick: Duration,
    view: GameView,
    /// The last tick ended a round, which is shown for a moment.
    round_over: bool,
    keyframes: Vec<(Box<dyn Playable>, GameView)>,
    spacing: u64,
}

impl ReplayPlayer {
    /// Plays the game through once, to check it and to take the keyframes, and rewinds.
    pub fn new(catalogue: Catalogue, replay: Replay) -> Result<Self, VerifyError> {
        Self::cancellable(catalogue, replay, || Ok(()))
    }

    /// The same, but it gives up once `check`, which it calls every few ticks, fails.
    pub fn cancellable<E: From<VerifyError>>(
        catalogue: Catalogue,
        replay: Replay,
        mut check: impl FnMut() -> Result<(), E>,
    ) -> Result<Self, E> {
        let spacing = replay.inputs.ticks().div_ceil(MAX_KEYFRAMES).max(256);
        let mut session = Session::from_replay(catalogue, replay).map_err(VerifyError::from)?;
        let mut view = new_view(&session);
        let mut keyframes = vec![(session.game().snapshot(), view.clone())];
        while session.tick_from_log(&mut view).is_some() {
            if session.game().ticks().is_multiple_of(spacing) {
                keyframes.push((session.game().snapshot(), view.clone()));
            }
            if session.game().ticks().is_multiple_of(TICKS_PER_CANCEL_CHECK) {
                check()?;
            }
        }
        session.log().check(session.game())?;
        let (length, since_tick) = (session.game().time(), Duration::ZERO);
        let mut player =
            Self { session, length, since_tick, view, round_over: false, keyframes, spacing };
        player.seek(0);
        Ok(player)
    }

    pub fn board(&self) -> BoardView<'_> {
        self.view.of(self.session.game())
    }

    pub fn tick(&self) -> u64 {
        self.session.game().ticks()
    }

    pub fn last_tick(&self) -> u64 {
        self.session.log().inputs.ticks()
    }

    pub fn is_at_end(&self) -> bool {
        self.tick() == self.last_tick()
    }

    /// Whether the replay has ended, and its last sparks too.
    pub fn is_finished(&self) -> bool {
        self.is_at_end() && self.since_tick >= END_ANIMATION
    }

    pub fn seek(&mut self, tick: u64) {
        let (game, view) =
            &self.keyframes[((tick / self.spacing) as usize).min(self.keyframes.len() - 1)];
        if !(game.ticks()..=tick).contains(&self.tick()) {
            self.session.restore(&**game);
            self.view = view.clone();
        }
        while self.tick() < tick && self.session.tick_from_log(&mut self.view).is_some() {}
        // The pieces are shown where they have arrived.
        self.since_tick = self.session.game().tick_length();
        self.round_over = false;
    }

    /// Lets time pass, and plays the ticks that fall due, up to the tick `last`. Returns their sounds.
    pub fn advance(&mut self, passed: Duration, last: u64) -> Vec<Cue> {
        let mut cues = Vec::new();
        self.since_tick += passed;
        for _ in 0..MAX_TICKS_PER_FRAME {
            let due =
                if self.round_over { INPUT_LOCKOUT } else { self.session.game().tick_length() };
            if self.since_tick < due || self.tick() >= last {
                break;
            }
            self.since_tick -= due;
            self.round_over = self.session.tick_from_log(&mut self.view) == Some(Flow::RoundOver);
            cues.extend(self.view.cues());
        }
        cues
    }
}
