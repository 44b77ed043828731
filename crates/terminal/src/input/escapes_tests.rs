use super::*;

const KITTY: &str = "\x1b[?15u";

fn key(key: Key, stroke: Stroke) -> Event {
    Event::Key(KeyEvent::new(key, stroke))
}

fn press(pressed: Key) -> Event {
    key(pressed, Stroke::Press)
}

/// The events of some reads, each at its time in milliseconds, without the text that they type.
fn timed(reads: &[(u64, &str)]) -> Vec<Event> {
    let (mut decoder, start) = (Decoder::default(), Instant::now());
    let decode = |&(at, text): &(u64, &str)| {
        decoder.decode(text.as_bytes(), start + Duration::from_millis(at))
    };
    reads.iter().flat_map(decode).filter(|event| !matches!(event, Event::Text(_))).collect()
}

fn plain(text: &str) -> Vec<Event> {
    timed(&[(0, text)])
}

fn kitty(text: &str) -> Vec<Event> {
    plain(&format!("{KITTY}{text}")).split_off(1)
}

#[test]
fn each_terminals_name_for_a_key_is_understood() {
    let names: [(Key, &[&str]); 6] = [
        (Key::Up, &["\x1b[A", "\x1bOA", "\x1b[1;5A"]),
        (Key::F(2), &["\x1bOQ", "\x1b[Q", "\x1b[12~", "\x1b[[B"]),
        (Key::F(12), &["\x1b[24~"]),
        (Key::Enter, &["\r", "\n", "\x1b[13u"]),
        (Key::Backspace, &["\x08", "\x7f"]),
        (Key::Char('w'), &["w", "W"]),
    ];
    for (key, names) in names {
        names.iter().for_each(|name| assert_eq!(plain(name), [press(key)], "{name:?}"));
    }
}

#[test]
fn a_sequence_may_be_split_between_reads() {
    assert_eq!(timed(&[(0, "\x1b"), (10, "["), (200, "D")]), [press(Key::Left)]);
    for middle in ["[", "O"] {
        let slow = [(0, "\x1b"), (99, ""), (100, middle), (200, "D")];
        assert_eq!(timed(&slow), [press(Key::Left)]);
    }
}

#[test]
fn an_escape_is_the_esc_key_only_once_nothing_follows() {
    assert_eq!(timed(&[(0, "\x1b"), (149, "")]), []);
    assert_eq!(timed(&[(0, "\x1b"), (150, "")]), [press(Key::Escape)]);
    assert_eq!(timed(&[(0, "\x1b"), (900, "p")]), [Key::Escape, Key::Char('p')].map(press));
    assert_eq!(timed(&[(0, "\x1b"), (35, "\r")]), [Key::Escape, Key::Enter].map(press));
    assert_eq!(plain("\x1b\x1b[A"), [Key::Escape, Key::Up].map(press));
}

#[test]
fn a_key_that_comes_again_faster_than_a_finger_is_a_repeat() {
    let strokes = [Stroke::Press, Stroke::Press, Stroke::Repeat, Stroke::Press];
    let events = timed(&[(0, "a"), (500, "a"), (530, "a"), (700, "a")]);
    assert_eq!(events, strokes.map(|stroke| key(Key::Char('a'), stroke)));
}

#[test]
fn only_an_answer_with_releases_makes_the_keyboard_full() {
    assert_eq!(plain(KITTY), [Event::Keyboard(Keyboard::Full)]);
    assert_eq!(plain("\x1b[?1u"), [Event::Keyboard(Keyboard::PressesOnly)]);
}

#[test]
fn kitty_reports_presses_repeats_releases_and_a_bare_ctrl() {
    let strokes = [Stroke::Press, Stroke::Repeat, Stroke::Release];
    assert_eq!(kitty("\x1b[D\x1b[1;1:2D\x1b[1;1:3D"), strokes.map(|stroke| key(Key::Left, stroke)));
    assert_eq!(kitty("\x1b[57442;5u"), [press(Key::Ctrl)]);
}

#[test]
fn kitty_gives_a_keys_place_as_well_as_its_letter() {
    let [position, meaning] = ['w', 'z'].map(Key::Char);
    let azerty = KeyEvent { position, meaning, stroke: Stroke::Press };
    assert_eq!(kitty("\x1b[122::119u"), [Event::Key(azerty)]);
}

#[test]
fn the_control_keys_work_on_both_keyboards_and_in_cyrillic() {
    let [z, y, s] = ['z', 'y', 's']
        .map(|letter| Event::Shortcut(KeyEvent::new(Key::Char(letter), Stroke::Press)));
    assert_eq!(plain("\x19\x13"), [y, s]);
    assert_eq!(kitty("\x1b[121;5u\x1b[115;5u"), [y, s]);
    let events = [Event::Quit, z, Event::Redraw];
    assert_eq!(plain("\x03\x1a\x0c"), events);
    assert_eq!(kitty("\x1b[99;5u\x1b[122;5u\x1b[108;5u"), events);
    assert_eq!(kitty("\x1b[1089::99;5u"), [Event::Quit]);
}

