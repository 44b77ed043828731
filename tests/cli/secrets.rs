//! What a bot can learn of the seed.
#![cfg(unix)]

use crate::{
    sandbox::{Sandbox, run},
    tournament::{column, list},
};
use coilfire_games::GAMES;
use serde_json::{Value, json};
use std::{fs, os::unix::fs::PermissionsExt};

const LISTENER: &str =
    r#"cmd:while read -r state; do printf '%s\n' "$state" >>seen; echo {}; done"#;
const FLAGS: &str = "--games 1 --max-ticks 2 --jobs 1 --move-ms 50000 --json";

#[test]
fn a_first_state_has_the_game_the_mode_and_the_rules_and_none_has_the_seed_or_its_hash() {
    for mode in GAMES.iter().flat_map(|game| game.modes) {
        let (sandbox, choice) = (Sandbox::new(), format!("{} --mode {}", mode.game, mode.id));
        let results = sandbox
            .run_with_bots(&format!("tournament {choice} {FLAGS}"), &[LISTENER, "easy"], "")
            .json();
        let seen = sandbox.read("seen");
        for secret in
            [results["seed"].to_string(), results["games"][0]["seed"].to_string(), "seed".into()]
        {
            assert!(!seen.contains(&secret), "{choice}: {secret}");
        }
        let states: Vec<Value> = seen.lines().map(|line| line.parse().unwrap()).collect();
        assert_eq!(json!([states[0]["game"], states[0]["mode"]]), json!([mode.game, mode.id]));
        for state in states {
            assert_eq!(state["hash"], "0000000000000000");
            assert_eq!(state["rules"].is_object(), state["tick"] == 0, "{choice}");
        }
    }
}

#[test]
fn the_rules_that_a_bot_is_told_are_those_in_force() {
    let sandbox = Sandbox::new();
    sandbox
        .run_with_bots(
            &format!("arena snake --set width=31 --seed random {FLAGS}"),
            &[LISTENER],
            "",
        )
        .json();
    let first: Value = sandbox.read("seen").lines().next().unwrap().parse().unwrap();
    assert_eq!(json!([first["rules"]["width"], first["hash"]]), json!([31, "0000000000000000"]));
}

#[test]
fn a_tournament_has_a_new_seed_each_time_which_repeats_it() {
    let args = "tournament snake --mode duel --bot easy --bot normal --games 2 --json";
    let [first, second] = [(); 2].map(|()| run(args, "").json());
    assert_ne!(first["seed"], second["seed"]);
    assert!(first["seed"].as_u64().unwrap() < 1 << 53);
    assert_ne!(first["seed"], first["games"][0]["seed"]);
    assert_eq!(run(&format!("{args} --seed {}", first["seed"]), "").json(), first);
}

#[test]
fn random_seeds_in_the_arena_are_far_apart_swap_the_seats_and_can_be_played_again() {
    let args = "arena snake --mode duel --bot easy --bot normal --json";
    let games = &run(&format!("{args} --seed random --games 4"), "").json()["games"];
    assert_eq!(column(games, "seats"), json!([[0, 1], [1, 0], [0, 1], [1, 0]]));
    let seeds: Vec<_> = list(games).iter().map(|game| game["seed"].as_u64().unwrap()).collect();
    assert!(seeds.windows(2).all(|pair| pair[0].abs_diff(pair[1]) > 1000 && pair[0] < 1 << 53));
    assert_eq!(
        run(&format!("{args} --seed {} --games 1", seeds[3]), "").json()["games"][0],
        games[3]
    );
}

#[test]
fn out_has_no_replay_of_a_seed_that_is_still_to_be_played_and_its_journal_is_private() {
    let sandbox = Sandbox::new();
    let counter =
        "cmd:echo $(ls cup/games | wc -l) >>counts; while read -r state; do echo {}; done";
    let args = "tournament snake --mode duel --games 2 --jobs 1 --move-ms 50000 --out cup --json";
    sandbox.run_with_bots(args, &[counter, "easy"], "").json();
    assert_eq!(sandbox.read("counts"), "0\n0\n2\n2\n");
    assert_eq!(
        fs::metadata(sandbox.path("cup/journal.jsonl")).unwrap().permissions().mode() & 0o77,
        0
    );
}
