//! The state as others see it: as JSON and as a hash. Both are promised never to change meaning.

use super::{Event, SnakeGame};
use coilfire_core::{Direction, Game, Point, StateHasher};
use serde::Serialize;
use std::collections::VecDeque;

#[derive(Serialize)]
struct State<'a> {
    events: &'a [Event],
    level: u32,
    speed: u32,
    time_left_ms: Option<u64>,
    width: i32,
    height: i32,
    walls: &'a [Point],
    snakes: Vec<SnakeState<'a>>,
    food: Vec<Food>,
}

#[derive(Serialize)]
struct SnakeState<'a> {
    body: &'a VecDeque<Point>,
    heading: Direction,
    owed: u32,
    lives: u32,
    score: u32,
}

#[derive(Serialize)]
struct Food {
    kind: &'static str,
    at: Point,
}

pub fn json(game: &SnakeGame) -> String {
    let snakes = game.snakes().iter().map(|snake| SnakeState {
        body: &snake.body,
        heading: snake.heading,
        owed: snake.owed,
        lives: snake.lives,
        score: snake.score,
    });
    let food = [("apple", game.apple()), ("poison", game.poison())];
    <dyn Game>::json_with(
        game,
        &State {
            events: game.events(),
            level: game.level(),
            speed: game.speed(),
            time_left_ms: game.time_left().map(|left| left.as_millis() as u64),
            width: game.board().width(),
            height: game.board().height(),
            walls: &game.layout(game.level()).walls,
            snakes: snakes.collect(),
            food: food.into_iter().filter_map(|(kind, at)| Some(Food { kind, at: at? })).collect(),
        },
    )
}

pub fn hash(game: &SnakeGame) -> u64 {
    let round = &game.round;
    let mut hasher = StateHasher::default();
    game.rng.hash_into(&mut hasher);
    for long in [game.ticks, game.time_ns, round.clock_ns] {
        hasher.long(long);
    }
    hasher.numbers(&[game.status as u32, round.level, round.speed, round.spare_apples]);
    hasher.optional_point(round.apple);
    hasher.optional_point(round.poison);
    for snake in &round.snakes {
        hasher.numbers(&[snake.heading as u32, snake.size(), snake.owed, snake.lives, snake.score]);
        snake.body.iter().for_each(|&cell| hasher.point(cell));
    }
    hasher.finish()
}
