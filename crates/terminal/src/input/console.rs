//! The Windows console's key records as events. It calls no system, so its tests run anywhere.

use super::Event;
use coilfire_shell::{Key, KeyEvent, Stroke};

/// Bits of a record's `control_keys`: either Alt, either Ctrl, and a key that is not the pad's.
pub const ALT: u32 = 0b0011;
pub const CTRL: u32 = 0b1100;
pub const ENHANCED: u32 = 0x100;
const VK_ALT: u16 = 0x12;
/// Rows of a US keyboard, each with the scan code of its first key.
const ROWS: [(u16, &str); 4] = [
    (0x02, "1234567890-="),
    (0x10, "qwertyuiop[]"),
    (0x1e, "asdfghjkl;'`"),
    (0x2b, r"\zxcvbnm,./"),
];
const PAD: (u16, &str) = (0x47, "789-456+1230.");

/// Windows's `KEY_EVENT_RECORD`.
#[derive(Clone, Copy)]
pub struct KeyRecord {
    pub is_down: bool,
    pub virtual_key: u16,
    pub scan_code: u16,
    /// What it types, as one unit of UTF-16, or 0.
    pub unit: u16,
    pub control_keys: u32,
}

#[derive(Default)]
pub struct Keys {
    /// The places of the keys that are down. The console reports their repeats as presses.
    down: Vec<Key>,
    /// The first half of a character that takes two records.
    surrogate: Option<u16>,
}

impl Keys {
    pub fn release_all(&mut self) {
        self.down.clear();
    }

    pub fn translate(&mut self, record: KeyRecord) -> Vec<Event> {
        self.text(record).map(Event::Text).into_iter().chain(self.key(record)).collect()
    }

    fn text(&mut self, record: KeyRecord) -> Option<char> {
        // A character that is given by its number comes with the release of Alt.
        let types = record.is_down != (record.virtual_key == VK_ALT);
        // AltGr counts as both Ctrl and Alt.
        let [ctrl, alt] = [CTRL, ALT].map(|keys| record.control_keys & keys != 0);
        if !types || ctrl != alt {
            return None;
        }
        if (0xd800..0xdc00).contains(&record.unit) {
            self.surrogate = Some(record.unit);
            return None;
        }
        let units = self.surrogate.take().into_iter().chain([record.unit]);
        char::decode_utf16(units).flatten().find(|letter| !letter.is_control())
    }

    fn key(&mut self, record: KeyRecord) -> Option<Event> {
        let place = place(record).map(Key::Char);
        let meaning = meaning(record).or(place)?;
        let position = place.unwrap_or(meaning);
        let stroke = match (record.is_down, self.down.contains(&position)) {
            (false, _) => Stroke::Release,
            (true, true) => Stroke::Repeat,
            (true, false) => Stroke::Press,
        };
        if record.is_down && record.control_keys & ALT != 0 {
            return None;
        }
        self.down.retain(|&down| down != position);
        self.down.extend(record.is_down.then_some(position));
        let event = KeyEvent { position, meaning, stroke };
        Some(match event.shortcut_letter().filter(|_| record.control_keys & CTRL != 0) {
            Some('c') => Event::Quit,
            Some('l') => Event::Redraw,
            Some('s' | 'v' | 'y' | 'z') => Event::Shortcut(event),
            _ => Event::Key(event),
        })
    }
}

fn place(record: KeyRecord) -> Option<char> {
    // The arrows share their scan codes with the number pad.
    let pad = (record.control_keys & ENHANCED == 0).then_some(PAD);
    let find =
        |(first, row): (u16, &str)| row.chars().nth(record.scan_code.checked_sub(first)?.into());
    ROWS.into_iter().chain(pad).find_map(find)
}

fn meaning(record: KeyRecord) -> Option<Key> {
    Some(match record.virtual_key {
        0x08 => Key::Backspace,
        0x09 => Key::Tab,
        0x0d => Key::Enter,
        0x11 => Key::Ctrl,
        0x1b => Key::Escape,
        0x20 => Key::Space,
        0x25 => Key::Left,
        0x26 => Key::Up,
        0x27 => Key::Right,
        0x28 => Key::Down,
        // Digits and letters have their codes in ASCII, whatever the layout's alphabet.
        code @ (0x30..=0x39 | 0x41..=0x5a) => Key::typing(char::from(code as u8)),
        code @ 0x70..=0x7b => Key::F(code as u8 - 0x6f),
        // Text that no key stands behind, as from an input method.
        _ if record.scan_code == 0 => return None,
        _ => Key::typing(char::from_u32(record.unit.into()).filter(|it| !it.is_control())?),
    })
}

#[cfg(test)]
#[path = "console_tests.rs"]
mod tests;
