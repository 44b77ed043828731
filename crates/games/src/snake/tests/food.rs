use super::*;
use std::collections::HashMap;

#[test]
fn the_apple_stays_until_it_is_eaten() {
    let mut game = drawn(snake("classic"), "ab.. dc.@");
    play(&mut game, &"v>^<".repeat(500));
    assert_eq!((game.ticks(), game.apple()), (2000, Some(Point::new(3, 1))));
}

/// How often each cell gets the next apple, when the one ahead of the snake is eaten.
fn landings(game: &SnakeGame, tries: u64) -> HashMap<Point, u32> {
    let mut counts = HashMap::new();
    for seed in 0..tries {
        let mut game = game.forked(seed);
        play(&mut game, ".");
        *counts.entry(game.apple().unwrap()).or_default() += 1;
    }
    counts
}

#[track_caller]
fn assert_even(game: &SnakeGame, cells: &[(i32, i32)]) {
    let counts = landings(game, 500 * cells.len() as u64);
    assert_eq!(counts.len(), cells.len(), "{counts:?}");
    for &(x, y) in cells {
        assert!((420..580).contains(&counts[&Point::new(x, y)]), "{counts:?}");
    }
}

#[test]
fn the_next_apple_comes_at_once_and_every_free_cell_is_equally_likely() {
    let game = drawn(
        snake("classic"),
        "ba@.
         .#..",
    );
    assert_even(&game, &[(3, 0), (0, 1), (2, 1), (3, 1)]);
}

#[test]
fn the_last_free_cells_of_a_large_board_are_equally_likely_too() {
    let walls = format!("{} ", "#".repeat(40)).repeat(39);
    let game = drawn(snake("classic"), &format!("{walls} {}ba@...", "#".repeat(34)));
    assert_even(&game, &[(37, 39), (38, 39), (39, 39)]);
}

#[test]
fn no_apple_lands_where_a_snake_cannot_go() {
    assert_even(&drawn(snake("classic"), "ba@.#. #####."), &[(3, 0)]);
}

#[test]
fn eating_the_last_free_cell_wins_at_once_and_leaves_no_apple() {
    for mode in ["classic", "lives", "endless"] {
        let mut game = drawn(
            snake(mode),
            "ba@
             cde",
        );
        play(&mut game, ".");
        assert_eq!((game.status(), game.winner(), game.apple()), (Status::Won, Some(0), None));
    }
}

#[test]
fn poison_costs_a_life_and_play_goes_straight_on() {
    let mut game = drawn(snake("lives"), "cba!..... ........@");
    play(&mut game, ".");
    assert_shows(&game, ".cba..... .........");
    assert_eq!(game.events(), [Event::Poison { player: 0, at: Point::new(3, 0) }]);
    assert_eq!((me(&game).lives, me(&game).owed), (3, 0));
    assert_eq!(game.apple(), Some(Point::new(8, 1)));
}

#[test]
fn poison_that_takes_the_last_life_ends_the_game() {
    let mut game = drawn(snake("lives").with_rule("lives", 1), "ba!. ...@");
    play(&mut game, ".");
    assert_eq!(game.status(), Status::Over);
}

#[test]
fn any_bite_moves_the_poison_to_a_new_cell_over_three_steps_from_every_head() {
    for picture in ["ba@......! ........AB", "ba!......@ ........AB"] {
        let before = drawn(snake("duel"), &format!("{picture} .........."));
        for seed in 0..200 {
            let mut game = before.forked(seed);
            play(&mut game, ".");
            let poison = game.poison().unwrap();
            assert!(![before.poison(), game.apple()].contains(&Some(poison)));
            assert!(game.snakes().iter().all(|snake| snake.head().steps_to(poison) > 3));
        }
    }
}

#[test]
fn the_poison_stays_while_nothing_is_eaten() {
    let mut game = drawn(snake("lives"), "ba....! ......@");
    play(&mut game, "...");
    assert_eq!(game.poison(), Some(Point::new(6, 0)));
}

#[test]
fn poison_with_no_cell_far_enough_waits_for_one() {
    let mut game = drawn(snake("lives"), "ba!... #####@");
    play(&mut game, ".");
    assert_eq!(game.poison(), None);
    play(&mut game, "..");
    assert_eq!(game.poison(), Some(Point::new(0, 0)));
}
