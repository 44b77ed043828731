//! Keys, clicks and signals as one stream of events.

#[cfg(unix)]
mod codes;
#[cfg(any(windows, test))]
mod console;
#[cfg(unix)]
mod escapes;
#[cfg(unix)]
mod layouts;
#[cfg(unix)]
mod repeats;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod source;

pub use source::Events;

use coilfire_shell::{KeyEvent, Keyboard};
use ratatui::layout::Position;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(windows, allow(dead_code))]
pub enum Event {
    Key(KeyEvent),
    /// A character was typed. It comes before its key.
    Text(char),
    /// S, V, Y or Z was pressed with Ctrl.
    Shortcut(KeyEvent),
    Click(Position),
    /// The pointer has moved with its button down.
    Drag(Position),
    PointerUp,
    Scroll {
        down: bool,
    },
    /// The terminal has said what its keyboard reports.
    Keyboard(Keyboard),
    FocusLost,
    /// The screen's contents may be lost.
    Redraw,
    Suspend,
    /// Ctrl+C, a signal to end, or a terminal that is gone.
    Quit,
}
