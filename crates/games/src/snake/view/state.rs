//! What the view remembers from tick to tick.

use crate::{
    Mode,
    effects::Effects,
    prediction::{Drift, Foreseen},
    snake::{Event, Snake},
};
use coilfire_core::Point;
use coilfire_scene::Vec2;
use std::time::Duration;

/// A correction moves no more segments than this.
const FRONT: usize = 12;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Theme {
    Garden,
    Dos,
}

#[derive(Clone)]
pub struct SnakeView {
    pub theme: Theme,
    pub mode: &'static Mode,
    pub seed: u64,
    /// The number of the round on show, from 1.
    pub round: u32,
    pub snakes: Vec<SnakeState>,
    pub effects: Effects,
    pub foreseen: Foreseen<Event>,
}

/// One snake's animation in this round.
#[derive(Clone)]
pub struct SnakeState {
    pub previous_head: Point,
    pub previous_tail: Point,
    pub last_bite: Option<Bite>,
    pub knocked_out_at: Option<Duration>,
    /// By segment, in cells.
    pub drift: Drift,
}

impl SnakeState {
    pub fn new(snake: &Snake) -> Self {
        let (previous_head, previous_tail) = (snake.head(), snake.tail());
        Self {
            previous_head,
            previous_tail,
            last_bite: None,
            knocked_out_at: None,
            drift: Drift::default(),
        }
    }

    /// Where the first segments are at `t`, from 0 to 1, of their move.
    pub fn front(&self, snake: &Snake, t: f32) -> Vec<Vec2> {
        let t = if snake.head() == self.previous_head { 1.0 } else { t };
        let sources = snake.body.iter().skip(1).chain([&self.previous_tail]);
        let place = |(&from, &to): (&Point, &Point)| Vec2::from(from).lerp(to.into(), t);
        sources.zip(&snake.body).take(FRONT).map(place).collect()
    }
}

#[derive(Clone, Copy)]
pub struct Bite {
    pub at: Point,
    pub time: Duration,
    pub poison: bool,
}
