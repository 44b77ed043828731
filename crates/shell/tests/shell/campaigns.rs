//! Progress through a campaign, the daily board, and two drivers on one keyboard.

use crate::{driver::*, home::Home};
use coilfire_core::{ClearedLevel, Direction, controls::Action};
use coilfire_games::{Skill, tanks::Tank};
use coilfire_shell::{Device, Event, FixedClock, Key, Screen, Shared, Stroke, screen::Overlay};
use std::{sync::Arc, time::Duration};

pub fn mazes() -> &'static coilfire_games::Mode {
    coilfire_games::find("snake").unwrap().mode("mazes").unwrap()
}

fn open_tiles(driver: &Driver) -> Vec<bool> {
    let Screen::Gallery(gallery) = driver.shell.screen() else { panic!("no gallery is showing") };
    gallery.thumbnails.iter().map(|tile| tile.open).take(4).collect()
}

/// Steers as a good player would, until the level is cleared.
pub fn clear_level(driver: &mut Driver) {
    let mut adviser = coilfire_games::find("snake").unwrap().bot(Skill::Hard, 0, 1);
    let level = driver.snakes().level();
    while driver.snakes().level() == level && driver.verdict().is_none() {
        let (way, ticks) =
            (adviser.input(driver.game()).heading.unwrap_or(driver.heading()), driver.ticks());
        driver
            .shell
            .handle(Event::Action(Device::Touch(0), Action::Steer(way), Stroke::Press), driver.now);
        driver.until(|driver| driver.ticks() > ticks || driver.is_waiting());
    }
}

#[test]
fn clearing_a_level_opens_the_next_for_good() {
    let home = Home::default();
    let mut driver = home.launch(None);
    assert_eq!(open_tiles(driver.click("Mazes").click("Levels")), [true, false, false, false]);
    clear_level(driver.click("Back").click("Play"));
    assert_eq!(driver.wait_ms(600).click("Next").snakes().level(), 2);

    let mut driver = home.launch(None);
    assert_eq!(open_tiles(driver.click("Levels")), [true, true, false, false]);
    assert_eq!(driver.tap(Key::Left).tap(Key::Enter).snakes().level(), 1);
    assert_eq!(driver.tap(P).click("Menu").click("Play").snakes().level(), 2);
}

#[test]
fn a_marathon_goes_on_from_level_to_level_for_a_high_score() {
    let home = Home::default();
    let mut driver = home.launch(None);
    clear_level(driver.click("Mazes").click("Marathon"));
    assert_eq!(driver.wait_ms(600).tap(P).click("Restart").snakes().level(), 2);
    assert_eq!(driver.tap(P).click("Menu").click("Scores").list().rows.len(), 1);
    assert!(home.archive().progress(mazes()).has_cleared(1));
}

#[test]
fn a_locked_level_cannot_be_played() {
    let mut driver = Driver::menu();
    driver.click("Mazes").click("Levels").tap(Key::Right).tap(Key::Enter);
    assert!(driver.shell.game().is_none());
}

#[test]
fn changed_rules_open_no_level() {
    let home = Home::default();
    clear_level(&mut home.launch(setup("snake", "mazes").with_rule("lives", 99)));
    assert_eq!(home.archive().progress(mazes()).best(1), None);
}

#[test]
fn a_levels_best_score_and_best_time_may_come_from_different_games() {
    let archive = Home::default().archive();
    let result =
        |score, seconds| ClearedLevel { level: 3, score, time: Duration::from_secs(seconds) };
    for (score, seconds) in [(100, 50), (300, 40), (200, 20)] {
        archive.note_cleared(mazes(), result(score, seconds), false);
    }
    assert_eq!(archive.progress(mazes()).best(3), Some(result(300, 20)));
    assert_eq!(archive.store.list("progress/snake-mazes").unwrap().len(), 2);
}

#[test]
fn everyone_has_the_same_daily_board_until_midnight_utc() {
    let seed = |unix_time, entropy| {
        let mut driver = Driver::launch(None, |options| {
            options.clock = Some(Arc::new(FixedClock(unix_time)));
            options.entropy = entropy;
        });
        let [Shared::Setup(setup)] = &driver.click("Today").click("Play").shell.shareable()[..]
        else {
            panic!("no board")
        };
        setup.seed
    };
    const NEW_YEAR: u64 = 1_798_761_600;
    assert_eq!(
        [seed(NEW_YEAR - 1, 1), seed(NEW_YEAR, 2), seed(NEW_YEAR + 86_399, 3)],
        [20261231, 20270101, 20270101]
    );
}

#[test]
fn two_drivers_have_keys_of_their_own_which_the_waiting_board_shows() {
    let mut driver = Driver::waiting(setup("tanks", "coop").with_rule("enemy_fire_odds", 0));
    let Some(Overlay::Waiting { hints, .. }) = driver.board().overlay else {
        panic!("it does not wait")
    };
    let keys: Vec<Vec<String>> =
        hints.iter().map(|line| line.iter().flat_map(|hint| hint.keys.clone()).collect()).collect();
    assert_eq!(keys, [["Arrows", "L", "K"], ["WASD", "F", "G"]]);

    driver.tap(Key::Space).press(A).press(Key::Right).play_ticks(1);
    let of = |driver: &Driver, player| -> Tank {
        *driver.war().tanks().iter().find(|tank| tank.player == Some(player)).unwrap()
    };
    assert_eq!(
        [0, 1].map(|player| of(&driver, player).heading),
        [Direction::Right, Direction::Left]
    );
    assert!(driver.war().missiles().is_empty());
    driver.tap(Key::Char('f')).play_ticks(1);
    assert_eq!([0, 1].map(|player| of(&driver, player).reload > 0), [false, true]);
}
