//! The ways to each mode's board: waiting, in play, and at the end of a round or a game.

use super::{COMPUTER, PERSON, ROUND_END, setup};
use crate::{
    album::Displays,
    driver::{Driver, Seat},
};
use coilfire_games::{
    snake::SnakeGame,
    tanks::{Event, TankWar},
};
use coilfire_shell::Key;

/// Each mode of a game as it waits for people, is paused, and is played by the computer.
fn modes(driver: &mut Driver, game: &str) {
    for mode in coilfire_games::find(game).unwrap().modes {
        let id = mode.id;
        driver.launch(setup(game, id), &[PERSON, PERSON, COMPUTER, COMPUTER]);
        driver.snap(&format!("{id}-waiting"));
        driver.tap(Key::Space).wait_ms(320).tap(Key::Escape).snap(&format!("{id}-paused"));
        // Just after the first points, there are effects to see.
        driver.launch(setup(game, id), &[COMPUTER; 4]);
        driver.until(|driver| driver.game().score(0) > 0 || driver.game().ticks() > 200);
        driver.wait_ms(80).snap(&format!("{id}-running"));
    }
    driver.launch(setup(game, "classic"), &[]).snap_on(Displays::Unusual, "classic-waiting");
    driver.tap(Key::Space).wait_ms(320).tap(Key::Down).tap(Key::Space).wait_ms(20);
    driver.snap_everywhere("steered").snap_on(Displays::TooSmall, "too-small");
}

pub fn snake_modes(driver: &mut Driver) {
    modes(driver, "snake");
}

pub fn sprint_modes(driver: &mut Driver) {
    modes(driver, "sprint");
}

pub fn tanks_modes(driver: &mut Driver) {
    modes(driver, "tanks");
}

/// The round that has just ended, and the board that waits after it.
fn round_end(driver: &mut Driver, name: &str) {
    driver.wait_ms(200).snap(name).wait_ms(400).snap(&format!("{name}-next"));
}

pub fn snake_rounds(driver: &mut Driver) {
    driver.launch(setup("snake", "classic"), &[]).tap(Key::Up).play_round();
    driver.wait_ms(200).snap("loss-arriving").wait_ms(2000).snap("loss");
    round_end(driver.launch(setup("snake", "lives"), &[]).play_round(), "crash");
    round_end(driver.launch(setup("snake", "duel"), &[PERSON, COMPUTER]).play_round(), "duel");
    driver.play_to_result().snap("duel-result");
    round_end(driver.launch(setup("snake", "mazes"), &[]).steer_to_score(ROUND_END), "maze");
    driver.launch(setup("snake", "party"), &[PERSON, COMPUTER, COMPUTER, COMPUTER]);
    driver.tap(Key::Space).until(Driver::can_skip).snap("party-out");
    round_end(driver.tap(Key::Space).until(|driver| !driver.is_playing()), "party");
    driver.play_to_result().snap("party-result");
    driver.launch(setup("snake", "classic").with_rule("goal_score", 20), &[]);
    driver.steer_to_score(ROUND_END).wait_ms(600).snap("win");
}

pub fn sprint_rounds(driver: &mut Driver) {
    round_end(driver.launch(setup("sprint", "classic"), &[]).play_round(), "crash");
    driver.play_to_result().snap("loss");
    driver.launch(setup("sprint", "classic").with_rule("max_length", 24), &[]);
    round_end(driver.steer_to_score(ROUND_END), "cleared");
    driver.steer_to_score(ROUND_END).wait_ms(600).steer_to_score(ROUND_END);
    driver.wait_ms(600).snap("win");
}

pub fn tanks_rounds(driver: &mut Driver) {
    let no_walls = coilfire_core::rules::Value::List(Vec::new());
    let ambush = |mode| {
        setup("tanks", mode).with_rule("walls", no_walls.clone()).with_rule("enemy_fire_odds", 2)
    };
    driver.launch(ambush("classic"), &[]).play_round();
    driver.wait_ms(200).snap("loss-arriving").wait_ms(2000).snap("loss");
    driver.launch(ambush("coop"), &[]).play_to_result().snap("coop-result");
    driver.launch(setup("tanks", "campaign").with_rule("players", 2), &[PERSON, COMPUTER]);
    round_end(driver.play_round(), "stage");
    driver.launch(setup("tanks", "campaign").with_rule("first_level", 4), &[]);
    driver.play_to_result().snap("campaign-loss");
    let mut last_stage = setup("tanks", "campaign");
    last_stage.levels.truncate(1);
    driver.launch(last_stage, &[COMPUTER]).play_to_result().snap("campaign-win");
    round_end(driver.launch(setup("tanks", "versus"), &[PERSON, COMPUTER]).play_round(), "versus");
    driver.play_to_result().snap("versus-result");
}

