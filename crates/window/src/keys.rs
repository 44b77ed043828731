//! winit's keys as the shell's.

use coilfire_shell::{Key, KeyEvent, Stroke};
use winit::keyboard::{self, KeyCode, NamedKey, PhysicalKey};
use winit::{event::ElementState, platform::modifier_supplement::KeyEventExtModifierSupplement};

pub fn translate(event: &winit::event::KeyEvent) -> Option<KeyEvent> {
    let pad = pad_sign(event.physical_key);
    let place = pad.or_else(|| us_letter(event.physical_key)).map(Key::Char);
    // NumLock is a modifier, and decides between the pad's digits and its arrows.
    let key = if pad.is_some() { event.logical_key.clone() } else { event.key_without_modifiers() };
    let meaning = match key {
        keyboard::Key::Named(name) => named(name).or(pad.map(Key::Char))?,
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

/// What this key of the number pad types with NumLock on.
fn pad_sign(code: PhysicalKey) -> Option<char> {
    use KeyCode::*;
    #[rustfmt::skip]
    const PLACES: [KeyCode; 15] = [
        Numpad0, Numpad1, Numpad2, Numpad3, Numpad4, Numpad5, Numpad6, Numpad7, Numpad8, Numpad9,
        NumpadDecimal, NumpadDivide, NumpadMultiply, NumpadSubtract, NumpadAdd,
    ];
    "0123456789./*-+".chars().nth(PLACES.iter().position(|&place| place == code)?)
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
