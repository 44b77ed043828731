use crate::sandbox::{idle, run};
use serde_json::{Value, json};
use std::collections::HashSet;

#[track_caller]
fn assert_has(state: &Value, expected: Value) {
    for (key, value) in expected.as_object().unwrap() {
        assert_eq!(state.get(key), Some(value), "{key} in {state}");
    }
}

fn list<'a>(state: &'a Value, key: &str) -> &'a [Value] {
    state[key].as_array().unwrap()
}

fn moves(way: &str, count: usize) -> String {
    format!("[{{\"move\": \"{way}\"}}]\n").repeat(count)
}

#[test]
fn it_prints_tick_zero_and_then_one_state_a_line_with_no_start_key() {
    for (game, tick_ms) in [("snake", 125), ("sprint", 200), ("tanks", 50)] {
        let states = run(&format!("sim {game}"), idle(3)).states();
        assert_eq!(states.len(), 4);
        for (tick, state) in states.iter().enumerate() {
            assert_has(
                state,
                json!({"tick": tick, "time_ms": tick * tick_ms, "status": "playing"}),
            );
            let hash = state["hash"].as_str().unwrap();
            assert_eq!(format!("{:016x}", u64::from_str_radix(hash, 16).unwrap()), hash);
            assert!(list(state, "events").iter().all(|event| event["kind"].is_string()));
        }
    }
}

#[test]
fn a_snake_state_has_every_promised_field() {
    let state = run("sim snake", "").last_state();
    assert_has(&state, json!({"events": [], "level": 1, "speed": 8, "time_left_ms": null}));
    assert_has(&state, json!({"width": 24, "height": 16, "walls": []}));
    let snake = &state["snakes"][0];
    assert_has(snake, json!({"body": [[5, 4], [4, 4], [3, 4]], "heading": "right"}));
    assert_has(snake, json!({"owed": 0, "lives": 1, "score": 0}));
    let [apple] = list(&state, "food") else { panic!("not one apple in {state}") };
    assert_eq!((&apple["kind"], list(apple, "at").len()), (&json!("apple"), 2));
}

#[test]
fn a_sprint_state_has_a_clock_poison_and_from_level_two_walls() {
    let state = run("sim sprint", idle(1)).last_state();
    assert_has(&state, json!({"time_left_ms": 239_800, "width": 78, "height": 21, "walls": []}));
    let kinds: Vec<_> = list(&state, "food").iter().map(|food| &food["kind"]).collect();
    assert_eq!(kinds, ["apple", "poison"]);

    let state = run("sim sprint --set max_length=20", idle(1)).last_state();
    assert_eq!(state["level"], 2);
    assert_eq!(list(&state, "walls")[0].as_array().unwrap().len(), 2);
}

#[test]
fn speed_is_that_of_the_next_move() {
    let states = run("sim sprint --set doubling_seconds=1", idle(6)).states();
    assert_has(&states[4], json!({"time_ms": 800, "speed": 5}));
    assert_has(&states[5], json!({"time_ms": 1000, "speed": 10}));
    assert_has(&states[6], json!({"time_ms": 1100}));
}

