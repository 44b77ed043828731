//! `--record`, `replay` and `scores`.

use crate::sandbox::{Sandbox, idle, run};
use coilfire_replay::Replay;
use std::fs;

const KEYS: &str = "[{\"move\": \"down\", \"fire\": true}]\n[]\n[{\"move\": \"left\"}]\n[]\n";

/// A folder with `game.replay` in it.
pub fn recorded(setup: &str, input: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.run(&format!("sim {setup} --record game.replay"), input).text();
    sandbox
}

fn bytes_of(setup: &str) -> Vec<u8> {
    fs::read(recorded(setup, &idle(50)).path("game.replay")).unwrap()
}

#[test]
fn states_prints_what_sim_printed_and_verify_the_last_of_it_in_every_mode() {
    for mode in coilfire_games::GAMES.iter().flat_map(|game| game.modes) {
        let (setup, keys) = (format!("{} --mode {} --seed 5", mode.game, mode.id), KEYS.repeat(30));
        let (printed, sandbox) =
            (run(&format!("sim {setup}"), &keys).text(), recorded(&setup, &keys));
        assert_eq!(sandbox.run("replay game.replay --states", "").text(), printed);
        let verified = sandbox.run("replay game.replay --verify", "").text();
        assert_eq!(Some(verified.trim_end()), printed.lines().last());
    }
}

#[test]
fn a_replay_needs_no_rules_file() {
    let sandbox = Sandbox::with_file("mine.toml", "width = 31");
    sandbox.run("sim snake --rules mine.toml --record game.replay", idle(2)).text();
    fs::remove_file(sandbox.path("mine.toml")).unwrap();
    assert_eq!(sandbox.run("replay game.replay --verify", "").last_state()["width"], 31);
}

#[test]
fn what_was_played_before_a_bad_line_is_recorded() {
    let sandbox = Sandbox::new();
    sandbox.run("sim snake --record game.replay", "[]\n[]\noops\n").fails(1, &["line 3"]);
    assert_eq!(sandbox.run("replay game.replay --verify", "").last_state()["tick"], 2);
}

#[test]
fn a_recording_that_could_not_be_written_is_refused_before_the_game() {
    for path in ["nowhere/game.replay", "."] {
        let outcome = run(&format!("sim snake --record {path}"), idle(1));
        assert_eq!(outcome.fails(1, &["cannot write", path]).out, "");
    }
}

#[test]
#[cfg(unix)]
fn a_recording_keeps_a_link_and_the_permissions_of_the_file_that_it_replaces() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let sandbox = Sandbox::new();
    let (link, target) = (sandbox.path("link.replay"), sandbox.path("target.replay"));
    let record = |ticks| {
        sandbox.run("sim snake --record link.replay", idle(ticks)).text();
        assert!(link.is_symlink());
        assert_eq!(sandbox.run("replay target.replay --verify", "").last_state()["tick"], ticks);
    };
    // At first it leads nowhere.
    symlink("target.replay", &link).unwrap();
    record(1);
    fs::set_permissions(&target, fs::Permissions::from_mode(0o600)).unwrap();
    record(2);
    assert_eq!(fs::metadata(&target).unwrap().permissions().mode() & 0o777, 0o600);
}

#[test]
fn a_bad_replay_is_refused_with_the_reason_and_left_as_it_is() {
    let whole = bytes_of("tanks");
    let mut forged = Replay::from_bytes(&whole, Default::default()).unwrap();
    forged.outcome.hash = "\x1b[2J".into();
    let newer = b"COILFIRE\xff\0\x01\0";
    for (bytes, reason) in [
        (vec![], "empty"),
        (b"hello".to_vec(), "not a Coilfire replay"),
        (whole[..99].to_vec(), "cut short"),
        ([&newer[..], &crc32fast::hash(newer).to_le_bytes()].concat(), "newer version"),
        (forged.to_bytes().unwrap(), "does not play out as recorded"),
    ] {
        let sandbox = Sandbox::with_file("bad.replay", &bytes);
        for task in ["", "--verify", "--states", "--export a.gif"] {
            let outcome = sandbox.run(&format!("replay bad.replay {task}"), "");
            let outcome = outcome.fails(1, &["bad.replay", reason]);
            assert!(outcome.out.is_empty() && !outcome.err.contains('\x1b'));
        }
        assert_eq!(fs::read(sandbox.path("bad.replay")).unwrap(), bytes);
    }
    run("replay gone.replay --verify", "").fails(1, &["cannot read gone.replay"]);
}

#[test]
fn scores_in_a_new_home_are_none_and_write_nothing() {
    let sandbox = Sandbox::new();
    assert_eq!(sandbox.run("scores", "").text(), "No scores yet.\n");
    assert_eq!(sandbox.run("scores --json", "").text(), "{\"tables\":[]}\n");
    assert!(!sandbox.path("home").exists());
}

#[test]
fn scores_prints_no_escape_sequence_from_a_name() {
    let (sandbox, mut replay) =
        (Sandbox::new(), Replay::from_bytes(&bytes_of("tanks"), Default::default()).unwrap());
    replay.about.name = "A\x1b[2J\u{9b}\nB".into();
    let folder = sandbox.path("home/scores/tanks-classic");
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join("shared.replay"), replay.to_bytes().unwrap()).unwrap();
    for args in ["scores", "scores --json"] {
        assert!(sandbox.run(args, "").text().contains("A[2JB"));
    }
}

#[test]
fn scores_line_up_under_wide_names() {
    let sandbox = Sandbox::new();
    let mut replay = Replay::from_bytes(&bytes_of("tanks"), Default::default()).unwrap();
    let folder = sandbox.path("home/scores/tanks-classic");
    fs::create_dir_all(&folder).unwrap();
    for (started, name) in (1..).zip(["ZOE", "小明", &"さくら".repeat(4), "김민준", "RENÉ"])
    {
        (replay.about.name, replay.about.started) = (name.into(), started);
        fs::write(folder.join(format!("{started}.replay")), replay.to_bytes().unwrap()).unwrap();
    }
    let printed = sandbox.run("scores", "");
    let printed = printed.text();
    let starts = printed.lines().filter_map(|line| line.split_once("  seed "));
    let widths: Vec<_> = starts.map(|(start, _)| coilfire_locale::columns(start)).collect();
    assert_eq!(widths, [49; 5]);
}
