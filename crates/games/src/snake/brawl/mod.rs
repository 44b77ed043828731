//! Brawl: up to eight snakes cut each other off, on a board that shrinks.

mod food;
mod movement;
mod rules;
#[cfg(test)]
mod tests;
mod walls;

pub use food::{Food, FoodKind};
pub use rules::BrawlRules;

use super::{Board, Event, Snake, SnakeGame, Tile, round::Round};
use coilfire_core::{Direction, Input, MAX_SEATS, Point, Rect, StateHasher};
use educe::Educe;
use serde::Serialize;
use std::{array, sync::Arc};

/// What a brawl has beyond its board and its snakes.
#[derive(Debug, Educe)]
#[educe(Clone)]
#[non_exhaustive]
pub struct Brawl {
    /// The rules in force.
    pub rules: Arc<BrawlRules>,
    /// The round, from 1.
    pub round: u32,
    /// The cells that the walls have not taken.
    pub open: Rect,
    /// All that can be eaten.
    pub food: Vec<Food>,
    /// What is in force for each snake.
    pub powers: Vec<Powers>,
    /// Ticks since the round began.
    ticks: u32,
    /// How often the walls have closed in.
    closings: u32,
    /// How many segments lie on each cell. A snake that phases shares its cells.
    segments: Vec<u16>,
}

/// The ticks that are left of each of a snake's powers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Powers {
    /// It goes faster, whether or not its key is still down.
    pub boost: u32,
    /// It passes through bodies.
    pub phase: u32,
    /// Its boosts are free.
    pub turbo: u32,
    /// The cells that it went in the last tick.
    #[serde(skip)]
    pub(crate) moved: u32,
}

impl Brawl {
    pub(super) fn new(rules: BrawlRules) -> Self {
        Self {
            powers: vec![Powers::default(); rules.players as usize],
            rules: Arc::new(rules),
            round: 0,
            open: Rect::default(),
            food: Vec::new(),
            ticks: 0,
            closings: 0,
            segments: Vec::new(),
        }
    }

    pub(super) fn start_round(&mut self, game: &mut SnakeGame, round: u32) {
        let (width, height) = (game.rules.width, game.rules.height);
        game.board.clone_from(&game.layouts.get(1).board);
        game.round = Round::new(1, game.layouts.get(1));
        self.round = round;
        self.open = Rect::new(0, 0, width, height);
        self.ticks = 0;
        self.closings = 0;
        self.food.clear();
        self.powers.fill(Powers::default());
        self.segments.clear();
        self.segments.resize((width * height) as usize, 0);
        self.place_snakes(game);
        self.place_food(game);
    }

    /// Each snake has a row of its own, from the left and the right in turn. The rows are drawn by
    /// lot, since the outer ones are not like the inner ones.
    fn place_snakes(&mut self, game: &mut SnakeGame) {
        let (count, Rect { w, h, .. }) = (game.snakes.len(), self.open);
        let mut lanes: [i32; MAX_SEATS] = array::from_fn(|lane| lane as i32);
        game.rng.shuffle(&mut lanes[..count]);
        for (snake, lane) in game.snakes.iter_mut().zip(lanes) {
            let y = h * (2 * lane + 1) / (2 * count as i32);
            let (x, heading) =
                if lane % 2 == 0 { (1, Direction::Right) } else { (w - 2, Direction::Left) };
            snake.heading = heading;
            snake.owed = 0;
            snake.apples = 0;
            snake.lives = 1;
            snake.out = false;
            snake.body.clear();
            for segment in 0..self.rules.start_length as i32 {
                self.push_head(snake, Point::new(x, y) + heading.step() * segment, &mut game.board);
            }
        }
    }

    pub(super) fn tick(&mut self, game: &mut SnakeGame, inputs: &[Input]) {
        game.begin_tick();
        self.ticks += 1;
        for player in 0..game.snakes.len() {
            self.obey(game, player, inputs.get(player).copied().unwrap_or_default());
        }
        // Those who boost make their extra moves first, which wins them a race to a cell.
        for _ in 1..self.rules.boost_cells {
            self.move_snakes(game, |powers| powers.boost > 0);
        }
        self.move_snakes(game, |_| true);
        self.close_walls(game);
        self.place_food(game);
        let grows = self.ticks.is_multiple_of(self.rules.grow_ticks);
        for (snake, powers) in game.snakes.iter_mut().zip(&mut self.powers) {
            snake.owed += u32::from(grows && !snake.out);
            for ticks in [&mut powers.boost, &mut powers.phase, &mut powers.turbo] {
                *ticks = ticks.saturating_sub(1);
            }
        }
        self.check_outcome(game);
    }

    /// Whether `fire` would begin a boost.
    pub(crate) fn can_boost(&self, snake: &Snake, player: usize) -> bool {
        let (powers, rules) = (self.powers[player], &self.rules);
        let can_pay = powers.turbo > 0 || snake.size() >= rules.min_length + rules.boost_cost;
        !snake.out && powers.boost == 0 && can_pay
    }

    fn obey(&mut self, game: &mut SnakeGame, player: usize, input: Input) {
        let snake = &mut game.snakes[player];
        self.powers[player].moved = 0;
        if let Some(heading) = input.heading.filter(|_| !snake.out) {
            snake.steer(heading);
        }
        if input.fire && self.can_boost(snake, player) {
            let cost = if self.powers[player].turbo > 0 { 0 } else { self.rules.boost_cost };
            self.shorten(snake, cost, &mut game.board);
            self.powers[player].boost = self.rules.boost_ticks;
            game.events.push(Event::Boost { player, at: snake.head() });
        }
    }

    fn check_outcome(&mut self, game: &mut SnakeGame) {
        let mut left = (0..game.snakes.len()).filter(|&player| !game.snakes[player].out);
        let (winner, None) = (left.next(), left.next()) else { return };
        game.events.push(Event::RoundOver { winner });
        if let Some(player) = winner {
            game.snakes[player].wins += 1;
        }
        let best = game.snakes.iter().map(|snake| snake.score).max().unwrap_or(0);
        let leaders = game.snakes.iter().filter(|snake| snake.score == best).count();
        if (best >= game.rules.goal_score && leaders == 1) || self.round == self.rules.max_rounds {
            game.end_game(|snake| snake.score == best);
        } else {
            game.end_round(1);
        }
    }

    fn push_head(&mut self, snake: &mut Snake, to: Point, board: &mut Board) {
        snake.push_head(to, board);
        self.segments[board.index(to)] += 1;
    }

    /// Takes one segment off a cell.
    fn uncover(&mut self, cell: Point, board: &mut Board) {
        let segments = &mut self.segments[board.index(cell)];
        *segments -= 1;
        if *segments == 0 && board.tile(cell) == Some(Tile::Snake) {
            board.set(cell, Tile::Free);
        }
    }

    /// What the snake is owed goes first, and then its tail.
    fn shorten(&mut self, snake: &mut Snake, segments: u32, board: &mut Board) {
        for _ in 0..segments {
            if snake.owed > 0 {
                snake.owed -= 1;
            } else if let Some(tail) = snake.body.pop_back() {
                self.uncover(tail, board);
            }
        }
    }

    pub(super) fn hash_into(&self, hasher: &mut StateHasher) {
        hasher.numbers(&[self.round, self.ticks, self.closings, self.food.len() as u32]);
        for food in &self.food {
            hasher.point(food.at);
            hasher.numbers(&[food.kind as u32]);
        }
        for powers in &self.powers {
            hasher.numbers(&[powers.boost, powers.phase, powers.turbo]);
        }
    }
}
