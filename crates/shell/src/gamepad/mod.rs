//! Gamepads. A front end reports what is plugged in and held down, and the shell does the rest.

mod bindings;
mod button;
pub(crate) mod hints;
mod keyboard;
pub(crate) mod menus;
mod pad;
mod roster;
mod stick;

pub(crate) use bindings::{DEAD_ZONES, PadRole, PadSettings};
pub use button::{Brand, PadButton, PadButtons};
pub(crate) use keyboard::KeyboardCursor;
pub use keyboard::ScreenKeyboard;
pub(crate) use roster::{Gamepads, Holder};

use std::time::Duration;

/// Any more are ignored.
pub const MAX_PADS: usize = 16;
/// How long a pad shakes.
pub const RUMBLE_TIME: Duration = Duration::from_millis(200);
/// A stick's steps from its middle to its edge. Few, so that a resting stick's noise is no news.
const STICK_STEPS: f32 = 20.0;

/// A front end's own number for a pad, for as long as it is plugged in.
pub type PadId = u32;

/// What a front end reports of a pad.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PadEvent {
    /// By its `name`, a pad that comes back is told from the others: its model, and then its
    /// address or its port.
    Connected {
        id: PadId,
        name: String,
        brand: Brand,
    },
    Changed(PadId, PadState),
    /// It has changed while another program has the focus, so nothing counts as pressed.
    ChangedElsewhere(PadId, PadState),
    Disconnected(PadId),
    /// The system does not let us read the pad at this path.
    Forbidden(String),
}

/// All that is held down on a pad. The default is a pad at rest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PadState {
    pub buttons: PadButtons,
    stick: [i8; 2],
}

impl PadState {
    /// The left stick runs from -1 to 1, to the right and down. What is no number counts as 0.
    pub fn new(buttons: PadButtons, stick: [f32; 2]) -> Self {
        let steps = |axis: f32| (axis.clamp(-1.0, 1.0) * STICK_STEPS).round() as i8;
        Self { buttons, stick: stick.map(steps) }
    }

    fn stick(self) -> [f32; 2] {
        self.stick.map(|steps| f32::from(steps) / STICK_STEPS)
    }
}
