//! The state as others see it: as JSON and as a hash. Both are promised never to change meaning.

use super::{Event, Portal, Powers, SnakeGame, Tile, level::WRAPS};
use coilfire_core::{Direction, Game, Point, Rect, StateHasher};
use serde::Serialize;
use std::{borrow::Cow, collections::VecDeque};

#[derive(Serialize)]
struct State<'a> {
    events: &'a [Event],
    level: u32,
    speed: u32,
    time_left_ms: Option<u64>,
    width: i32,
    height: i32,
    walls: Cow<'a, [Point]>,
    snakes: Vec<SnakeState<'a>>,
    food: Vec<Food>,
    #[serde(skip_serializing_if = "Option::is_none")]
    wrap: Option<&'static str>,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    portals: &'a [Portal],
    #[serde(skip_serializing_if = "Option::is_none")]
    goal_apples: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rounds_to_win: Option<u32>,
    #[serde(flatten)]
    brawl: Option<BrawlState>,
}

#[derive(Serialize)]
struct BrawlState {
    round: u32,
    goal_score: u32,
    open: Rect,
    next_open: Rect,
    closes_in_ms: u64,
}

#[derive(Serialize)]
struct SnakeState<'a> {
    body: &'a VecDeque<Point>,
    heading: Direction,
    owed: u32,
    lives: u32,
    score: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    apples: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    wins: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    out: Option<bool>,
    #[serde(flatten)]
    powers: Option<Powers>,
}

#[derive(Serialize)]
struct Food {
    kind: &'static str,
    at: Point,
    #[serde(skip_serializing_if = "Option::is_none")]
    time_left_ms: Option<u64>,
}

pub fn json(game: &SnakeGame) -> String {
    let rules = game.rules();
    let goal_apples = Some(rules.goal_apples).filter(|&apples| apples > 0);
    let rounds_to_win = Some(rules.rounds_to_win).filter(|&rounds| rounds > 0);
    let has_rounds = rounds_to_win.is_some() || game.brawl.is_some();
    let snakes = game.snakes().iter().enumerate().map(|(player, snake)| SnakeState {
        body: &snake.body,
        heading: snake.heading,
        owed: snake.owed,
        lives: snake.lives,
        score: snake.score,
        apples: goal_apples.and(Some(snake.apples)),
        wins: has_rounds.then_some(snake.wins),
        out: has_rounds.then_some(snake.out),
        powers: game.brawl().map(|brawl| brawl.powers[player]),
    });
    let mut food = Vec::new();
    food.extend(game.round.apple.map(|at| Food { kind: "apple", at, time_left_ms: None }));
    food.extend(game.poison().map(|at| Food { kind: "poison", at, time_left_ms: None }));
    if let Some((at, left)) = game.bonus() {
        food.push(Food { kind: "bonus", at, time_left_ms: Some(left.as_millis() as u64) });
    }
    let mut walls = Cow::from(&game.layout().walls);
    let brawl = game.brawl().map(|brawl| {
        for item in &brawl.food {
            food.push(Food { kind: item.kind.name(), at: item.at, time_left_ms: None });
        }
        walls = game.board().cells_of(Tile::Wall).collect();
        let (next_open, wait) = brawl.next_closing(game);
        let (goal_score, closes_in_ms) = (rules.goal_score, wait.as_millis() as u64);
        BrawlState { round: brawl.round, goal_score, open: brawl.open, next_open, closes_in_ms }
    });
    let open_axes = usize::from(rules.wrap_across) | usize::from(rules.wrap_down) << 1;
    let state = State {
        events: game.events(),
        level: game.level(),
        speed: game.speed(),
        time_left_ms: game.time_left().map(|left| left.as_millis() as u64),
        width: game.board().width(),
        height: game.board().height(),
        walls,
        snakes: snakes.collect(),
        food,
        wrap: (open_axes > 0).then(|| WRAPS[open_axes]),
        portals: game.board().portals(),
        goal_apples,
        rounds_to_win,
        brawl,
    };
    <dyn Game>::json_with(game, &state)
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
    for snake in &game.snakes {
        hasher.numbers(&[snake.heading as u32, snake.size(), snake.owed, snake.lives, snake.score]);
        for &cell in &snake.body {
            hasher.point(cell);
        }
    }
    // What only some rules use counts only under them.
    let rules = game.rules();
    if [rules.goal_apples, rules.bonus_seconds, rules.rounds_to_win] != [0; 3] {
        hasher.optional_point(round.bonus.map(|bonus| bonus.at));
        hasher.long(round.bonus.map_or(0, |bonus| bonus.expires_ns));
        for snake in &game.snakes {
            hasher.numbers(&[snake.apples, snake.wins]);
        }
    }
    if let Some(brawl) = game.brawl() {
        brawl.hash_into(&mut hasher);
    }
    hasher.finish()
}
