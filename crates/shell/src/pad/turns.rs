use coilfire_core::Direction;
use std::collections::VecDeque;

const MOST_TURNS: usize = 3;

/// A snake's turns that wait for their tick, so that "up, left" inside one tick is a U-turn.
#[derive(Clone, Debug, Default)]
pub struct TurnQueue(VecDeque<Direction>);

impl TurnQueue {
    /// Queues a turn. A key that would change nothing must not use up a tick.
    pub fn push(&mut self, way: Direction, heading: Direction) {
        let before = self.0.back().copied().unwrap_or(heading);
        if way != before && way != before.opposite() && self.0.len() < MOST_TURNS {
            self.0.push_back(way);
        }
    }

    pub fn peek(&self) -> Option<Direction> {
        self.0.front().copied()
    }

    pub fn pop(&mut self) {
        self.0.pop_front();
    }
}
