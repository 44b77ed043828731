//! `cmd:` bots in the arena, well-behaved and not. They are shell scripts.
#![cfg(unix)]

use crate::{
    arena::games_in,
    lifeline::Lifeline,
    sandbox::{Outcome, PATIENCE, Sandbox},
};
use serde_json::{Value, json};
use std::{
    fs,
    os::unix::process::ExitStatusExt,
    process::{Command, Stdio},
    sync::Arc,
};

const UPWARD: &str = r#"while read -r state; do echo '{"move": "up"}'; done"#;
/// No limit that a busy machine could run into.
const UNHURRIED: &str = "--move-ms 50000";
const HURRIED: &str = "--move-ms 100 --start-ms 2000";

fn arena(sandbox: &Sandbox, args: &str, bot: &str) -> Outcome {
    let mut command = sandbox.command(&format!("arena {args} --json"));
    command.args(["--bot", bot]);
    let mut command = assert_cmd::Command::from_std(command);
    let output = command.timeout(PATIENCE).assert().success().get_output().clone();
    Outcome::of(args, output)
}

/// Checks that the script forfeits both of two duels to its rival, and gives what was said.
#[track_caller]
fn forfeits(script: &str, flags: &str, reason: &str) -> (Value, String) {
    let args = format!("snake --mode duel --games 2 --jobs 2 {flags} --bot easy");
    let Outcome { out, err, .. } = arena(&Sandbox::new(), &args, &format!("cmd:{script}"));
    let games = games_in(&out);
    assert_eq!(games.len(), 2);
    for game in &games {
        let forfeit = &game["forfeits"][0];
        let found = json!([game["status"], game["winner"], forfeit["bot"], forfeit["reason"]]);
        assert_eq!(found, json!(["over", 0, 1, reason]), "{script}: {game}");
        assert!(err.contains("forfeited 2 of 2 games, first on seed 1"), "{err}");
    }
    (games[0].clone(), err)
}

#[test]
fn a_bot_reads_what_sim_prints_with_its_seat_and_may_tidy_up_at_the_end() {
    let sandbox = Sandbox::new();
    let bot = format!("cmd:tee seen | {UPWARD}; echo done >end");
    arena(&sandbox, &format!("snake --games 1 {UNHURRIED}"), &bot).text();
    let mut states = sandbox.run("sim snake", "[{\"move\": \"up\"}]\n".repeat(99)).states();
    states.iter_mut().for_each(|state| state["you"] = 0.into());
    let rules = sandbox.run("rules snake --json", "").json();
    for field in ["game", "mode", "rules"] {
        states[0][field] = rules[field].clone();
    }
    let seen = fs::read_to_string(sandbox.path("seen")).unwrap();
    assert_eq!(seen.lines().map(|line| line.parse().unwrap()).collect::<Vec<Value>>(), states);
    assert!(sandbox.path("end").exists());
}

#[test]
fn a_bot_is_told_its_seat_when_the_seats_are_swapped() {
    let (sandbox, args) = (Sandbox::new(), format!("snake --mode duel --bot easy {UNHURRIED}"));
    let out = arena(&sandbox, &args, "cmd:read -r state; echo \"${state##*,}\" >&2").out;
    for game in games_in(&out) {
        assert_eq!(game["forfeits"][0]["stderr"][0], format!("\"you\":{}}}", game["seats"][1]));
    }
}

#[test]
fn a_bot_that_cannot_start_forfeits() {
    let (_, said) = forfeits("./no-such-bot", UNHURRIED, "cannot-start");
    assert!(said.lines().nth(1).unwrap().contains("no-such-bot"), "{said}");
}

#[test]
fn a_bot_that_exits_forfeits_at_that_tick() {
    let (game, said) =
        forfeits("read -r state; echo {}; read -r state; exit 3", UNHURRIED, "exited");
    assert_eq!(game["ticks"], 1);
    assert!(said.contains("exit status: 3"), "{said}");
    forfeits("kill -s KILL $$", UNHURRIED, "exited");
    forfeits("exec >&-; sleep 100", HURRIED, "exited");
    forfeits("sleep 100 & exit", HURRIED, "exited");
}

#[test]
fn a_bot_that_hangs_forfeits() {
    let script = "read -r state; echo {}; read -r state; sleep 100";
    let (_, said) = forfeits(script, "--move-ms 1000 --start-ms 50000", "timeout");
    assert!(said.contains("at tick 1: it timed out after 1000 ms"), "{said}");
    forfeits("read -r state; printf {}; sleep 100", HURRIED, "timeout");
}

#[test]
fn a_bot_that_prints_garbage_forfeits() {
    for garbage in ["hello", "[{}]", r"\377\033[2J", r#"{"move": "up-left"}"#, r#"{"jump": 1}"#] {
        let script = format!("read -r state; printf '{garbage}\\n'; sleep 100");
        let (_, said) = forfeits(&script, UNHURRIED, "garbage");
        assert!(!said.contains('\x1b'), "{said}");
    }
}

