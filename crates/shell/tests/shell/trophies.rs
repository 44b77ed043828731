//! Earning trophies, what they unlock, and the lifetime figures.

use crate::{
    driver::{Driver, P, setup},
    home::Home,
};
use coilfire_shell::Key;

fn figure(driver: &Driver, name: &str) -> String {
    driver.list().rows.iter().find(|row| row.button.label == name).unwrap().values[0].clone()
}

#[test]
fn a_feat_is_announced_once_even_if_it_was_begun_before_a_continue() {
    let home = Home::default();
    let mut first = home.launch(setup("snake", "classic"));
    while first.game().score(0) < 160 {
        first.steer_well();
    }
    first.shell.close();
    assert!(home.archive().trophies().is_empty());
    let mut driver = home.launch(None);
    driver.click("Continue");
    while driver.game().score(0) < 170 {
        driver.steer_well();
    }
    assert_eq!(driver.shell.notice(), Some("★ Trophy: Full grown"));
    driver.tap(P).click("Menu").wait_ms(2000);
    assert_eq!(home.launch(None).click("Continue").shell.notice(), None);

    driver.click("Continue").score_and_crash(170).click("Name").tap(Key::Char('z')).tap(Key::Enter);
    let list = driver.click("Menu").click("Trophies").list();
    assert_eq!(list.tab.unwrap(), "1 of 38 earned");
    assert_eq!(figure(driver.tap(Key::Right), "Games played"), "1");
    let apples = figure(&driver, "Apples eaten");
    assert_eq!(driver.tap(Key::Right).list().chart, [10 * apples.parse::<u32>().unwrap()]);
}

#[test]
fn changed_rules_and_the_computer_earn_nothing_and_the_board_says_so() {
    let home = Home::default();
    let mut driver = home.launch(setup("snake", "classic").with_rule("growth", 17));
    assert_eq!(driver.board().status.note, "No record: changed rules");
    assert_eq!(driver.eat_and_crash().verdict().unwrap().notes, ["No record: changed rules"]);
    driver
        .click("Menu")
        .click("You play")
        .click("Play")
        .until(|it| it.verdict().is_some() || it.game().score(0) > 170);
    assert!(home.archive().trophies().is_empty());
}

#[test]
fn a_look_shows_only_once_it_is_unlocked_and_changes_no_game() {
    let home = Home::with("settings.toml", "skin = 'Ember'\ntheme = 'lcd'");
    let looks = |home: &Home| {
        let driver = home.launch(setup("snake", "classic"));
        assert_eq!(driver.game().hash(), Driver::waiting(setup("snake", "classic")).game().hash());
        (driver.board().params.skin, driver.shell.wants_lcd())
    };
    for (earned, expected) in [
        (["made-up", "also-made-up", "full-grown"], (0, false)),
        (["duellist", "exorcist", "usurper"], (1, false)),
        (["hat-trick", "full-week", "last-word"], (1, true)),
    ] {
        earned.iter().for_each(|id| home.write(&format!("trophies/{id}"), ""));
        assert_eq!(looks(&home), expected);
    }
    assert_eq!(home.launch(setup("snake", "duel")).board().params.skin, 0);
    assert_eq!(figure(home.launch(None).click("Settings").click("Skin"), "Skin"), "Classic");
}
