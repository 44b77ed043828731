//! What the library offers a bot, held against what the rules then do.

use crate::setup;
use coilfire_core::{Direction, Game, Input, Point};
use coilfire_games::{
    snake::{Reach, SnakeGame, Tile},
    tanks::TankWar,
};

#[test]
fn a_way_leads_to_the_apple_in_the_moves_that_it_promised_in_every_maze() {
    for level in 1..=32 {
        let mut game =
            SnakeGame::new(&setup("snake", "mazes").with_rule("first_level", level)).unwrap();
        let apple = game.apple().unwrap();
        let way = |game: &SnakeGame| Reach::new(game, &[0]).arrival(apple).unwrap();
        for _ in 0..way(&game).moves {
            game.tick(&[Input::toward(way(&game).heading)]);
        }
        assert_eq!(game.snakes()[0].head(), apple, "level {level}");
    }
}

#[test]
fn territories_cover_the_board_and_a_tie_goes_to_the_first_listed() {
    let game = SnakeGame::new(&setup("snake", "duel").with_rule("poison", false)).unwrap();
    let [first, second] = [[0, 1], [1, 0]].map(|players| Reach::new(&game, &players));
    assert_eq!(first.cells(0) + first.cells(1), 24 * 16);
    assert_eq!(first.cells(0), second.cells(1));
    assert!(first.cells(0) >= first.cells(1));
    assert_eq!(first.arrival(Point::new(-1, 0)), None);
    assert_eq!(Reach::new(&game, &[5, 99]).cells(5), 0);
}

#[test]
fn a_brawl_tells_of_boosts_and_closings() {
    let mut game = SnakeGame::new(&setup("snake", "brawl")).unwrap();
    let closings: Vec<_> = game.brawl().unwrap().closings_to_come(&game).collect();
    assert_eq!((closings.len(), closings[0].1.as_secs(), closings[8].0.h), (9, 8, 0));
    assert!(game.can_boost(0) && !game.can_boost(8));
    game.tick(&[Input::NONE.with_fire(true)]);
    assert!(!game.can_boost(0) && game.can_boost(1));
    let (board, head) = (game.board(), game.snakes()[0].head());
    assert_eq!(board.tiles().nth(board.checked_index(head).unwrap()), Some(Tile::Snake));
}

#[test]
fn a_missile_flies_the_path_that_was_foreseen() {
    for mode in ["versus", "ricochet"] {
        let mut game = TankWar::new(&setup("tanks", mode)).unwrap();
        (0..20).for_each(|_| game.tick(&[]));
        let moved = game.next_position(game.player().at, Direction::UpLeft);
        game.tick(&[Input::toward(Direction::UpLeft)]);
        assert_eq!(game.player().at, moved, "{mode}");

        let shot = game.missile_from(game.player(), game.player().heading);
        let path: Vec<_> = game.missile_path(&shot).take(4).collect();
        assert_eq!(path.len(), 4, "{mode}");
        for (tick, area) in path.iter().enumerate() {
            game.tick(&[Input::NONE.with_fire(tick == 0)]);
            assert_eq!(game.missiles()[0].at, area.corner(), "{mode}");
        }
    }
}

#[test]
fn distances_go_around_walls() {
    let game = TankWar::new(&setup("tanks", "classic")).unwrap();
    let distances = game.distances_to(&[Point::new(380, 40)]);
    assert_eq!(distances.get(Point::new(180, 40)), Some(200));
    assert!(distances.get(Point::new(380, 160)).unwrap() > 400);
    assert_eq!(distances.get(Point::new(380, 100)), None);
}
