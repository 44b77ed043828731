//! The tank's keys.

use crate::driver::{A, Driver, firing_range};
use coilfire_core::{Direction, Point};
use coilfire_games::tanks::Event;
use coilfire_shell::Key;

fn range() -> Driver {
    Driver::running(firing_range())
}

/// Which of the next ticks, from 0, have such an event.
fn ticks_with(driver: &mut Driver, ticks: usize, wanted: fn(&Event) -> bool) -> Vec<usize> {
    let seen = driver.watch(ticks, |driver| driver.war().events().iter().any(wanted));
    (0..ticks).filter(|&tick| seen[tick]).collect()
}

fn shots(driver: &mut Driver, ticks: usize) -> Vec<usize> {
    ticks_with(driver, ticks, |event| matches!(event, Event::Shot { .. }))
}

fn volleys(driver: &mut Driver, ticks: usize) -> Vec<usize> {
    ticks_with(driver, ticks, |event| matches!(event, Event::SuperShot { .. }))
}

#[test]
fn the_arrows_drive_in_eight_directions() {
    for way in Direction::ALL {
        let (mut driver, step) = (range(), way.step());
        let start = driver.tank().at;
        let keys = [(step.x, Key::Left, Key::Right), (step.y, Key::Up, Key::Down)];
        for (sign, less, more) in keys.into_iter().filter(|&(sign, ..)| sign != 0) {
            driver.press(if sign < 0 { less } else { more });
        }
        let tank = driver.play_ticks(2).tank();
        assert_eq!((tank.at, tank.heading), (start + step * 10, way));
    }
}

#[test]
fn a_tap_shorter_than_a_tick_moves_one_step() {
    assert_eq!(range().tap(Key::Left).play_ticks(4).tank().at, Point::new(375, 40));
}

#[test]
fn of_two_opposite_arrows_the_later_wins_until_it_is_let_go() {
    let mut driver = range();
    driver.press(Key::Left).play_ticks(1).press(Key::Right);
    assert_eq!(driver.play_ticks(2).tank().heading, Direction::Right);
    assert_eq!(driver.release(Key::Right).play_ticks(1).tank().heading, Direction::Left);
}

#[test]
fn letting_go_of_a_diagonal_a_moment_apart_keeps_its_heading() {
    for (first, second) in [(Key::Up, Key::Left), (Key::Left, Key::Up)] {
        for into_tick in [0, 20, 49] {
            let mut driver = range();
            driver.press(first).press(second).play_ticks(1).wait_ms(into_tick);
            let parked = driver.release(first).wait_ms(60).release(second).tank().at;
            let tank = driver.play_ticks(3).tank();
            assert_eq!((tank.at, tank.heading), (parked, Direction::UpLeft));
        }
    }
}

#[test]
fn keeping_one_key_of_a_diagonal_down_drives_straight_on() {
    let mut driver = range();
    driver.press(Key::Up).press(Key::Left).play_ticks(1).release(Key::Up);
    assert_eq!(driver.play_ticks(2).tank().heading, Direction::Left);
}

#[test]
fn a_tap_of_ctrl_or_space_fires_one_missile_in_the_heading() {
    for key in [Key::Ctrl, Key::Space] {
        let mut driver = range();
        driver.tap(Key::Left).play_ticks(1).tap(key);
        assert_eq!(shots(&mut driver, 12), [0]);
        assert_eq!(driver.war().missiles()[0].heading, Direction::Left);
    }
}

#[test]
fn a_held_fire_key_repeats_every_five_ticks_until_it_is_let_go() {
    let mut driver = range();
    assert_eq!(shots(driver.press(Key::Ctrl), 12), [0, 5, 10]);
    assert!(shots(driver.release(Key::Ctrl), 12).is_empty());
}

#[test]
fn fire_goes_on_while_either_fire_key_is_down() {
    assert_eq!(shots(range().press(Key::Ctrl).tap(Key::Space), 7), [0, 5]);
}

#[test]
fn a_tap_of_fire_during_the_reload_is_not_lost() {
    assert_eq!(shots(range().tap(Key::Ctrl).play_ticks(1).tap(Key::Ctrl), 12), [4]);
}

#[test]
fn a_fires_in_all_eight_directions() {
    let mut driver = range();
    let missiles = driver.tap(A).play_ticks(1).war().missiles();
    assert_eq!(missiles.len(), 8);
    assert!(Direction::ALL.iter().all(|&way| missiles.iter().any(|own| own.heading == way)));
}

#[test]
fn a_held_a_fires_once() {
    let mut driver = range();
    assert_eq!(volleys(driver.press(A), 15), [0]);
    assert!(volleys(driver.repeat(A), 15).is_empty());
}

#[test]
fn one_press_of_a_is_held_until_its_reload_of_ten_ticks_ends() {
    assert_eq!(volleys(range().tap(A).play_ticks(1).tap(A).tap(A).tap(A), 30), [9]);
}

#[test]
fn the_two_weapons_reload_apart() {
    assert_eq!(shots(range().tap(A).play_ticks(1).tap(Key::Ctrl), 1), [0]);
    assert_eq!(volleys(range().tap(Key::Ctrl).play_ticks(1).tap(A), 1), [0]);
}
