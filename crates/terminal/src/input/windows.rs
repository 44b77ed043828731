//! The Windows console's own records, read on a thread of their own.
//!
//! crossterm's reader drops a bare Ctrl, and the place of every key.

use super::Event;
use super::console::{ALT, CTRL, ENHANCED, KeyRecord, Keys};
use coilfire_shell::Keyboard;
use crossterm_winapi::{Console, EventFlags, Handle, InputRecord, MouseEvent, ScreenBuffer};
use ratatui::layout::Position;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};
use std::{io, mem, thread};

/// Records that may wait their turn. A flood of input cannot grow past them.
const BACKLOG: usize = 64;

pub struct Events(Receiver<Vec<Event>>);

impl Events {
    pub fn listen() -> io::Result<Self> {
        let (sender, events) = mpsc::sync_channel(BACKLOG);
        let end_sender = sender.clone();
        coilfire_system::on_end(move || drop(end_sender.send(vec![Event::Quit])))?;
        let console = Console::from(Handle::current_in_handle()?);
        thread::Builder::new().name("keys".into()).spawn(move || {
            sender.send(vec![Event::Keyboard(Keyboard::Full)])?;
            let mut reader = Reader::default();
            while let Ok(record) = console.read_single_input_event() {
                let events = reader.translate(record);
                if !events.is_empty() {
                    sender.send(events)?;
                }
            }
            sender.send(vec![Event::Quit])
        })?;
        Ok(Self(events))
    }

    /// Waits for events, but not past `until`.
    pub fn wait(&mut self, until: Option<Instant>) -> Vec<Event> {
        let timeout = until.map(|at| at.saturating_duration_since(Instant::now()));
        match self.0.recv_timeout(timeout.unwrap_or(Duration::MAX)) {
            Ok(events) => events,
            Err(RecvTimeoutError::Timeout) => Vec::new(),
            Err(RecvTimeoutError::Disconnected) => vec![Event::Quit],
        }
    }
}

#[derive(Default)]
struct Reader {
    keys: Keys,
    /// The left mouse button is down.
    dragging: bool,
}

impl Reader {
    fn translate(&mut self, record: InputRecord) -> Vec<Event> {
        match record {
            InputRecord::KeyEvent(key) => {
                let held = [ALT, CTRL, ENHANCED].into_iter();
                self.keys.translate(KeyRecord {
                    is_down: key.key_down,
                    virtual_key: key.virtual_key_code,
                    scan_code: key.virtual_scan_code,
                    unit: key.u_char,
                    control_keys: held.filter(|&bits| key.control_key_state.has_state(bits)).sum(),
                })
            }
            InputRecord::MouseEvent(mouse) => self.mouse(mouse).into_iter().collect(),
            InputRecord::FocusEvent(focus) if !focus.set_focus => {
                self.keys.release_all();
                vec![Event::FocusLost]
            }
            InputRecord::WindowBufferSizeEvent(_) => vec![Event::Redraw],
            _ => Vec::new(),
        }
    }

    fn mouse(&mut self, mouse: MouseEvent) -> Option<Event> {
        let buttons = mouse.button_state;
        if mouse.event_flags == EventFlags::MouseWheeled {
            return Some(Event::Scroll { down: buttons.scroll_down() });
        }
        // A row is counted from the top of the scrollback.
        let top = ScreenBuffer::current().ok()?.info().ok()?.terminal_window().top;
        let (x, y) = (mouse.mouse_position.x, mouse.mouse_position.y.saturating_sub(top));
        let at = Position::new(x.max(0) as u16, y.max(0) as u16);
        match (mem::replace(&mut self.dragging, buttons.left_button()), self.dragging) {
            (false, true) => Some(Event::Click(at)),
            (true, true) => Some(Event::Drag(at)),
            (true, false) => Some(Event::PointerUp),
            (false, false) => None,
        }
    }
}
