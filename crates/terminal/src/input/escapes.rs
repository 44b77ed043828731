//! A terminal's bytes as events, in the old encodings and in the kitty keyboard protocol.

use super::{Event, repeats::Repeats};
use coilfire_shell::{Key, KeyEvent, Keyboard, Stroke};
use ratatui::layout::Position;
use std::mem;
use std::time::{Duration, Instant};
use vte::{Params, Parser, Perform};

const ESC: u8 = 0x1b;
/// An escape with nothing after it for this long is the Esc key.
const ESCAPE_WAIT: Duration = Duration::from_millis(35);
/// A sequence or a paste that stays unfinished this long is given up, so that keys work again.
const SEQUENCE_TIMEOUT: Duration = Duration::from_millis(500);
/// The kitty flags that give releases and a bare Ctrl.
const FULL_KEYBOARD: u16 = 0b1011;
const SHIFT: u16 = 1;
const CTRL: u16 = 4;
const CAPS_LOCK: u16 = 64;
const ALT_OR_SUPER: u16 = 2 | 8;

#[derive(Default)]
pub struct Decoder {
    parser: Parser,
    reader: Reader,
    /// The last byte was an escape, which the parser has not been given yet.
    holds_escape: bool,
}

#[derive(Default)]
struct Reader {
    events: Vec<Event>,
    repeats: Repeats,
    read_at: Option<Instant>,
    kitty: bool,
    pasting: bool,
    /// The next character names a key of the keypad or an F key.
    after_ss3: bool,
    /// The next character names one of the Linux console's F1 to F5.
    after_bracket: bool,
    /// Raw bytes of an old mouse report that are still to come.
    mouse_bytes: u8,
}

impl Decoder {
    /// When to call [`decode`](Self::decode) even if no byte has come.
    pub fn deadline(&self) -> Option<Instant> {
        self.reader.read_at.filter(|_| self.holds_escape).map(|at| at + ESCAPE_WAIT)
    }

    pub fn decode(&mut self, bytes: &[u8], now: Instant) -> Vec<Event> {
        if self.deadline().is_some_and(|deadline| now >= deadline) {
            self.holds_escape = false;
            self.reader.press(Key::Escape);
        }
        if self.reader.read_at.is_some_and(|at| now > at + SEQUENCE_TIMEOUT) {
            self.parser = Parser::new();
            let Reader { kitty, events, .. } = mem::take(&mut self.reader);
            self.reader = Reader { kitty, events, ..Reader::default() };
        }
        for &byte in bytes {
            self.reader.read_at = Some(now);
            self.take(byte);
        }
        mem::take(&mut self.reader.events)
    }

    fn take(&mut self, byte: u8) {
        if self.reader.mouse_bytes > 0 {
            self.reader.mouse_bytes -= 1;
            return;
        }
        match (mem::replace(&mut self.holds_escape, byte == ESC), byte) {
            (true, ESC) => self.reader.press(Key::Escape),
            (false, ESC) => {}
            (true, _) => self.parser.advance(&mut self.reader, &[ESC, byte]),
            (false, _) => self.parser.advance(&mut self.reader, &[byte]),
        }
    }
}

impl Reader {
    fn emit(&mut self, event: Event) {
        // Pasted text may fill a field, but presses no key.
        if !self.pasting || matches!(event, Event::Text(_)) {
            self.events.push(event);
        }
    }

    /// A key that came with no word of whether it repeats.
    fn press(&mut self, key: Key) {
        let stroke = self.read_at.map_or(Stroke::Press, |at| self.repeats.stroke(key, at));
        self.emit(Event::Key(KeyEvent::new(key, stroke)));
    }

    fn key(&mut self, meaning: Key, position: Key, shifted: Option<char>, modifiers: &[u16]) {
        let held = modifiers.first().map_or(0, |held| held.saturating_sub(1));
        let stroke = match modifiers.get(1) {
            Some(2) => Stroke::Repeat,
            Some(3) => Stroke::Release,
            _ => Stroke::Press,
        };
        let event = KeyEvent { position, meaning, stroke };
        let shortcut =
            event.shortcut_letter().filter(|_| held & CTRL != 0 && stroke == Stroke::Press);
        if let Some('s' | 'v' | 'y' | 'z') = shortcut {
            self.emit(Event::Shortcut(event));
        } else if let Some(letter @ ('c' | 'l')) = shortcut {
            // The control character that the old encoding would have sent.
            self.execute(letter as u8 - b'a' + 1);
        } else if held & ALT_OR_SUPER != 0 && stroke != Stroke::Release {
            // It is meant for the desktop.
        } else {
            if let Some(letter) = event.character().filter(|_| held & CTRL == 0) {
                self.emit(Event::Text(typed(letter, shifted, held)));
            }
            if self.kitty {
                self.emit(Event::Key(event));
            } else if stroke != Stroke::Release {
                self.press(meaning);
            }
        }
    }
}

