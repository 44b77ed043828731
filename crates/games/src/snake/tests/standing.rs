use super::*;
use coilfire_core::Playable;

fn setbacks(game: &SnakeGame) -> [Option<String>; 2] {
    [0, 1].map(|player| game.setback(player).map(|it| it.describe(&["ada", "bob"])))
}

#[test]
fn a_crash_says_what_or_whom_it_was_into() {
    for (picture, ada, bob) in [
        ("ba.AB ....@", Some("met bob head-on"), Some("met ada head-on")),
        ("baAB ...@", Some("met bob head-on"), Some("met ada head-on")),
        ("CBA. .a.. .b.@", Some("ran into bob's body"), None),
        ("ba.. @.BA", None, Some("ran into the border")),
        ("ba#. @BA.", Some("ran into a wall"), None),
    ] {
        let mut game = drawn(snake("duel"), picture);
        game.step(&[]);
        assert_eq!(setbacks(&game).each_ref().map(Option::as_deref), [ada, bob], "{picture}");
    }
}

#[test]
fn the_other_snake_is_beaten_when_one_reaches_the_goal() {
    let mut game = drawn(snake("duel").with_rule("goal_score", 10), "ba@. BA..");
    game.step(&[]);
    assert_eq!(setbacks(&game), [None, Some("beaten to the goal by ada".into())]);
}

#[test]
fn a_duel_and_a_brawl_go_by_points_and_a_party_by_rounds() {
    let mut game = start(snake("duel"));
    edit(&mut game, 0).lives -= 1;
    assert!(game.standing(0) < game.standing(1));
    edit(&mut game, 0).score = 200;
    assert!(game.standing(0) > game.standing(1));
    for (mode, leader) in [("party", 1), ("brawl", 0)] {
        let mut game = start(snake(mode));
        edit(&mut game, 0).score = 200;
        edit(&mut game, 1).wins = 1;
        assert!(game.standing(leader) > game.standing(1 - leader), "{mode}");
    }
}
