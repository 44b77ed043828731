//! A browser's keys as the shell's.

use coilfire_shell::{Key, KeyEvent, Stroke};

/// `code` names the key's place, and `key` what it means. F5, F11 and the like stay the browser's.
pub fn translate(code: &str, key: &str, down: bool, repeat: bool) -> Option<KeyEvent> {
    let pad = code.strip_prefix("Numpad").and_then(pad_sign);
    let place = pad.or_else(|| us_letter(code)).map(Key::typing);
    let meaning = match key {
        "Control" => Key::Ctrl,
        "Escape" => Key::Escape,
        "F1" => Key::F(1),
        "F2" => Key::F(2),
        "Dead" | "Unidentified" => place?,
        _ => Key::named(key.trim_start_matches("Arrow")).or(pad.map(Key::Char))?,
    };
    let stroke = match (down, repeat) {
        (false, _) => Stroke::Release,
        (true, false) => Stroke::Press,
        (true, true) => Stroke::Repeat,
    };
    Some(KeyEvent { position: place.unwrap_or(meaning), meaning, stroke })
}

/// What this key of the number pad types with NumLock on.
fn pad_sign(name: &str) -> Option<char> {
    match name {
        "Decimal" => Some('.'),
        "Divide" => Some('/'),
        "Multiply" => Some('*'),
        "Subtract" => Some('-'),
        "Add" => Some('+'),
        digit => digit.parse().ok(),
    }
}

/// What the key in this place types on a US keyboard.
fn us_letter(code: &str) -> Option<char> {
    const SIGNS: [(&str, char); 11] = [
        ("Backquote", '`'),
        ("Minus", '-'),
        ("Equal", '='),
        ("BracketLeft", '['),
        ("BracketRight", ']'),
        ("Backslash", '\\'),
        ("Semicolon", ';'),
        ("Quote", '\''),
        ("Comma", ','),
        ("Period", '.'),
        ("Slash", '/'),
    ];
    match code.strip_prefix("Key").or(code.strip_prefix("Digit")) {
        Some(letter) => letter.chars().next(),
        None => SIGNS.iter().find(|(name, _)| *name == code).map(|&(_, sign)| sign),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_has_its_place_and_its_meaning_whatever_the_case() {
        let event = translate("KeyW", "Z", true, false).unwrap();
        assert_eq!((event.position, event.meaning), (Key::Char('w'), Key::Char('z')));
        assert_eq!(
            translate("Space", " ", true, true),
            Some(KeyEvent::new(Key::Space, Stroke::Repeat))
        );
        assert_eq!(
            translate("ArrowUp", "ArrowUp", false, false),
            Some(KeyEvent::new(Key::Up, Stroke::Release))
        );
    }

    #[test]
    fn the_number_pad_has_its_places_with_num_lock_on_or_off() {
        let [eight, five] = ['8', '5'].map(Key::Char);
        for (code, key, expected) in [
            ("Numpad8", "8", (eight, eight)),
            ("Numpad8", "ArrowUp", (eight, Key::Up)),
            ("Numpad5", "Clear", (five, five)),
            ("NumpadEnter", "Enter", (Key::Enter, Key::Enter)),
        ] {
            let event = translate(code, key, true, false).unwrap();
            assert_eq!((event.position, event.meaning), expected);
        }
    }

    #[test]
    fn the_browser_keeps_its_own_keys() {
        for key in ["F5", "F11", "F12", "Shift", "Home"] {
            assert_eq!(translate(key, key, true, false), None);
        }
    }
}
