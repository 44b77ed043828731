use crate::driver::{A, Driver, firing_range, setup};
use coilfire_core::{Direction, Point};
use coilfire_games::GAMES;
use coilfire_shell::{Command, Event, Key};

/// A snake with lives left, at the instant that it hits the top border.
fn just_crashed() -> Driver {
    let mut driver = Driver::snake("lives");
    driver.tap(Key::Up).until_stopped();
    assert_eq!(driver.snakes().snakes()[0].lives, 3);
    driver
}

#[test]
fn every_board_waits_still_until_space_starts_it() {
    for mode in GAMES.iter().flat_map(|entry| entry.modes) {
        let mut driver = Driver::waiting(mode.setup());
        let before = driver.game().to_json();
        assert!(driver.wait_ms(3000).is_waiting());
        assert_eq!(driver.game().to_json(), before);
        assert_eq!(driver.shell.next_wake(), None);
        assert_eq!(driver.tap(Key::Space).ticks(), 1);
    }
}

#[test]
fn a_direction_key_starts_a_snake_and_steers_its_first_move() {
    for game in ["snake", "sprint"] {
        let mut driver = Driver::waiting(setup(game, "classic"));
        let start = driver.head();
        assert_eq!(driver.tap(Key::Down).head(), start + Point::new(0, 1));
    }
}

#[test]
fn only_space_starts_tank_war() {
    let mut driver = Driver::waiting(firing_range());
    for key in [Key::Left, Key::Ctrl, A] {
        assert!(driver.tap(key).wait_ms(100).is_waiting());
    }
    let start = driver.tank().at;
    driver.tap(Key::Space).play_ticks(3);
    assert_eq!((driver.tank().at, driver.war().missiles().len()), (start, 0));
}

#[test]
fn an_arrow_held_before_the_start_drives_from_the_first_tick() {
    let mut driver = Driver::waiting(firing_range());
    assert_eq!(driver.press(Key::Left).tap(Key::Space).tank().at, Point::new(375, 40));
}

#[test]
fn a_click_starts_a_waiting_board() {
    let mut driver = Driver::waiting(setup("snake", "classic"));
    driver.shell.handle(Event::Click(Command::Start), driver.now);
    assert!(driver.shell.is_playing());
}

#[test]
fn a_crash_stays_on_show_for_half_a_second_and_then_the_board_waits() {
    let mut driver = just_crashed();
    let ticks = driver.ticks();
    assert!(driver.wait_ms(499).board().overlay.is_none());
    assert!(driver.wait_ms(1).is_waiting());
    assert_eq!(driver.wait_ms(2000).ticks(), ticks);
}

#[test]
fn the_cell_that_was_hit_is_marked_until_the_board_waits() {
    let mut driver = just_crashed();
    let picture = |driver: &Driver| {
        let board = driver.board();
        format!("{:?}", board.view.scene(&board.params, coilfire_scene::vec2(800.0, 600.0)))
    };
    let bang = include_str!("../../../games/src/snake/view/art/bang.svg");
    assert!(picture(driver.wait_ms(400)).contains(&format!("{bang:?}")));
    assert!(!picture(driver.wait_ms(100)).contains(&format!("{bang:?}")));
}

#[test]
fn keys_in_the_half_second_after_a_crash_are_ignored() {
    let mut driver = just_crashed();
    driver.wait_ms(499).tap(Key::Down).tap(Key::Space).tap(Key::Escape);
    assert!(driver.wait_ms(1).is_waiting());
    assert_eq!(driver.tap(Key::Space).heading(), Direction::Right);
}

#[test]
fn a_crash_empties_the_turn_queue() {
    let mut driver = Driver::snake("lives");
    driver.tap(Key::Up).until(|driver| driver.head().y == 0).tap(Key::Right).play_ticks(1);
    driver.tap(Key::Up).tap(Key::Left).tap(Key::Down).until_stopped().wait_ms(500).tap(Key::Space);
    assert_eq!(driver.watch(2, Driver::heading), [Direction::Right; 2]);
}

#[test]
fn a_key_still_held_from_before_a_crash_does_not_start_the_next_round() {
    assert!(just_crashed().wait_ms(600).repeat(Key::Up).release(Key::Up).is_waiting());
}

#[test]
fn a_new_level_waits_for_the_player() {
    // With no room to grow, the first move clears the level.
    let mut driver = Driver::running(setup("sprint", "classic").with_rule("max_length", 20));
    assert!(driver.until_stopped().wait_ms(3000).is_waiting());
    assert_eq!(driver.snakes().level(), 2);
    assert_eq!(driver.snakes().time_left().unwrap().as_millis(), 240_000);
}
