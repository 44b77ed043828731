use super::{Board, Bonus, Layout, Rules, Snake, Tile};
use coilfire_core::{Point, Rng};
use std::time::Duration;

pub const SECOND_NS: u64 = 1_000_000_000;

/// Rounded up, so that a second's worth of moves always completes the second.
fn tick_ns(speed: u32) -> u64 {
    (SECOND_NS as u32).div_ceil(speed).into()
}

/// Everything that starts anew after a crash or on a new level.
#[derive(Clone, Debug)]
pub struct Round {
    pub level: u32,
    pub board: Board,
    pub snakes: Vec<Snake>,
    pub apple: Option<Point>,
    pub poison: Option<Point>,
    pub bonus: Option<Bonus>,
    /// The maximum length on this board.
    pub max_length: u32,
    pub clock_ns: u64,
    pub speed: u32,
    /// The length of a move at that speed, kept to spare each tick a division.
    pub tick_ns: u64,
    /// Apples that snakes ate when they could grow no more.
    pub spare_apples: u32,
}

impl Round {
    pub fn first(level: u32, layout: &Layout, rng: &mut Rng) -> Self {
        let rules = &layout.rules;
        let mut board = layout.board.clone();
        let mut snakes = Vec::new();
        for start in &layout.starts {
            let body = start.body(&layout.board, rules.start_length);
            let body = body.inspect(|&cell| board.set(cell, Tile::Snake)).collect();
            let (heading, lives) = (start.heading, rules.lives);
            snakes.push(Snake {
                body,
                heading,
                owed: 0,
                lives,
                score: 0,
                apples: 0,
                wins: 0,
                out: false,
            });
        }
        let mut round = Self {
            level,
            board,
            snakes,
            apple: None,
            poison: None,
            bonus: None,
            max_length: rules.max_length.min(layout.room),
            clock_ns: 0,
            speed: rules.speed,
            tick_ns: tick_ns(rules.speed),
            spare_apples: 0,
        };
        round.restock(rules, rng);
        round
    }

    /// The round after this one, on `level`. Scores carry over, and outside a match so do lives.
    pub fn next(&self, level: u32, layout: &Layout, rng: &mut Rng) -> Self {
        let (mut next, rules) = (Self::first(level, layout, rng), &layout.rules);
        let is_match = rules.rounds_to_win > 0;
        let is_retry = level == self.level && !is_match;
        for (snake, before) in next.snakes.iter_mut().zip(&self.snakes) {
            (snake.score, snake.wins) = (before.score, before.wins);
            if is_retry || !(is_match || rules.refill_lives) {
                snake.lives = before.lives;
            }
            if is_retry {
                snake.apples = before.apples;
                snake.owed = if rules.regrow { before.size() - rules.start_length } else { 0 };
            }
        }
        next
    }

    pub fn set_speed(&mut self, speed: u32) {
        (self.speed, self.tick_ns) = (speed, tick_ns(speed));
    }

    #[inline]
    pub fn is_timed_out(&self, rules: &Rules) -> bool {
        rules.level_seconds > 0 && self.clock_ns >= u64::from(rules.level_seconds) * SECOND_NS
    }

    #[inline]
    pub fn time_left(&self, rules: &Rules) -> Option<Duration> {
        let limit = u64::from(rules.level_seconds) * SECOND_NS;
        (limit > 0).then(|| Duration::from_nanos(limit.saturating_sub(self.clock_ns)))
    }

    /// The speed that the clock and the apples so far call for.
    #[inline]
    pub fn due_speed(&self, rules: &Rules) -> u32 {
        if self.speed >= rules.top_speed {
            return self.speed;
        }
        let span = u64::from(rules.doubling_seconds) * SECOND_NS;
        // Twenty doublings pass the highest top_speed, and more could overflow.
        let doublings = self.clock_ns.checked_div(span).unwrap_or(0).min(20);
        let added = self.spare_apples.checked_div(rules.apples_per_speed_up).unwrap_or(0);
        let speed = (u64::from(rules.speed) << doublings) + u64::from(added);
        speed.min(rules.top_speed.max(rules.speed).into()) as u32
    }
}
