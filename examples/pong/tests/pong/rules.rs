//! The rules, as `sim` shows them.

use crate::sandbox::{idle, run};
use serde_json::{Value, json};

fn number(state: &Value, field: &str, index: usize) -> i64 {
    state[field][index].as_i64().unwrap()
}

/// The states in which the ball has just been returned.
fn returns(states: &[Value]) -> impl Iterator<Item = &Value> {
    states.windows(2).filter(|pair| pair[0]["returns"] != pair[1]["returns"]).map(|pair| &pair[1])
}

#[test]
fn paddles_move_and_stop_at_the_walls() {
    let states = run("sim pong", "[{\"move\":\"up\"},{\"move\":\"down\"}]\n".repeat(40)).states();
    assert_eq!(states[1]["paddles"], json!([203, 217]));
    assert_eq!(states[40]["paddles"], json!([40, 380]));
    run("sim pong", "[{\"move\":\"left\"}]\n").fails(1, &["choose from: up, down"]);
}

#[test]
fn each_return_is_faster_up_to_a_limit_and_the_ball_stays_on_the_court() {
    let states = run("sim pong --seed 1 --set paddle_length=400", idle(2500)).states();
    let speeds: Vec<_> = returns(&states).map(|state| number(state, "velocity", 0).abs()).collect();
    assert_eq!(speeds[..35], Vec::from_iter((8..=40).chain([40, 40])));
    assert!(states.iter().all(|state| (10..=410).contains(&number(state, "ball", 1))));
}

#[test]
fn the_ball_leaves_toward_the_end_of_the_paddle_that_it_hit() {
    let states = run("sim pong --seed 1 --set paddle_length=400", idle(2500)).states();
    for state in returns(&states) {
        let offset = number(state, "ball", 1) - 210;
        let slope = number(state, "velocity", 0).abs() * offset / 210;
        assert!((number(state, "velocity", 1) - slope).abs() <= 1, "{state}");
    }
}

#[test]
fn a_miss_gives_the_other_player_a_point_and_seven_win() {
    let inputs = "[{\"move\":\"up\"}]\n".repeat(3000);
    let states = run("sim pong --seed 1 --set paddle_length=20", inputs).states();
    let served = states.iter().find(|state| state["points"] == json!([0, 1])).unwrap();
    assert_eq!((&served["ball"], number(served, "velocity", 0)), (&json!([400, 210]), -7));
    let last = states.last().unwrap();
    assert_eq!((&last["status"], &last["winner"]), (&json!("over"), &json!(1)));
    assert_eq!(number(last, "points", 1), 7);
}

#[test]
fn games_play_at_both_ends_of_every_range() {
    let ranges = [("points_to_win", 1, 99), ("paddle_length", 20, 400)];
    let speeds = [("paddle_speed", 1, 50), ("serve_speed", 1, 40)];
    for (rule, low, high) in ranges.into_iter().chain(speeds) {
        for value in [low, high] {
            let args = "arena pong --bot easy --bot easy --games 2 --json";
            let report = run(&format!("{args} --set {rule}={value}"), "").last_state();
            // The longest paddle reaches the whole side from anywhere, so nobody can miss.
            let status = if (rule, value) == ("paddle_length", 400) { "playing" } else { "over" };
            assert_eq!(report["games"][0]["status"], status, "{rule}={value}");
        }
        run(&format!("sim pong --set {rule}={}", high + 1), "").fails(2, &[rule]);
    }
}
