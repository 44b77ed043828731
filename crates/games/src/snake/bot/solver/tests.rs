use super::{Solver, position::Position, streets::Streets};
use crate::snake::SnakeGame;
use crate::{Skill, snake::bot};
use coilfire_core::{Direction, Game, Input, Point, Rng, Setup, Status};

fn endless(width: i32, height: i32, seed: u64) -> Setup {
    let setup = Setup::new("snake", "endless").with_seed(seed);
    setup.with_rule("width", width).with_rule("height", height).with_rule("start_length", 2)
}

fn start(setup: &Setup) -> SnakeGame {
    SnakeGame::new(setup).unwrap()
}

/// Every size from the least that a snake fits on.
fn small_sizes() -> impl Iterator<Item = (i32, i32)> {
    (3..=9).flat_map(|width| (2..=9).map(move |height| (width, height)))
}

fn cells(game: &SnakeGame) -> u32 {
    (game.board().width() * game.board().height()) as u32
}

/// Plays until the game ends or the solver gives up, with a fresh solver whenever `forgets`.
fn play(mut game: SnakeGame, mut forgets: impl FnMut() -> bool) -> SnakeGame {
    let mut solver = Solver::new(&game).unwrap();
    while game.status() == Status::Playing {
        assert!(game.ticks() < u64::from(cells(&game)).pow(2), "it goes round in circles");
        if forgets() {
            solver = Solver::new(&game).unwrap();
        }
        let Some(heading) = solver.heading(&game) else { break };
        game.tick(&[Input::toward(heading)]);
    }
    game
}

#[track_caller]
fn assert_fills(setup: &Setup) -> u64 {
    let game = play(start(setup), || false);
    assert_eq!(game.status(), Status::Won, "{setup:?}");
    game.ticks()
}

fn steer(game: &mut SnakeGame, headings: &[Direction]) {
    headings.iter().for_each(|&heading| game.tick(&[Input::toward(heading)]));
    assert_eq!(game.status(), Status::Playing);
}

#[test]
fn every_start_follows_the_streets_and_cuts_nothing() {
    let sides = || (2..=17).chain([255, 256]);
    for (width, height) in sides().flat_map(|width| sides().map(move |height| (width, height))) {
        let both = [false, true].map(|reversed| Streets::new(Point::new(width, height), reversed));
        for length in (2..width).filter(|&length| length < 4 || width - length < 14) {
            let game = start(&endless(width, height, 0).with_rule("start_length", length));
            let position = both.iter().find_map(|dir| Position::new(dir, &game.snakes()[0]));
            assert!(position.is_some_and(|start| !start.cuts), "{width}×{height}, {length}");
        }
    }
}

#[test]
fn fills_every_small_board_from_every_start_length() {
    for (width, height) in small_sizes() {
        for (length, seed) in (2..width).flat_map(|length| [(length, 1), (length, 2)]) {
            assert_fills(&endless(width, height, seed).with_rule("start_length", length));
        }
    }
}

#[test]
fn fills_long_and_narrow_boards() {
    for (width, height) in [(256, 2), (255, 2), (3, 128), (4, 99), (100, 3), (3, 99)] {
        assert_fills(&endless(width, height, 3));
    }
}

#[test]
fn fills_boards_with_an_even_side_at_any_growth() {
    for (width, height) in small_sizes().filter(|(width, height)| width * height % 2 == 0) {
        for (seed, growth) in (0..).zip([2, 3, 4, 7, 20, 1000]) {
            let setup = endless(width, height, seed).with_rule("growth", growth);
            assert_fills(&setup);
            assert_fills(&setup.with_rule("start_length", width - 1));
        }
    }
}

#[test]
fn fills_a_board_so_large_that_the_search_is_narrowed() {
    assert_fills(&endless(128, 96, 4).with_rule("growth", 200));
}

