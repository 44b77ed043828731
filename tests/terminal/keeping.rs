//! The player's files on a real disk, however the program ends.

use crate::driver::*;
use coilfire_core::Rng;
use coilfire_replay::{MAX_TICKS, Replay};
use std::{
    fs,
    os::unix::fs::{PermissionsExt, symlink},
    path::Path,
    thread,
    time::{Duration, Instant},
};
use tempfile::TempDir;

fn replay_at(path: &Path) -> Option<Replay> {
    let replay = Replay::from_bytes(&fs::read(path).ok()?, Default::default()).unwrap();
    coilfire_session::Session::verify(Default::default(), replay.clone()).unwrap();
    Some(replay)
}

fn tank_save(home: &Path) -> Option<Replay> {
    replay_at(&home.join("saves/tanks-classic.replay"))
}

/// Continues the saved battle, and ends it for good with no tick played. What is then recorded
/// is the tick that Continue came back to.
fn tick_continued_at(home: &Path) -> u64 {
    let mut terminal = Launch::new("").home(home).start();
    terminal.click("Continue").see(READY).send("p").click("Restart").see(READY).send(CTRL_C).exit();
    let recent = fs::read_dir(home.join("recent")).unwrap().next().unwrap().unwrap();
    replay_at(&recent.path()).unwrap().outcome.ticks
}

#[test]
fn continue_is_at_the_same_tick_after_quit_ctrl_c_and_sigterm() {
    let endings: [fn(&mut Terminal) -> &mut Terminal; _] = [
        |terminal| terminal.send("p").click("Menu").click("Quit"),
        |terminal| terminal.send(CTRL_C),
        |terminal| terminal.signal("TERM"),
    ];
    for end in endings {
        let home = TempDir::new().unwrap();
        let mut terminal = Launch::new(FIRING_RANGE).home(home.path()).start();
        assert!(end(terminal.play()).exit().success());
        let saved = tank_save(home.path()).unwrap().outcome.ticks;
        assert!(saved > 0);
        assert_eq!(tick_continued_at(home.path()), saved);
    }
}

#[test]
fn continue_is_at_the_last_timed_save_after_a_kill() {
    let home = TempDir::new().unwrap();
    let mut terminal = Launch::new(FIRING_RANGE).home(home.path()).start();
    terminal.play().wait_for("a save", |_| tank_save(home.path()));
    terminal.kill();
    let saved = tank_save(home.path()).unwrap().outcome.ticks;
    assert_eq!(tick_continued_at(home.path()), saved);
}

#[test]
fn play_records_its_game() {
    let home = TempDir::new().unwrap();
    let script = format!("cd \"$COILFIRE_HOME\"; exec \"$0\" {FIRING_RANGE} --mute --record a");
    Launch::script(&script).home(home.path()).start().play().send(CTRL_C).exit();
    assert_eq!(replay_at(&home.path().join("a")).unwrap(), tank_save(home.path()).unwrap());
}

#[test]
fn a_home_that_cannot_be_made_is_reported_once_and_play_goes_on() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut terminal = Launch::new(FIRING_RANGE).home(&file.path().join("home")).start();
    terminal.see("Cannot").see_no("Cannot").play().send("p").click("Menu");
    assert!(terminal.click("Continue").see(READY).send(CTRL_C).exit().success());
    assert_eq!(terminal.transcript().matches("Cannot").count(), 1);
}

/// The files that are being written, or were when their process was killed.
fn partial_files(home: &Path) -> usize {
    let folders = ["", "saves", "recent"].map(|folder| fs::read_dir(home.join(folder)));
    let files = folders.into_iter().flatten().flatten().flatten();
    files.filter(|file| file.file_name().to_string_lossy().contains("partial")).count()
}

