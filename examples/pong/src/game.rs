//! The rules. They use no floats and no clock, so that a replay plays alike everywhere.

use coilfire::plugin::*;
use serde::Serialize;
use std::time::Duration;

pub const COURT: Rect = Rect::new(0, 0, 800, 420);
pub const RADIUS: i32 = 10;
/// The x of the ball's centre as it touches each paddle.
pub const HIT_X: [i32; 2] = [50, 750];
const TICK_MS: u64 = 20;
const SERVE_TICKS: u32 = 50;

rules! {
    /// Lengths are in pixels of the court, and speeds in pixels a tick.
    pub struct Rules {
        /// The points that win a game.
        points_to_win: u32 = 7, 1..=99;
        /// The length of a paddle.
        paddle_length: i32 = 80, 20..=400;
        /// How fast a paddle moves.
        paddle_speed: i32 = 7, 1..=50;
        /// How fast a served ball crosses the court. Each return adds 1, up to 40.
        serve_speed: i32 = 7, 1..=40;
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Event {
    Bounce,
    Return,
    Point,
}

/// Player 0 is on the left. The fields that are not skipped are what `sim` and bots see.
#[derive(Clone, Serialize)]
pub struct Pong {
    pub ball: Point,
    pub velocity: Point,
    /// The y of each paddle's centre.
    pub paddles: [i32; 2],
    pub points: [u32; 2],
    pub returns: [u32; 2],
    /// The ticks for which the ball still waits.
    pub serve_in: u32,
    #[serde(skip)]
    pub rules: Rules,
    /// What the last tick did, for the view.
    #[serde(skip)]
    pub event: Option<Event>,
    #[serde(skip)]
    ticks: u64,
    #[serde(skip)]
    rng: Rng,
}

/// Where a ball is that would be at `y` if there were no walls.
pub fn reflect(y: i32) -> i32 {
    let span = COURT.h - 2 * RADIUS;
    let folded = (y - RADIUS).rem_euclid(2 * span);
    RADIUS + folded.min(2 * span - folded)
}

impl Pong {
    fn start(rules: Rules, seed: u64) -> Self {
        let mut rng = Rng::new(seed);
        Self {
            ball: COURT.centre(),
            velocity: Point::new(-rules.serve_speed, rng.between(-4, 4)),
            paddles: [COURT.h / 2; 2],
            points: [0; 2],
            returns: [0; 2],
            serve_in: SERVE_TICKS,
            rules,
            event: None,
            ticks: 0,
            rng,
        }
    }

    fn move_ball(&mut self) {
        let (from, to) = (self.ball, self.ball + self.velocity);
        self.ball = Point::new(to.x, reflect(to.y));
        if self.ball != to {
            self.velocity.y = -self.velocity.y;
            self.event = Some(Event::Bounce);
        }

        let (player, way) = if self.velocity.x < 0 { (0, -1) } else { (1, 1) };
        // A fast ball may never overlap the paddle, so ask whether it crossed the paddle's line.
        let crossed = (HIT_X[player] - from.x) * way > 0 && (HIT_X[player] - to.x) * way <= 0;
        let offset = self.ball.y - self.paddles[player];
        let reach = self.rules.paddle_length / 2 + RADIUS;
        if crossed && offset.abs() <= reach {
            let speed = (self.velocity.x.abs() + 1).min(40);
            // The wobble keeps two idle paddles from rallying for ever.
            let wobble = self.rng.between(-1, 1);
            self.velocity = Point::new(-way * speed, speed * offset / reach + wobble);
            self.ball.x = HIT_X[player];
            self.returns[player] += 1;
            self.event = Some(Event::Return);
        } else if !(RADIUS..=COURT.w - RADIUS).contains(&to.x) {
            self.points[1 - player] += 1;
            self.event = Some(Event::Point);
            // Whoever missed the ball is served the next one.
            self.ball = COURT.centre();
            self.velocity = Point::new(way * self.rules.serve_speed, self.rng.between(-4, 4));
            self.serve_in = SERVE_TICKS;
        }
    }
}

impl Game for Pong {
    fn tick(&mut self, inputs: &[Input]) {
        if self.status() != Status::Playing {
            return;
        }
        self.ticks += 1;
        self.event = None;
        let half = self.rules.paddle_length / 2;
        for (y, input) in self.paddles.iter_mut().zip(inputs) {
            let way = input.heading.map_or(0, |heading| heading.step().y);
            *y = (*y + way * self.rules.paddle_speed).clamp(half, COURT.h - half);
        }
        self.serve_in = self.serve_in.saturating_sub(1);
        if self.serve_in == 0 {
            self.move_ball();
        }
    }

    fn tick_length(&self) -> Duration {
        Duration::from_millis(TICK_MS)
    }

    fn ticks(&self) -> u64 {
        self.ticks
    }

    fn time(&self) -> Duration {
        Duration::from_millis(TICK_MS * self.ticks)
    }

    fn status(&self) -> Status {
        if self.winner().is_some() { Status::Over } else { Status::Playing }
    }

    fn players(&self) -> usize {
        2
    }

    fn score(&self, player: usize) -> u32 {
        if player < 2 { 100 * self.points[player] + 10 * self.returns[player] } else { 0 }
    }

    fn winner(&self) -> Option<usize> {
        self.points.iter().position(|&points| points == self.rules.points_to_win)
    }

    fn hash(&self) -> u64 {
        let mut hasher = StateHasher::default();
        hasher.long(self.ticks);
        hasher.point(self.ball);
        hasher.point(self.velocity);
        hasher.numbers(&[self.paddles.map(|y| y as u32), self.points, self.returns].concat());
        hasher.numbers(&[self.serve_in]);
        self.rng.hash_into(&mut hasher);
        hasher.finish()
    }

    fn to_json(&self) -> String {
        <dyn Game>::json_with(self, self)
    }

    fn fork(&self, seed: u64) -> Box<dyn Game> {
        Box::new(Self { rng: Rng::new(seed), ..self.clone() })
    }
}

impl Playable for Pong {
    fn new(setup: &Setup) -> Result<Self, SetupError> {
        Ok(Self::start(crate::PONG.mode(&setup.mode)?.rules_for(setup)?, setup.seed))
    }

    fn restart(&mut self, seed: u64) {
        *self = Self::start(self.rules.clone(), seed);
    }
}
