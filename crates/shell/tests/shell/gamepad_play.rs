//! One person on a board, with a gamepad.

use crate::driver::{Driver, ambush, firing_range, setup};
use coilfire_core::{Direction, Setup};
use coilfire_shell::{Key, gamepad::PadButton::*};

fn started(setup: Setup) -> Driver {
    let mut driver = Driver::waiting(setup);
    driver.plug_in(0).pad(0, &[South]);
    driver
}

fn has_fired(driver: &mut Driver) -> bool {
    driver.sounds().contains(&"shot")
}

#[test]
fn a_stick_that_is_rolled_round_inside_a_tick_makes_a_u_turn() {
    let mut driver = started(setup("snake", "classic"));
    for (x, y) in [(1.0, 0.0), (0.7, -0.7), (0.0, -1.0), (-0.7, -0.7), (-1.0, 0.0)] {
        driver.push_stick(0, x, y);
    }
    assert_eq!(driver.watch(3, Driver::heading), [Direction::Up, Direction::Left, Direction::Left]);
}

#[test]
fn a_tank_drives_in_eight_ways_until_the_stick_is_let_go() {
    let mut driver = started(firing_range());
    assert_eq!(driver.push_stick(0, -0.7, 0.7).play_ticks(2).tank().heading, Direction::DownLeft);
    assert_eq!(driver.push_stick(0, -1.0, 0.2).play_ticks(4).tank().heading, Direction::Left);
    let at = driver.push_stick(0, 0.1, 0.0).play_ticks(2).tank().at;
    assert_eq!(driver.play_ticks(5).tank().at, at);
}

#[test]
fn the_button_that_starts_does_not_fire_but_the_next_press_does_at_once() {
    let mut driver = Driver::waiting(firing_range());
    driver.plug_in(0).hold(0, &[South]).play_ticks(3);
    assert!(!has_fired(&mut driver));
    assert!(has_fired(driver.hold(0, &[]).flick(0, South).play_ticks(1)));
}

#[test]
fn a_direction_that_is_held_through_a_pause_steers_after_it() {
    let mut driver = started(firing_range());
    driver.pad(0, &[Start]).hold(0, &[Left]).hold(0, &[Left, Start]);
    assert!(driver.is_waiting());
    let at = driver.tank().at;
    assert!(driver.hold(0, &[Left, South]).play_ticks(3).tank().at.x < at.x);
}

#[test]
fn hammering_on_fire_does_not_dismiss_the_result() {
    let mut driver = started(ambush().with_rule("player_damage", 0));
    while driver.verdict().is_none() {
        driver.flick(0, South).wait_ms(150);
    }
    for _ in 0..20 {
        assert!(driver.flick(0, South).wait_ms(150).verdict().is_some());
    }
    assert!(driver.wait_ms(400).pad(0, &[South]).is_waiting());
}

#[test]
fn only_a_hit_on_the_player_shakes_the_pad_and_only_if_it_is_in_use() {
    let mut driver = started(firing_range().with_rule("player_damage", 100));
    driver.hold(0, &[RightTrigger, LeftTrigger]).play_ticks(200);
    assert_eq!(driver.shell.take_rumbles(), [0; 0]);

    let mut driver = started(ambush());
    assert_eq!(driver.until_stopped().shell.take_rumbles(), [0]);

    let mut driver = started(setup("snake", "classic"));
    assert_eq!(driver.tap(Key::Up).until_stopped().shell.take_rumbles(), [0; 0]);
}

#[test]
fn unplugging_pauses_only_if_the_pad_is_in_use_and_lets_go_of_its_buttons() {
    let mut driver = started(firing_range());
    assert!(driver.plug_in(1).unplug(1).shell.is_playing());
    assert!(driver.hold(0, &[Left]).unplug(0).is_paused());
    let at = driver.resume().tank().at;
    assert_eq!(driver.play_ticks(5).tank().at, at);
    assert!(driver.plug_in(0).unplug(0).shell.is_playing());
}