#[test]
fn a_tank_state_has_every_promised_field() {
    let states = run("sim tanks", r#"[{"fire": true}]"#).states();
    assert_has(&states[0], json!({"events": [], "wave": 1, "kills": 0, "blood": [384, 284]}));
    assert_has(&states[0], json!({"missiles": [], "explosions": []}));
    assert_eq!(states[0]["walls"][0], json!([250, 100, 300, 30]));
    let (player, enemies) = list(&states[0], "tanks").split_first().unwrap();
    assert_has(
        player,
        json!({"id": 0, "player": 0, "at": [380, 40], "heading": "down", "hp": 100}),
    );
    assert_eq!(enemies.len(), 12);
    enemies.iter().for_each(|enemy| assert_has(enemy, json!({"player": null})));
    let missile = &states[1]["missiles"][0];
    assert_has(missile, json!({"id": 13, "owner": 0, "heading": "down"}));
    assert_eq!(missile["at"][0], 395);
}

#[test]
fn blood_is_null_once_it_is_taken() {
    let state = run("sim tanks --set blood_home=[380,40]", idle(1)).last_state();
    assert_has(&state, json!({"blood": null}));
}

#[test]
fn a_long_battle_shows_explosions_and_never_reuses_an_id() {
    let battle = "sim tanks --set walls=[] --set player_hp=100000 --set enemies=3";
    let states = run(battle, "[{\"super\": true}]\n".repeat(1500)).states();
    let (mut seen, mut before) = (HashSet::new(), HashSet::new());
    for state in &states {
        let pieces = list(state, "tanks").iter().chain(list(state, "missiles"));
        let ids: HashSet<_> = pieces.map(|piece| piece["id"].as_u64().unwrap()).collect();
        assert!(ids.difference(&before).all(|&id| seen.insert(id)), "reused in {state}");
        before = ids;
    }
    assert!(states.last().unwrap()["wave"].as_u64() > Some(1));
    let explosion = states.iter().find_map(|state| list(state, "explosions").first()).unwrap();
    assert_eq!((&explosion["frame"], list(explosion, "at").len()), (&json!(0), 2));
}

#[test]
fn a_tank_takes_eight_moves_and_keeps_the_last_as_its_heading() {
    for way in ["up", "down", "left", "right", "up-left", "up-right", "down-left", "down-right"] {
        let states = run("sim tanks", moves(way, 1) + &idle(1)).states();
        assert_has(
            &states[2]["tanks"][0],
            json!({"heading": way, "at": states[1]["tanks"][0]["at"]}),
        );
    }
}

#[test]
fn fire_and_super_fire_in_that_tick_unless_reloading() {
    for (key, kind, expected) in
        [("fire", "shot", &[1, 6, 11][..]), ("super", "super_shot", &[1, 11])]
    {
        let input = format!("[{{\"{key}\": true}}]\n").repeat(12);
        let states = run("sim tanks --set enemy_fire_odds=0", input).states();
        let fired = |&tick: &usize| list(&states[tick], "events").iter().any(|e| e["kind"] == kind);
        assert_eq!((0..=12).filter(fired).collect::<Vec<_>>(), expected);
    }
}

#[test]
fn whatever_is_left_out_is_no_key_and_blank_lines_are_skipped() {
    let input = "[{}]\n\n \t\n[null]\n[{\"move\": null, \"fire\": false, \"super\": false}]";
    for game in ["sim snake --mode duel", "sim tanks"] {
        assert_eq!(run(game, input).text(), run(game, idle(3)).text());
    }
}

#[test]
fn each_object_of_a_line_steers_its_own_player() {
    let state = run("sim snake --mode duel", r#"[{}, {"move": "up"}]"#).last_state();
    assert_eq!([0, 1].map(|player| &state["snakes"][player]["heading"]), ["right", "up"]);
}

#[test]
fn it_stops_after_the_final_state_without_reading_on() {
    let state = run("sim snake", moves("up", 5) + "not JSON\n").last_state();
    assert_has(&state, json!({"tick": 5, "status": "over"}));
    let crash = json!({"kind": "crash", "player": 0, "at": [5, -1], "into": "border"});
    assert_eq!(list(&state, "events").last(), Some(&crash));
}

#[test]
fn a_reached_goal_is_won() {
    let state = run("sim sprint --set max_length=20", idle(9)).last_state();
    assert_has(&state, json!({"status": "won", "level": 3}));
}

#[test]
fn a_finished_duel_is_over_with_a_winner_or_null_for_a_draw() {
    let duel = "sim snake --mode duel --set poison=false";
    assert_has(&run(duel, moves("up", 99)).last_state(), json!({"status": "over", "winner": 1}));
    assert_has(&run(duel, idle(99)).last_state(), json!({"status": "over", "winner": null}));
}

#[test]
fn the_seed_decides_the_game_and_is_one_unless_given() {
    for game in ["snake", "sprint", "tanks"] {
        let play = |seed| run(&format!("sim {game} {seed}"), idle(10)).text();
        assert_eq!(play(""), play("--seed 1"));
        assert_ne!(play("--seed 2"), play("--seed 1"));
    }
}
