//! No stroke is lost to another copy of the game, another program or the disk.

use crate::{
    driver::Driver,
    editor::{FILE, SMALL, editing},
    home::Home,
};
use coilfire_games::GAMES;
use coilfire_shell::{
    Key,
    screen::MARK,
    store::{LevelFile, MemoryStore, Store},
};
use std::{
    io::{self, ErrorKind},
    sync::{Arc, Mutex},
};

const OTHER: &str = "game: snake\nname: Other\n\n........\n...>....\n........\n";

/// The number of walls in each file of a folder, in ascending order.
fn walls(home: &Home, folder: &str) -> Vec<usize> {
    let count = |name: String| home.read(&name).iter().filter(|&&byte| byte == b'#').count();
    let mut counts: Vec<_> = home.0.list(folder).unwrap().into_iter().map(count).collect();
    counts.sort();
    counts
}

/// Refuses to write the files whose names begin in a certain way.
struct Refusing(Arc<MemoryStore>, Mutex<Option<(&'static str, ErrorKind)>>);

impl Store for Refusing {
    fn read(&self, name: &str, limit: usize) -> io::Result<Option<Vec<u8>>> {
        self.0.read(name, limit)
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        match *self.1.lock().unwrap() {
            Some((start, kind)) if name.starts_with(start) => Err(kind.into()),
            _ => self.0.write(name, bytes),
        }
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        self.0.rename(from, to)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.0.remove(name)
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        self.0.list(folder)
    }
}

fn refusing(home: &Home, start: &'static str, kind: ErrorKind) -> (Driver, Arc<Refusing>) {
    let store = Arc::new(Refusing(home.0.clone(), Some((start, kind)).into()));
    let mut driver = Driver::launch(None, |options| options.store = Some(store.clone()));
    driver.shell.edit(LevelFile { store: store.clone(), name: FILE.into() }, GAMES[0]).unwrap();
    (driver, store)
}

#[test]
fn two_editors_on_new_levels_have_a_draft_each() {
    let home = Home::default();
    let [mut first, mut second] = [(); 2].map(|()| home.launch(None));
    first.click("Editor");
    second.click("Editor").stroke(&[(0, 0), (1, 0)]);
    first.stroke(&[(0, 0)]);
    assert_eq!(walls(&home, "drafts"), [1, 2]);
    first.tap(Key::Escape).click("Discard");
    assert_eq!(walls(&home, "drafts"), [2]);
}

#[test]
fn a_draft_that_another_copy_takes_away_is_written_again() {
    let home = Home::with(FILE, SMALL);
    let mut first = editing(&home);
    first.stroke(&[(0, 0)]);
    editing(&home).tap(Key::Escape).click("Discard");
    assert!(walls(&home, "drafts").is_empty());
    // This one gets the name that the first had.
    editing(&home).stroke(&[(0, 5), (2, 5)]);
    first.wait_ms(1000);
    assert_eq!(walls(&home, "drafts"), [1, 3]);
}

#[test]
fn a_pen_that_keys_hold_down_is_in_the_draft() {
    let home = Home::with(FILE, SMALL);
    editing(&home).tap(Key::Enter).tap(Key::Right).tap(Key::Right);
    assert_eq!(walls(&home, "drafts"), [3]);
}

#[test]
fn an_old_draft_stays_off_a_rewritten_file_and_is_saved_beside_it() {
    let home = Home::with(FILE, SMALL);
    let drawn = editing(&home).stroke(&[(0, 0)]).map();
    home.write(FILE, OTHER);
    let mut driver = editing(&home);
    assert!(!driver.map().contains('#') && driver.shell.notice().unwrap().contains("earlier"));
    assert_eq!(driver.tap(Key::Escape).click("Levels").click("Small").map(), drawn);
    driver.type_in("s");
    assert_eq!(home.read(FILE), OTHER.as_bytes());
    assert_eq!((walls(&home, "levels"), walls(&home, "drafts")), (vec![0, 1], vec![]));
}

#[test]
fn a_draft_of_an_unchanged_file_is_saved_to_that_file() {
    let home = Home::with(FILE, SMALL);
    editing(&home).stroke(&[(0, 0)]);
    home.launch(None).click("Levels").tap(Key::Enter).type_in("s");
    assert_eq!((walls(&home, "levels"), walls(&home, "drafts")), (vec![1], vec![]));
}

#[test]
fn the_menu_points_to_a_draft_which_is_deleted_only_after_asking() {
    let home = Home::default();
    let drawn = home.launch(None).click("Editor").stroke(&[(0, 0)]).map();
    assert_eq!(home.launch(None).click("Editor").click("Continue it").map(), drawn);
    let mut driver = home.launch(None);
    assert!(!driver.click("Editor").click("New level").map().contains('#'));
    assert!(driver.tap(Key::Escape).button("Levels").label.ends_with(MARK));
    assert!(!driver.click("Tank War").button("Levels").label.ends_with(MARK));
    driver.click("Snake").click("Levels").click("Delete").click("Keep");
    assert_eq!(walls(&home, "drafts"), [1]);
    driver.click("Delete").click("Delete").click("Back");
    assert_eq!(driver.button("Levels").label, "Levels");
}

#[test]
fn saving_over_a_changed_file_asks_and_keeps_both_versions() {
    for (answer, other) in [("Keep both", FILE), ("Replace", "levels/small-1.txt")] {
        let home = Home::with(FILE, SMALL);
        let mut driver = editing(&home);
        home.write(FILE, OTHER);
        driver.stroke(&[(0, 0)]).type_in("s").click("Cancel");
        assert_eq!(walls(&home, "levels"), [0]);
        assert!(driver.tap(Key::Escape).click("Save").click(answer).is_at_menu());
        assert_eq!(home.read(other), OTHER.as_bytes());
        assert_eq!((walls(&home, "levels"), walls(&home, "drafts")), (vec![0, 1], vec![]));
    }
}

#[test]
fn a_read_only_level_is_saved_as_a_copy() {
    let home = Home::with(FILE, SMALL);
    let (mut driver, _) = refusing(&home, FILE, ErrorKind::PermissionDenied);
    driver.stroke(&[(0, 0)]).type_in("s").click("Save a copy").stroke(&[(1, 0)]).type_in("s");
    assert_eq!(walls(&home, "levels"), [0, 2]);
}

#[test]
fn a_draft_that_is_not_written_is_shown_as_such_and_tried_again() {
    let home = Home::with(FILE, SMALL);
    let (mut driver, store) = refusing(&home, "", ErrorKind::StorageFull);
    assert_eq!(driver.stroke(&[(0, 0)]).editor_screen().status, "No draft! Wall at 0, 0");
    *store.1.lock().unwrap() = None;
    assert_eq!(driver.wait_ms(2100).editor_screen().status, "Wall at 0, 0");
    assert_eq!(walls(&home, "drafts"), [1]);
}

#[test]
fn closing_on_a_full_disk_does_not_say_that_the_work_is_kept() {
    let (mut driver, _) = refusing(&Home::with(FILE, SMALL), "", ErrorKind::StorageFull);
    let problems = driver.stroke(&[(0, 0)]).problems().join("\n");
    assert!(problems.contains("editor could not be saved") && !problems.contains("kept"));
}

#[test]
fn the_401st_level_is_listed_and_a_full_folder_refuses_another() {
    let home = Home::default();
    (1..5000).for_each(|number| home.write(&format!("levels/a{number}.txt"), OTHER));
    let save = || {
        let mut driver = home.launch(None);
        driver.click("Editor").stroke(&[(0, 0)]).type_in("s").shell.notice().unwrap().to_owned()
    };
    assert!(save().starts_with("Saved as"));
    assert_eq!(home.archive().own_levels().last().unwrap().name, "levels/new-level-1.txt");
    assert_eq!(save(), "levels is full, with 5000 levels. Delete one first.");
    assert_eq!(walls(&home, "drafts"), [1]);
}
