//! `sim --bot`, and the output that leads back into `sim`.

use crate::sandbox::{Sandbox, idle, run};
use coilfire_games::GAMES;
use serde_json::{Value, json};

#[test]
fn a_bot_plays_its_seat_as_in_the_arena_whatever_the_line_says_for_it() {
    let sandbox = Sandbox::new();
    sandbox.run("arena snake --mode duel --bot easy --bot hard --games 1 --record .", "").text();
    let inputs = sandbox.run("replay snake-duel-1.replay --inputs", "").states();
    let lines: String =
        inputs.iter().map(|line| format!("[{}, {{\"move\": 7}}]\n", line[0])).collect();
    let states = sandbox.run("sim snake --mode duel --bot 1=hard --record game", lines).text();
    assert_eq!(states, sandbox.run("replay snake-duel-1.replay --states", "").text());
    assert_eq!(sandbox.about("game")["bots"], json!([null, "hard"]));
    assert_eq!(sandbox.about("game")["names"], json!(["stdin", "hard"]));
}

#[cfg(unix)]
#[test]
fn a_program_that_forfeits_is_reported_and_the_game_goes_on() {
    let (sandbox, bot) = (Sandbox::new(), format!("1={}", crate::forfeits::QUITTER));
    let outcome = sandbox.run_with_bots("sim snake --mode duel --record game", &[&bot], &idle(6));
    assert_eq!(outcome.out, run("sim snake --mode duel", idle(6)).text());
    assert_eq!(outcome.err, "warning: player 1 forfeited at tick 3: it exited (exit status: 0)\n");
    assert_eq!(sandbox.about("game")["forfeits"][0]["tick"], 3);
    assert_eq!(sandbox.about("game")["names"], json!(["stdin", "program"]));
}

#[test]
fn a_seat_that_does_not_exist_is_bad_usage() {
    run("sim snake --bot 1=hard", idle(1)).fails(2, &["no player 1"]);
    run("sim snake --bot hard", idle(1)).fails(2, &["0=hard"]);
}

#[test]
fn the_inputs_of_a_replay_make_sim_print_its_states() {
    for choice in ["snake --mode brawl", "tanks --mode ricochet", "tanks", "sprint"] {
        let sandbox = Sandbox::new();
        sandbox.run(&format!("sim {choice} --seed 9 --bot 0=hard --record game"), idle(300)).text();
        let [inputs, states, both] = ["--inputs", "--states", "--states --inputs"]
            .map(|flags| sandbox.run(&format!("replay game {flags}"), "").text());
        assert_eq!(sandbox.run(&format!("sim {choice} --seed 9"), &inputs).text(), states);
        let inputs_in = |line: &str| Some(line.parse::<Value>().ok()?.get("inputs")?.clone());
        let expected: Vec<Value> = inputs.lines().map(|line| line.parse().unwrap()).collect();
        assert_eq!(both.lines().filter_map(inputs_in).collect::<Vec<_>>(), expected);
        assert_eq!(both.lines().count(), expected.len() + 1);
    }
}

#[test]
fn rules_as_json_are_those_of_the_toml_with_their_ranges() {
    for mode in GAMES.iter().flat_map(|game| game.modes) {
        let args = format!("rules {} --mode {}", mode.game, mode.id);
        let (text, all) = (run(&args, "").text(), run(&format!("{args} --json"), "").json());
        assert_eq!(json!([all["game"], all["mode"]]), json!([mode.game, mode.id]));
        assert_eq!(all["rules"], toml::from_str::<Value>(&text).unwrap());
        for (name, value) in all["rules"].as_object().unwrap() {
            let [least, most] = ["min", "max"].map(|it| all["details"][name][it].as_i64().unwrap());
            assert!(value.as_i64().is_none_or(|it| (least..=most).contains(&it)), "{name}");
            assert!(text.contains(all["details"][name]["about"].as_str().unwrap()));
        }
    }
}