/// The person's seat, and then the computer's.
fn against_computer(players: usize) -> Vec<Seat> {
    [PERSON].into_iter().chain([COMPUTER].repeat(players - 1)).collect()
}

fn help_pages(driver: &mut Driver, pages: usize) {
    driver.click("Help");
    for page in 1..=pages {
        driver.snap(&format!("help-{page}")).tap(Key::Right);
    }
}

pub fn brawl(driver: &mut Driver) {
    let eight = setup("snake", "brawl").with_rule("players", 8);
    let seconds_left = |driver: &Driver| {
        driver.game().downcast_ref::<SnakeGame>().unwrap().time_left().unwrap().as_secs()
    };
    driver.launch(eight.clone(), &against_computer(8)).snap_everywhere("eight-waiting");
    driver.tap(Key::Space).tap(Key::Space).wait_ms(200).snap("boost");
    driver.until(Driver::can_skip).wait_ms(100).snap("out").wait_ms(500).tap(Key::Space);
    round_end(driver.until(|driver| !driver.is_playing()), "round");
    driver.tap(Key::Escape).click("Menu").snap("menu");
    help_pages(driver, 2);
    driver.launch(eight.clone(), &[COMPUTER; 8]);
    driver.until(|driver| seconds_left(driver) < 31).wait_ms(460).snap_everywhere("walls");
    driver.launch(eight.with_rule("max_rounds", 1), &against_computer(8));
    driver.play_to_result().snap_everywhere("result");
    driver.launch(setup("snake", "brawl"), &[]).snap("four-people");
}

fn war(driver: &Driver) -> &TankWar {
    driver.game().downcast_ref().unwrap()
}

pub fn ricochet(driver: &mut Driver) {
    let four = setup("tanks", "ricochet").with_rule("players", 4);
    driver.launch(four.clone(), &against_computer(4)).snap_everywhere("four-waiting");
    driver.tap(Key::Space).tap(Key::Char('a')).hold(Key::Down).wait_ms(1600).snap("mine");
    driver.tap(Key::Escape).click("Menu").snap("menu");
    help_pages(driver, 1);
    driver.launch(four.clone(), &[]).snap("four-people");
    driver.launch(four.clone(), &[COMPUTER; 4]).until(|driver| war(driver).missiles().len() > 3);
    driver.wait_ms(200).snap_everywhere("shells");
    driver.until(|driver| {
        war(driver).events().iter().any(|it| matches!(it, Event::RoundOver { .. }))
    });
    driver.wait_ms(2500).snap("slow-motion").wait_ms(800).snap("path");
    let short = four.with_rule("sudden_death_ticks", 40).with_rule("rounds_to_win", 1);
    driver.launch(short.clone(), &[COMPUTER; 4]).wait_ms(6000).snap_everywhere("fire");
    driver.launch(short, &against_computer(4)).play_to_result().snap("result");
}

pub fn survival(driver: &mut Driver) {
    driver.launch(setup("tanks", "survival"), &[COMPUTER]);
    driver.until(|driver| war(driver).survival().unwrap().pause_ticks == Some(20));
    driver.snap_everywhere("offers");
    let rules = coilfire_games::Mode::of(&setup("tanks", "survival")).unwrap().rules();
    let upgrades = rules.iter().filter(|rule| rule.name.starts_with("start_"));
    let late = setup("tanks", "survival").with_rule("first_wave", 20).with_rule("players", 2);
    let late = upgrades.fold(late, |setup, rule| setup.with_rule(rule.name, 2));
    driver.launch(late, &[COMPUTER; 2]).wait_ms(6000).snap_everywhere("late-wave");
    driver.launch(setup("tanks", "survival"), &[]).play_to_result().snap("result").click("Menu");
    help_pages(driver.snap("menu"), 5);
    driver.click("Back").click("Today").snap_everywhere("today");
}
