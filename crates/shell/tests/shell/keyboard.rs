//! Keyboard layouts, and the keys that switch something on and off.

use crate::driver::{Driver, firing_range};
use coilfire_core::Direction::{Down, Left, Right, Up};
use coilfire_shell::Key;

const G: Key = Key::Char('g');
const M: Key = Key::Char('m');

#[test]
fn wasd_goes_by_position_in_any_layout_and_case() {
    for typed in ["zqsd", ",aoe", "цфыв", "WASD"] {
        let mut driver = Driver::snake("classic");
        let keys = "wasd".chars().zip(typed.chars());
        let headings =
            keys.map(|(at, letter)| driver.tap_in_layout(at, letter).play_ticks(1).heading());
        assert_eq!(headings.collect::<Vec<_>>(), [Up, Left, Down, Right], "{typed}");
    }
}

#[test]
fn a_p_m_and_g_go_by_their_letter_in_either_case() {
    for [a, p, m, g] in [['a', 'p', 'm', 'g'], ['A', 'P', 'M', 'G']] {
        let mut tank = Driver::running(firing_range());
        assert_eq!(tank.tap_in_layout('q', a).play_ticks(1).war().missiles().len(), 8);
        let mut snake = Driver::snake("classic");
        assert!(snake.tap_in_layout(';', m).shell.is_muted());
        assert!(!snake.tap_in_layout('u', g).board().params.is_on("grid"));
        assert!(snake.tap_in_layout('r', p).is_paused());
    }
}

#[test]
fn the_place_of_p_pauses_only_in_a_layout_without_latin_letters() {
    assert!(!Driver::snake("classic").tap_in_layout('p', 'l').is_paused());
    assert!(Driver::snake("classic").tap_in_layout('p', 'з').is_paused());
}

#[test]
fn steering_wins_a_clash_with_a_letter() {
    for letter in ['p', 'm', 'g'] {
        let mut driver = Driver::snake("classic");
        assert_eq!(driver.tap_in_layout('s', letter).play_ticks(1).heading(), Down);
        assert!(!driver.shell.is_muted() && driver.board().params.is_on("grid"));
    }
}

#[test]
fn g_hides_and_shows_the_grid() {
    let mut driver = Driver::snake("classic");
    assert!(driver.board().params.is_on("grid"));
    assert!(!driver.press(G).repeat(G).release(G).board().params.is_on("grid"));
    assert!(driver.tap(G).board().params.is_on("grid"));
}

#[test]
fn m_turns_the_sound_off_and_on_and_says_so() {
    let mut driver = Driver::running(firing_range());
    assert_eq!(driver.press(M).repeat(M).release(M).shell.notice(), Some("Sound off"));
    assert!(driver.tap(Key::Ctrl).play_ticks(5).sounds().is_empty());
    assert_eq!(driver.tap(M).shell.notice(), Some("Sound on"));
    assert_eq!(driver.tap(Key::Ctrl).play_ticks(1).sounds(), ["shot"]);
    assert_eq!(driver.wait_ms(3000).shell.notice(), None);
}

#[test]
fn m_works_on_every_screen() {
    let mut driver = Driver::menu();
    assert!(driver.tap(M).shell.is_muted());
    assert!(!driver.click("Help").tap(M).shell.is_muted());
    assert!(driver.click("Back").click("Play").tap(M).shell.is_muted());
    assert!(!driver.tap(Key::Escape).tap(M).shell.is_muted());
    assert!(driver.click("Resume").tap(Key::Up).until_stopped().tap(M).shell.is_muted());
}

#[test]
fn a_muted_launch_is_silent_until_m() {
    let mut driver = Driver::launch(None, |options| options.muted = true);
    assert!(driver.tap(Key::Right).sounds().is_empty());
    assert!(!driver.tap(M).tap(Key::Right).sounds().is_empty());
}
