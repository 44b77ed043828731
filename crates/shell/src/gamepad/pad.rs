//! One pad: from its reports to presses and repeats.

use super::{Brand, PadButton, PadButtons, PadId, PadRole, PadSettings, PadState, stick};
use crate::shell::ScreenId;
use coilfire_core::controls::Action;
use std::time::Duration;

const REPEAT_DELAY: Duration = Duration::from_millis(400);
const REPEAT_INTERVAL: Duration = Duration::from_millis(90);
const DOUBLE_PRESS_TIME: Duration = Duration::from_millis(350);

/// A press of a button, on a screen. With none, it took a seat.
struct LastPress {
    button: PadButton,
    at: Duration,
    screen: Option<ScreenId>,
}

/// A direction that is held down in a menu.
struct Repeat {
    button: PadButton,
    due: Duration,
    screen: ScreenId,
}

#[derive(Default)]
pub struct Pad {
    /// None while it is unplugged.
    pub id: Option<PadId>,
    pub name: String,
    pub brand: Brand,
    /// The stick counts as the D-pad.
    down: PadButtons,
    stick: PadButtons,
    /// Until then the stick is ignored: some devices report an axis that is stuck at one end.
    has_centred: bool,
    /// Those of `down` that have done something else, and so must not fire.
    spent: PadButtons,
    last_press: Option<LastPress>,
    repeat: Option<Repeat>,
}

impl Pad {
    pub fn new(id: Option<PadId>, name: String, brand: Brand) -> Self {
        Self { id, name, brand, ..Self::default() }
    }

    /// Takes a report, and returns the buttons that have gone down.
    pub fn update(&mut self, state: PadState, dead_zone: f32, eight_ways: bool) -> PadButtons {
        let pushed = stick::directions(state.stick(), self.stick, dead_zone, eight_ways);
        self.has_centred |= pushed.is_empty();
        if self.has_centred {
            self.stick = pushed;
        }
        let before = std::mem::replace(&mut self.down, state.buttons | self.stick);
        self.spent = self.spent & self.down;
        self.repeat.take_if(|repeat| !self.down.has(repeat.button));
        self.down - before
    }

    /// What is held down in a game.
    pub fn actions(&self, settings: &PadSettings) -> Vec<Action> {
        let action = |button: PadButton| match button.direction() {
            Some(way) => Some(Action::Steer(way)),
            None => settings.role(button).and_then(PadRole::action),
        };
        (self.down - self.spent).iter().filter_map(action).collect()
    }

    /// These do nothing in a game until they are pressed again.
    pub fn spend(&mut self, buttons: PadButtons) {
        self.spent = self.spent | buttons;
    }

    /// Notes a press, and says whether it was meant for an earlier screen: it is the second half
    /// of a double press, or the player is still hammering on Fire.
    pub fn is_left_over(&mut self, button: PadButton, screen: ScreenId, now: Duration) -> bool {
        if let Some(last) = &mut self.last_press
            && last.button == button
            && now < last.at + DOUBLE_PRESS_TIME
            && last.screen.as_ref() != Some(&screen)
        {
            last.at = now;
            return true;
        }
        self.note_press(button, Some(screen), now);
        false
    }

    pub fn note_press(&mut self, button: PadButton, screen: Option<ScreenId>, at: Duration) {
        self.last_press = Some(LastPress { button, at, screen });
    }

    pub fn start_repeat(&mut self, button: PadButton, screen: ScreenId, now: Duration) {
        self.repeat = Some(Repeat { button, due: now + REPEAT_DELAY, screen });
    }

    pub fn next_repeat(&self) -> Option<Duration> {
        self.repeat.as_ref().map(|repeat| repeat.due)
    }

    /// The direction that repeats now. It stops when its screen goes.
    pub fn take_repeat(&mut self, screen: &ScreenId, now: Duration) -> Option<PadButton> {
        self.repeat.take_if(|repeat| repeat.screen != *screen);
        let repeat = self.repeat.as_mut()?;
        repeat.due = now + REPEAT_INTERVAL;
        Some(repeat.button)
    }
}
