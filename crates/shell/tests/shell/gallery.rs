//! Choosing and deleting the player's own levels.

use crate::{driver::Driver, home::Home};
use coilfire_shell::Key;

fn two_levels() -> (Home, Driver) {
    let home = Home::default();
    for name in ["One", "Two"] {
        let map = "..........\n...>......\n..........\n";
        home.write(&format!("levels/{name}.txt"), format!("game: snake\nname: {name}\n\n{map}"));
    }
    let mut driver = home.launch(None);
    // The player's own come last, and so just before the first.
    driver.click("Levels").tap(Key::Left).tap(Key::Left);
    (home, driver)
}

#[test]
fn a_click_chooses_a_level_and_a_second_plays_it() {
    let (_, mut driver) = two_levels();
    assert!(driver.click("Two").button("Two").focused && driver.shell.game().is_none());
    assert!(driver.click("Two").is_waiting());
}

#[test]
fn a_level_is_deleted_only_when_the_player_confirms_it() {
    let (home, mut driver) = two_levels();
    assert!(driver.click("Two").tap(Key::Char('d')).tap(Key::Enter).offers("Two"));
    assert!(!driver.click("Delete").click("Delete").offers("Two") && driver.offers("One"));
    let names: Vec<_> = home.archive().own_levels().into_iter().map(|file| file.name).collect();
    assert_eq!(names, ["levels/One.txt"]);
}

#[test]
fn a_built_in_level_cannot_be_deleted() {
    let mut driver = Driver::menu();
    assert!(!driver.click("Levels").offers("Delete"));
    assert_eq!(driver.tap(Key::Char('d')).shell.title(), "Levels - Coilfire");
}
