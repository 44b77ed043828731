//! The Windows console's own events, which include key releases.

use super::Event;
use coilfire_shell::{Key, KeyEvent, Keyboard, Stroke};
use crossterm::event::{self, KeyCode, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind};
use ratatui::layout::Position;
use std::io;
use std::time::{Duration, Instant};

pub struct Events {
    /// The keys that are down. The console reports their repeats as presses.
    down: Vec<Key>,
    announced: bool,
}

fn typed(event: &event::Event) -> Option<Event> {
    let event::Event::Key(key) = event else { return None };
    let KeyCode::Char(letter) = key.code else { return None };
    let types = key.kind != KeyEventKind::Release && key.modifiers != KeyModifiers::CONTROL;
    types.then_some(Event::Text(letter))
}

impl Events {
    pub fn listen() -> io::Result<Self> {
        Ok(Self { down: Vec::new(), announced: false })
    }

    /// Waits for events, but not past `until`.
    pub fn wait(&mut self, until: Option<Instant>) -> Vec<Event> {
        if !std::mem::replace(&mut self.announced, true) {
            return vec![Event::Keyboard(Keyboard::Full)];
        }
        let timeout = until.map_or(Duration::from_secs(3600), |until| {
            until.saturating_duration_since(Instant::now())
        });
        match event::poll(timeout).and_then(|ready| ready.then(event::read).transpose()) {
            Ok(None) => Vec::new(),
            Ok(Some(event)) => typed(&event).into_iter().chain(self.translate(event)).collect(),
            Err(_) => vec![Event::Quit],
        }
    }

    fn translate(&mut self, event: event::Event) -> Option<Event> {
        match event {
            event::Event::Key(key) => self.key(key),
            event::Event::Mouse(mouse) => {
                let at = Position::new(mouse.column, mouse.row);
                match mouse.kind {
                    MouseEventKind::Down(MouseButton::Left) => Some(Event::Click(at)),
                    MouseEventKind::Drag(MouseButton::Left) => Some(Event::Drag(at)),
                    MouseEventKind::Up(MouseButton::Left) => Some(Event::PointerUp),
                    _ => None,
                }
            }
            event::Event::FocusLost => {
                self.down.clear();
                Some(Event::FocusLost)
            }
            event::Event::Resize(..) => Some(Event::Redraw),
            _ => None,
        }
    }

    fn key(&mut self, event: event::KeyEvent) -> Option<Event> {
        let key = match event.code {
            KeyCode::Char('c') if event.modifiers.contains(KeyModifiers::CONTROL) => {
                return Some(Event::Quit);
            }
            KeyCode::Char(letter) => Key::typing(letter),
            KeyCode::F(number) => Key::F(number),
            KeyCode::Up => Key::Up,
            KeyCode::Down => Key::Down,
            KeyCode::Left => Key::Left,
            KeyCode::Right => Key::Right,
            KeyCode::Enter => Key::Enter,
            KeyCode::Esc => Key::Escape,
            KeyCode::Tab => Key::Tab,
            KeyCode::Backspace => Key::Backspace,
            _ => return None,
        };
        let was_down = self.down.contains(&key);
        self.down.retain(|&down| down != key);
        let stroke = match event.kind {
            KeyEventKind::Release => Stroke::Release,
            _ if was_down => Stroke::Repeat,
            _ => Stroke::Press,
        };
        self.down.extend((stroke != Stroke::Release).then_some(key));
        let key = KeyEvent::new(key, stroke);
        let is_shortcut = event.modifiers == KeyModifiers::CONTROL
            && matches!(key.shortcut_letter(), Some('s' | 'y' | 'z'));
        Some(if is_shortcut { Event::Shortcut(key) } else { Event::Key(key) })
    }
}
