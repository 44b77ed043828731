//! Level files of the snake games, and what the modes that use them add to the state and the view.

use crate::{setup, show, snake_bots::played, step};
use coilfire_core::{Point, Setup, Status};
use coilfire_games::{Level, Skill, snake::SnakeGame};
use coilfire_scene::{FrameParams, TextRoom};
use serde_json::{Value, json};

/// A level of Snake, from its header lines and its rows, both parted by commas.
fn text(header: &str, rows: &str) -> String {
    format!("game: snake\n{header}\n\n{rows}\n").replace(',', "\n")
}

fn state(setup: &Setup) -> Value {
    serde_json::from_str(&coilfire_games::start(setup).unwrap().to_json()).unwrap()
}

#[test]
fn each_fault_has_its_line_column_and_cause() {
    let cases = [
        ("name: x", "..>..,..?..", (5, 3), "unknown cell '?'"),
        ("speed: 3", "..>..,.....", (2, 1), "unknown key \"speed\""),
        ("wrap: up", "..>..,.....", (2, 7), "none, across, down, both"),
        ("apples: 0", "..>..,.....", (2, 9), "from 1 to 999"),
        ("name: x", ".....,.....", (4, 1), "there is no start"),
        ("name: x", "..>..", (4, 1), "at least 2 cells"),
        ("name: x", ".#.>.,.....", (4, 4), "does not fit"),
        ("name: x", "..>..,...7.", (5, 4), "portal 7 has no twin"),
        ("name: x", "..>.1,1...1", (5, 5), "portal 1 already has its two ends"),
        ("apples: 5", "..>..,.....", (2, 9), "it takes 12 cells, and a snake can get to 10"),
        ("apples: 2", "....>.,..####", (4, 5), "dead end"),
    ];
    for (header, rows, place, cause) in cases {
        let problems = Level::read(&text(header, rows)).unwrap_err();
        assert_eq!((problems[0].line, problems[0].column), place, "{problems:?}");
        assert!(problems.len() == 1 && problems[0].cause.contains(cause), "{problems:?}");
    }
}

#[test]
fn a_fifth_start_and_a_sprint_map_too_small_for_its_goal_are_refused() {
    let cause = |text: &str| Level::read(text).unwrap_err().remove(0).cause;
    assert!(cause(&text("", &["......>."; 5].join(","))).contains("the most is 4"));
    let sprint = format!("game: sprint\n\n{0}>.\n{0}..", ".".repeat(20));
    assert!(cause(&sprint).contains("it takes 240 cells"));
}

#[test]
fn all_problems_are_listed_with_their_cells() {
    let problems = Level::read(&text("bonus: soon", ">.x..,..2.y")).unwrap_err();
    let cells: Vec<_> = problems.iter().map(|it| it.cell.map(|at| (at.x, at.y))).collect();
    assert_eq!(cells, [None, Some((2, 0)), Some((4, 1)), Some((2, 1)), Some((0, 0))]);
}

#[test]
fn a_level_is_played_in_the_mode_that_suits_it() {
    let cases = [("", 1, "classic"), ("apples: 3", 1, "mazes"), ("", 2, "duel"), ("", 3, "party")];
    for (header, starts, mode) in cases {
        let rows = "......>...,".repeat(starts) + &"..........,".repeat(3);
        let setup = Level::read(&text(header, &rows)).unwrap().setup(None);
        let players = coilfire_games::start(&setup).unwrap().players();
        assert_eq!((setup.mode.as_str(), players), (mode, starts));
    }
}

#[test]
fn a_levels_keys_change_the_rules_and_a_body_may_lie_over_an_open_edge() {
    let header = "WRAP: Across,growth: 4,pace: 150,bonus: 7,poison: yes";
    let game =
        SnakeGame::new(&Level::read(&text(header, ">....,.....")).unwrap().setup(None)).unwrap();
    let rules = game.rules();
    assert_eq!((rules.growth, game.speed(), rules.bonus_seconds, rules.poison), (4, 12, 7, true));
    assert_eq!(game.snakes()[0].tail(), Point::new(3, 0));
}

#[test]
fn the_state_has_further_fields_only_where_they_apply() {
    let level = Level::read(&text("wrap: down,apples: 2", "..>.3.,.3....")).unwrap();
    let maze = state(&level.setup(None));
    assert_eq!(maze["portals"], json!([{"number": 3, "ends": [[4, 0], [1, 1]]}]));
    assert_eq!(
        json!([maze["wrap"], maze["goal_apples"], maze["snakes"][0]["apples"]]),
        json!(["down", 2, 0])
    );
    let party = state(&setup("snake", "party"));
    assert_eq!(
        json!([party["rounds_to_win"], party["snakes"][3]["wins"], party["snakes"][3]["out"]]),
        json!([3, 0, false])
    );

    let classic = state(&setup("snake", "classic"));
    let fields = [&classic, &classic["snakes"][0], &classic["food"][0]];
    assert_eq!(fields.map(|it| it.as_object().unwrap().len()), [13, 5, 2]);
}

#[test]
fn hard_clears_every_maze_and_every_board_fits_80_by_24() {
    let setup = setup("snake", "mazes");
    let mut view = show(&setup);
    let mut bot = coilfire_games::find("snake").unwrap().bot(Skill::Hard, 0, 0);
    let (mut cleared, mut points) = (Vec::new(), 0);
    while view.game().status() == Status::Playing {
        let input = bot.input(view.game());
        step(&mut view, &[input]);
        if let Some(level) = view.game.cleared_level() {
            let room = TextRoom::new(Point::new(80, 24));
            let size = view.board().text(&FrameParams::default(), room).size();
            assert!(size.x <= 80 && size.y <= 24, "level {}", level.level);
            cleared.push(level.level);
            points += level.score;
        }
    }
    assert_eq!((cleared, points), ((1..=32).collect(), view.game().score(0)));
}

#[test]
fn a_party_of_computer_players_comes_to_a_winner() {
    for players in 2..=4 {
        let setup = setup("snake", "party").with_rule("players", players);
        assert!(played(&setup, Skill::ALL, 20_000).winner().is_some());
    }
}