#[test]
fn a_bot_that_floods_its_output_forfeits() {
    for script in ["yes {}", "cat /dev/zero", r"read -r state; printf '{}\n{}\n'; sleep 100"] {
        forfeits(script, UNHURRIED, "flood");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_bot_that_never_reads_forfeits() {
    forfeits("echo {}; sleep 100", UNHURRIED, "not-reading");
    forfeits("sleep 100", HURRIED, "not-reading");
}

#[test]
fn when_both_forfeit_nobody_wins() {
    let out = arena(&Sandbox::new(), "snake --mode duel --games 1", "cmd:false").out;
    let game = &games_in(&out)[0];
    assert_eq!((&game["winner"], game["forfeits"].as_array().unwrap().len()), (&Value::Null, 2));
}

#[test]
fn standard_error_may_be_flooded_and_its_end_is_shown_as_plain_text() {
    let script = r"yes noise | head -n 200000 >&2; printf '\033[2J\302\233last words\n' >&2";
    let (game, said) = forfeits(script, UNHURRIED, "exited");
    assert!(
        said.ends_with("  | noise\n  | [2Jlast words\n") && said.lines().count() == 9,
        "{said}"
    );
    assert_eq!(game["forfeits"][0]["stderr"][7], "[2Jlast words");
}

#[test]
fn no_process_outlives_its_game() {
    for script in [UPWARD, &format!("{UPWARD}; sleep 100"), "echo garbage; sleep 100", "exit"] {
        let lifeline = Lifeline::new();
        arena(&Sandbox::new(), &format!("snake --games 1 {UNHURRIED}"), &lifeline.bot(script));
        lifeline.expect_sign();
        lifeline.expect_all_gone();
    }
}

#[test]
fn no_process_outlives_an_arena_that_is_interrupted_or_killed() {
    // A child inherits an ignored signal, as SIGHUP is under `nohup`, but a caught one goes back to
    // its default. The arena catches SIGINT and SIGTERM itself, whatever it inherits.
    signal_hook::flag::register(signal_hook::consts::SIGHUP, Arc::default()).unwrap();
    for signal in [1, 2, 9, 15] {
        let (sandbox, lifeline) = (Sandbox::new(), Lifeline::new());
        let mut command = sandbox.command(&format!("arena snake --jobs 1 {UNHURRIED} --bot"));
        let arena = command.arg(lifeline.bot("sleep 100")).stdout(Stdio::piped()).spawn().unwrap();
        lifeline.expect_sign();
        let kill = format!("kill -{signal} {}", arena.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        lifeline.expect_all_gone();
        let output = arena.wait_with_output().unwrap();
        assert_eq!((output.status.signal(), &*output.stdout), (Some(signal), &b""[..]));
    }
}

#[test]
fn a_replay_does_not_hold_the_command() {
    let (sandbox, file) = (Sandbox::new(), "snake-classic-1.replay");
    let args = format!("snake --games 1 --record . {UNHURRIED}");
    arena(&sandbox, &args, &format!("cmd:{UPWARD}")).text();
    let replay = coilfire_replay::Replay::from_bytes(
        &fs::read(sandbox.path(file)).unwrap(),
        Default::default(),
    );
    assert_eq!(replay.unwrap().about.bots, [Some("program".into())]);
}

#[test]
fn a_command_written_into_a_replay_or_a_rules_file_is_not_run() {
    let sandbox = Sandbox::with_file("rules.toml", "bot = \"cmd:touch ran\"");
    sandbox.run("arena snake --bot easy --rules rules.toml", "").fails(1, &["unknown rule"]);
    sandbox.run("sim snake --record game", "[]\n").text();
    let bytes = fs::read(sandbox.path("game")).unwrap();
    let mut replay = coilfire_replay::Replay::from_bytes(&bytes, Default::default()).unwrap();
    replay.about.bots = vec![Some("cmd:touch ran".into())];
    fs::write(sandbox.path("game"), replay.to_bytes().unwrap()).unwrap();
    assert_eq!(sandbox.run("replay game --states", "").states().len(), 2);
    assert!(!sandbox.path("ran").exists());
}

#[test]
fn a_bot_may_send_a_byte_order_mark_blank_lines_and_capitals() {
    let play = |script: &str| {
        let args = format!("snake --games 1 {UNHURRIED}");
        games_in(&arena(&Sandbox::new(), &args, &format!("cmd:{script}")).text())
    };
    let untidy = r#"while read -r state; do printf '\357\273\277\n{"move": "Up"}\r\n\n'; done"#;
    assert_eq!(play(untidy), play(UPWARD));
    forfeits("yes ''", UNHURRIED, "flood");
}

#[test]
fn a_shortage_of_file_handles_is_an_error_and_no_forfeit() {
    let script = r#"ulimit -n 40; exec "$0" arena snake --games 64 --jobs 64 --bot 'cmd:sleep 9'"#;
    let mut shell = std::process::Command::new("sh");
    let output = shell.args(["-c", script, env!("CARGO_BIN_EXE_coilfire")]).output().unwrap();
    assert_eq!(Outcome::of(script, output).fails(1, &["open files", "lower --jobs"]).out, "");
}
