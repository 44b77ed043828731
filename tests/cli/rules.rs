use crate::sandbox::{Sandbox, idle, run};
use coilfire_games::GAMES;

fn every_mode() -> impl Iterator<Item = String> {
    let modes = GAMES.iter().flat_map(|entry| entry.modes);
    modes.map(|mode| format!("{} --mode {}", mode.game, mode.id))
}

#[test]
fn rules_are_toml_with_a_comment_over_each_value() {
    for (words, mode) in every_mode().zip(GAMES.iter().flat_map(|entry| entry.modes)) {
        let text = run(&format!("rules {words}"), "").text();
        let table: toml::Table = text.parse().unwrap();
        assert!(table.keys().eq(mode.setup().rules.keys()), "{words}");
        for key in table.keys() {
            let (above, _) = text.split_once(&format!("\n{key} = ")).unwrap();
            assert!(above.lines().last().unwrap().starts_with("# "), "{key} has no comment");
        }
    }
}

#[test]
fn the_mode_decides_the_printed_values() {
    assert!(run("rules snake", "").text().contains("\nlives = 1\n"));
    assert!(run("rules snake --mode lives", "").text().contains("\nlives = 4\n"));
}

#[test]
fn printed_rules_read_back_give_the_same_game() {
    for mode in every_mode() {
        let sandbox = Sandbox::with_file("mine.toml", run(&format!("rules {mode}"), "").text());
        let play = |flags| sandbox.run(&format!("sim {mode} {flags}"), idle(80)).text();
        assert_eq!(play("--rules mine.toml"), play(""), "{mode}");
    }
}

#[test]
fn one_modes_rules_turn_another_mode_into_it() {
    let sandbox = Sandbox::with_file("duel.toml", run("rules snake --mode duel", "").text());
    let from_file = sandbox.run("sim snake --rules duel.toml", idle(40)).text();
    assert_eq!(from_file, run("sim snake --mode duel", idle(40)).text());
}

#[test]
fn set_changes_the_size_and_speeds_of_both_snake_games() {
    let flags = "--set width=40 --set height=30 --set speed=10 --set top_speed=12";
    for game in ["snake", "sprint"] {
        let args = format!("sim {game} {flags} --set doubling_seconds=1");
        let states = run(&args, idle(10)).states();
        assert_eq!(["width", "height", "speed"].map(|key| &states[0][key]), [40, 30, 10]);
        assert_eq!(states[10]["speed"], 12);
    }
}

#[test]
fn the_last_set_wins_over_the_file_which_wins_over_the_mode() {
    let sandbox = Sandbox::with_file("mine.toml", "width = 30\nheight = 20\n");
    let state =
        sandbox.run("sim snake --set width=31 --rules mine.toml --set width=32", "").last_state();
    assert_eq!(["width", "height", "speed"].map(|key| &state[key]), [32, 20, 8]);
}

#[test]
fn a_rule_that_the_mode_ignores_is_marked_and_setting_it_warns() {
    let text = run("rules tanks --mode campaign", "").text();
    assert!(text.contains("with these rules.\nenemies = ") && !text.contains("rules.\nlives = "));
    let sandbox = Sandbox::with_file("mine.toml", "walls = []\n");
    let outcome = sandbox.run("sim tanks --mode campaign --rules mine.toml --set enemies=3", "");
    outcome.fails(0, &["warning: enemies has no effect", "warning: walls has no effect"]);
    run("sim snake --set poison_points=5", "").fails(0, &["poison_points has no effect"]);
    run("sim snake --set poison_points=5 --set poison=true", "").text();
}
