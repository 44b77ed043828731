//! From a front end's events to one input a seat and a tick.

mod buffer;
mod devices;
mod key;
mod keymap;
mod latch;
mod stick;
mod trigger;
mod turns;

pub use devices::{Device, Devices, Press, key_sets};
pub use key::{Key, KeyEvent, Keyboard, Stroke};
pub use keymap::{Keymap, Role, has_action, settings_path};

use crate::Command;
use coilfire_core::controls::Action;

/// Something that the player did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Key(KeyEvent),
    /// A character was typed. It comes before its key, which might open a field to type in.
    Text(char),
    /// A device without keys did something, such as a swipe.
    Action(Device, Action, Stroke),
    /// A pointer has pressed the place with this command.
    Click(Command),
    /// A pointer that is still pressed has moved onto the place with this command.
    Drag(Command),
    PointerUp,
    /// A wheel has turned by one notch.
    Scroll {
        down: bool,
    },
    /// A running game pauses, and all keys count as released, since their releases go elsewhere.
    FocusLost,
    /// The window has the focus again, or the pointer has moved in it.
    Wake,
}
