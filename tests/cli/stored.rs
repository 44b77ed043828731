//! What a release stored still opens. The files in `tests/stored` are never made again.

use crate::sandbox::Sandbox;
use coilfire_replay::Replay;
use coilfire_session::Session;
use coilfire_shell::{
    Command, Event, Options, Screen, Shell,
    store::{Archive, MemoryStore},
};
use serde_json::{Value, json};
use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

/// Every file below a folder of `tests/stored`, by its name from there.
fn stored(folder: &str) -> BTreeMap<String, Vec<u8>> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/stored").join(folder);
    let (mut files, mut paths) = (BTreeMap::new(), Vec::<PathBuf>::from([root.clone()]));
    while let Some(path) = paths.pop() {
        if path.is_dir() {
            paths.extend(fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path()));
        } else {
            let name = path.strip_prefix(&root).unwrap().to_string_lossy().replace('\\', "/");
            files.insert(name, fs::read(path).unwrap());
        }
    }
    files
}

#[test]
fn every_stored_game_plays_to_the_hash_in_its_name() {
    for (name, bytes) in stored("replays") {
        let last = Sandbox::with_file("game", bytes).run("replay game --verify", "").last_state();
        let hash = last["hash"].as_str().unwrap();
        assert!(name.ends_with(&format!("-{hash}.replay")), "{name} ends on {hash}");
    }
}

#[test]
fn every_mode_has_a_stored_game() {
    let files = stored("replays").into_values();
    let setups: Vec<_> =
        files.map(|bytes| Replay::from_bytes(&bytes, Default::default()).unwrap().setup).collect();
    for mode in coilfire_games::GAMES.iter().flat_map(|game| game.modes) {
        let (game, mode) = (mode.game, mode.id);
        assert!(
            setups.iter().any(|setup| setup.game == game && setup.mode == mode),
            "add tests/stored/replays/{game}-{mode}-HASH.replay, as tests/stored/README.md says"
        );
    }
}

#[test]
fn a_stored_game_clears_every_level_of_the_mazes_and_of_sprint() {
    let files = stored("replays").into_values();
    let replays: Vec<_> =
        files.map(|bytes| Replay::from_bytes(&bytes, Default::default()).unwrap()).collect();
    for (game, mode) in [("snake", "mazes"), ("sprint", "classic")] {
        let whole = coilfire_games::find(game).unwrap().mode(mode).unwrap().setup();
        let clears = |replay: &Replay| {
            let as_built = whole.rules.iter().all(|(name, value)| {
                replay.setup.rules.get(name).is_none_or(|stored| stored == value)
            });
            as_built
                && replay.setup.levels == whole.levels
                && replay.outcome.status == coilfire_core::Status::Won
        };
        assert!(replays.iter().any(clears), "{game} {mode}");
    }
}

#[test]
fn stored_games_clear_every_stage_of_the_tank_campaign() {
    let game = coilfire_games::find("tanks").unwrap();
    let stages = game.mode("campaign").unwrap().levels;
    let mut cleared = std::collections::BTreeSet::new();
    for bytes in stored("replays").into_values() {
        let replay = Replay::from_bytes(&bytes, Default::default()).unwrap();
        if replay.setup.levels == stages {
            let mut session = Session::from_replay(Default::default(), replay).unwrap();
            while session.tick_from_log(&mut ()).is_some() {
                cleared
                    .extend(session.game().cleared_level().map(|cleared| cleared.level as usize));
            }
        }
    }
    assert_eq!(cleared, (1..=stages.len()).collect());
}

