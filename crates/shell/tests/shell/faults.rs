//! Damaged files, files from the future, and disks that fail.

use crate::{
    driver::{Driver, firing_range, setup},
    home::{Home, SNAKE_SAVE, snake_game},
};
use coilfire_shell::{
    Key,
    store::{Archive, MemoryStore, Store, Table},
};
use std::{collections::BTreeSet, io, sync::Arc};

/// One file of each kind, and a second score.
fn lived_in() -> Home {
    let home = Home::default();
    for apples in [1, 3] {
        home.archive().retire(&snake_game(apples));
    }
    home.launch(setup("snake", "classic")).tap(Key::Space).tap(Key::Char('g')).shell.close();
    home
}

#[test]
fn each_damaged_file_is_named_once_and_kept_aside_and_costs_nothing_in_the_others() {
    let whole = lived_in().0.files().clone();
    assert_eq!(whole.len(), 8, "{:?}", whole.keys());
    for name in whole.keys().filter(|name| *name != "settings.toml") {
        let torn = [&whole[name][..whole[name].len() / 2], &[0; 9]].concat();
        for damage in [&b""[..], b"\x1b[2J\xff\0 = ", &torn] {
            let home = lived_in();
            home.write(name, damage);
            let problems = home.launch(None).click("Scores").problems();
            assert!(matches!(&problems[..], [only] if only.contains(name)), "{problems:?}");
            assert!(!problems[0].contains(char::is_control));
            assert_eq!(home.read(&format!("{name}.damaged-1")), damage);
            for (other, bytes) in whole.iter().filter(|(other, _)| *other != name) {
                assert_eq!(&home.read(other), bytes, "{other}, after damage to {name}");
            }
            assert_eq!(home.launch(None).click("Scores").problems(), [""; 0]);
        }
    }
}

#[test]
fn a_second_damage_does_not_overwrite_the_first() {
    let home = Home::default();
    for damage in ["one", "two"] {
        home.write(SNAKE_SAVE, damage);
        assert!(!home.launch(None).offers("Continue"));
    }
    assert_eq!([1, 2].map(|n| home.read(&format!("{SNAKE_SAVE}.damaged-{n}"))), [b"one", b"two"]);
}

#[test]
fn a_damaged_score_is_rebuilt_from_its_replay() {
    let home = lived_in();
    let before = home.records();
    home.write(&before[0].file, "scribble");
    assert_eq!(home.records(), before);
}

#[test]
fn a_save_that_does_not_play_out_is_set_aside() {
    let home = lived_in();
    let mut save = home.saves().remove(0);
    save.setup.seed += 1;
    home.archive().save(&save);
    let mut driver = home.launch(None);
    assert!(driver.click("Continue").is_at_menu() && !driver.offers("Continue"));
    assert!(driver.problems()[0].contains("does not play out as recorded"));
    assert_eq!(home.read(&format!("{SNAKE_SAVE}.damaged-1")), save.to_bytes().unwrap());
}

#[test]
fn a_file_of_a_newer_version_is_named_and_left_as_it_is_and_the_game_is_still_kept() {
    let content = b"COILFIRE\xff\0\xff\0anything";
    let replay = [content, &crc32fast::hash(content).to_le_bytes()[..]].concat();
    let toml = b"version = 99\nvolume = 'loud'".to_vec();
    for (name, bytes) in [
        (SNAKE_SAVE, &replay),
        ("scores/snake-classic/future.replay", &replay),
        ("settings.toml", &toml),
        ("last.toml", &toml),
    ] {
        let home = Home::with(name, bytes);
        let mut driver = home.launch(setup("snake", "classic"));
        let notice = driver.shell.notice().unwrap();
        assert!(notice.contains(name) && notice.contains("newer version"), "{notice}");
        driver.tap(Key::Space).tap(Key::Char('g')).shell.close();
        assert_eq!(home.saves().len() + home.archive().recent().len(), 1);
        driver.eat_and_crash().shell.close();
        assert_eq!((&home.read(name), home.scores().len()), (bytes, 1));
    }
}

/// It can be read, but takes nothing new.
struct Unwritable(Arc<MemoryStore>, io::ErrorKind);

impl Store for Unwritable {
    fn read(&self, name: &str, limit: usize) -> io::Result<Option<Vec<u8>>> {
        self.0.read(name, limit)
    }

    fn write(&self, _: &str, _: &[u8]) -> io::Result<()> {
        Err(self.1.into())
    }

    fn rename(&self, _: &str, _: &str) -> io::Result<()> {
        Err(self.1.into())
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.0.remove(name)
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        self.0.list(folder)
    }
}

/// Another copy of the game drops each score just after this one has listed it.
struct Raced(Arc<MemoryStore>);

impl Store for Raced {
    fn read(&self, name: &str, limit: usize) -> io::Result<Option<Vec<u8>>> {
        self.0.read(name, limit)
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.0.write(name, bytes)
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        self.0.rename(from, to)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.0.remove(name)
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        let names = self.0.list(folder);
        self.0.files().retain(|name, _| !name.starts_with("scores/"));
        names
    }
}

#[test]
fn a_score_that_another_copy_has_just_dropped_is_not_brought_back() {
    let (home, game) = (Home::default(), snake_game(1));
    home.archive().retire(&game);
    assert_eq!(home.scores(), [game.score()]);
    let raced = Archive::new(Arc::new(Raced(home.0.clone())), Default::default());
    assert_eq!(raced.scores(&Table::of(&game, Default::default()).unwrap()), []);
    assert_eq!(home.records(), []);
}

#[test]
fn a_full_or_read_only_disk_is_reported_once_and_play_goes_on_and_nothing_is_dropped() {
    for kind in [io::ErrorKind::StorageFull, io::ErrorKind::ReadOnlyFilesystem] {
        let home = lived_in();
        let (before, store) = (home.0.files().clone(), Arc::new(Unwritable(home.0.clone(), kind)));
        let launch = |setup| Driver::launch(Some(setup), |it| it.store = Some(store.clone()));
        let mut driver = launch(firing_range());
        let notices = driver.tap(Key::Space).watch(600, |it| it.shell.notice().map(String::from));
        let told: Vec<_> = notices.chunk_by(Option::eq).filter_map(|run| run[0].clone()).collect();
        assert!(matches!(&told[..], [only] if only.contains(&kind.to_string())), "{told:?}");
        assert_eq!(
            driver.problems(),
            ["A game in progress", "The play history"]
                .map(|what| format!("{what} could not be saved, and is lost."))
        );
        launch(setup("snake", "classic")).eat_and_crash().shell.close();
        assert_eq!(*home.0.files(), before);
    }
}

#[test]
fn a_name_from_a_file_is_shown_without_its_control_characters() {
    let (home, mut game) = (Home::default(), snake_game(1));
    game.about.name = "\x1b[2J\u{9b}A\u{202e}\r\n\x07B and far too long".into();
    home.archive().retire(&game);
    home.write("settings.toml", r#"name = "\u001b[2J\u009bA\u202e\r\nB and far too long""#);
    let mut driver = home.launch(None);
    let in_scores = driver.click("Scores").list().rows[0].button.label.replace(" 1.  ", "");
    let in_settings = driver.click("Back").click("Settings").list().rows[0].values[0].clone();
    assert_eq!(BTreeSet::from([&*in_scores, &*in_settings]), ["[2JAB and fa"].into());
}
