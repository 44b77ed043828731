//! Tournaments between the built-in players.

use crate::sandbox::{Sandbox, run};
use serde_json::{Value, json};
use std::collections::BTreeSet;

const DUELS: &str = "tournament snake --mode duel --seed 5 --bot ada=hard --bot easy --bot normal";

fn results(args: &str) -> Value {
    run(&format!("{args} --json"), "").json()
}

pub fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

pub fn column(rows: &Value, field: &str) -> Value {
    list(rows).iter().map(|row| row[field].clone()).collect()
}

/// The seat of a bot in a game, if it has one.
pub fn seat_of(game: &Value, name: &str) -> Option<usize> {
    list(&game["names"]).iter().position(|it| it == name)
}

#[test]
fn every_pairing_plays_seeds_of_its_own_from_both_seats() {
    let results = results(&format!("{DUELS} --games 4"));
    let (mut seeds, mut pairings) = (BTreeSet::new(), Vec::new());
    for pair in list(&results["games"]).chunks(2) {
        assert_eq!(pair[0]["seed"], pair[1]["seed"]);
        assert_eq!(pair[0]["names"], json!([pair[1]["names"][1], pair[1]["names"][0]]));
        assert_eq!(pair[0]["replay"], Value::Null);
        seeds.insert(pair[0]["seed"].as_u64().unwrap());
        pairings.push(pair[0]["names"].to_string());
    }
    assert_eq!((&results["seed"], seeds.len()), (&json!(5), 12));
    assert!(seeds.iter().all(|&seed| seed < 1 << 53));
    assert!(pairings.iter().all(|one| pairings.iter().filter(|&it| it == one).count() == 4));
}

#[test]
fn the_standings_and_the_tables_sum_up_the_games() {
    let (results, text) = (results(DUELS), run(DUELS, "").text());
    assert_eq!(column(&results["standings"], "name"), json!(["ada", "normal", "easy"]));
    for (index, standing) in list(&results["standings"]).iter().enumerate() {
        let name = standing["name"].as_str().unwrap();
        let count = |places: [usize; 2]| {
            let ended_so = |game: &&Value| {
                seat_of(game, name).is_some_and(|it| {
                    [&game["places"][it], &game["places"][1 - it]]
                        == [&json!(places[0]), &json!(places[1])]
                })
            };
            list(&results["games"]).iter().filter(ended_so).count()
        };
        let [wins, draws, losses] = [[1, 2], [1, 1], [2, 1]].map(count);
        assert_eq!(wins + draws + losses, 40);
        assert_eq!(
            json!([standing["wins"], standing["draws"], standing["losses"]]),
            json!([wins, draws, losses])
        );
        let [low, rating, high] =
            ["low", "rating", "high"].map(|it| standing[it].as_i64().unwrap());
        assert!(low < rating && rating < high);
        let row: Vec<_> = text.lines().nth(index + 1).unwrap().split_whitespace().collect();
        let rank = index + 1;
        assert_eq!(
            row.join(" "),
            format!("{rank} {name} {rating} {low} to {high} {wins} {draws} {losses} 0")
        );
    }
    let Value::Object(cell) = &results["standings"][0]["against"]["normal"] else { panic!() };
    assert!(text.contains(&format!(" {}-{}-{}", cell["wins"], cell["draws"], cell["losses"])));
    assert!(text.ends_with("The seed was 5.\n"), "{text}");
}

#[test]
fn the_results_do_not_depend_on_the_jobs() {
    for args in [DUELS, "tournament snake --seed 1 --bot easy --bot normal --max-ticks 500"] {
        assert_eq!(results(&format!("{args} --jobs 1")), results(&format!("{args} --jobs 7")));
    }
}

#[test]
fn out_has_every_replay_with_its_names_and_a_report_that_needs_nothing_else() {
    let sandbox = Sandbox::new();
    let results = sandbox.run(&format!("{DUELS} --games 2 --json --out new/cup"), "").json();
    let report = sandbox.read("new/cup/report.html");
    assert_eq!(sandbox.read("new/cup/results.json").parse::<Value>().unwrap(), results);
    for (game, number) in list(&results["games"]).iter().zip(1..) {
        let replay = game["replay"].as_str().unwrap().replace('\\', "/");
        assert_eq!(replay, format!("new/cup/games/{number:04}.replay"));
        assert!(report.contains(&format!("href=\"games/{number:04}.replay\"")));
        assert_eq!(sandbox.about(&replay)["names"], game["names"]);
        let last = sandbox.run(&format!("replay {replay} --verify"), "").last_state();
        for seat in 0..2 {
            let has_lost = last["winner"] == 1 - seat;
            assert_eq!(game["places"][seat], if has_lost { 2 } else { 1 });
            assert_eq!(
                game["causes"][seat].as_str().map(|it| report.contains(it)),
                has_lost.then_some(true)
            );
        }
    }
    assert!(report.contains("<svg"));
    for outside in ["<script", "http:", "https:", "src=", "url(", "<link"] {
        assert!(!report.contains(outside), "{outside}");
    }
}

