//! The keys that the letters and numbers in escape sequences stand for.

use super::layouts;
use coilfire_shell::{Key, KeyEvent, Stroke};

/// kitty's number for the pad's 0. The other digits and then `PAD_SIGNS` follow it.
const PAD_ZERO: u16 = 57399;
const PAD_SIGNS: &str = "0123456789./*-+";
/// The pad's Left, and after it the places of the other keys that the pad has without NumLock.
const PAD_LEFT: u16 = 57417;
const UNLOCKED_PLACES: &str = "468293710.5";

/// A press of a key of which only the meaning is known.
pub fn press(meaning: Key) -> KeyEvent {
    KeyEvent { position: layouts::position(meaning), meaning, stroke: Stroke::Press }
}

pub fn lettered_key(letter: char) -> Option<Key> {
    Some(match letter {
        'A' => Key::Up,
        'B' => Key::Down,
        'C' => Key::Right,
        'D' => Key::Left,
        // The middle of the number pad, without NumLock.
        'E' => Key::Char('5'),
        'P'..='S' => Key::F(letter as u8 - b'O'),
        _ => return None,
    })
}

/// From the first field of a kitty report: the key, the key with Shift, and the key in its place
/// on a US keyboard.
pub fn kitty_press(codes: &[u16]) -> Option<KeyEvent> {
    let code = *codes.first()?;
    let nth = |places: &str, first| places.chars().nth(code.checked_sub(first)?.into());
    if let Some(place) = nth(PAD_SIGNS, PAD_ZERO).or(nth(UNLOCKED_PLACES, PAD_LEFT)) {
        let position = Key::Char(place);
        return Some(KeyEvent { position, ..press(kitty_key(code).unwrap_or(position)) });
    }
    let event = press(kitty_key(code)?);
    let on_us_layout = codes.get(2).and_then(|&code| kitty_key(code));
    Some(KeyEvent { position: on_us_layout.unwrap_or(event.position), ..event })
}

/// Whether it is a key of the pad that types nothing, since NumLock is off.
pub fn is_unlocked_pad(code: u16) -> bool {
    code >= PAD_LEFT
}

/// The parser's numbers stop at `u16::MAX`, which therefore stands for no character.
pub fn character(code: u16) -> Option<char> {
    char::from_u32(code.into()).filter(|letter| !letter.is_control() && code != u16::MAX)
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
        32..57344 => Key::typing(character(code)?),
        _ => return None,
    })
}
