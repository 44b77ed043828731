//! The snakes' keys.

use crate::driver::{A, Driver, setup};
use coilfire_core::Direction::{self, Down, Left, Right, Up};
use coilfire_shell::Key;

/// The next headings of a snake that is going right when `keys` come inside one tick.
fn headings_after<const TICKS: usize>(keys: &[Key]) -> [Direction; TICKS] {
    let mut driver = Driver::snake("classic");
    for &key in keys {
        driver.tap(key);
    }
    driver.watch(TICKS, Driver::heading).try_into().unwrap()
}

#[test]
fn up_and_left_inside_one_tick_make_a_u_turn_over_two() {
    assert_eq!(headings_after(&[Key::Up, Key::Left]), [Up, Left, Left]);
}

#[test]
fn three_turns_queue_and_a_fourth_is_dropped() {
    let keys = [Key::Down, Key::Right, Key::Down, Key::Left];
    assert_eq!(headings_after(&keys), [Down, Right, Down, Down]);
}

#[test]
fn a_reverse_key_is_ignored() {
    assert_eq!(headings_after(&[Key::Left]), [Right, Right]);
    assert_eq!(headings_after(&[Key::Up, Key::Down]), [Up, Up]);
}

#[test]
fn a_key_that_changes_nothing_does_not_delay_the_next_turn() {
    assert_eq!(headings_after(&[Key::Right, Key::Left, Key::Down]), [Down]);
}

#[test]
fn the_repeats_of_a_held_key_are_not_turns() {
    let mut driver = Driver::snake("classic");
    driver.press(Key::Down).tap(Key::Right).repeat(Key::Down);
    assert_eq!(driver.watch(3, Driver::heading), [Down, Right, Right]);
}

#[test]
fn at_the_slowest_speed_the_head_turns_at_once_and_the_snake_at_the_next_cell() {
    let mut driver = Driver::running(setup("snake", "classic").with_rule("speed", 1));
    let before = driver.wait_ms(999).tap(Key::Down).head();
    assert_eq!(driver.board().params.intents, [Some(Down)]);
    assert_eq!(driver.wait_ms(1).head(), before + Down.step());
}

#[test]
fn a_lone_player_may_use_either_set_of_keys() {
    assert_eq!(headings_after(&[Key::Char('w'), A, Key::Char('s')]), [Up, Left, Down]);
    assert_eq!(headings_after(&[Key::Down, Key::Char('d')]), [Down, Right]);
}

#[test]
fn in_a_duel_the_first_snake_has_the_arrows_and_the_second_wasd() {
    let both = |driver: &Driver| [0, 1].map(|player| driver.snakes().snakes()[player].heading);
    let mut driver = Driver::snake("duel");
    assert_eq!(both(driver.tap(Key::Down).play_ticks(1)), [Down, Left]);
    assert_eq!(both(driver.tap(Key::Char('w')).play_ticks(1)), [Down, Up]);
    assert_eq!(both(driver.tap(Key::Left).tap(Key::Char('d')).play_ticks(1)), [Left, Right]);
    assert_eq!(both(driver.tap(Key::Up).tap(Key::Char('s')).play_ticks(1)), [Up, Down]);
    assert_eq!(both(driver.tap(Key::Right).tap(A).play_ticks(1)), [Right, Left]);
}
