use crate::snake::Rules;
use coilfire_core::{MAX_SEATS, SetupError};

coilfire_core::rules! {
    /// The numbers of Snake's `brawl` mode.
    pub struct BrawlRules {
        /// Snakes on the board.
        players: u32 = 4, 2..=MAX_SEATS as i64;
        /// Cells across the board of two snakes.
        width: i32 = 24, 12..=100;
        /// Cells that each further snake adds to the width.
        width_per_snake: i32 = 2, 0..=10;
        /// Cells down the board.
        height: i32 = 18, MAX_SEATS as i64..=100;
        /// Ticks a second. Without a boost, a snake goes one cell in each.
        speed: u32 = 8, 1..=1000;
        /// Segments of a new snake, head included.
        start_length: u32 = 6, 2..=10;
        /// Every snake grows by a segment after each span of this many ticks; 0 for never.
        grow_ticks: u32 = 4, 0..=1000;
        /// Apples on the board, for each snake that began the round.
        apples_per_snake: u32 = 1, 0..=10;
        /// Segments that an apple adds.
        growth: u32 = 3, 0..=100;
        /// One in this many segments of a crashed snake turns into a crumb.
        segments_per_crumb: u32 = 2, 1..=100;
        /// Segments that a crumb adds.
        crumb_growth: u32 = 1, 0..=100;
        /// Cells that a boosting snake goes in a tick.
        boost_cells: u32 = 2, 1..=4;
        /// Ticks that one boost lasts. Holding the key buys one after another.
        boost_ticks: u32 = 2, 1..=100;
        /// Segments that one boost costs.
        boost_cost: u32 = 1, 0..=100;
        /// Neither a boost nor the shears leave a snake shorter than this.
        min_length: u32 = 3, 2..=100;
        /// Points for each rival that a snake outlives.
        outlive_points: u32 = 1, 0..=1000;
        /// Further points for the snake that caused a crash.
        takedown_points: u32 = 2, 0..=1000;
        /// To win, a snake must be alone in the lead, with this many points for each rival.
        goal_per_rival: u32 = 10, 1..=1000;
        /// After this many rounds the leader wins, whatever its points.
        max_rounds: u32 = 25, 1..=99;
        /// Seconds until the walls first close in.
        walls_start_seconds: u32 = 8, 0..=89;
        /// Seconds until they have closed the whole board.
        round_seconds: u32 = 50, 1..=90;
        /// A pickup lands after each span of this many ticks; 0 for never.
        pickup_ticks: u32 = 40, 0..=10_000;
        /// The most pickups on the board at once.
        max_pickups: u32 = 2, 0..=20;
        /// Ticks for which the phase pickup lets a snake pass through bodies.
        phase_ticks: u32 = 28, 1..=1000;
        /// Ticks for which the turbo pickup makes boosts free.
        turbo_ticks: u32 = 40, 1..=1000;
        /// The share of each rival that the shears cut off, in percent.
        shears_percent: u32 = 50, 0..=100;
    }
}

impl BrawlRules {
    /// The same game in the terms of the other modes, as far as they go.
    pub(crate) fn base(&self) -> Result<Rules, SetupError> {
        let Self { players, walls_start_seconds: start, round_seconds: end, .. } = *self;
        if start >= end {
            return Err(SetupError::Conflict(format!(
                "walls_start_seconds, {start}, must be less than round_seconds, {end}"
            )));
        }
        Ok(Rules {
            players,
            width: self.width + self.width_per_snake * (players as i32 - 2),
            height: self.height,
            speed: self.speed,
            start_length: self.start_length,
            max_length: u32::MAX,
            growth: self.growth,
            apple_points: 0,
            goal_score: self.goal_per_rival * (players - 1),
            level_seconds: end,
            ..Rules::default()
        })
    }
}
