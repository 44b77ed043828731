use super::*;

fn hurdles(game: &SnakeGame) -> Vec<Point> {
    game.board().cells_of(Tile::Wall).collect()
}

/// How many bars of at least five cells run this way.
fn bars(game: &SnakeGame, dir: Direction) -> usize {
    let is_hurdle = |cell| game.board().tile(cell) == Some(Tile::Wall);
    let begins_bar = |&cell: &Point| {
        !is_hurdle(cell - dir.step()) && (1..5).all(|steps| is_hurdle(cell + dir.step() * steps))
    };
    hurdles(game).into_iter().filter(begins_bar).count()
}

#[test]
fn level_one_has_no_hurdles() {
    assert_eq!(hurdles(&short_sprint(1)), []);
}

#[test]
fn level_two_has_four_upright_bars() {
    let game = short_sprint(2);
    assert_eq!((bars(&game, Direction::Down), bars(&game, Direction::Right)), (4, 0));
}

#[test]
fn level_three_has_more_hurdles_both_upright_and_level() {
    let game = short_sprint(3);
    assert!(hurdles(&game).len() > hurdles(&short_sprint(2)).len());
    assert!(bars(&game, Direction::Right) > 0);
    let upright = |cell: &Point| game.board().tile(*cell + Point::new(0, 1)) == Some(Tile::Wall);
    assert!(hurdles(&game).iter().any(upright));
}

#[test]
fn every_free_cell_can_be_reached_and_left_again() {
    for game in [1, 2, 3].map(short_sprint) {
        let board = game.board();
        assert_eq!(board.cells_of(Tile::Sealed).count(), 0);
        let open = |cell| matches!(board.tile(cell), Some(Tile::Free | Tile::Snake));
        for cell in board.cells_of(Tile::Free) {
            // A cell of an open square of four lies on a loop, so it is no dead end.
            let in_square = Direction::STRAIGHT
                .into_iter()
                .any(|dir| (0..3).all(|eighths| open(cell + dir.turned(eighths).step())));
            assert!(in_square, "level {}, {cell:?}", game.level());
        }
    }
}

#[test]
fn the_levels_stretch_to_another_board_size() {
    let setup = sprint("classic").with_rule("width", 156).with_rule("height", 42);
    let mut game = start(setup.with_rule("max_length", 24));
    clear_short_level(&mut game);
    assert_eq!((game.level(), game.board().width(), game.board().height()), (2, 156, 42));
    assert_eq!(hurdles(&game).pop(), hurdles(&short_sprint(2)).pop().map(|cell| cell * 2));
    assert_eq!(bars(&game, Direction::Right), 0);
    assert!(bars(&game, Direction::Down) >= 4);
}
