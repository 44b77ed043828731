//! A browser's keys as the shell's.

use coilfire_shell::{Key, KeyEvent, Stroke};

/// `code` names the key's place, and `key` what it means. F5, F11 and the like stay the browser's.
pub fn translate(code: &str, key: &str, down: bool, repeat: bool) -> Option<KeyEvent> {
    let place = us_letter(code).map(Key::typing);
    let meaning = match key {
        "Control" => Key::Ctrl,
        "Escape" => Key::Escape,
        "F1" => Key::F(1),
        "F2" => Key::F(2),
        "Dead" | "Unidentified" => place?,
        _ => Key::named(key.trim_start_matches("Arrow"))?,
    };
    let stroke = match (down, repeat) {
        (false, _) => Stroke::Release,
        (true, false) => Stroke::Press,
        (true, true) => Stroke::Repeat,
    };
    Some(KeyEvent { position: place.unwrap_or(meaning), meaning, stroke })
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
    fn the_browser_keeps_its_own_keys() {
        for key in ["F5", "F11", "F12", "Shift", "Home"] {
            assert_eq!(translate(key, key, true, false), None);
        }
    }
}