#[test]
fn the_scores_of_0_1_are_printed() {
    let sandbox = Sandbox::new();
    for (name, bytes) in stored("home-0.1") {
        let path = sandbox.path("home").join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    let in_zone = |zone| {
        let output = sandbox.command("scores").env("TZ", zone).output().unwrap();
        String::from_utf8(output.stdout).unwrap()
    };
    #[cfg(unix)]
    assert_ne!(in_zone("<+14>-14"), in_zone("<-12>12"), "the date is not the local one");
    let text = in_zone("UTC");
    assert!(
        text.contains("normal speed\n  1. ZOE               10  2026-12-25  seed 34"),
        "{text}"
    );
    let mut printed = sandbox.run("scores --json", "").last_state();
    let replay = printed["tables"][0]["scores"][0]["replay"].take();
    let score =
        json!({"name": "ZOE", "score": 10, "date": "2026-12-25", "seed": 34, "replay": null});
    let table = json!({"game": "snake", "mode": "classic", "speed": "normal", "scores": [score]});
    assert_eq!(printed, json!({ "tables": [table] }));
    let replay =
        Replay::from_bytes(&fs::read(replay.as_str().unwrap()).unwrap(), Default::default())
            .unwrap();
    assert_eq!(
        Session::verify(Default::default(), replay).unwrap().game().hash(),
        0x3942_6965_61ff_b1e5
    );
}

#[test]
fn the_save_settings_and_recent_games_of_0_1_open_and_stay_as_they_are() {
    let store = Arc::new(MemoryStore::default());
    *store.files() = stored("home-0.1");
    let mut shell =
        Shell::new(Options { store: Some(store.clone()), ..Options::default() }).unwrap();
    shell.handle(Event::Click(Command::Continue), Duration::ZERO);
    assert_eq!(shell.game().unwrap().hash(), 0xa887_cd7a_bdb8_9f34);
    shell.handle(Event::Click(Command::Pause), Duration::ZERO);
    shell.handle(Event::Click(Command::Settings), Duration::ZERO);
    let Screen::List(settings) = shell.screen() else { panic!("no settings are showing") };
    let values: Vec<_> = settings.rows[..3].iter().map(|row| &row.values[0]).collect();
    assert_eq!(values, ["ZOE", "80%", "Fast"]);
    assert_eq!(Archive::new(store.clone(), Default::default()).recent()[0].seed, 34);
    assert!(shell.notice().is_none() && shell.close().is_empty());
    assert_eq!(*store.files(), stored("home-0.1"));
}

#[test]
fn the_progress_level_and_draft_of_0_1_open() {
    let store = Arc::new(MemoryStore::default());
    *store.files() = stored("home-0.1");
    let (archive, snake) =
        (Archive::new(store.clone(), Default::default()), coilfire_games::find("snake").unwrap());
    let best = archive.progress(snake.mode("mazes").unwrap()).best(1).unwrap();
    assert_eq!((best.score, best.time), (60, Duration::from_millis(14_250)));

    let file = archive.own_levels().remove(0);
    assert_eq!(coilfire_games::Level::read(&file.read().unwrap().unwrap()).unwrap().name(), "Mine");
    let mut shell = Shell::new(Options { store: Some(store), ..Options::default() }).unwrap();
    // Its draft does not say which version of the file it is of, so it is a tile: the first.
    for command in [Command::PickGame(0), Command::Levels, Command::Levels, Command::Row(0)] {
        shell.handle(Event::Click(command), Duration::ZERO);
    }
    let Screen::Editor(editor_screen) = shell.screen() else { panic!("no editor is showing") };
    assert_eq!(String::from_iter(&editor_screen.cells[16..]), ".....##.");
}

#[test]
fn the_daily_scores_of_0_1_are_listed_by_their_days() {
    let sandbox = Sandbox::new();
    let folder = sandbox.path("home/scores/snake-daily");
    fs::create_dir_all(&folder).unwrap();
    for (name, bytes) in stored("daily-0.1") {
        fs::write(folder.join(name), bytes).unwrap();
    }
    let scores = sandbox.run("scores --json", "").last_state();
    let summary = |table: &Value| {
        let scores = table["scores"].as_array().unwrap();
        assert!(scores.iter().all(|it| Path::new(it["replay"].as_str().unwrap()).exists()));
        (table["day"].clone(), scores.len())
    };
    let tables: Vec<_> = scores["tables"].as_array().unwrap().iter().map(summary).collect();
    assert_eq!(tables, [("2026-12-24".into(), 2), ("2026-12-23".into(), 1), (Value::Null, 1)]);
}
