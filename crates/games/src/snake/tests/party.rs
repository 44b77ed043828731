use super::*;

/// One tick, with one key a player.
fn press(game: &mut SnakeGame, keys: &str) {
    game.tick(&keys.chars().map(key).collect::<Vec<_>>());
}

fn wins(game: &SnakeGame) -> Vec<u32> {
    game.snakes().iter().map(|snake| snake.wins).collect()
}

#[test]
fn a_crashed_snake_leaves_the_board_and_the_others_play_on() {
    let mut game = start(snake("party"));
    crash(&mut game, '^');
    let (body, before) = (me(&game).body.clone(), game.snakes()[1].head());
    assert!(me(&game).out && body.iter().all(|&at| game.board().tile(at) == Some(Tile::Free)));
    press(&mut game, "<");
    assert_eq!((&me(&game).body, crashes(&game)), (&body, vec![]));
    assert_eq!(game.snakes()[1].head(), before + Direction::Right.step());
}

#[test]
fn the_last_snake_left_wins_the_round_and_three_rounds_win_the_match() {
    let setup = snake("party").with_rule("players", 3);
    let mut game = start(setup);
    for round in 1..=3 {
        assert_eq!((game.level(), game.status()), (round, Status::Playing));
        assert!(game.snakes().iter().all(|snake| !snake.out && snake.size() == 5));
        ["^^.", "><.", "vv."].into_iter().for_each(|keys| press(&mut game, keys));
        assert!(game.events().contains(&Event::RoundOver { winner: Some(2) }));
    }
    assert_eq!((wins(&game), game.status(), game.winner()), (vec![0, 0, 3], Status::Over, Some(2)));
}

#[test]
fn the_first_to_the_apple_goal_wins_the_round() {
    let mut game = start(snake("party"));
    edit(&mut game, 3).apples = 5;
    let cell = ahead(&game, 3);
    put_apple(&mut game, cell);
    press(&mut game, "");
    assert_eq!((wins(&game), game.snakes()[3].apples, game.score(3)), (vec![0, 0, 0, 1], 0, 10));
}

#[test]
fn when_the_last_snakes_crash_together_nobody_wins_the_round() {
    let mut game = start(snake("party"));
    (0..4).for_each(|_| press(&mut game, "^^vv"));
    assert!(game.events().contains(&Event::RoundOver { winner: None }));
    assert_eq!((wins(&game), game.level()), (vec![0; 4], 2));
}

#[test]
fn every_arena_looks_the_same_from_each_start() {
    for Layout { name, board, starts, walls, .. } in layouts(&start(snake("party"))) {
        let across = |at: Point| Point::new(board.width() - 1 - at.x, at.y);
        let down = |at: Point| Point::new(at.x, board.height() - 1 - at.y);
        let is_mirrored = |&at: &Point| walls.contains(&across(at)) && walls.contains(&down(at));
        assert!(walls.iter().all(is_mirrored), "{name}");
        let (first, heads) = (starts[0].head, starts.iter().map(|start| start.head));
        assert!(heads.eq([first, across(first), down(first), across(down(first))]), "{name}");
    }
}