#[test]
fn larger_games_have_placings_with_more_bots_than_seats_or_fewer() {
    for (flags, bots, seats, games) in [
        ("snake --mode party", 5, 4, 20),
        ("snake --mode party", 3, 3, 3),
        ("snake --mode party --players 4", 2, 4, 4),
        ("snake --mode brawl --players 8", 8, 8, 8),
        ("tanks --mode ricochet --players 3", 4, 3, 12),
    ] {
        let entrants = " --bot easy".repeat(bots);
        let results =
            results(&format!("tournament {flags} --seed 1 --games 1 --max-ticks 400 {entrants}"));
        assert_eq!(
            (list(&results["standings"]).len(), list(&results["games"]).len()),
            (bots, games)
        );
        for game in list(&results["games"]) {
            let places: Vec<_> =
                list(&game["places"]).iter().map(|it| it.as_u64().unwrap()).collect();
            let ahead_of = |own: u64| places.iter().filter(|&&it| it < own).count() as u64;
            assert!(
                places.len() == seats && places.iter().all(|&it| it == 1 + ahead_of(it)),
                "{game}"
            );
            let fillers = list(&game["names"]).iter().filter(|&name| name == "(normal)");
            assert_eq!(fillers.count(), seats.saturating_sub(bots));
        }
    }
}

#[test]
fn without_rivals_all_play_the_same_seeds_and_are_placed_by_score() {
    for (flags, seats) in [("snake", 1), ("tanks --mode coop", 2)] {
        let results = results(&format!(
            "tournament {flags} --seed 1 --games 3 --max-ticks 900 --bot easy --bot hard"
        ));
        assert_eq!(column(&results["standings"], "name"), json!(["hard", "easy"]));
        for pair in list(&results["games"]).chunks(2) {
            assert_eq!(pair[0]["seed"], pair[1]["seed"]);
            assert_eq!(pair[0]["names"], json!(vec!["easy"; seats]));
            let score =
                |game: &Value| list(&game["scores"]).iter().flat_map(Value::as_u64).sum::<u64>();
            assert_eq!(pair[0]["places"][0] == 2, score(&pair[0]) < score(&pair[1]));
        }
    }
}

#[test]
fn a_game_at_the_tick_limit_goes_to_the_leader() {
    let sandbox = Sandbox::new();
    let results =
        sandbox.run(&format!("{DUELS} --games 2 --max-ticks 60 --json --out cup"), "").json();
    for game in list(&results["games"]) {
        let replay = game["replay"].as_str().unwrap();
        let last = sandbox.run(&format!("replay {replay} --verify"), "").last_state();
        let standing = |seat: usize| ["score", "lives"].map(|it| last["snakes"][seat][it].as_u64());
        assert_eq!(game["ending"], "tick-limit");
        for seat in 0..2 {
            let is_behind = standing(seat) < standing(1 - seat);
            assert_eq!(
                game["causes"][seat],
                json!(is_behind.then_some("behind at the tick limit"))
            );
            let ruling = format!(
                "Stopped at the tick limit: {} wins",
                game["names"][1 - seat].as_str().unwrap()
            );
            assert_eq!(sandbox.about(replay)["ruling"] == ruling, is_behind);
        }
    }
    assert!(results["standings"][0]["wins"].as_u64() > Some(0));
}

#[test]
fn a_bot_without_a_name_gets_one_that_is_free() {
    let bots = ["easy", "easy", "easy-2=hard", "cmd:A=1 ./no/such/ada.py 2>>log.txt", "cmd:false"];
    let args = "tournament snake --games 1 --max-ticks 1 --json";
    let results = Sandbox::new().run_with_bots(args, &bots, "").json();
    assert_eq!(
        column(&results["games"], "names"),
        json!([["easy"], ["easy-3"], ["easy-2"], ["ada"], ["program"]])
    );
}

#[test]
fn bad_usage_is_told_what_would_be_right() {
    let long_name = format!("--bot easy --bot {}=hard", "a".repeat(33));
    for (args, words) in [
        ("--bot easy", &["2 to 64 bots", "add another"][..]),
        (&"--bot easy ".repeat(65), &["2 to 64 bots, not 65"]),
        ("--bot a=easy --bot a=hard", &["two bots are named a"]),
        ("--bot easy --bot <b>=hard", &["letters, digits"]),
        ("--bot easy --bot =hard", &["letters, digits"]),
        (&long_name, &["1 to 32"]),
        ("--bot easy --bot a=clever", &["clever", "cmd:COMMAND"]),
        ("--bot easy --bot hard --games 0", &["--games"]),
        ("--bot easy --bot hard --games 50001", &["100002 games", "up to 50000"]),
        ("--bot easy --bot hard --stall-ticks 0", &["--stall-ticks"]),
        ("--bot easy --bot hard --seed lucky", &["lucky", "or random"]),
    ] {
        let sandbox = Sandbox::new();
        sandbox.run(&format!("tournament snake --mode duel --out cup {args}"), "").fails(2, words);
        assert!(!sandbox.path("cup").exists());
    }
}
