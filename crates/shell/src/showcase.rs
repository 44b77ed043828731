use crate::{
    Keyboard,
    play::{Phase, Play},
    seats::Seating,
};
use coilfire_games::{Mode, Skill};
use coilfire_scene::View;
use std::time::Duration;

/// Played at once, so that even a still picture shows a game under way.
const HEAD_START: Duration = Duration::from_secs(4);

/// The computer playing a mode, over and over: a preview in the menu, or the demo.
pub struct Showcase {
    play: Play,
}

impl Showcase {
    pub fn new(mode: &Mode, seed: u64) -> Option<Self> {
        let seating = vec![Seating::Computer(Skill::Normal); *mode.seats.end()];
        let mut play = Play::new(mode.setup().with_seed(seed), &seating, Keyboard::Full).ok()?;
        play.start();
        play.advance(HEAD_START, Duration::ZERO, &mut Vec::new());
        Some(Self { play })
    }

    pub fn advance(&mut self, passed: Duration) {
        self.play.advance(passed, Duration::ZERO, &mut Vec::new());
        if self.play.phase == Phase::Ended
            && !self.play.is_animating()
            && let Some(next) = Self::new(self.play.mode, self.play.replay.setup.seed + 1)
        {
            *self = next;
        }
    }

    pub fn view(&self) -> &dyn View {
        &*self.play.view
    }

    pub fn since_tick(&self) -> Duration {
        if self.play.phase == Phase::Waiting { Duration::ZERO } else { self.play.since_tick }
    }
}
