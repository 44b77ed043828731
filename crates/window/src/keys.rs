//! winit's keys as the shell's.

use coilfire_shell::{Key, KeyEvent, Stroke};
use winit::keyboard::{self, KeyCode, NamedKey, PhysicalKey};
use winit::{event::ElementState, platform::modifier_supplement::KeyEventExtModifierSupplement};

pub fn translate(event: &winit::event::KeyEvent) -> Option<KeyEvent> {
    let place = us_letter(event.physical_key).map(Key::Char);
    let meaning = match event.key_without_modifiers() {
        keyboard::Key::Named(name) => named(name)?,
        keyboard::Key::Character(text) => Key::typing(text.chars().next()?),
        keyboard::Key::Dead(_) | keyboard::Key::Unidentified(_) => place?,
    };
    let stroke = match event.state {
        ElementState::Pressed if event.repeat => Stroke::Repeat,
        ElementState::Pressed => Stroke::Press,
        ElementState::Released => Stroke::Release,
    };
    Some(KeyEvent { position: place.unwrap_or(meaning), meaning, stroke })
}

fn named(name: NamedKey) -> Option<Key> {
    use NamedKey::*;
    Some(match name {
        ArrowUp => Key::Up,
        ArrowDown => Key::Down,
        ArrowLeft => Key::Left,
        ArrowRight => Key::Right,
        Space => Key::Space,
        Enter => Key::Enter,
        Escape => Key::Escape,
        Tab => Key::Tab,
        Backspace => Key::Backspace,
        Control => Key::Ctrl,
        _ => {
            let function_keys = [F1, F2, F3, F4, F5, F6, F7, F8, F9, F10, F11, F12];
            Key::F(function_keys.iter().position(|&key| key == name)? as u8 + 1)
        }
    })
}

/// What the key in this place types on a US keyboard.
fn us_letter(code: PhysicalKey) -> Option<char> {
    use KeyCode::*;
    #[rustfmt::skip]
    const PLACES: [KeyCode; 47] = [
        Backquote, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9, Digit0, Minus, Equal,
        KeyQ, KeyW, KeyE, KeyR, KeyT, KeyY, KeyU, KeyI, KeyO, KeyP, BracketLeft, BracketRight, Backslash,
        KeyA, KeyS, KeyD, KeyF, KeyG, KeyH, KeyJ, KeyK, KeyL, Semicolon, Quote,
        KeyZ, KeyX, KeyC, KeyV, KeyB, KeyN, KeyM, Comma, Period, Slash,
    ];
    const LETTERS: &str = r"`1234567890-=qwertyuiop[]\asdfghjkl;'zxcvbnm,./";
    LETTERS.chars().nth(PLACES.iter().position(|&place| place == code)?)
}
