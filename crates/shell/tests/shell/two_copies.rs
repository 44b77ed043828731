//! Two copies of the arcade on one store, and games that are given up.

use crate::{
    driver::{Driver, P, firing_range, setup},
    home::{Home, SNAKE_SAVE, snake_game},
};
use coilfire_shell::Key;

/// A paused game of Tank War that has been saved at this tick.
fn saved_at(home: &Home, ticks: u64) -> Driver {
    let mut driver = home.launch(firing_range());
    driver.tap(Key::Space).play_ticks(ticks - 1).tap(P);
    driver
}

fn saved_ticks(home: &Home) -> Vec<u64> {
    home.saves().iter().map(|save| save.outcome.ticks).collect()
}

/// Snake, paused after at least so many ticks with a score above 0.
fn good_run(home: &Home, ticks: u64) -> Driver {
    let mut driver = home.launch(setup("snake", "classic"));
    while driver.ticks() < ticks || driver.game().score(0) == 0 {
        driver.steer_well();
    }
    driver.tap(P);
    driver
}

#[test]
fn continue_opens_the_save_as_it_is_and_not_as_it_was_at_launch() {
    let home = Home::default();
    let mut first = saved_at(&home, 100);
    let mut second = home.launch(None);
    first.resume().play_ticks(102).shell.close();
    assert_eq!(second.click("Continue").ticks(), 203);
}

#[test]
fn the_menu_follows_the_saves_of_another_copy_and_marks_their_modes() {
    let home = Home::default();
    let mut menu = home.launch(None);
    let mut other = home.launch(setup("snake", "lives"));
    other.tap(Key::Space).tap(P);
    let labels =
        |menu: &Driver| ["Snake", "Classic", "Four lives"].map(|own| menu.button(own).label);
    assert_eq!(labels(menu.wait_ms(1000)), ["Snake •", "Classic", "Four lives •"]);
    assert!(menu.click("Four lives").offers("Continue"));
    other.tap(Key::F(2));
    assert!(menu.click("Continue").is_at_menu() && !menu.offers("Continue"));
    assert!(menu.shell.notice().unwrap().contains("another copy"));
}

#[test]
fn a_save_that_went_another_way_is_kept() {
    let home = Home::default();
    saved_at(&home, 10);
    let [mut one, mut other] = [home.launch(None), home.launch(None)];
    other.click("Continue");
    one.click("Continue").press(Key::Left).tap(Key::Space).play_ticks(89).shell.close();
    other.press(Key::Right).tap(Key::Space).play_ticks(4).shell.close();
    let kept = home.archive().load(&home.archive().recent()[0].file).unwrap();
    assert_eq!((saved_ticks(&home), kept.outcome.ticks), (vec![15], 100));
}

#[test]
fn a_copy_that_lags_on_the_same_way_leaves_the_longer_save() {
    let home = Home::default();
    let mut first = saved_at(&home, 10);
    home.launch(None).click("Continue").tap(Key::Space).play_ticks(89).shell.close();
    first.resume().play_ticks(4).shell.close();
    assert_eq!((saved_ticks(&home), home.archive().recent()), (vec![100], vec![]));
}

#[test]
fn a_game_that_two_copies_finish_is_on_its_table_once_with_the_better_score() {
    let (home, mut games) = (Home::default(), [2, 3, 1].map(snake_game));
    for game in &mut games {
        game.about.started = 1;
        home.archive().retire(game);
    }
    assert_eq!(home.scores(), [games[1].score()]);
    assert_eq!(home.archive().recent().len(), 3);
}

#[test]
fn a_short_run_restarts_with_one_key_and_its_score_counts() {
    let home = Home::default();
    let mut driver = good_run(&home, 0);
    let score = driver.game().score(0);
    assert!(driver.tap(Key::F(2)).is_waiting());
    assert_eq!((home.scores(), driver.board().params.best), (vec![score], Some(score)));
}

#[test]
fn a_long_run_asks_before_it_restarts() {
    let home = Home::default();
    let mut driver = good_run(&home, 200);
    let (ticks, score) = (driver.ticks(), driver.game().score(0));
    assert_eq!(driver.tap(Key::F(2)).tap(Key::F(2)).tap(Key::Enter).ticks(), ticks);
    assert!(driver.is_paused() && home.scores().is_empty());
    assert!(driver.click("Restart").click("Restart").is_waiting());
    assert_eq!((home.scores(), saved_ticks(&home)), (vec![score], vec![]));
}

#[test]
fn a_new_game_asks_before_it_replaces_a_long_save() {
    let home = Home::default();
    let run = good_run(&home, 200);
    let save = home.read(SNAKE_SAVE);
    let mut driver = home.launch(None);
    assert!(driver.click("Play").tap(Key::Escape).is_at_menu());
    assert_eq!(driver.click("Play").tap(Key::Enter).ticks(), run.ticks());
    assert!(home.launch(setup("snake", "classic")).offers("New game"));
    assert_eq!(home.read(SNAKE_SAVE), save);

    driver.tap(P).click("Menu").click("Play").click("New game").tap(Key::Space).shell.close();
    assert_eq!((home.scores(), saved_ticks(&home)), (vec![run.game().score(0)], vec![1]));
}

#[test]
fn a_long_game_outlasts_any_number_of_trivial_ones_whatever_their_dates() {
    let home = Home::default();
    saved_at(&home, 200).click("Restart").click("Restart");
    let mut trivial = snake_game(1);
    for started in 100..170 {
        trivial.about.started = started;
        home.archive().retire(&trivial);
    }
    let recent = home.archive().recent();
    assert_eq!((recent.len(), &*recent[49].game), (50, "Tank War: Classic"));
}

#[test]
fn a_trivial_game_does_not_cost_one_of_fifty_long_ones() {
    let home = Home::default();
    saved_at(&home, 200);
    let mut long = home.saves().remove(0);
    for started in (0..60).rev() {
        long.about.started = started;
        home.archive().retire(&long);
    }
    for apples in [1, 2] {
        home.archive().retire(&snake_game(apples));
    }
    let dates: Vec<_> = home.archive().recent().iter().map(|record| record.started).collect();
    assert_eq!(dates, [2].into_iter().chain(0..50).collect::<Vec<_>>());
}
