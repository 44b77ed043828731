use crate::{
    Keyboard,
    play::{Phase, Play},
};
use coilfire_games::{Catalogue, Mode, Skill};
use coilfire_session::{Player, Session};
use std::time::Duration;

/// Played at once, so that even a still picture shows a game under way.
const HEAD_START: Duration = Duration::from_secs(4);

/// The computer playing a mode over and over, on a menu's card or on the whole screen.
pub struct Demo {
    pub play: Play,
}

impl Demo {
    pub fn new(catalogue: Catalogue, mode: &Mode, seed: u64) -> Option<Self> {
        let players = vec![Player::Computer(Skill::Normal); *mode.seats.end()];
        let session = Session::new(catalogue, mode.setup().with_seed(seed), &players).ok()?;
        let mut play = Play::new(session, Keyboard::Full);
        play.start();
        play.advance(HEAD_START, Duration::ZERO, || true, &mut Vec::new());
        Some(Self { play })
    }

    /// A board as it waits for its player, which gives nothing away.
    pub fn still(catalogue: Catalogue, mode: &Mode, seed: u64) -> Option<Self> {
        let session = Session::new(catalogue, mode.setup().with_seed(seed), &[]).ok()?;
        Some(Self { play: Play::new(session, Keyboard::Full) })
    }

    pub fn advance(&mut self, passed: Duration, catalogue: Catalogue) {
        self.play.advance(passed, Duration::ZERO, || true, &mut Vec::new());
        let session = &self.play.session;
        if self.play.phase == Phase::Ended
            && !self.play.is_animating()
            && let Some(next) = Self::new(catalogue, session.mode, session.log().setup.seed + 1)
        {
            *self = next;
        }
    }

    pub fn since_tick(&self) -> Duration {
        if self.play.phase == Phase::Waiting { Duration::ZERO } else { self.play.since_tick }
    }
}
