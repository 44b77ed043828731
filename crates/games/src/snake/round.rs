use super::{Board, Layout, Rules, Snake, Tile};
use coilfire_core::{Point, Rng};
use std::time::Duration;

pub const SECOND_NS: u64 = 1_000_000_000;

/// Everything that starts anew after a crash or on a new level.
#[derive(Clone, Debug)]
pub struct Round {
    pub level: u32,
    pub board: Board,
    pub snakes: Vec<Snake>,
    pub apple: Option<Point>,
    pub poison: Option<Point>,
    /// The maximum length on this board.
    pub max_length: u32,
    pub clock_ns: u64,
    pub speed: u32,
    /// Apples that snakes ate when they could grow no more.
    pub spare_apples: u32,
}

impl Round {
    pub fn first(layout: &Layout, rules: &Rules, rng: &mut Rng) -> Self {
        let mut board = layout.board.clone();
        let mut snakes = Vec::new();
        for start in &layout.starts {
            let body = start.body(rules.start_length);
            let body = body.inspect(|&cell| board.set(cell, Tile::Snake)).collect();
            let (heading, lives) = (start.heading, rules.lives);
            snakes.push(Snake { body, heading, owed: 0, lives, score: 0 });
        }
        let mut round = Self {
            level: 1,
            board,
            snakes,
            apple: None,
            poison: None,
            max_length: rules.max_length.min(layout.room),
            clock_ns: 0,
            speed: rules.speed,
            spare_apples: 0,
        };
        round.restock(rules, rng);
        round
    }

    /// The round after this one, on `level`. Lives and scores carry over.
    pub fn next(&self, level: u32, layout: &Layout, rules: &Rules, rng: &mut Rng) -> Self {
        let mut next = Self { level, ..Self::first(layout, rules, rng) };
        for (snake, before) in next.snakes.iter_mut().zip(&self.snakes) {
            (snake.lives, snake.score) = (before.lives, before.score);
            if rules.regrow && level == self.level {
                snake.owed = before.size() - rules.start_length;
            }
        }
        next
    }

    /// Rounded up, so that a second's worth of moves always completes the second.
    #[inline]
    pub fn tick_ns(&self) -> u64 {
        (SECOND_NS as u32).div_ceil(self.speed).into()
    }

    #[inline]
    pub fn time_left(&self, rules: &Rules) -> Option<Duration> {
        let limit = u64::from(rules.level_seconds) * SECOND_NS;
        (limit > 0).then(|| Duration::from_nanos(limit.saturating_sub(self.clock_ns)))
    }

    /// The speed that the clock and the apples so far call for.
    #[inline]
    pub fn due_speed(&self, rules: &Rules) -> u32 {
        let span = u64::from(rules.doubling_seconds) * SECOND_NS;
        // Twenty doublings pass the highest top_speed, and more could overflow.
        let doublings = self.clock_ns.checked_div(span).unwrap_or(0).min(20);
        let added = self.spare_apples.checked_div(rules.apples_per_speed_up).unwrap_or(0);
        let speed = (u64::from(rules.speed) << doublings) + u64::from(added);
        speed.min(rules.top_speed.max(rules.speed).into()) as u32
    }
}
