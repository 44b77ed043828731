use crate::driver::{Driver, P, firing_range, setup};
use coilfire_shell::{Event, Key};

#[test]
fn p_and_escape_pause_and_resume() {
    for key in [P, Key::Escape] {
        let mut driver = Driver::snake("classic");
        assert!(driver.tap(key).is_paused());
        assert!(driver.tap(key).is_waiting());
        assert!(driver.tap(Key::Space).shell.is_playing());
    }
}

#[test]
fn a_held_pause_key_pauses_once() {
    assert!(Driver::snake("classic").press(P).repeat(P).is_paused());
}

#[test]
fn the_pause_offers_resume_restart_help_and_menu() {
    let choose = |label| {
        let mut driver = Driver::snake("classic");
        driver.play_ticks(2).tap(P).focus(label, Key::Down).tap(Key::Enter);
        driver
    };
    assert_eq!(choose("Resume").tap(Key::Space).ticks(), 4);
    assert!(choose("Restart").is_waiting());
    assert_eq!(choose("Restart").ticks(), 0);
    assert!(choose("Help").button("Back").focused);
    assert!(choose("Menu").is_at_menu());
}

#[test]
fn no_clock_runs_and_no_frame_is_wanted_during_a_pause() {
    let mut driver = Driver::running(setup("sprint", "classic"));
    let before = driver.tap(P).game().to_json();
    assert_eq!(driver.wait_ms(5000).game().to_json(), before);
    assert!(!driver.shell.is_animating());
    assert_eq!(driver.shell.next_wake(), None);
}

#[test]
fn a_resumed_game_waits_and_the_key_that_starts_it_saves_the_snake() {
    let mut driver = Driver::snake("classic");
    driver.until(|driver| driver.head().x == 23).tap(P).wait_ms(1000).tap(P);
    let ticks = driver.ticks();
    assert!(driver.wait_ms(5000).is_waiting() && !driver.shell.is_animating());
    assert_eq!(driver.tap(Key::Down).ticks(), ticks + 1);
    assert_eq!(driver.wait_ms(124).ticks(), ticks + 1);
    assert!(driver.wait_ms(1).shell.is_playing() && driver.ticks() == ticks + 2);
}

#[test]
fn losing_focus_pauses_and_releases_held_keys() {
    let mut driver = Driver::running(firing_range());
    driver.press(Key::Left).press(Key::Ctrl).play_ticks(2);
    assert!(driver.lose_focus().is_paused());
    let parked = driver.tank().at;
    driver.sounds();
    assert_eq!(driver.resume().play_ticks(10).tank().at, parked);
    assert!(!driver.sounds().contains(&"shot"));
}

#[test]
fn losing_focus_releases_the_keys_of_a_waiting_board() {
    let mut driver = Driver::waiting(firing_range());
    let start = driver.tank().at;
    assert_eq!(driver.press(Key::Left).lose_focus().tap(Key::Space).tank().at, start);
}

#[test]
fn an_arrow_held_into_a_pause_does_not_move_the_focus() {
    let mut driver = Driver::running(firing_range());
    assert!(driver.press(Key::Down).tap(P).repeat(Key::Down).button("Resume").focused);
}

#[test]
fn a_click_on_a_button_that_has_just_gone_never_runs_a_game_under_help() {
    let mut driver = Driver::snake("classic");
    let [resume, help] =
        ["Resume", "Help"].map(|label| Driver::snake("classic").tap(P).button(label).command);
    driver.shell.handle(Event::Click(help), driver.now);
    assert!(driver.board().overlay.is_none());
    driver.tap(P).click("Help");
    driver.shell.handle(Event::Click(resume), driver.now);
    assert!(!driver.shell.is_playing());
}

#[test]
fn f1_pauses_a_running_game_and_opens_help() {
    let mut driver = Driver::running(firing_range());
    assert_eq!(driver.tap(Key::F(1)).shell.title(), "Help - Coilfire");
    assert!(driver.tap(Key::Escape).is_paused());
}
