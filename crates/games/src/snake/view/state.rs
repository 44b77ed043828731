//! What the view remembers from tick to tick.

use crate::{
    Mode,
    effects::Effects,
    prediction::{Drift, Foreseen},
    snake::{Event, Snake},
};
use coilfire_core::Point;
use coilfire_scene::Vec2;
use std::{collections::VecDeque, time::Duration};

/// A correction moves no more segments than this.
const FRONT: usize = 12;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Theme {
    Garden,
    Dos,
    Brawl,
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
    /// Only in a brawl, where a snake may go several cells in a tick.
    pub previous_body: VecDeque<Point>,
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
            previous_body: VecDeque::new(),
            last_bite: None,
            knocked_out_at: None,
            drift: Drift::default(),
        }
    }

    /// Where each segment of a brawl's snake is at `t`, from 0 to 1, of its tick.
    pub fn places(&self, snake: &Snake, t: f32) -> impl Iterator<Item = Vec2> + use<> {
        // It goes straight within a tick.
        let moved = snake.head().steps_to(self.previous_head) as usize;
        let mut path: Vec<Vec2> = snake.body.iter().map(|&cell| cell.into()).collect();
        let left = self.previous_body.iter().skip(path.len().saturating_sub(moved)).take(moved);
        path.extend(left.map(|&cell| Vec2::from(cell)));
        (0..snake.body.len()).map(move |segment| {
            let along = segment as f32 + moved as f32 * (1.0 - t);
            let cell = |index: usize| path[index.min(path.len() - 1)];
            cell(along as usize).lerp(cell(along as usize + 1), along.fract())
        })
    }

    /// Where the first segments are at `t`, from 0 to 1, of their move.
    pub fn front(&self, snake: &Snake, t: f32) -> Vec<Vec2> {
        if !self.previous_body.is_empty() {
            return self.places(snake, t).take(FRONT).collect();
        }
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
