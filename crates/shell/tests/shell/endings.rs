use crate::driver::{Driver, ambush, setup};
use coilfire_shell::{Key, screen::Overlay};

fn just_lost() -> Driver {
    let mut driver = Driver::snake("classic");
    driver.tap(Key::Up).until_stopped();
    driver
}

#[test]
fn the_end_says_that_it_ended_why_and_the_score() {
    let driver = just_lost();
    let verdict = driver.verdict().unwrap();
    assert_eq!(verdict.title, "GAME OVER");
    assert!(verdict.reason.contains("border"), "{}", verdict.reason);
    assert_eq!(verdict.figures[0], ("Score", driver.game().score(0).to_string()));
}

#[test]
fn f2_enter_and_a_click_each_play_again() {
    assert!(just_lost().wait_ms(500).tap(Key::F(2)).is_waiting());
    assert!(just_lost().wait_ms(500).tap(Key::Enter).is_waiting());
    assert!(just_lost().wait_ms(500).click("Play again").is_waiting());
}

#[test]
fn the_result_ignores_keys_and_clicks_for_half_a_second() {
    let mut driver = just_lost();
    driver.wait_ms(499).tap(Key::Enter).tap(Key::F(2)).tap(Key::Escape).click("Menu");
    assert!(driver.wait_ms(3000).verdict().is_some());
}

#[test]
fn steering_and_firing_on_past_the_end_leaves_the_result_as_it_is() {
    let mut driver = Driver::running(ambush());
    driver.press(Key::Down).until_stopped().wait_ms(600);
    driver.repeat(Key::Down).tap(Key::Space).tap(Key::Ctrl);
    assert!(driver.button("Play again").focused);
}

#[test]
fn a_destroyed_tank_shows_game_over_and_press_f2_to_restart() {
    let mut driver = Driver::running(ambush());
    assert_eq!(driver.until_stopped().tank().hp, 0);
    let Some(Overlay::Result { verdict, prompt, .. }) = driver.board().overlay else {
        panic!("no result is showing")
    };
    assert_eq!((&*verdict.title, prompt), ("GAME OVER", "PRESS F2 TO RESTART"));
}

#[test]
fn f2_restores_every_initial_setting() {
    let mut driver = Driver::running(ambush());
    driver.press(Key::Down).press(Key::Ctrl).until_stopped().release(Key::Down).wait_ms(500);
    driver.tap(Key::F(2)).release(Key::Ctrl);
    assert_eq!(driver.game().to_json(), Driver::waiting(ambush()).game().to_json());
    // No key is left held either.
    assert_eq!(driver.tap(Key::Space).game().hash(), Driver::running(ambush()).game().hash());
}

#[test]
fn without_a_given_seed_playing_again_deals_a_new_board_under_the_same_rules() {
    let wide = setup("snake", "classic").with_rule("width", 40);
    let mut driver = Driver::launch(Some(wide), |options| options.keep_seed = false);
    let first = driver.game().hash();
    driver.tap(Key::Up).until_stopped().wait_ms(500).tap(Key::F(2));
    assert_ne!(driver.game().hash(), first);
    assert_eq!(driver.snakes().rules().width, 40);
}

#[test]
fn a_result_comes_to_rest() {
    assert_eq!(just_lost().wait_ms(5000).shell.next_wake(), None);
}
