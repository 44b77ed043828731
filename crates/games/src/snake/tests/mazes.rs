use super::*;
use crate::snake::layout::open_cells_beside;
use std::collections::HashSet;

fn eat(game: &mut SnakeGame, apples: u32) {
    for _ in 0..apples {
        put_apple(game, ahead(game, 0));
        play(game, ".");
    }
}

#[test]
fn a_crash_keeps_the_apples_and_the_goal_opens_the_next_level_with_all_lives() {
    let mut game = start(snake("mazes"));
    eat(&mut game, 4);
    crash(&mut game, '^');
    assert_eq!((game.level(), me(&game).lives, me(&game).apples, me(&game).size()), (1, 2, 4, 11));
    eat(&mut game, 1);
    assert_eq!((game.level(), me(&game).lives, me(&game).apples, me(&game).size()), (2, 3, 0, 3));
    assert_eq!((game.score(0), game.rules().goal_apples), (60, 7));
}

#[test]
fn a_game_can_begin_at_any_level_and_the_last_one_wins_it() {
    let mut game = start(snake("mazes").with_rule("first_level", 32));
    edit(&mut game, 0).apples = game.rules().goal_apples - 1;
    eat(&mut game, 1);
    assert_eq!((game.level(), game.status()), (32, Status::Won));
    let error = SnakeGame::new(&snake("mazes").with_rule("first_level", 33)).unwrap_err();
    assert_eq!(error.to_string(), "first_level is 33, but the last is 32");
}

#[test]
fn the_mazes_bring_in_one_new_thing_at_a_time() {
    let game = start(snake("mazes"));
    let first = |has: fn(&Layout) -> bool| layouts(&game).position(has).unwrap() + 1;
    let firsts = [
        first(|level| level.rules.wrap_across),
        first(|level| !level.board.portals().is_empty()),
        first(|level| level.rules.bonus_seconds > 0),
        first(|level| level.rules.poison),
    ];
    assert_eq!(firsts, [9, 16, 23, 27]);
    assert_eq!(layouts(&game).map(|level| &level.name).collect::<HashSet<_>>().len(), 32);
}

#[test]
fn built_in_boards_fit_a_terminal_and_have_fair_starts_and_no_traps() {
    let days = (0..200).map(|day| snake("daily").with_seed(20_270_000 + day));
    for game in days.chain([snake("mazes"), snake("party")]).map(start) {
        for Layout { name, board, starts, .. } in layouts(&game) {
            assert!(board.width() <= 38 && board.height() <= 20, "{name}");
            assert_eq!(board.cells_of(Tile::Sealed).count(), 0, "{name}");
            for start in starts {
                let mut lane = (1..=10).map(|steps| start.head + start.heading.step() * steps);
                assert!(lane.all(|cell| board.tile(cell) == Some(Tile::Free)), "{name}");
            }
            for cell in board.cells_of(Tile::Free) {
                assert!(open_cells_beside(board, cell, Tile::Free).count() > 1, "{name} {cell:?}");
            }
            for (end, dir) in board
                .cells_of(Tile::Portal)
                .flat_map(|end| Direction::STRAIGHT.map(|dir| (end, dir)))
            {
                assert_eq!(board.tile(end + dir.step()), Some(Tile::Free), "{name} {end:?}");
            }
        }
    }
}

#[test]
fn the_daily_board_follows_from_the_seed_and_a_fork_keeps_it() {
    let walls = |game: &SnakeGame| game.board().cells_of(Tile::Wall).collect::<Vec<_>>();
    let day = |day: u64| start(snake("daily").with_seed(20_270_101 + day));
    assert_eq!(walls(&day(0)), walls(&day(0).forked(9)));
    assert_eq!((0..31).map(|it| walls(&day(it))).collect::<HashSet<_>>().len(), 31);
}
