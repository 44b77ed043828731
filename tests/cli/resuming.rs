//! A tournament's folder: going on from it, and keeping it from harm.
#![cfg(unix)]

use crate::{lifeline::Lifeline, sandbox::Sandbox};
use serde_json::Value;
use std::{
    fs,
    path::PathBuf,
    process::{Child, Command, Stdio},
};

const CUP: &str = "tournament snake --mode duel --games 4 --move-ms 50000 --json --out cup";
const BOTS: &[&str] = &["easy", "normal"];

fn files(sandbox: &Sandbox) -> Vec<(PathBuf, Vec<u8>)> {
    let entries =
        ["cup", "cup/games"].into_iter().flat_map(|it| fs::read_dir(sandbox.path(it)).unwrap());
    let paths = entries.map(|entry| entry.unwrap().path()).filter(|path| path.is_file());
    let mut files: Vec<_> =
        paths.map(|path| (path.file_name().unwrap().into(), fs::read(path).unwrap())).collect();
    files.sort();
    files
}

fn reports(sandbox: &Sandbox) -> Vec<(PathBuf, Vec<u8>)> {
    files(sandbox).into_iter().filter(|(name, _)| !name.ends_with("journal.jsonl")).collect()
}

/// It counts its games in `starts`, and in the sixth it gives a sign and hangs.
fn hanging_bot(lifeline: &Lifeline) -> String {
    let hang = &lifeline.bot("sleep 100")["cmd:".len()..];
    let play = "while read -r state; do echo {}; done";
    format!("slow=cmd:echo >>starts; if [ $(wc -l <starts) = 6 ]; then {hang}; fi; {play}")
}

fn start_and_hang(sandbox: &Sandbox, bots: &[&str], lifeline: &Lifeline) -> Child {
    let mut command = sandbox.command_with_bots(&format!("{CUP} --jobs 1"), bots);
    let child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    lifeline.expect_sign();
    child
}

#[test]
fn after_an_interrupt_or_a_kill_it_plays_only_the_rest_and_ends_the_same() {
    for signal in ["INT", "KILL"] {
        let (sandbox, lifeline) = (Sandbox::new(), Lifeline::new());
        let bots = [&hanging_bot(&lifeline), "easy"];
        let child = start_and_hang(&sandbox, &bots, &lifeline);
        let kill = format!("kill -s {signal} {}", child.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        let stopped = child.wait_with_output().unwrap();
        lifeline.expect_all_gone();

        let outcome = sandbox.run_with_bots(&format!("{CUP} --jobs 3"), &bots, "");
        assert!(outcome.err.contains("4 of 8 games left"), "{outcome:?}");
        assert_eq!(sandbox.read("starts").len(), 6 + 4);
        let results = outcome.json();
        let said = String::from_utf8([stopped.stdout, stopped.stderr].concat()).unwrap();
        assert!(!said.contains(&results["seed"].to_string()), "{said}");

        let whole = Sandbox::with_file("starts", "\n".repeat(6));
        let args = format!("{CUP} --seed {}", results["seed"]);
        assert_eq!(whole.run_with_bots(&args, &bots, "").json(), results);
        assert!(reports(&whole) == reports(&sandbox));
    }
}

#[test]
fn a_second_copy_is_refused_while_the_first_runs() {
    let (sandbox, lifeline) = (Sandbox::new(), Lifeline::new());
    let bots = [&hanging_bot(&lifeline), "easy"];
    let mut first = start_and_hang(&sandbox, &bots, &lifeline);
    let before = files(&sandbox);
    let second = sandbox.run_with_bots(CUP, &bots, "");
    first.kill().unwrap();
    first.wait().unwrap();
    second.fails(1, &["another tournament is running", "cup"]);
    assert!(files(&sandbox) == before);
}

/// A finished tournament, with its results and its journal's lines.
fn finished() -> (Sandbox, Value, Vec<String>) {
    let sandbox = Sandbox::new();
    let results = sandbox.run_with_bots(CUP, BOTS, "").json();
    let lines = sandbox.read("cup/journal.jsonl").split_inclusive('\n').map(String::from).collect();
    (sandbox, results, lines)
}

#[test]
fn a_torn_line_or_a_failed_write_is_made_good_by_the_next_run() {
    let (sandbox, results, lines) = finished();
    let before = reports(&sandbox);
    fs::write(sandbox.path("cup/journal.jsonl"), lines[0].clone() + &lines[1][..40]).unwrap();
    fs::write(sandbox.path("cup/games/.coilfire-partial-left"), "").unwrap();
    let obstacle = sandbox.path("cup/games/0006.replay");
    fs::remove_file(&obstacle).and_then(|()| fs::create_dir(&obstacle)).unwrap();
    sandbox.run_with_bots(CUP, BOTS, "").fails(1, &["cannot write", "0006.replay", "same command"]);
    fs::remove_dir(obstacle).unwrap();
    for _ in 0..2 {
        assert_eq!(sandbox.run_with_bots(CUP, BOTS, "").json(), results);
        assert!(reports(&sandbox) == before);
    }
}

#[test]
fn another_command_is_told_how_it_differs_and_changes_nothing() {
    let (sandbox, ..) = finished();
    let before = files(&sandbox);
    for (args, difference) in [
        (format!("{CUP} --bot hard"), "--bot"),
        (format!("{CUP} --seed 1"), "--seed"),
        (format!("{CUP} --set lives=2"), "the rules"),
        (format!("{CUP} --max-ticks 9"), "--max-ticks"),
        (CUP.replace("--games 4", "--games 5"), "--games"),
        (CUP.replace("duel", "party"), "--mode"),
    ] {
        sandbox.run_with_bots(&args, BOTS, "").fails(1, &["another tournament", difference]);
        assert!(files(&sandbox) == before, "{args}");
    }
}

#[test]
fn a_damaged_or_foreign_journal_is_named_and_left_as_it_is() {
    let (sandbox, _, lines) = finished();
    for (journal, words) in [
        (format!("{}nonsense\n{}", lines[0], lines[1]), "line 2 is damaged"),
        (format!("{}{}{}", lines[0], lines[1], lines[1]), "line 3 is damaged"),
        (
            lines[0].clone() + &lines[1].replace("\"places\":[", "\"places\":[9,"),
            "line 2 is damaged",
        ),
        ("my diary".into(), "not a tournament's journal"),
    ] {
        fs::write(sandbox.path("cup/journal.jsonl"), journal).unwrap();
        let before = files(&sandbox);
        sandbox.run_with_bots(CUP, BOTS, "").fails(1, &["journal.jsonl", words]);
        assert!(files(&sandbox) == before);
    }
}

#[test]
fn files_that_are_not_its_own_are_not_written_over() {
    let (sandbox, ..) = finished();
    fs::remove_file(sandbox.path("cup/journal.jsonl")).unwrap();
    let before = files(&sandbox);
    sandbox.run_with_bots(CUP, BOTS, "").fails(1, &["already has", "another folder"]);
    assert!(files(&sandbox) == before);
    Sandbox::with_file("cup", "").run_with_bots(CUP, BOTS, "").fails(1, &["cannot make", "cup"]);
}
