//! What bots say, and where it goes.
#![cfg(unix)]

use crate::{sandbox::Sandbox, tournament::list};
use serde_json::json;
use std::fs;

const ARENA: &str = "arena snake --games 1 --record . --move-ms 50000 --json";
const REPLAY: &str = "snake-classic-1.replay";

/// A bot that gives these answers, and then presses nothing.
fn saying(sandbox: &Sandbox, answers: &str) -> &'static str {
    fs::write(sandbox.path("answers"), answers).unwrap();
    r#"ada=cmd:exec 3<answers; while read -r state; do read -r it <&3; printf '%s\n' "${it:-"{}"}"; done"#
}

#[test]
fn a_note_is_kept_at_its_tick_as_plain_text_within_its_limit() {
    let answers = [
        json!({}),
        json!({"note": "\u{1b}[2J<b>\nhi"}),
        json!({"note": null}),
        json!({"note": "é".repeat(500)}),
    ];
    let sandbox = Sandbox::new();
    let bot = saying(&sandbox, &answers.map(|answer| format!("{answer}\n")).concat());
    sandbox.run_with_bots(ARENA, &[bot], "").text();
    let notes = json!([{"tick": 1, "seat": 0, "text": "[2J<b>hi"}, {"tick": 3, "seat": 0, "text": "é".repeat(100)}]);
    assert_eq!(sandbox.about(REPLAY)["notes"], notes);
}

#[test]
fn a_note_that_is_not_text_is_garbage() {
    let sandbox = Sandbox::new();
    let results = sandbox.run_with_bots(ARENA, &[saying(&sandbox, "{\"note\": 5}\n")], "").json();
    let forfeit = &results["games"][0]["forfeits"][0];
    assert_eq!(forfeit["reason"], "garbage");
    assert!(forfeit["message"].as_str().unwrap().contains("\"note\" takes text"));
}

#[test]
fn each_seat_has_its_own_share_of_the_notes_in_a_replay() {
    let sandbox = Sandbox::new();
    let line = json!([{"note": "x"}, {"note": "y".repeat(100)}]).to_string() + "\n";
    let args = "sim tanks --mode coop --set enemies=1 --set enemy_damage=0 --record game";
    sandbox.run(args, line.repeat(10_010)).text();
    let about = sandbox.about("game");
    let count = |seat: usize| list(&about["notes"]).iter().filter(|it| it["seat"] == seat).count();
    assert_eq!([count(0), count(1)], [10_000, 5_000]);
}

#[test]
fn an_export_shows_the_name_and_the_note_of_its_tick() {
    let picture = |name: &str, answers: &str, tick: u64| {
        let sandbox = Sandbox::new();
        sandbox.run_with_bots(ARENA, &[&saying(&sandbox, answers).replace("ada", name)], "").text();
        sandbox.run(&format!("replay {REPLAY} --export it.png --tick {tick}"), "").text();
        fs::read(sandbox.path("it.png")).unwrap()
    };
    let [left, right] = ["left", "right"].map(|note| format!("{{}}\n{}\n", json!({"note": note})));
    assert!(picture("ada", "", 0) != picture("bob", "", 0));
    assert!(picture("ada", &left, 0) == picture("ada", &right, 0));
    assert!(picture("ada", &left, 1) != picture("ada", &right, 1));
}

#[test]
fn nothing_that_a_bot_prints_becomes_markup_in_the_report() {
    let sandbox = Sandbox::new();
    let bot = r#"cmd:read -r state; echo '{"note": "<img>"}'; read -r state; echo '<img>' >&2; echo '<img>'"#;
    sandbox
        .run_with_bots(
            "tournament snake --mode duel --games 1 --out cup --json",
            &[bot, "easy"],
            "",
        )
        .json();
    let report = sandbox.read("cup/report.html");
    assert!(report.contains("forfeit: garbage") && !report.contains("<img"));
}
