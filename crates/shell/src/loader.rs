//! Plays a replay through, a little at a time, to check it and to reach its end.

use coilfire_core::{ClearedLevel, Flow, Playable};
use coilfire_games::Catalogue;
use coilfire_replay::{Replay, VerifyError};
use coilfire_scene::GameView;
use coilfire_session::Session;

/// A seek starts from a copy of the game and its view. There are at most this many.
const MAX_KEYFRAMES: u64 = 64;

/// The view of a session that is at its start.
pub fn new_view(session: &Session) -> GameView {
    (session.entry.presentation.view)(session.game(), &session.log().setup)
}

pub struct Loader {
    pub session: Session,
    pub(crate) view: GameView,
    pub(crate) keyframes: Vec<(Box<dyn Playable>, GameView)>,
    pub(crate) cleared: Vec<ClearedLevel>,
    /// That of the last tick, if there was one.
    pub(crate) flow: Option<Flow>,
}

impl Loader {
    pub fn new(catalogue: Catalogue, replay: Replay) -> Result<Self, VerifyError> {
        let session = Session::from_replay(catalogue, replay)?;
        let view = new_view(&session);
        let keyframes = vec![(session.game().snapshot(), view.clone())];
        Ok(Self { session, view, keyframes, cleared: Vec::new(), flow: None })
    }

    /// Plays on while there is time, and says whether it has reached the recorded end.
    pub fn advance(&mut self, mut has_time: impl FnMut() -> bool) -> Result<bool, VerifyError> {
        let spacing = self.session.log().inputs.ticks().div_ceil(MAX_KEYFRAMES).max(256);
        while let Some(flow) = self.session.tick_from_log(&mut self.view) {
            let game = self.session.game();
            self.flow = Some(flow);
            self.cleared.extend(game.cleared_level());
            if game.ticks().is_multiple_of(spacing) {
                self.keyframes.push((game.snapshot(), self.view.clone()));
            }
            if !has_time() {
                return Ok(false);
            }
        }
        self.session.log().check(self.session.game()).map(|()| true)
    }
}
