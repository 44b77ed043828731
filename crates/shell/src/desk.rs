use crate::{Keyboard, clock::Clock, screen::Hint, settings::Settings, store::Keeper};
use coilfire_games::{Entry, Mode};
use coilfire_scene::{Controls, Cue, Moment};
use std::{collections::VecDeque, time::Duration};

const NOTICE_TIME: Duration = Duration::from_millis(1500);
/// Added for each character, so that a long message can be read.
const READING_TIME: Duration = Duration::from_millis(35);

/// What the front end can do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Platform {
    pub full_screen: bool,
    pub keyboard: Keyboard,
    /// The player uses fingers, so words about keys are no help.
    pub touch: bool,
    /// It cannot end itself, like a page in a browser.
    pub endless: bool,
}

impl Platform {
    /// Whether this person, from 0, can steer with what is in use: a screen has one stick, and two
    /// halves to swipe on.
    pub(crate) fn serves(self, mode: &Mode, person: usize) -> bool {
        let drives = |game: &Entry| game.presentation.controls == Controls::Driving;
        !self.touch
            || person < if coilfire_games::find(mode.game).is_ok_and(drives) { 1 } else { 2 }
    }

    pub(crate) fn full_screen_hint(self) -> Option<Hint> {
        self.full_screen.then(|| Hint::new(["F11"], "full screen"))
    }
}

/// What every screen has at hand.
pub struct Desk {
    pub platform: Platform,
    pub settings: Settings,
    pub keeper: Keeper,
    pub clock: Clock,
    pub cues: Vec<Cue>,
    /// A short message, and when it goes.
    pub notice: Option<(String, Duration)>,
    /// Problems with files, which take turns as the notice.
    pub problems: VecDeque<String>,
}

impl Desk {
    pub fn announce(&mut self, text: impl Into<String>) {
        let text = text.into();
        let until =
            self.clock.now() + NOTICE_TIME.max(READING_TIME * 2 * text.len().min(140) as u32);
        self.notice = Some((text, until));
    }

    pub fn update_notice(&mut self) {
        let now = self.clock.now();
        self.notice.take_if(|(_, until)| *until <= now);
        self.problems.extend(self.keeper.take_problems());
        if self.notice.is_none()
            && let Some(problem) = self.problems.pop_front()
        {
            self.announce(problem);
        }
    }

    /// An instant, drawn as the settings ask.
    pub fn moment(&self, since_tick: Duration) -> Moment {
        Moment {
            since_tick,
            grid: self.settings.grid,
            calm: self.settings.reduced_motion,
            ..Moment::default()
        }
    }
}