#[test]
fn covers_all_but_one_cell_of_an_odd_board_at_any_growth() {
    for (width, height) in small_sizes().filter(|(width, height)| width * height % 2 == 1) {
        for (seed, growth) in (0..).zip([2, 3, 4, 7, 20, 1000]) {
            let setup = endless(width, height, seed).with_rule("growth", growth);
            let game = play(start(&setup), || false);
            assert_ne!(game.status(), Status::Over, "{setup:?}");
            assert!(game.snakes()[0].length() >= cells(&game) - 1, "{setup:?}");
        }
    }
}

#[test]
fn a_fresh_solver_goes_on_from_wherever_another_stopped() {
    let mut rng = Rng::new(5);
    for (width, height, growth) in [(10, 10, 1), (8, 7, 1), (7, 7, 1), (8, 8, 3), (7, 8, 5)] {
        for seed in 0..10 {
            let setup = endless(width, height, seed).with_rule("growth", growth);
            let game = play(start(&setup), || rng.odds(1, 3));
            assert_eq!(game.status(), Status::Won, "{setup:?}");
        }
    }
}

#[test]
fn wandering_alone_fills_the_board() {
    for (width, height) in small_sizes().filter(|(width, height)| width * height % 2 == 0) {
        let mut game = start(&endless(width, height, 6));
        let streets = Streets::new(Point::new(width, height), height / 4 % 2 == 1);
        while let Some(apple) = game.apple() {
            let position = Position::new(&streets, &game.snakes()[0]).unwrap();
            for cell in position.wander(streets.cell_at(apple)) {
                let step = streets.cell(cell).at - game.snakes()[0].head();
                game.tick(&[Input::toward(Direction::toward(step))]);
                assert_ne!(game.status(), Status::Over);
            }
        }
        assert_eq!(game.status(), Status::Won);
    }
}

#[test]
fn needs_under_965_moves_on_ten_by_ten() {
    let setups = (0..50).map(|seed| endless(10, 10, 2_000_000 + seed).with_rule("start_length", 3));
    let moves: u64 = setups.map(|setup| assert_fills(&setup)).sum();
    assert!(moves < 50 * 965, "{moves}");
}

#[test]
fn the_hard_player_fills_the_board() {
    let mut game = start(&endless(8, 8, 7));
    let mut hard = bot::new(Skill::Hard, 0, Rng::new(0));
    for _ in 0..64 * 64 {
        let input = hard.input(&game);
        game.tick(&[input]);
    }
    assert_eq!(game.status(), Status::Won);
}

#[test]
fn declines_games_that_are_not_about_filling_an_open_board() {
    let open = || endless(6, 4, 8);
    let mut walled = open();
    walled.levels = vec!["game: snake\nname: Post\n\n......\n.>....\n...#..\n......".into()];
    for setup in [
        open().with_rule("players", 2),
        open().with_rule("poison", true),
        open().with_rule("level_seconds", 60),
        open().with_rule("growth", 0),
        open().with_rule("max_length", 23),
        walled,
    ] {
        assert!(Solver::new(&start(&setup)).is_none(), "{setup:?}");
    }
}

#[test]
fn gives_way_while_the_body_is_off_the_streets() {
    use Direction::{Down, Right};
    let mut game = start(&endless(20, 20, 9).with_rule("start_length", 4));
    let mut solver = Solver::new(&game).unwrap();
    assert!(solver.heading(&game).is_some());
    // Neighbouring rows never run the same way.
    steer(&mut game, &[Down, Right]);
    assert_eq!(solver.heading(&game), None);
    steer(&mut game, &[Right; 5]);
    assert!(solver.heading(&game).is_some());
}

#[test]
fn takes_over_a_body_that_cuts_the_board_only_if_it_grows_by_one() {
    use Direction::{Down, Right};
    let across = |growth: i32| {
        let setup = endless(10, 2, 10).with_rule("start_length", 4).with_rule("growth", growth);
        let mut game = start(&setup);
        steer(&mut game, &[Right, Down]);
        assert_eq!(game.snakes()[0].head(), Point::new(5, 1));
        play(game, || false)
    };
    assert_eq!(across(1).status(), Status::Won);
    assert_eq!(across(2).ticks(), 2);
}
