//! What the view remembers from tick to tick.

use crate::{Mode, effects::Effects, snake::Snake};
use coilfire_core::Point;
use std::time::Duration;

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
}

/// One snake's animation in this round.
#[derive(Clone)]
pub struct SnakeState {
    pub previous_head: Point,
    pub previous_tail: Point,
    pub last_bite: Option<Bite>,
    pub knocked_out_at: Option<Duration>,
}

impl SnakeState {
    pub fn new(snake: &Snake) -> Self {
        let (previous_head, previous_tail) = (snake.head(), snake.tail());
        Self { previous_head, previous_tail, last_bite: None, knocked_out_at: None }
    }
}

#[derive(Clone, Copy)]
pub struct Bite {
    pub at: Point,
    pub time: Duration,
    pub poison: bool,
}
