//! A round lasts until a life is lost, a level is cleared or a match's round is decided.

use super::{Event, Layout, Rules, SnakeGame, Tile};
use coilfire_core::Point;

pub const SECOND_NS: u64 = 1_000_000_000;

/// Rounded up, so that a second's worth of moves always completes the second.
fn tick_ns(speed: u32) -> u64 {
    (SECOND_NS as u32).div_ceil(speed).into()
}

/// A fruit that is worth more than an apple, adds no length, and does not stay.
#[derive(Clone, Copy, Debug)]
pub struct Bonus {
    pub at: Point,
    /// By the round's clock.
    pub expires_ns: u64,
}

/// What starts anew with each round, besides the board and the snakes.
#[derive(Clone, Copy, Debug, Default)]
pub struct Round {
    pub level: u32,
    /// The level of the next round, once this one is over.
    pub next_level: Option<u32>,
    pub apple: Option<Point>,
    pub poison: Option<Point>,
    pub bonus: Option<Bonus>,
    pub reachable_cells: u32,
    /// The maximum length on this board.
    pub max_length: u32,
    pub clock_ns: u64,
    pub speed: u32,
    /// The length of the next move, kept to spare each tick a division.
    pub tick_ns: u64,
    /// Apples that snakes ate when they could grow no more.
    pub spare_apples: u32,
}

impl Round {
    pub fn new(level: u32, layout: &Layout) -> Self {
        let Layout { rules, reachable_cells, .. } = layout;
        Self {
            level,
            reachable_cells: *reachable_cells,
            max_length: rules.max_length.min(*reachable_cells),
            speed: rules.speed,
            tick_ns: tick_ns(rules.speed),
            ..Self::default()
        }
    }

    #[inline]
    pub fn is_timed_out(&self, rules: &Rules) -> bool {
        rules.level_seconds > 0 && self.clock_ns >= u64::from(rules.level_seconds) * SECOND_NS
    }

    /// The speed that the clock and the apples so far call for.
    #[inline]
    fn target_speed(&self, rules: &Rules) -> u32 {
        if self.speed >= rules.top_speed || (rules.doubling_seconds == 0 && self.spare_apples == 0)
        {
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

impl SnakeGame {
    /// Scores carry over, and outside a match so do lives.
    pub(super) fn carry_over_snakes(&mut self, level: u32) {
        let rules = &self.rules;
        let is_match = rules.rounds_to_win > 0;
        let is_retry = level == self.round.level && !is_match;
        for snake in &mut self.snakes {
            let regrows = is_retry && rules.regrow;
            snake.owed = if regrows { snake.size() - rules.start_length } else { 0 };
            if !is_retry {
                snake.apples = 0;
                if is_match || rules.refill_lives {
                    snake.lives = rules.lives;
                }
            }
        }
    }

    /// Lays out the board, the snakes and the food, in the memory that the game already has.
    pub(super) fn load_level(&mut self, level: u32) {
        let layout = self.layouts.get(level);
        let rules = &layout.rules;
        self.rules.clone_from(rules);
        self.board.clone_from(&layout.board);
        for (snake, start) in self.snakes.iter_mut().zip(&layout.starts) {
            snake.heading = start.heading;
            snake.out = false;
            snake.body.clear();
            for cell in start.body(&layout.board, rules.start_length) {
                snake.body.push_back(cell);
                self.board.set(cell, Tile::Snake);
            }
        }
        self.round = Round::new(level, layout);
        self.place_food();
    }

    /// Leaves the board as it is, to be looked at. The next move is the first on `next_level`.
    #[cold]
    pub(super) fn end_round(&mut self, next_level: u32) {
        self.round.next_level = Some(next_level);
        self.round.tick_ns = tick_ns(self.layouts.get(next_level).rules.speed);
    }

    #[inline]
    pub(super) fn speed_up(&mut self) {
        let speed = self.round.target_speed(&self.rules);
        if speed != self.round.speed {
            self.round.speed = speed;
            self.round.tick_ns = tick_ns(speed);
            self.events.push(Event::SpeedUp { speed });
        }
    }
}
