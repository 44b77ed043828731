//! A keyboard on the screen, under any field to type in.

use super::{Brand, PadButton, PadButton::*, PadSettings, hints::button_hint};
use crate::{
    Command, Event, Key, KeyEvent, Stroke,
    screen::{Hint, Prompt},
};
use coilfire_locale::t;

/// Enough for a name, a room's code and a link.
const ROWS: [&str; 4] = ["abcdefghijklm", "nopqrstuvwxyz", "0123456789-_.", ":/#=?!'áéíóúñ"];
const COLUMNS: usize = 13;

/// What a front end draws.
pub struct ScreenKeyboard {
    pub columns: usize,
    /// In reading order.
    pub keys: Vec<char>,
    /// None while one of the prompt's buttons has the focus.
    pub focus: Option<usize>,
    pub hints: Vec<Hint>,
}

/// The row after the last is that of the prompt's buttons.
#[derive(Default)]
pub struct KeyboardCursor {
    row: usize,
    column: usize,
    button: usize,
    capitals: bool,
}

impl KeyboardCursor {
    fn keys(capitals: bool) -> Vec<char> {
        let keys = ROWS.concat();
        if capitals { keys.to_uppercase() } else { keys }.chars().collect()
    }

    fn focus(&self) -> Option<usize> {
        (self.row < ROWS.len()).then_some(self.row * COLUMNS + self.column)
    }

    /// Moves, or returns what a real keyboard or a pointer would have done.
    pub fn press(
        &mut self,
        button: PadButton,
        prompt: &Prompt,
        settings: &PadSettings,
    ) -> Option<Event> {
        let key = |key| Some(Event::Key(KeyEvent::new(key, Stroke::Press)));
        let (rows, buttons) = (ROWS.len() + 1, prompt.buttons.len().max(1));
        match (button, self.focus()) {
            (Up, _) => self.row = (self.row + rows - 1) % rows,
            (Down, _) => self.row = (self.row + 1) % rows,
            (Left, Some(_)) => self.column = (self.column + COLUMNS - 1) % COLUMNS,
            (Right, Some(_)) => self.column = (self.column + 1) % COLUMNS,
            (Left, None) => self.button = (self.button + buttons - 1) % buttons,
            (Right, None) => self.button = (self.button + 1) % buttons,
            (_, Some(focus)) if button == settings.confirm() => {
                return Self::keys(self.capitals).get(focus).copied().map(Event::Text);
            }
            (_, None) if button == settings.confirm() => {
                return Some(Event::Click(prompt.buttons.get(self.button)?.command));
            }
            _ if button == settings.back() => return key(Key::Escape),
            (West, _) => return key(Key::Backspace),
            (North, _) => return Some(Event::Text(' ')),
            (LeftBumper | RightBumper, _) => self.capitals ^= true,
            (Start, _) => return Some(Event::Click(Command::Accept)),
            _ => {}
        }
        None
    }

    pub fn mark_focus(&self, prompt: &mut Prompt) {
        for (index, button) in prompt.buttons.iter_mut().enumerate() {
            button.focused = self.focus().is_none() && index == self.button;
        }
    }

    pub fn screen(
        &self,
        brand: Brand,
        settings: &PadSettings,
        only_capitals: bool,
    ) -> ScreenKeyboard {
        let hints = [
            (settings.confirm(), t!("pad-hint-type")),
            (West, t!("hint-delete")),
            (North, t!("pad-hint-space")),
            (LeftBumper, t!("pad-hint-capitals")),
            (Start, t!("pad-hint-done")),
        ];
        let useful = hints.into_iter().filter(|hint| !only_capitals || hint.0 != LeftBumper);
        let hints = useful.map(|(button, does)| button_hint([button], does, brand)).collect();
        let keys = Self::keys(self.capitals || only_capitals);
        ScreenKeyboard { columns: COLUMNS, keys, focus: self.focus(), hints }
    }
}
