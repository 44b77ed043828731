//! Saves, recent games and high scores.

use crate::{
    driver::{Driver, P, firing_range, setup},
    home::{Home, SNAKE_SAVE, snake_game},
};
use coilfire_shell::{FixedClock, Key, store::Table};
use std::{sync::Arc, thread};

#[test]
fn every_mode_continues_waiting_at_the_tick_where_it_was_closed() {
    let home = Home::default();
    let modes: Vec<_> = coilfire_games::GAMES.iter().flat_map(|game| game.modes).collect();
    for mode in &modes {
        let mut first = home.launch(mode.setup());
        first.tap(Key::Space).play_ticks(3);
        assert_eq!(first.problems(), [""; 0]);
        let mut second = home.launch(None);
        assert!(second.click("Continue").wait_ms(500).is_waiting());
        assert_eq!(second.game().to_json(), first.game().to_json());
        assert_eq!(second.tap(Key::Space).game().hash(), first.play_ticks(1).game().hash());
    }
    assert_eq!(home.saves().len(), modes.len());
}

#[test]
fn the_save_is_never_more_than_three_seconds_behind() {
    let home = Home::default();
    let mut driver = home.launch(firing_range());
    driver.tap(Key::Space);
    for _ in 0..200 {
        let played = driver.play_ticks(1).ticks();
        let saved = home.saves().first().map_or(0, |save| save.outcome.ticks);
        assert!(played - saved <= 60, "{saved} of {played} ticks are saved");
    }
}

#[test]
fn play_goes_on_while_the_disk_hangs() {
    let home = Home::default();
    let mut driver = Driver::launch(Some(firing_range()), |options| {
        options.store = Some(home.0.clone());
        options.background_writes = true;
    });
    let hang = home.0.files();
    driver.tap(Key::Space).play_ticks(200).tap(P).resume().play_ticks(8);
    drop(hang);
    driver.shell.close();
    assert_eq!(home.saves()[0].outcome.ticks, 210);
}

#[test]
fn a_new_game_moves_the_old_save_to_the_recent_games() {
    let home = Home::default();
    for seed in [1, 2] {
        let mut driver = Driver::launch(Some(firing_range().with_seed(seed)), |options| {
            options.store = Some(home.0.clone());
            options.clock = Some(Arc::new(FixedClock(seed)));
        });
        driver.tap(Key::Space).shell.close();
    }
    assert_eq!((home.saves()[0].setup.seed, home.archive().recent()[0].seed), (2, 1));
}

#[test]
fn a_game_with_other_rules_leaves_a_save_that_competes_in_its_place() {
    let (home, usual) = (Home::default(), setup("snake", "classic"));
    for (unix_time, setup) in (1..).zip([usual.clone(), usual.clone().with_rule("lives", 9)]) {
        let mut driver = Driver::launch(Some(setup), |options| {
            options.store = Some(home.0.clone());
            options.clock = Some(Arc::new(FixedClock(unix_time)));
        });
        driver.tap(Key::Space).tap(P).click("Menu").click("Continue");
        assert_eq!(driver.snakes().snakes()[0].lives, 1);
        driver.shell.close();
    }
    assert_eq!(home.saves()[0].setup, usual);
    assert_eq!(home.archive().recent()[0].started, 2);
}

#[test]
fn an_old_save_that_makes_way_is_not_the_next_recent_game_to_go() {
    let (home, mut game) = (Home::default(), snake_game(1));
    home.launch(firing_range()).tap(Key::Space).shell.close();
    let mut newer = home.saves().remove(0);
    newer.about.started = 200;
    for started in (100..160).chain(201..210) {
        if started == 201 {
            home.archive().save(&newer);
        }
        game.about.started = started;
        home.archive().retire(&game);
    }
    assert_eq!(home.archive().recent().iter().filter(|record| !record.finished).count(), 1);
}

#[test]
fn a_replay_of_another_game_in_a_tables_folder_is_no_score() {
    let home = Home::with("scores/tanks-classic/stray.replay", snake_game(1).to_bytes().unwrap());
    assert!(Table::all(Default::default()).all(|table| home.archive().scores(&table).is_empty()));
}

#[test]
fn a_record_is_announced_kept_under_its_new_name_and_becomes_the_score_to_beat() {
    let home = Home::default();
    let mut driver = home.launch(setup("snake", "classic"));
    assert_eq!(driver.board().params.best, None);
    assert_eq!(driver.eat_and_crash().honour().unwrap(), "A new record for PLAYER!");
    assert!(driver.verdict().unwrap().figures.contains(&("Seed", "7".into())));
    driver.click("Name").tap(Key::Char('j')).tap(Key::Char('o')).tap(Key::Enter);
    let score = driver.game().score(0);
    let records = home.records().into_iter().map(|kept| (kept.name, kept.score, kept.seed));
    assert_eq!(records.collect::<Vec<_>>(), [("JO".into(), score, 7)]);
    assert!(!home.0.files().contains_key(SNAKE_SAVE));
    assert_eq!(home.launch(setup("snake", "classic")).board().params.best, Some(score));
    assert!(driver.tap(Key::F(2)).eat_and_crash().honour().unwrap().starts_with("Number 2"));
}

#[test]
fn changed_rules_a_computer_player_and_practice_stay_off_the_tables() {
    let home = Home::default();
    let changed = setup("snake", "classic").with_rule("apple_points", 500);
    assert_eq!(home.launch(changed).eat_and_crash().honour(), None);
    let [mut by_computer, mut practice] = [snake_game(2), snake_game(3)];
    (by_computer.about.bots, practice.about.practice) = (vec![Some("hard".into())], true);
    home.archive().retire(&by_computer);
    home.archive().retire(&practice);
    assert!(Table::all(Default::default()).all(|table| home.archive().scores(&table).is_empty()));
    assert_eq!(home.archive().recent().len(), 3);
}

#[test]
fn two_copies_that_finish_games_at_once_keep_the_best_ten_of_both() {
    let (home, games) = (Home::default(), (1..=14).map(snake_game).collect::<Vec<_>>());
    thread::scope(|scope| {
        for copy in 0..2 {
            let (archive, own) = (home.archive(), games.iter().skip(copy).step_by(2));
            scope.spawn(move || own.for_each(|game| assert!(archive.retire(game))));
        }
    });
    let mut best: Vec<_> = games.iter().map(|game| game.score()).collect();
    best.sort_by(|a, b| b.cmp(a));
    assert_eq!(home.scores(), best[..10]);
    assert_eq!(home.0.files().keys().filter(|name| name.starts_with("scores/")).count(), 10);
}

#[test]
fn only_the_last_fifty_games_are_recent_and_a_record_outlasts_them() {
    let (home, mut game) = (Home::default(), snake_game(1));
    home.archive().retire(&game);
    game.about.practice = true;
    for started in 100..160 {
        game.about.started = started;
        home.archive().retire(&game);
    }
    let recent: Vec<_> = home.archive().recent().iter().map(|record| record.started).collect();
    assert_eq!(recent, (110..160).rev().collect::<Vec<_>>());
    assert_eq!(home.scores(), [game.score()]);
}
