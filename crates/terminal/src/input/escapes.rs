//! A terminal's bytes as events, in the old encodings and in the kitty keyboard protocol.

use super::{Event, codes, repeats::Repeats};
use coilfire_shell::{Key, KeyEvent, Keyboard, Stroke};
use ratatui::layout::Position;
use std::mem;
use std::time::{Duration, Instant};
use vte::{Params, Parser, Perform};

const ESC: u8 = 0x1b;
/// An escape with nothing after it for this long is the Esc key.
const ESCAPE_WAIT: Duration = Duration::from_millis(150);
/// After this long only the rest of a key's sequence is waited for, which a slow link may hold up.
/// Anything else is a key of its own, and not one with Alt.
const ALT_WAIT: Duration = Duration::from_millis(35);
/// A sequence or a paste that stays unfinished this long is given up, so that keys work again.
const SEQUENCE_TIMEOUT: Duration = Duration::from_millis(500);
/// The kitty flags that give releases and a bare Ctrl.
const FULL_KEYBOARD: u16 = 0b1011;
/// The kitty flag by which a key comes with the text that it types.
const REPORTS_TEXT: u16 = 0b10000;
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
    reports_text: bool,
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
        let is_other_key = bytes.first().is_some_and(|byte| !b"[O".contains(byte));
        let wait = if is_other_key { ALT_WAIT } else { ESCAPE_WAIT };
        if self.holds_escape && self.reader.read_at.is_some_and(|at| now >= at + wait) {
            self.holds_escape = false;
            self.reader.press(Key::Escape);
        }
        if self.reader.read_at.is_some_and(|at| now > at + SEQUENCE_TIMEOUT) {
            self.parser = Parser::new();
            let Reader { kitty, reports_text, events, .. } = mem::take(&mut self.reader);
            self.reader = Reader { kitty, reports_text, events, ..Reader::default() };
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

    fn press(&mut self, key: Key) {
        self.guess_stroke(codes::press(key));
    }

    /// A key that came with no word of whether it repeats.
    fn guess_stroke(&mut self, event: KeyEvent) {
        let stroke =
            self.read_at.map_or(Stroke::Press, |at| self.repeats.stroke(event.meaning, at));
        self.emit(Event::Key(KeyEvent { stroke, ..event }));
    }

    /// What a kitty report types: the text that it carries, or else a guess from its key.
    fn type_report(&mut self, keys: &[u16], modifiers: &[u16], text: &[u16]) {
        let (held, stroke) = read_modifiers(modifiers);
        let may_guess = text.is_empty() && !self.reports_text && held & (CTRL | ALT_OR_SUPER) == 0;
        let guess = may_guess.then(|| guess_text(keys, held)).flatten();
        if stroke != Stroke::Release {
            for letter in text.iter().filter_map(|&code| codes::character(code)).chain(guess) {
                self.emit(Event::Text(letter));
            }
        }
    }

    fn key(&mut self, event: KeyEvent, modifiers: &[u16]) {
        let (held, stroke) = read_modifiers(modifiers);
        let event = KeyEvent { stroke, ..event };
        let shortcut =
            event.shortcut_letter().filter(|_| held & CTRL != 0 && stroke == Stroke::Press);
        if let Some('s' | 'v' | 'y' | 'z') = shortcut {
            self.emit(Event::Shortcut(event));
        } else if let Some(letter @ ('c' | 'l')) = shortcut {
            // The control character that the old encoding would have sent.
            self.execute(letter as u8 - b'a' + 1);
        } else if held & ALT_OR_SUPER != 0 && stroke != Stroke::Release {
            // It is meant for the desktop.
        } else if self.kitty {
            self.emit(Event::Key(event));
        } else if stroke != Stroke::Release {
            self.guess_stroke(event);
        }
    }
}

/// The modifiers that are held, and what the key did.
fn read_modifiers(field: &[u16]) -> (u16, Stroke) {
    let stroke = match field.get(1) {
        Some(2) => Stroke::Repeat,
        Some(3) => Stroke::Release,
        _ => Stroke::Press,
    };
    (field.first().map_or(0, |held| held.saturating_sub(1)), stroke)
}

/// What a key types with the modifiers that are `held`, where the terminal does not say.
fn guess_text(keys: &[u16], held: u16) -> Option<char> {
    let letter = codes::kitty_press(keys)?.character();
    let letter = letter.filter(|_| !codes::is_unlocked_pad(keys[0]))?;
    let shifted = keys.get(1).and_then(|&code| codes::character(code));
    let capital = letter.to_uppercase().next().unwrap_or(letter);
    Some(match (held & SHIFT != 0, held & CAPS_LOCK != 0 && letter.is_alphabetic()) {
        (true, false) => shifted.unwrap_or(capital),
        (false, true) => capital,
        _ => letter,
    })
}

impl Perform for Reader {
    fn print(&mut self, letter: char) {
        if mem::take(&mut self.after_ss3) {
            if let Some(key) = codes::lettered_key(letter) {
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
            // With kitty's protocol this is an input method's text, and no release would follow.
            if !self.reports_text {
                self.press(Key::typing(letter));
            }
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
                self.reports_text = self.kitty && flags & REPORTS_TEXT != 0;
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
            ([], 'u', _) | ([], '~', 57427) => {
                self.type_report(field(0), field(1), field(2));
                codes::kitty_press(field(0))
            }
            ([], '~', code @ 11..=15) => Some(codes::press(Key::F(code as u8 - 10))),
            ([], '~', code @ 17..=21) => Some(codes::press(Key::F(code as u8 - 11))),
            ([], '~', code @ 23..=24) => Some(codes::press(Key::F(code as u8 - 12))),
            // With R it would be a report of the cursor's position.
            ([], letter, 0 | 1) if letter != 'R' => codes::lettered_key(letter).map(codes::press),
            _ => None,
        };
        if let Some(key) = key {
            self.key(key, field(1));
        }
    }
}

#[cfg(test)]
#[path = "escapes_tests.rs"]
mod tests;
