use coilfire_core::Direction;
use std::collections::VecDeque;

const MAX_TURNS: usize = 3;

/// Turns that wait for their tick, so that "up, left" inside one tick is a U-turn.
#[derive(Clone, Debug, Default)]
pub struct TurnQueue(VecDeque<Direction>);

impl TurnQueue {
    /// Queues a turn. A key that would change nothing must not use up a tick.
    pub fn push(&mut self, way: Direction, heading: Option<Direction>) {
        let before = heading.map(|heading| self.0.back().copied().unwrap_or(heading));
        if before != Some(way) && before != Some(way.opposite()) && self.0.len() < MAX_TURNS {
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
