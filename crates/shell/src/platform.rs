use crate::{Keyboard, screen::Hint};
use coilfire_core::controls::{Controls, Steering};
use coilfire_locale::t;

/// What the front end can do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Platform {
    pub full_screen: bool,
    pub keyboard: Keyboard,
    /// It reports gamepads, so Settings has a page for them.
    pub gamepads: bool,
    /// The player uses fingers, so words about keys are no help.
    pub touch: bool,
    /// It cannot end itself, like a page in a browser.
    pub endless: bool,
    /// It runs on macOS, which keeps F11 and Ctrl with an arrow for itself.
    pub mac: bool,
}

impl Platform {
    /// Whether a stick or buttons take room on the screen.
    pub(crate) fn has_stick(self, controls: &Controls) -> bool {
        self.touch && (controls.steering == Steering::Held || !controls.buttons.is_empty())
    }

    /// Whether this person, from 0, can steer with what is in use: a screen has one stick and one
    /// set of buttons, and two halves to swipe on.
    pub(crate) fn serves(self, controls: &Controls, person: usize) -> bool {
        !self.touch || person < if self.has_stick(controls) { 1 } else { 2 }
    }

    pub(crate) fn full_screen_hint(self) -> Option<Hint> {
        let keys = if self.mac { "Ctrl+Cmd+F" } else { "F11" };
        self.full_screen.then(|| Hint::new([keys], t!("hint-full-screen")))
    }
}
