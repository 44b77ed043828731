use crate::sandbox::{Sandbox, run};
use serde_json::{Value, json};

const DUEL: &str = "arena snake --mode duel --bot normal --bot easy --max-ticks 2000";

pub fn games_in(json: &str) -> Vec<Value> {
    let report: Value = serde_json::from_str(json).unwrap();
    report["games"].as_array().unwrap().clone()
}

fn games(args: &str) -> Vec<Value> {
    games_in(&run(&format!("{args} --json"), "").text())
}

fn column(games: &[Value], field: &str) -> Value {
    games.iter().map(|game| game[field].clone()).collect()
}

#[test]
fn the_seeds_go_upward_and_the_bots_swap_seats() {
    let games = games(&format!("{DUEL} --seed 7 --games 3"));
    assert_eq!(column(&games, "seed"), json!([7, 8, 9]));
    assert_eq!(column(&games, "seats"), json!([[0, 1], [1, 0], [0, 1]]));
}

#[test]
fn a_game_depends_neither_on_the_threads_nor_on_the_other_games() {
    let alone = games(&format!("{DUEL} --games 12 --jobs 1"));
    assert_eq!(alone, games(&format!("{DUEL} --games 12 --jobs 5")));
    assert_eq!(alone[3..4], games(&format!("{DUEL} --games 1 --seed 4")));
}

#[test]
fn each_replay_verifies_and_scores_and_winners_go_by_the_flags() {
    let sandbox = Sandbox::new();
    let report = sandbox.run(&format!("{DUEL} --games 4 --json --record new/games"), "").text();
    for game in games_in(&report) {
        let verify = format!("replay new/games/snake-duel-{}.replay --verify", game["seed"]);
        let last = sandbox.run(&verify, "").last_state();
        assert_eq!((&last["tick"], &last["status"]), (&game["ticks"], &game["status"]));
        for bot in 0..2 {
            let seat = game["seats"][bot].as_u64().unwrap() as usize;
            assert_eq!(game["scores"][bot], last["snakes"][seat]["score"]);
            assert_eq!(game["winner"] == bot, last["winner"] == seat);
        }
    }
}

#[test]
fn the_table_sums_up_the_games() {
    let (table, games) = (run(DUEL, "").text(), games(DUEL));
    for (bot, name) in ["normal", "easy"].into_iter().enumerate() {
        let wins = games.iter().filter(|game| game["winner"] == bot).count();
        let scores: Vec<_> = games.iter().map(|g| g["scores"][bot].as_f64().unwrap()).collect();
        let mean = scores.iter().sum::<f64>() / 10.0;
        let spread = (scores.iter().map(|score| (score - mean).powi(2)).sum::<f64>() / 9.0).sqrt();
        let row: Vec<_> = table.lines().nth(bot + 1).unwrap().split_whitespace().collect();
        assert_eq!(
            row[..5].join(" "),
            format!("{name} {wins} {}.0% {mean:.1} {spread:.1}", 10 * wins)
        );
    }
}

#[test]
fn a_game_that_goes_on_stops_at_the_tick_limit() {
    let args = "arena tanks --bot easy --games 2 --set enemy_damage=0 --max-ticks 30";
    assert_eq!(column(&games(args), "ticks"), json!([30, 30]));
    assert_eq!(column(&games(args), "status"), json!(["playing", "playing"]));
    assert!(run(args, "").text().contains("2 still playing at --max-ticks 30"));
}

#[test]
fn one_bot_takes_every_seat() {
    let games = games("arena snake --mode duel --bot easy --games 1 --max-ticks 1");
    assert_eq!(games[0]["scores"].as_array().unwrap().len(), 2);
}

#[test]
fn bad_usage_is_told_what_would_be_right() {
    let last_seed = format!("arena snake --bot easy --games 2 --seed {}", u64::MAX);
    for (args, words) in [
        ("arena snake", &["--bot"][..]),
        ("arena snake --bot clever", &["clever", "easy, normal, hard, expert or cmd:COMMAND"]),
        ("arena snake --bot cmd:", &["a command must follow"]),
        ("arena snake --bot easy --bot easy", &["one player", "--mode duel"]),
        ("arena snake --mode duel --bot easy --bot easy --bot easy", &["3 bots", "2 players"]),
        ("arena snake --mode party --bot easy --bot easy --bot easy", &["add --players 3"]),
        ("arena snake --bot easy --games 0", &["--games", "1..=1000000"]),
        ("arena snake --bot easy --jobs 0", &["--jobs"]),
        ("arena snake --bot easy --max-ticks 10000001", &["--max-ticks"]),
        (&last_seed, &["past the last seed"]),
        ("play snake --bot hard", &["0=hard"]),
        ("play snake --mode duel --bot 2=hard", &["no player 2", "0, 1"]),
        ("play snake --bot 0=hard --bot 0=easy", &["player 0", "twice"]),
    ] {
        run(args, "").fails(2, words);
    }
}

#[test]
fn a_file_in_place_of_the_folder_is_refused() {
    Sandbox::with_file("taken", "").run(&format!("{DUEL} --record taken"), "").fails(1, &["taken"]);
}
