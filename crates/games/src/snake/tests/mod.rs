//! The rules of both snake games. Only the helpers in this file touch private state.
//!
//! In a picture `.` is free, `#` a wall, `1` and `2` portals, `@` the apple and `!` the poison. Player 0's segments are
//! `a`, `b`, `c` and so on from the head, and player 1's are the capitals.

mod bonus;
mod crashes;
mod duel;
mod food;
mod growth;
mod hurdles;
mod mazes;
mod modes;
mod movement;
mod party;
mod sprint;
mod standing;
mod teleports;

use super::{Event, Layout, Obstacle, Snake, SnakeGame, Tile, level};
use coilfire_core::{Direction, Game, Input, Point, Setup, Status};

const HEADS: [char; 2] = ['a', 'A'];

fn snake(mode: &str) -> Setup {
    Setup::new("snake", mode)
}

fn sprint(mode: &str) -> Setup {
    Setup::new("sprint", mode)
}

fn start(setup: Setup) -> SnakeGame {
    SnakeGame::new(&setup).unwrap()
}

/// A game in the position that `picture` shows. Each snake heads away from its neck.
fn drawn(setup: Setup, picture: &str) -> SnakeGame {
    let rows: Vec<_> = picture.split_whitespace().collect();
    let find = |glyph: char| {
        (0..).zip(&rows).find_map(|(y, row)| Some(Point::new(row.find(glyph)? as i32, y)))
    };
    let bodies = HEADS.map(|head| (head..).map_while(find).collect::<Vec<_>>());
    let heading = |body: &[Point]| Direction::toward(body[0] - body[1]).unwrap();
    let tile = |glyph: char| match HEADS.iter().position(|&head| head == glyph) {
        Some(player) => ['^', '>', 'v', '<'][heading(&bodies[player]) as usize / 2],
        None if "#12\n".contains(glyph) => glyph,
        None => '.',
    };
    let map: String = rows.join("\n").chars().map(tile).collect();
    let setup = setup.with_rule("width", rows[0].len() as i32).with_rule("start_length", 2);
    let mut setup = setup.with_rule("height", rows.len() as i32);
    setup.levels = vec![format!("game: snake\nname: Picture\n\n{map}")];

    let mut game = start(setup);
    for (snake, body) in game.snakes.iter_mut().zip(bodies) {
        body.iter().for_each(|&cell| game.board.set(cell, Tile::Snake));
        (snake.heading, snake.body) = (heading(&body), body.into());
    }
    game.round.apple = find('@');
    game.round.poison = find('!');
    game
}

/// Checks the snakes and the walls. Food lands at random, so it is left out.
#[track_caller]
fn assert_shows(game: &SnakeGame, picture: &str) {
    let mut rows = vec![vec!['.'; game.board().width() as usize]; game.board().height() as usize];
    let mut put = |at: Point, glyph| rows[at.y as usize][at.x as usize] = glyph;
    game.board().cells_of(Tile::Wall).for_each(|wall| put(wall, '#'));
    for (snake, head) in game.snakes().iter().zip(HEADS) {
        snake.body.iter().zip(head..).for_each(|(&cell, glyph)| put(cell, glyph));
    }
    let rows: Vec<String> = rows.iter().map(String::from_iter).collect();
    assert_eq!(rows, picture.split_whitespace().collect::<Vec<_>>());
}

fn layouts(game: &SnakeGame) -> impl Iterator<Item = &Layout> {
    (1..=game.layouts.count()).map(|level| game.layouts.get(level))
}

fn edit(game: &mut SnakeGame, player: usize) -> &mut Snake {
    &mut game.snakes[player]
}

fn put_apple(game: &mut SnakeGame, at: Point) {
    game.round.apple = Some(at);
}

fn put_poison(game: &mut SnakeGame, at: Point) {
    game.round.poison = Some(at);
}

/// The input for `^`, `>`, `v` or `<`. Anything else is no key.
fn key(glyph: char) -> Input {
    Input::toward(level::arrow(glyph))
}

/// One tick for each of player 0's keys.
fn play(game: &mut SnakeGame, keys: &str) {
    keys.chars().for_each(|glyph| game.tick(&[key(glyph)]));
}

fn me(game: &SnakeGame) -> &Snake {
    &game.snakes()[0]
}

fn ahead(game: &SnakeGame, player: usize) -> Point {
    let snake = &game.snakes()[player];
    snake.head() + snake.heading.step()
}

/// The way along a loop through every cell of an open board of even width.
fn tour_heading(game: &SnakeGame) -> Direction {
    let Point { x, y } = me(game).head();
    let (right, bottom) = (game.board().width() - 1, game.board().height() - 1);
    match (x % 2 == 0, y) {
        (_, 0) if x > 0 => Direction::Left,
        (true, _) if y < bottom => Direction::Down,
        (false, _) if y > 1 || x == right => Direction::Up,
        _ => Direction::Right,
    }
}

/// One move along that loop, on which a snake never crashes.
fn tour(game: &mut SnakeGame) {
    game.tick(&[Input::toward(tour_heading(game))]);
}

/// So many moves along the loop, each onto an apple.
fn feed(game: &mut SnakeGame, apples: u32) {
    for _ in 0..apples {
        put_apple(game, me(game).head() + tour_heading(game).step());
        tour(game);
    }
}

/// Steers player 0 one way until it crashes.
fn crash(game: &mut SnakeGame, glyph: char) {
    for _ in 0..300 {
        game.tick(&[key(glyph)]);
        if !crashes(game).is_empty() {
            return;
        }
    }
    panic!("the snake never crashed");
}

/// Who crashed into what in the last tick.
fn crashes(game: &SnakeGame) -> Vec<(usize, Obstacle)> {
    let crash = |event: &Event| match *event {
        Event::Crash { player, into, .. } => Some((player, into)),
        _ => None,
    };
    game.events().iter().filter_map(crash).collect()
}

/// Sprint at the start of `level`, with levels that one apple clears.
fn short_sprint(level: u32) -> SnakeGame {
    let mut game = start(sprint("classic").with_rule("max_length", 24).with_rule("poison", false));
    (1..level).for_each(|_| clear_short_level(&mut game));
    game
}

fn clear_short_level(game: &mut SnakeGame) {
    put_apple(game, ahead(game, 0));
    play(game, "....");
}
