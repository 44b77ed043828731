//! Choosing and deleting the player's own levels.

use crate::{driver::Driver, home::Home};
use coilfire_shell::{Key, Screen};

fn two_levels() -> (Home, Driver) {
    let home = Home::default();
    for name in ["One", "Two"] {
        let map = "..........\n...>......\n..........\n";
        home.write(&format!("levels/{name}.txt"), format!("game: snake\nname: {name}\n\n{map}"));
    }
    let mut driver = home.launch(None);
    driver.click("Levels");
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

#[test]
fn the_players_own_levels_are_one_step_from_a_campaigns() {
    let (_, mut driver) = two_levels();
    assert!(!driver.click("Back").click("Mazes").click("Levels").offers("One"));
    assert!(driver.click("Yours").offers("One"));
    assert!(driver.tap(Key::Tab).tap(Key::Char('y')).offers("One"));
}

#[test]
fn a_level_that_has_changed_since_it_was_shown_is_not_deleted() {
    let (home, mut driver) = two_levels();
    driver.click("Delete");
    home.write("levels/One.txt", "game: snake\nname: Newer\n\n......\n...>..\n......\n");
    assert!(driver.click("Delete").offers("Newer"));
}

#[test]
fn an_unfinished_level_has_its_name_and_picture_and_opens_in_the_editor() {
    let home = Home::with("levels/a.txt", "game: snake\nname: No start\n\n.#..\n....\n");
    let mut driver = home.launch(None);
    let Screen::Gallery(gallery) = driver.click("Levels").shell.screen() else { panic!() };
    assert_eq!(gallery.thumbnails[0].sketch.unwrap().boxes.len(), 1);
    assert_eq!(driver.click("No start").map(), ".#.. ....");
}

#[test]
fn a_file_managers_files_are_no_levels() {
    let home = Home::default();
    for name in [".DS_Store", "._a.txt", "Thumbs.db", "desktop.ini", "Icon\r", "a.txt~"] {
        home.write(&format!("levels/{name}"), "?");
    }
    assert!(home.archive().own_levels().is_empty());
}
