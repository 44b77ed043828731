use crate::driver::{A, Driver, firing_range, setup};
use coilfire_core::Setup;
use coilfire_shell::{
    Event, Key, KeyEvent,
    Stroke::{self, Press, Release},
};
use std::time::Duration;

/// The state after three seconds of frames, with each key at its own millisecond.
fn state_at(rate: u32, setup: Setup, keys: &[(u64, Key, Stroke)]) -> (u64, String) {
    let mut driver = Driver::running(setup);
    let mut keys =
        keys.iter().map(|&(ms, key, stroke)| (Duration::from_millis(ms), key, stroke)).peekable();
    for frame in 1..=3 * rate {
        let time = Duration::from_secs(frame.into()) / rate;
        while let Some((at, key, stroke)) = keys.next_if(|&(at, ..)| at <= time) {
            driver.shell.handle(Event::Key(KeyEvent::new(key, stroke)), at);
        }
        driver.frame(time - driver.now);
    }
    (driver.ticks(), driver.game().to_json())
}

fn assert_same_at_every_rate(setup: Setup, keys: &[(u64, Key, Stroke)], ticks: u64) {
    let expected = state_at(60, setup.clone(), keys);
    assert_eq!(expected.0, ticks);
    for rate in [30, 144, 240] {
        assert_eq!(state_at(rate, setup.clone(), keys), expected, "at {rate} frames a second");
    }
}

#[test]
fn the_snake_games_are_the_same_at_30_60_144_and_240_frames_a_second() {
    for (game, inward, ticks) in [("snake", Key::Down, 25), ("sprint", Key::Up, 16)] {
        let turns =
            [(374, inward), (751, Key::Right), (1499, inward), (1503, Key::Left), (2400, inward)];
        let keys = turns.map(|(ms, key)| (ms, key, Press));
        assert_same_at_every_rate(setup(game, "classic"), &keys, ticks);
    }
}

#[test]
fn tank_war_is_the_same_at_30_60_144_and_240_frames_a_second() {
    let keys = [
        (49, Key::Left, Press),
        (151, Key::Ctrl, Press),
        (903, Key::Down, Press),
        (1229, Key::Left, Release),
        (1402, A, Press),
        (1404, A, Release),
        (1700, Key::Right, Press),
        (2031, Key::Down, Release),
        (2090, Key::Right, Release),
    ];
    assert_same_at_every_rate(setup("tanks", "classic"), &keys, 61);
}

#[test]
fn after_a_stall_the_game_goes_on_where_it_was() {
    for seconds in [1, 3600] {
        let mut driver = Driver::running(firing_range());
        assert_eq!(driver.frame(Duration::from_secs(seconds)).ticks(), 1);
        assert_eq!(driver.wait_ms(1000).ticks(), 21);
    }
}

#[test]
fn a_machine_whose_every_frame_stalls_still_plays() {
    let mut driver = Driver::running(firing_range());
    for _ in 0..20 {
        driver.frame(Duration::from_millis(400));
    }
    assert!(driver.ticks() > 1);
}

#[test]
fn a_front_end_that_sleeps_as_long_as_it_is_told_keeps_time() {
    let mut driver = Driver::running(setup("snake", "classic").with_rule("speed", 1));
    while driver.ticks() < 4 {
        let nap = driver.shell.next_wake().unwrap() - driver.now;
        assert!(!nap.is_zero());
        driver.frame(nap);
    }
    assert_eq!(driver.now, Duration::from_secs(3));
}

#[test]
fn a_time_stamp_from_the_past_changes_nothing() {
    let mut driver = Driver::running(firing_range());
    driver.wait_ms(100).shell.advance(Duration::ZERO);
    assert_eq!(driver.wait_ms(50).ticks(), 4);
}
