//! The number pad, other alphabets, input methods, and the keys that a system keeps for itself.

use crate::{driver::*, editor, home::Home};
use coilfire_core::Direction::{Down, Up};
use coilfire_shell::{Key, KeyEvent, MemorySharing, Platform, Screen, Stroke};
use std::rc::Rc;

fn pad(place: char, meaning: Key) -> KeyEvent {
    KeyEvent { position: Key::Char(place), meaning, stroke: Stroke::Press }
}

fn field(driver: &Driver) -> String {
    let Screen::Prompt(prompt) = driver.shell.screen() else { panic!("no prompt is showing") };
    prompt.field.unwrap()
}

#[test]
fn the_number_pad_steers_only_the_fourth_snake_with_num_lock_on_or_off() {
    let headings = |events: &[KeyEvent]| {
        let mut driver = Driver::snake("party");
        events.iter().for_each(|&event| _ = driver.send(event));
        driver.play_ticks(1).snakes().snakes().iter().map(|it| it.heading).collect::<Vec<_>>()
    };
    let before = headings(&[]);
    let turns = [('8', Key::Up), ('4', Key::Left), ('5', Key::Char('5')), ('6', Key::Right)];
    let mut turned = 0;
    for (place, arrow) in turns {
        let after = headings(&[pad(place, Key::Char(place))]);
        assert_eq!(after[..3], before[..3]);
        assert_eq!(headings(&[pad('2', Key::Down), pad(place, arrow)]), after);
        turned += usize::from(after[3] != before[3]);
    }
    assert_eq!(turned, 2);
}

#[test]
fn a_number_pad_that_no_player_has_is_arrows() {
    for (place, arrow, way) in [('8', Key::Up, Up), ('2', Key::Down, Down)] {
        assert_eq!(Driver::snake("classic").send(pad(place, arrow)).play_ticks(1).heading(), way);
    }
}

#[test]
fn the_editors_letters_and_digits_go_by_place_where_the_layout_lacks_them() {
    for [fill, undo, first] in [['а', 'г', '1'], ['φ', 'θ', '1'], ['f', 'u', '&']] {
        let mut driver = editor::editing(&Home::with(editor::FILE, editor::SMALL));
        assert!(driver.tap_in_layout('f', fill).stroke(&[(0, 0)]).map().starts_with("########"));
        assert!(!driver.tap_in_layout('u', undo).map().contains('#'));
        assert!(!driver.tap_in_layout('1', first).stroke(&[(0, 0)]).map().contains('#'));
    }
}

#[test]
fn the_menu_quits_by_the_place_of_q_only_without_latin_letters() {
    assert!(Driver::menu().tap_in_layout('q', 'й').shell.is_done());
    assert!(!Driver::menu().tap_in_layout('q', 'a').shell.is_done());
}

#[test]
fn an_input_methods_word_is_shown_and_then_replaced_by_its_choice() {
    let mut driver = Driver::menu();
    assert!(!driver.click("Settings").shell.is_typing());
    assert!(driver.click("Name").shell.is_typing());
    driver.shell.type_text("小", driver.now);
    driver.shell.compose("ming");
    assert_eq!(field(&driver), "小ming");
    driver.shell.type_text(&"明".repeat(100_000), driver.now);
    assert_eq!(field(&driver), format!("小{}", "明".repeat(11)));
}

#[test]
fn an_accent_that_comes_apart_from_its_letter_is_joined_to_it() {
    let mut driver = Driver::menu();
    driver.click("Settings").click("Name");
    let apart = "Nguye\u{302}\u{303}n か\u{3099}\u{1112}\u{1161}\u{11ab}";
    driver.shell.type_text(apart, driver.now);
    assert_eq!(field(&driver), "NGUY\u{1ec4}N \u{304c}\u{d55c}");
}

#[test]
fn every_field_takes_a_paste() {
    let sharing = Rc::new(MemorySharing::default());
    sharing.text.replace(Some(" Michał\r\n".into()));
    let mut driver = Driver::launch(None, |options| options.sharing = Some(sharing));
    let paste =
        KeyEvent { meaning: Key::Char('м'), ..KeyEvent::new(Key::Char('v'), Stroke::Press) };
    assert!(!driver.click("Settings").shell.shortcut(paste, Default::default()));
    assert!(driver.click("Name").shell.shortcut(paste, Default::default()));
    assert_eq!(field(&driver), "MICHAŁ");
}

#[test]
fn only_a_browser_refuses_w_beside_ctrl_whichever_comes_first() {
    for (endless, tab, key) in [(true, "Tank", 'w'), (true, "Snake 1", '^'), (false, "Tank", 'w')] {
        let mut driver = Driver::menu();
        driver.shell.set_platform(Platform { endless, ..Platform::default() });
        driver.click("Settings").click("Keys");
        while driver.list().tab.as_deref() != Some(tab) {
            driver.tap(Key::Right);
        }
        driver.tap(Key::Enter).tap(if key == '^' { Key::Ctrl } else { Key::Char(key) });
        assert_eq!(driver.list().note.contains("keeps Ctrl+W"), endless, "{tab}");
    }
}

#[test]
fn a_mac_is_offered_neither_ctrl_nor_f11() {
    let mut driver = Driver::waiting(firing_range());
    driver.shell.set_platform(Platform { mac: true, full_screen: true, ..Platform::default() });
    let Screen::Help(help) = driver.tap(Key::F(1)).shell.screen() else { panic!("no help") };
    let offers = |key: &str| help.keys.iter().any(|hint| hint.keys.contains(&key.into()));
    assert_eq!(["Ctrl", "F11", "Ctrl+Cmd+F"].map(offers), [false, false, true]);
}

#[test]
fn a_game_is_saved_even_if_the_shell_is_never_closed() {
    let home = Home::default();
    let mut driver = home.launch(None);
    let ticks = driver.click("Play").tap(Key::Space).play_ticks(2).ticks();
    driver.shell.prepare_to_end();
    assert_eq!(
        home.launch(None).tap(Key::Enter).until(|it| it.shell.game().is_some()).ticks(),
        ticks
    );
}

#[test]
fn a_key_whose_release_was_lost_in_a_field_does_not_steer_later() {
    let mut driver = Driver::menu();
    driver.click("Tank War").click("Settings").press(Key::Left).click("Name").click("Cancel");
    let start = driver.click("Back").click("Play").tank().at;
    assert_eq!(driver.tap(Key::Space).play_ticks(5).tank().at, start);
}
