//! A replay that can be wound to any tick.

use crate::{
    Loader,
    captions::Captions,
    loader::Observers,
    play::{END_ANIMATION, INPUT_LOCKOUT},
    run_result::RunResult,
};
use coilfire_core::{Flow, Playable};
use coilfire_games::Catalogue;
use coilfire_replay::{Replay, VerifyError};
use coilfire_scene::{BoardView, Cue, GameView};
use coilfire_session::Session;
use std::time::Duration;

/// The rules can be set faster than a machine plays them. The picture then lags, but never hangs.
const MAX_TICKS_PER_FRAME: usize = 20_000;

pub struct ReplayPlayer {
    pub session: Session,
    /// The game time of the whole replay.
    pub length: Duration,
    /// How long the present tick has been on show.
    pub since_tick: Duration,
    pub(crate) result: RunResult,
    view: GameView,
    captions: Captions,
    /// The last tick ended a round, which is shown for a moment.
    round_over: bool,
    keyframes: Vec<(Box<dyn Playable>, GameView)>,
}

impl From<Loader> for ReplayPlayer {
    /// Rewinds a replay that has been loaded.
    fn from(loader: Loader) -> Self {
        let result = loader.result();
        let Loader { session, observers: Observers { view, .. }, keyframes, .. } = loader;
        let (length, since_tick) = (session.game().time(), Duration::ZERO);
        let captions = Captions::new(&session);
        let mut player = Self {
            session,
            length,
            since_tick,
            result,
            view,
            captions,
            round_over: false,
            keyframes,
        };
        player.seek(0);
        player
    }
}

impl ReplayPlayer {
    /// Loads a replay in one go, however long that takes.
    pub fn new(catalogue: Catalogue, replay: Replay) -> Result<Self, VerifyError> {
        let mut loader = Loader::new(catalogue, replay)?;
        loader.advance(|| true)?;
        Ok(loader.into())
    }

    /// Who had each seat, if the game was played online or by bots.
    pub fn names(&self) -> Vec<String> {
        let about = &self.session.log().about;
        let seats = 0..about.names.len().min(self.session.players().len());
        seats.map(|seat| crate::pages::room::recorded_name(about, seat)).collect()
    }

    /// The lines to show under the board. There are as many at every tick.
    pub fn captions(&self) -> Vec<String> {
        self.captions.lines(&self.session)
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
        self.seek_while(tick, || true);
    }

    /// Goes toward a tick while there is time.
    pub fn seek_while(&mut self, tick: u64, has_time: impl Fn() -> bool) {
        let earlier = self.keyframes.partition_point(|(game, _)| game.ticks() <= tick);
        let (game, view) = &self.keyframes[earlier - 1];
        if !(game.ticks()..=tick).contains(&self.tick()) {
            self.session.restore(&**game);
            self.view = view.clone();
        }
        while self.tick() < tick
            && self.session.tick_from_log(&mut self.view).is_some()
            && has_time()
        {}
        // The pieces are shown where they have arrived.
        self.since_tick = self.session.game().tick_length();
        self.round_over = false;
    }

    /// Lets time pass, and plays the ticks that fall due, up to the tick `last`. Returns their sounds.
    pub fn advance(
        &mut self,
        passed: Duration,
        last: u64,
        has_time: impl Fn() -> bool,
    ) -> Vec<Cue> {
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
            if !has_time() {
                // Time that could not be played is dropped, not caught up on.
                self.since_tick = self.since_tick.min(due);
                break;
            }
        }
        cues
    }
}