#[test]
fn a_key_with_alt_is_not_pressed_but_is_released() {
    assert_eq!(kitty("\x1b[1;3A\x1b[1;3:3A"), [key(Key::Up, Stroke::Release)]);
}

#[test]
fn only_the_left_buttons_press_is_a_click() {
    let reports = "\x1b[<0;5;3M\x1b[<0;5;3m\x1b[<2;5;3M\x1b[<32;6;3M\x1b[<64;5;3M\x1b[M qq";
    let [first, next] = [4, 5].map(|x| Position::new(x, 2));
    let scroll = Event::Scroll { down: false };
    assert_eq!(plain(reports), [Event::Click(first), Event::PointerUp, Event::Drag(next), scroll]);
}

#[test]
fn pastes_and_unknown_sequences_give_no_keys() {
    let paste = "\x1b[200~q\r\x03\x1b[A\x1b[201~";
    for noise in
        [paste, "\x1b]11;rgb:a/a/a\x07", "\x1bP>|quux\x1b\\", "\x1b[1;1R", "\x1b[?62;4c", "\x1bq"]
    {
        assert_eq!(plain(&format!("{noise}p")), [press(Key::Char('p'))], "{noise:?}");
    }
}

#[test]
fn keys_work_again_after_something_that_never_ends() {
    for start in ["\x1b[200~", "\x1b]0;", "\x1b[1;", "\x1b[M", "\x1bO", "\x1b[["] {
        assert_eq!(timed(&[(0, start), (501, "p")]), [press(Key::Char('p'))], "{start:?}");
    }
}

fn text(bytes: &str) -> String {
    let events = Decoder::default().decode(bytes.as_bytes(), Instant::now());
    let letter = |event| if let Event::Text(letter) = event { Some(letter) } else { None };
    events.into_iter().filter_map(letter).collect()
}

#[test]
fn typed_text_has_its_case_on_both_keyboards() {
    assert_eq!(text("My É!\x1b[A\r"), "My É!");
    // Shift+A, its release, B, Shift+1, C with Caps Lock, and Ctrl+D.
    let keys = "\x1b[97:65;2u\x1b[97:65;2:3u\x1b[98u\x1b[49:33;2u\x1b[99;65u\x1b[100;5u";
    assert_eq!(text(&format!("{KITTY}{keys}")), "Ab!C");
}

#[test]
fn text_that_kitty_reports_is_taken_as_it_is() {
    // A dead key, E with its accent, AltGr+L, AZERTY's Shift+&, and a release.
    let keys = "\x1b[180::61u\x1b[101;;233u\x1b[108;;322u\x1b[38:49:49;2;49u\x1b[38::49;1:3u";
    assert_eq!(text(&format!("\x1b[?31u{keys}")), "éł1");
    // An input method's text in both forms, and a character whose number does not fit.
    let name = "\x1b[?31u\x1b[0;;23567:26126u민w\x1b[0;;128512u";
    assert_eq!(text(name), "小明민w");
    assert_eq!(plain(name), [Event::Keyboard(Keyboard::Full)]);
}

fn press_at(place: char, meaning: Key) -> Event {
    Event::Key(KeyEvent { position: Key::Char(place), meaning, stroke: Stroke::Press })
}

#[test]
fn the_number_pad_has_its_places_with_num_lock_on_or_off() {
    let digits = ['8', '4', '5', '0'].map(|digit| press(Key::Char(digit)));
    let locked = "\x1b[57407;129u\x1b[57403;129u\x1b[57404;129u\x1b[57399;129u";
    assert_eq!(kitty(locked), digits);
    let unlocked = "\x1b[57419u\x1b[57417u\x1b[E\x1b[57425u\x1b[57427~";
    let arrows = [press_at('8', Key::Up), press_at('4', Key::Left)];
    assert_eq!(kitty(unlocked), [arrows[0], arrows[1], digits[2], digits[3], digits[2]]);
    assert_eq!(text(&format!("{KITTY}{locked}{unlocked}")), "8450");
}

#[test]
fn russian_ukrainian_and_greek_letters_have_their_places() {
    for letters in ["цфывз", "ЦФІВЗ", "ςασδπ"] {
        let keys = "wasdp".chars().zip(letters.chars().map(Key::typing));
        assert_eq!(plain(letters), keys.map(|(at, key)| press_at(at, key)).collect::<Vec<_>>());
    }
}
