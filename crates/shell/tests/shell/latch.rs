//! The tank on a keyboard that reports no releases.

use crate::driver::{Driver, firing_range};
use coilfire_core::{Direction, Point};
use coilfire_games::tanks::Event;
use coilfire_shell::{Key, Keyboard, Platform};

const STOP: Key = Key::Char('s');
const AUTO_FIRE: Key = Key::Char('f');

fn range() -> Driver {
    let mut driver = Driver::running(firing_range());
    driver.shell.set_platform(Platform { keyboard: Keyboard::PressesOnly, ..Platform::default() });
    driver
}

/// How far the tank goes in the next tick.
fn step(driver: &mut Driver) -> Point {
    let start = driver.tank().at;
    driver.play_ticks(1).tank().at - start
}

fn shots(driver: &mut Driver, ticks: usize) -> usize {
    let is_shot = |event: &Event| matches!(event, Event::Shot { .. });
    let fired = driver.watch(ticks, |driver| driver.war().events().iter().any(is_shot));
    fired.into_iter().filter(|&fired| fired).count()
}

fn going_up_and_right() -> Driver {
    let mut driver = range();
    driver.press(Key::Up).wait_ms(20).press(Key::Right).wait_ms(500);
    driver
}

#[test]
fn one_arrow_or_two_together_in_either_order_reach_all_eight_headings() {
    for (way, order) in Direction::ALL.into_iter().flat_map(|way| [(way, [0, 1]), (way, [1, 0])]) {
        let mut driver = range();
        let axes = [(way.step().x, Key::Left, Key::Right), (way.step().y, Key::Up, Key::Down)];
        for (sign, less, more) in
            order.map(|axis| axes[axis]).into_iter().filter(|axis| axis.0 != 0)
        {
            driver.press(if sign < 0 { less } else { more }).wait_ms(30);
        }
        assert_eq!((step(&mut driver), driver.tank().heading), (way.step() * 5, way));
    }
}

#[test]
fn the_tank_does_not_stutter_before_a_key_repeats() {
    let mut driver = range();
    driver.press(Key::Left);
    assert_eq!([(); 15].map(|()| step(&mut driver)), [Point::new(-5, 0); 15]);
}

#[test]
fn two_arrows_far_apart_are_a_turn() {
    assert_eq!(step(range().press(Key::Up).wait_ms(150).press(Key::Left)), Point::new(-5, 0));
}

#[test]
fn two_opposite_arrows_together_go_the_later_way() {
    assert_eq!(step(range().press(Key::Left).press(Key::Right)), Point::new(5, 0));
}

#[test]
fn the_stop_key_halts_the_tank_and_keeps_its_heading() {
    let mut driver = range();
    driver.press(Key::Left).play_ticks(2).press(STOP);
    assert_eq!((step(&mut driver), driver.tank().heading), (Point::new(0, 0), Direction::Left));
}

#[test]
fn an_arrow_and_a_stop_within_one_tick_still_turn_the_tank() {
    let mut driver = range();
    driver.press(Key::Left).press(STOP);
    assert_eq!([(); 2].map(|()| step(&mut driver)), [Point::new(-5, 0), Point::new(0, 0)]);
}

#[test]
fn a_held_diagonal_lasts_while_its_later_key_repeats() {
    let mut driver = going_up_and_right();
    // The first repeat cannot be told from a press.
    driver.press(Key::Right);
    for _ in 0..20 {
        assert_eq!(driver.wait_ms(33).repeat(Key::Right).tank().heading, Direction::UpRight);
    }
}

#[test]
fn one_tap_of_either_of_its_arrows_ends_a_diagonal() {
    for (key, way) in [(Key::Up, Direction::Up), (Key::Right, Direction::Right)] {
        assert_eq!(going_up_and_right().press(key).play_ticks(3).tank().heading, way);
    }
}

#[test]
fn space_fires_once_and_the_tank_drives_on() {
    let mut driver = range();
    assert_eq!(shots(driver.press(Key::Left).press(Key::Space), 20), 1);
    assert_eq!(step(&mut driver), Point::new(-5, 0));
}

#[test]
fn auto_fire_shoots_at_every_reload_until_its_key_is_pressed_again() {
    let mut driver = range();
    assert_eq!(shots(driver.press(AUTO_FIRE).repeat(AUTO_FIRE), 20), 4);
    assert_eq!(shots(driver.press(AUTO_FIRE), 20), 0);
}
