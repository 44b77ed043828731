//! Plays a replay through, a little at a time, to check it and to reach its end.

use crate::run_result::RunResult;
use coilfire_core::{ClearedLevel, Flow, Observer, Playable};
use coilfire_games::{Catalogue, Tracker};
use coilfire_replay::{Replay, VerifyError};
use coilfire_scene::GameView;
use coilfire_session::{Player, Session};

/// A seek starts from a copy of the game and its view. There are at most this many.
const MAX_KEYFRAMES: u64 = 64;

/// The view of a session that is at its start.
pub fn new_view(session: &Session) -> GameView {
    (session.entry.presentation.view)(session.game(), &session.log().setup)
}

/// The score is noted at the end of each of this many equal parts of a game.
pub const SCORE_SAMPLES: u64 = 10;

/// All that watches a game's ticks.
pub struct Observers {
    pub view: GameView,
    pub tracker: Option<Box<dyn Tracker>>,
}

impl Observers {
    pub fn new(session: &Session) -> Self {
        let skill =
            |player: &Player| if let Player::Computer(it) = player { Some(*it) } else { None };
        let rivals: Vec<_> = session.players()[1..].iter().map(skill).collect();
        let tracker = session.entry.rewards.map(|rewards| (rewards.tracker)(session.mode, &rivals));
        Self { view: new_view(session), tracker }
    }
}

impl Observer for Observers {
    fn before_tick(&mut self, game: &dyn Playable) {
        self.view.before_tick(game);
    }

    fn after_tick(&mut self, game: &dyn Playable, flow: Flow) {
        self.view.after_tick(game, flow);
        if let Some(tracker) = &mut self.tracker {
            tracker.observe(game);
        }
    }
}

pub struct Loader {
    pub session: Session,
    pub(crate) observers: Observers,
    pub(crate) keyframes: Vec<(Box<dyn Playable>, GameView)>,
    pub(crate) cleared: Vec<ClearedLevel>,
    pub(crate) scores: Vec<u32>,
    /// That of the last tick, if there was one.
    pub(crate) flow: Option<Flow>,
}

impl Loader {
    pub fn new(catalogue: Catalogue, replay: Replay) -> Result<Self, VerifyError> {
        let session = Session::from_replay(catalogue, replay)?;
        let observers = Observers::new(&session);
        let keyframes = vec![(session.game().snapshot(), observers.view.clone())];
        Ok(Self {
            session,
            observers,
            keyframes,
            cleared: Vec::new(),
            scores: Vec::new(),
            flow: None,
        })
    }

    pub(crate) fn result(&self) -> RunResult {
        RunResult::of(&self.session, self.cleared.last())
    }

    /// Plays on while there is time, and says whether it has reached the recorded end.
    pub fn advance(&mut self, mut has_time: impl FnMut() -> bool) -> Result<bool, VerifyError> {
        let length = self.session.log().inputs.ticks();
        let spacing = length.div_ceil(MAX_KEYFRAMES).max(256);
        while let Some(flow) = self.session.tick_from_log(&mut self.observers) {
            let game = self.session.game();
            self.flow = Some(flow);
            self.cleared.extend(game.cleared_level());
            if game.ticks().is_multiple_of(spacing) {
                self.keyframes.push((game.snapshot(), self.observers.view.clone()));
            }
            while (self.scores.len() as u64 + 1) * length <= game.ticks() * SCORE_SAMPLES {
                self.scores.push(game.score(0));
            }
            if !has_time() {
                return Ok(false);
            }
        }
        self.session.log().check(self.session.game()).map(|()| true)
    }
}
