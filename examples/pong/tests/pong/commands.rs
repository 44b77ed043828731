//! The arcade's commands, on a game that they have never heard of.

use crate::sandbox::{Sandbox, idle, run};
use std::fs;

#[test]
fn the_built_in_games_are_still_there() {
    run("sim chess", "").fails(2, &["snake, sprint, tanks, pong"]);
    assert_eq!(run("sim snake", idle(1)).last_state()["tick"], 1);
}

#[test]
fn the_printed_rules_can_be_changed_and_played() {
    let rules = run("rules pong", "").text().replace("serve_speed = 7", "serve_speed = 9");
    let state = Sandbox::with_file("mine.toml", rules).run("sim pong --rules mine.toml", "");
    assert_eq!(state.last_state()["velocity"][0], -9);
}

#[test]
fn each_skill_beats_the_one_below() {
    for bots in ["--bot normal --bot easy", "--bot hard --bot normal"] {
        let report = run(&format!("arena pong {bots} --games 50 --json"), "").last_state();
        let games = report["games"].as_array().unwrap();
        assert!(games.iter().filter(|game| game["winner"] == 0).count() >= 45, "{bots}");
    }
}

#[test]
fn a_recorded_game_verifies_and_exports() {
    let sandbox = Sandbox::new();
    let played = sandbox.run("sim pong --seed 3 --record game", idle(300)).last_state();
    assert_eq!(sandbox.run("replay game --verify", "").last_state(), played);
    for (file, magic) in [("game.png", b"\x89PNG"), ("game.gif --to 20", b"GIF8")] {
        sandbox.run(&format!("replay game --width 160 --export {file}"), "").text();
        assert!(fs::read(sandbox.path(&file[..8])).unwrap().starts_with(magic));
    }
}

#[test]
fn a_stored_game_still_plays() {
    let save = include_bytes!("../../../../tests/stored/home-pong/saves/pong-classic.replay");
    let state = Sandbox::with_file("save", save).run("replay save --verify", "").last_state();
    assert_eq!(state["status"], "playing");
}
