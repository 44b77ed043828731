//! Writes that fail, and then succeed.

use crate::{
    driver::{P, firing_range, setup},
    machine::Machine,
};
use coilfire_shell::Key;
use std::sync::atomic::Ordering::Relaxed;

#[test]
fn a_record_is_claimed_only_once_it_is_written() {
    let machine = Machine::new();
    let mut driver = machine.launch(setup("snake", "classic"), 1);
    machine.is_full.store(true, Relaxed);
    assert_eq!(
        driver.eat_and_crash().wait_ms(9000).honour().unwrap(),
        "This game is not saved yet"
    );
    assert!(driver.shell.has_unsaved_work() && driver.shell.next_wake().is_some());

    machine.is_full.store(false, Relaxed);
    assert_eq!(driver.wait_ms(2000).honour().unwrap(), "A new record for PLAYER!");
    assert_eq!(driver.shell.notice(), Some("Files can be written again, and nothing was lost."));
    assert!(machine.has_score(7, driver.game().score(0)) && !driver.shell.has_unsaved_work());
}

#[test]
fn a_record_is_not_claimed_if_another_copy_has_set_a_higher_one_meanwhile() {
    let machine = Machine::new();
    let mut driver = machine.launch(setup("snake", "classic"), 1);
    machine.home.archive().retire(&crate::home::snake_game(9));
    assert!(driver.eat_and_crash().honour().unwrap().starts_with("Number 2"));
}

#[test]
fn what_failed_is_written_on_close_and_can_be_continued_until_then() {
    let machine = Machine::new();
    let mut driver = machine.launch(firing_range(), 1);
    machine.is_full.store(true, Relaxed);
    driver.tap(Key::Space).play_ticks(9).tap(P).click("Settings").click("Grid");
    driver.click("High contrast").click("Back").click("Menu");
    assert_eq!(driver.click("Continue").ticks(), 10);

    machine.is_full.store(false, Relaxed);
    assert!(!driver.shell.close().iter().any(|problem| problem.contains("is lost")));
    let mut next = machine.launch(None, 2);
    assert_eq!(next.click("Continue").ticks(), 10);
    let rows = next.tap(P).click("Settings").list().rows;
    assert_eq!([&rows[3].values[0], &rows[5].values[0]], ["On", "Off"]);
}

#[test]
fn what_is_still_not_written_on_close_is_named() {
    let machine = Machine::new();
    let mut driver = machine.launch(setup("snake", "classic"), 1);
    machine.is_full.store(true, Relaxed);
    let problems = driver.tap(Key::Char('g')).eat_and_crash().shell.close();
    let lost = |what| format!("{what} could not be saved, and is lost.");
    assert_eq!(
        problems,
        [lost("A change of settings"), lost("A game with its score"), lost("The play history")]
    );
}
