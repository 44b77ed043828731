use super::*;

const LEFT_CTRL: u32 = 0b1000;
const ALT_GR: u32 = 0b1001;

fn down(virtual_key: u16, scan_code: u16, typed: char, control_keys: u32) -> KeyRecord {
    KeyRecord { is_down: true, virtual_key, scan_code, unit: typed as u16, control_keys }
}

fn events(records: &[KeyRecord]) -> Vec<Event> {
    let mut keys = Keys::default();
    records.iter().flat_map(|&record| keys.translate(record)).collect()
}

fn press(position: Key, meaning: Key) -> Event {
    Event::Key(KeyEvent { position, meaning, stroke: Stroke::Press })
}

#[test]
fn a_bare_ctrl_is_pressed_repeated_and_released() {
    let ctrl = down(0x11, 0x1d, '\0', LEFT_CTRL);
    let up = KeyRecord { is_down: false, control_keys: 0, ..ctrl };
    let strokes = [Stroke::Press, Stroke::Repeat, Stroke::Release];
    let expected = strokes.map(|stroke| Event::Key(KeyEvent::new(Key::Ctrl, stroke)));
    assert_eq!(events(&[ctrl, ctrl, up]), expected);
}

#[test]
fn a_key_has_its_place_on_french_and_russian_layouts() {
    let [w, z] = ['w', 'z'].map(Key::Char);
    assert_eq!(events(&[down(0x5a, 0x11, 'z', 0)]), [Event::Text('z'), press(w, z)]);
    assert_eq!(events(&[down(0x57, 0x11, 'ц', 0)]), [Event::Text('ц'), press(w, w)]);
}

#[test]
fn the_pads_eight_is_not_the_up_arrow() {
    let eight = Key::Char('8');
    assert_eq!(events(&[down(0x68, 0x48, '8', 0)]), [Event::Text('8'), press(eight, eight)]);
    assert_eq!(events(&[down(0x26, 0x48, '\0', 0)]), [press(eight, Key::Up)]);
    assert_eq!(events(&[down(0x26, 0x48, '\0', ENHANCED)]), [press(Key::Up, Key::Up)]);
}

#[test]
fn alt_gr_an_input_method_and_an_alt_code_type_and_press_nothing() {
    assert_eq!(events(&[down(0x4c, 0x26, 'ł', ALT_GR)]), [Event::Text('ł')]);
    let unit = |unit| KeyRecord { unit, ..down(0, 0, '\0', 0) };
    let name: Vec<_> = "𠮷田".encode_utf16().map(unit).collect();
    assert_eq!(events(&name), ['𠮷', '田'].map(Event::Text));
    let alt_code = KeyRecord { is_down: false, ..down(VK_ALT, 0, 'é', 0) };
    assert_eq!(events(&[alt_code]), [Event::Text('é')]);
    assert_eq!(events(&[unit(0xdc00), unit(0xd800), unit(0x41)]), [Event::Text('A')]);
}

#[test]
fn ctrl_with_a_letter_quits_redraws_or_is_a_shortcut() {
    let records = [(0x43, 0x2e, '\x03'), (0x4c, 0x26, '\x0c'), (0x56, 0x2f, '\x16')]
        .map(|(key, scan_code, typed)| down(key, scan_code, typed, LEFT_CTRL));
    let paste = Event::Shortcut(KeyEvent::new(Key::Char('v'), Stroke::Press));
    assert_eq!(events(&records), [Event::Quit, Event::Redraw, paste]);
}

#[test]
fn a_key_whose_release_went_elsewhere_is_pressed_anew() {
    let (mut keys, space) = (Keys::default(), down(0x20, 0x39, ' ', 0));
    let first = keys.translate(space);
    keys.release_all();
    assert_eq!(keys.translate(space), first);
}