/// What a key types, given the modifiers that are `held` and what it has with Shift.
fn typed(letter: char, shifted: Option<char>, held: u16) -> char {
    let capital = letter.to_uppercase().next().unwrap_or(letter);
    match (held & SHIFT != 0, held & CAPS_LOCK != 0 && letter.is_alphabetic()) {
        (true, false) => shifted.unwrap_or(capital),
        (false, true) => capital,
        _ => letter,
    }
}

impl Perform for Reader {
    fn print(&mut self, letter: char) {
        if mem::take(&mut self.after_ss3) {
            if let Some(key) = lettered_key(letter) {
                self.press(key);
            }
        } else if mem::take(&mut self.after_bracket) {
            if let 'A'..='E' = letter {
                self.press(Key::F(letter as u8 - b'A' + 1));
            }
        } else if letter == '\x7f' {
            self.press(Key::Backspace);
        } else if !letter.is_control() && letter != char::REPLACEMENT_CHARACTER {
            self.emit(Event::Text(letter));
            self.press(Key::typing(letter));
        }
    }

    fn execute(&mut self, byte: u8) {
        match byte {
            0x03 => self.emit(Event::Quit),
            0x0c => self.emit(Event::Redraw),
            0x13 | 0x16 | 0x19 | 0x1a => {
                let key = Key::Char((byte - 1 + b'a').into());
                self.emit(Event::Shortcut(KeyEvent::new(key, Stroke::Press)));
            }
            b'\r' | b'\n' => self.press(Key::Enter),
            b'\t' => self.press(Key::Tab),
            0x08 | 0x7f => self.press(Key::Backspace),
            _ => {}
        }
    }

    fn esc_dispatch(&mut self, intermediates: &[u8], _ignore: bool, byte: u8) {
        self.after_ss3 = intermediates.is_empty() && byte == b'O';
    }

    fn csi_dispatch(&mut self, params: &Params, intermediates: &[u8], ignore: bool, action: char) {
        let field = |index| params.iter().nth(index).unwrap_or_default();
        let number = |index| field(index).first().copied().unwrap_or(0);
        let key = match (intermediates, action, number(0)) {
            _ if ignore => None,
            ([], '~', paste @ (200 | 201)) => return self.pasting = paste == 200,
            ([], 'M', 0) => return self.mouse_bytes = 3,
            ([], '[', 0) => return self.after_bracket = true,
            ([], 'O', 0) => return self.emit(Event::FocusLost),
            ([b'?'], 'u', flags) => {
                self.kitty = flags & FULL_KEYBOARD == FULL_KEYBOARD;
                let keyboard = if self.kitty { Keyboard::Full } else { Keyboard::PressesOnly };
                return self.events.push(Event::Keyboard(keyboard));
            }
            ([b'<'], 'm', 0) => return self.emit(Event::PointerUp),
            ([b'<'], 'M', wheel @ (64 | 65)) => {
                return self.emit(Event::Scroll { down: wheel == 65 });
            }
            ([b'<'], 'M', button @ (0 | 32)) => {
                let at = Position::new(number(1).saturating_sub(1), number(2).saturating_sub(1));
                return self.emit(if button == 0 { Event::Click(at) } else { Event::Drag(at) });
            }
            ([], 'u', code) => kitty_key(code),
            ([], '~', code @ 11..=15) => Some(Key::F(code as u8 - 10)),
            ([], '~', code @ 17..=21) => Some(Key::F(code as u8 - 11)),
            ([], '~', code @ 23..=24) => Some(Key::F(code as u8 - 12)),
            // With R it would be a report of the cursor's position.
            ([], letter, 0 | 1) if letter != 'R' => lettered_key(letter),
            _ => None,
        };
        if let Some(key) = key {
            let on_us_layout = field(0).get(2).and_then(|&code| kitty_key(code));
            let shifted = field(0).get(1).and_then(|&code| char::from_u32(code.into()));
            let shifted = shifted.filter(|letter| !letter.is_control());
            self.key(key, on_us_layout.unwrap_or(key), shifted, field(1));
        }
    }
}

fn lettered_key(letter: char) -> Option<Key> {
    Some(match letter {
        'A' => Key::Up,
        'B' => Key::Down,
        'C' => Key::Right,
        'D' => Key::Left,
        'P'..='S' => Key::F(letter as u8 - b'O'),
        _ => return None,
    })
}

fn kitty_key(code: u16) -> Option<Key> {
    Some(match code {
        9 => Key::Tab,
        13 | 57414 => Key::Enter,
        27 => Key::Escape,
        127 => Key::Backspace,
        57417 => Key::Left,
        57418 => Key::Right,
        57419 => Key::Up,
        57420 => Key::Down,
        57442 | 57448 => Key::Ctrl,
        // The rest of Unicode's private use area is keys that no game needs.
        32..57344 => Key::typing(char::from_u32(code.into()).filter(|it| !it.is_control())?),
        _ => return None,
    })
}

#[cfg(test)]
#[path = "escapes_tests.rs"]
mod tests;
