//! A bot gains nothing by leaving a game, or by dragging it out.
#![cfg(unix)]

use crate::{
    sandbox::Sandbox,
    tournament::{column, list, seat_of},
};
use serde_json::{Value, json};

/// It answers three states, and exits at tick 3.
pub const QUITTER: &str = "cmd:for tick in 0 1 2; do read -r state; echo {}; done; read -r state";
const CIRCLER: &str = r#"cmd:while :; do for way in up left down right; do
    read -r state || exit; echo "{\"move\": \"$way\"}"; done; done"#;
const IDLER: &str = "cmd:while read -r state; do echo {}; done";
const FLAGS: &str = "--move-ms 50000 --json";

#[test]
fn in_the_arena_it_comes_last_the_rest_play_on_and_the_replay_says_so() {
    let (sandbox, quitter) = (Sandbox::new(), format!("quit={QUITTER}"));
    let args = format!("arena snake --mode party --players 3 --games 3 --record . {FLAGS}");
    for game in list(&sandbox.run_with_bots(&args, &[&quitter, "hard", "easy"], "").json()["games"])
    {
        let replay = format!("snake-party-{}.replay", game["seed"]);
        let last = sandbox.run(&format!("replay {replay} --verify"), "").last_state();
        assert_eq!((&last["status"], &game["places"][0]), (&json!("over"), &json!(3)));
        assert_eq!(last["winner"], game["seats"][game["winner"].as_u64().unwrap() as usize]);
        let (about, seat) = (sandbox.about(&replay), &game["seats"][0]);
        let forfeit = json!({"tick": 3, "seat": seat, "text": "exited (exit status: 0)"});
        assert_eq!(about["forfeits"], json!([forfeit]));
        assert_eq!(about["names"][seat.as_u64().unwrap() as usize], "quit");
    }
}

#[test]
fn a_forfeited_seat_that_the_rules_let_win_still_comes_last() {
    // The three others turn into the border at once, while its snake glides on with no key.
    let level = [
        "game: snake\n",
        "....>....>....>.",
        "................",
        "....>...........",
        "................",
    ]
    .join("\n");
    let sandbox = Sandbox::with_file("level.txt", level);
    let upward = r#"cmd:while read -r state; do echo '{"move": "up"}'; done"#;
    let args = "arena snake --level level.txt --set start_length=2 --games 1 --record .";
    let results = sandbox.run_with_bots(
        &format!("{args} {FLAGS}"),
        &[upward, upward, upward, "cmd:false"],
        "",
    );
    let game = &results.json()["games"][0];
    assert_eq!(sandbox.run("replay snake-party-1.replay --verify", "").last_state()["winner"], 3);
    assert_eq!((&game["places"], &game["winner"]), (&json!([1, 1, 1, 4]), &Value::Null));
}

#[test]
fn in_coop_the_partner_plays_on_and_nobody_wins() {
    let args = format!(
        "arena tanks --mode campaign --players 2 --set last_level=1 --games 1 --record . {FLAGS}"
    );
    let sandbox = Sandbox::new();
    let game = &sandbox.run_with_bots(&args, &["hard", QUITTER], "").json()["games"][0];
    assert_eq!(
        sandbox.run("replay tanks-campaign-1.replay --verify", "").last_state()["status"],
        "won"
    );
    assert_eq!(json!([game["status"], game["winner"]]), json!(["over", null]));
}

#[test]
fn in_a_tournament_a_forfeit_is_a_loss_even_against_another() {
    let bots = ["easy", "one=cmd:false", "two=cmd:read -r state; echo nonsense; sleep 100"];
    let args = format!("tournament snake --mode duel --games 2 {FLAGS}");
    let outcome = Sandbox::new().run_with_bots(&args, &bots, "");
    assert!(outcome.err.contains("two forfeited 8 of 8 games"), "{outcome:?}");
    let standings = &outcome.json()["standings"];
    for (field, counts) in
        [("wins", [8, 0, 0]), ("draws", [0; 3]), ("losses", [0, 8, 8]), ("forfeits", [0, 8, 8])]
    {
        assert_eq!(column(standings, field), json!(counts), "{field}");
    }
    assert_eq!(
        column(standings, "causes"),
        json!([{}, {"forfeit: exited": 8}, {"forfeit: garbage": 8}])
    );
}

#[test]
fn alone_a_forfeit_is_placed_behind_any_score() {
    let args = format!("tournament snake --games 1 --seed 1 {FLAGS}");
    let results = Sandbox::new().run_with_bots(&args, &[QUITTER, IDLER], "").json();
    assert_eq!(column(&results["games"], "places"), json!([[2], [1]]));
}

#[test]
fn circling_cannot_drag_a_game_out() {
    let args =
        format!("tournament snake --mode duel --seed 1 --games 1 --set start_length=3 {FLAGS}");
    let games = &Sandbox::new().run_with_bots(&args, &[CIRCLER, CIRCLER], "").json()["games"];
    assert_eq!(column(games, "ending"), json!(["stalled", "stalled"]));
    assert!(list(games).iter().all(|game| (2000..2100).contains(&game["ticks"].as_u64().unwrap())));
}

#[test]
fn nor_can_one_drawn_round_after_another() {
    let level = "game: snake\n\n..........\n..>.......\n..........\n.......<..\n..........\n";
    let args =
        "tournament snake --mode party --level level.txt --set start_length=2 --set goal_apples=0";
    let args = format!("{args} --set apple_points=0 --games 1 --stall-ticks 200 {FLAGS}");
    let (sandbox, idler) = (Sandbox::with_file("level.txt", level), format!("idle={IDLER}"));
    let game = &sandbox.run_with_bots(&args, &[&idler, IDLER], "").json()["games"][0];
    assert_eq!((&game["ending"], seat_of(game, "idle")), (&json!("stalled"), Some(0)));
    assert!(game["ticks"].as_u64() < Some(250), "{game}");
}
