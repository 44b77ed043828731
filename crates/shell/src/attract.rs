//! What the menu does while nobody touches it: previews, then a demo, then nothing.

use crate::showcase::Showcase;
use coilfire_games::{Entry, GAMES};
use std::time::Duration;

const DEMO_AFTER: Duration = Duration::from_secs(30);
/// For each game in turn. When all have had theirs, the menu comes back and stands still.
const DEMO_LENGTH: Duration = Duration::from_secs(30);

#[derive(Default)]
pub struct Attract {
    /// How long the menu has been left alone.
    idle: Duration,
    /// Nobody is looking, so nothing is worth drawing.
    asleep: bool,
    demo: Option<(&'static Entry, Showcase)>,
}

impl Attract {
    /// The player is there. Returns whether that ended a demo.
    pub fn stir(&mut self) -> bool {
        std::mem::take(self).demo.is_some()
    }

    pub fn sleep(&mut self) {
        *self = Self { asleep: true, ..Self::default() };
    }

    pub fn is_awake(&self) -> bool {
        !self.asleep
    }

    pub fn demo(&self) -> Option<&(&'static Entry, Showcase)> {
        self.demo.as_ref()
    }

    pub fn advance(&mut self, passed: Duration, seed: u64) {
        self.idle += passed;
        let Some(showing) = self.idle.checked_sub(DEMO_AFTER) else { return };
        match (GAMES.get((showing.as_secs() / DEMO_LENGTH.as_secs()) as usize), &mut self.demo) {
            (None, _) => self.sleep(),
            (Some(due), Some((game, showcase))) if due.id == game.id => showcase.advance(passed),
            (Some(due), _) => {
                self.demo = Showcase::new(due.default_mode(), seed).map(|showcase| (*due, showcase))
            }
        }
    }
}