/// Each run rewrites the settings, moves the last save to the recent games, and saves its own.
#[test]
fn a_kill_at_200_moments_around_the_writes_leaves_the_old_data_or_the_new() {
    let launch = |home: &Path, seed: u64| {
        let mut terminal =
            Launch::new(&format!("play snake --set speed=1 --seed {seed}")).home(home).start();
        terminal.see(READY);
        terminal
    };
    let (save, settings) = ("saves/snake-classic.replay", "settings.toml");
    let first = TempDir::new().unwrap();
    launch(first.path(), 1).send(" gp").see("PAUSED").send(CTRL_C).exit();
    let old_settings = fs::read_to_string(first.path().join(settings)).unwrap();
    let new_settings = old_settings.replace("grid = false", "grid = true");
    assert_ne!(old_settings, new_settings);

    let mut rng = Rng::new(200);
    for moment in 0..200 {
        let folder = TempDir::new().unwrap();
        let home = folder.path();
        fs::create_dir(home.join("saves")).unwrap();
        for name in [save, settings, "last.toml"] {
            fs::copy(first.path().join(name), home.join(name)).unwrap();
        }
        let saved_seed = || replay_at(&home.join(save)).unwrap().setup.seed;
        let mut terminal = launch(home, 2);
        terminal.send(" gp");
        // A disk's speed is unknown, so each moment counts from the sight of one of the writes.
        let writes_done = || {
            let new = fs::read_to_string(home.join(settings)).unwrap() == new_settings;
            u32::from(new) + u32::from(home.join("recent").exists())
        };
        let (skipped, start) = (rng.below(3), Instant::now());
        while (writes_done() < skipped || partial_files(home) == 0) && saved_seed() == 1 {
            assert!(start.elapsed() < PATIENCE, "nothing was saved");
            thread::yield_now();
        }
        thread::sleep(Duration::from_micros(rng.below(50).pow(2).into()));
        terminal.kill();

        let found = fs::read_to_string(home.join(settings)).unwrap();
        assert!(found == old_settings || found == new_settings, "moment {moment}: {found}");
        let recent = fs::read_dir(home.join("recent")).into_iter().flatten().flatten();
        let recent = recent.filter(|file| file.path().extension().is_some());
        let mut seeds: Vec<_> =
            recent.map(|it| replay_at(&it.path()).unwrap().setup.seed).collect();
        seeds.push(saved_seed());
        assert!(matches!(seeds[..], [1] | [1, 1] | [1, 2]), "moment {moment}: {seeds:?}");
        println!("moment {moment}: games {seeds:?}, {} cut short", partial_files(home));
    }
}

#[test]
fn a_linked_or_read_only_settings_file_is_left_as_it_is() {
    let home = TempDir::new().unwrap();
    let (link, target) = (home.path().join("settings.toml"), home.path().join("dotfile"));
    fs::write(&target, "volume = 300\n").unwrap();
    fs::set_permissions(&target, fs::Permissions::from_mode(0o444)).unwrap();
    symlink(&target, &link).unwrap();
    let mut terminal = Launch::new("play snake").home(home.path()).start();
    terminal.see("volume").send("g").send(CTRL_C).exit();
    assert!(terminal.transcript().contains("A change of settings could not be saved"));
    assert!(link.is_symlink());
    assert_eq!(fs::read_to_string(link).unwrap(), "volume = 300\n");
}

#[test]
fn a_save_that_takes_minutes_to_play_through_can_be_cancelled_and_does_not_block_a_signal() {
    let tanks = coilfire_games::find("tanks").unwrap().default_mode().setup();
    let setup =
        tanks.with_rule("enemy_damage", 0).with_rule("enemies", 40).with_rule("enemy_fire_odds", 1);
    let mut save = Replay::begin(setup.clone(), &*coilfire_games::start(&setup).unwrap());
    (0..MAX_TICKS).for_each(|_| save.inputs.push(&[]));
    save.outcome.ticks = MAX_TICKS;
    let home = TempDir::new().unwrap();
    fs::create_dir(home.path().join("saves")).unwrap();
    fs::write(home.path().join("saves/tanks-classic.replay"), save.to_bytes().unwrap()).unwrap();

    let mut terminal = Launch::new("").home(home.path()).start();
    terminal.click("Tank War").click("Continue").see("% done").click("Cancel").click("Continue");
    assert!(terminal.see("% done").signal("TERM").exit().success());
    assert!(home.path().join("saves/tanks-classic.replay").exists());
}

#[test]
fn the_files_of_a_game_from_outside_are_left_alone() {
    let stored = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/stored/home-pong");
    let home = TempDir::new().unwrap();
    let mut replays = Vec::new();
    for folder in ["", "saves", "recent", "scores/pong-classic"] {
        fs::create_dir_all(home.path().join(folder)).unwrap();
        for entry in fs::read_dir(stored.join(folder)).unwrap() {
            let name = Path::new(folder).join(entry.unwrap().file_name());
            if stored.join(&name).is_file() {
                fs::copy(stored.join(&name), home.path().join(&name)).unwrap();
                replays.extend((!folder.is_empty()).then_some(name));
            }
        }
    }

    // A notice would cover the hints.
    let mut terminal = Launch::new("").home(home.path()).start();
    terminal.see("Arrows choose").click("Scores").click("Back").click("Settings");
    terminal.click("High contrast").click("Back").click("Play ").play();
    assert!(terminal.send(CTRL_C).exit().success());
    assert!(!terminal.transcript().contains("pong"));

    for name in replays {
        assert_eq!(fs::read(home.path().join(&name)).ok(), fs::read(stored.join(&name)).ok());
    }
    let settings = fs::read_to_string(home.path().join("settings.toml")).unwrap();
    let settings: toml::Value = toml::from_str(&settings).unwrap();
    assert_eq!(settings["high_contrast"], true.into());
    assert!(settings["games"]["pong"]["keys"]["green"]["up"].to_string().contains('Q'));
}
