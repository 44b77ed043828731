//! One seat's inputs for the ticks to come. The room and its clients fill the gaps alike.

use crate::limits::MAX_TICKS_AHEAD;
use coilfire_core::{Input, controls::Steering};
use std::collections::BTreeMap;

#[derive(Clone)]
pub struct Schedule {
    steering: Steering,
    /// The input of the last tick that was played.
    played: Input,
    pending: BTreeMap<u64, Input>,
}

impl Schedule {
    pub fn new(steering: Steering) -> Self {
        Self { steering, played: Input::NONE, pending: BTreeMap::new() }
    }

    /// What follows an input when nothing else is said: keys stay down, and taps do not repeat.
    fn after(&self, input: Input) -> Input {
        let heading = input.heading.filter(|_| self.steering == Steering::Held);
        Input::toward(heading).with_fire(input.fire)
    }

    pub fn input_at(&self, tick: u64) -> Input {
        match self.pending.range(..=tick).next_back() {
            Some((&at, &input)) if at == tick => input,
            Some((_, &earlier)) => self.after(earlier),
            None => self.after(self.played),
        }
    }

    /// What follows all that is pending.
    pub fn assumed(&self) -> Input {
        self.input_at(u64::MAX)
    }

    /// Puts an input at the tick that it wants or, if it is late, at the first free one from
    /// `next_tick` on. Returns that tick.
    pub fn push(&mut self, wanted: u64, input: Input, next_tick: u64) -> u64 {
        let free = self.pending.last_key_value().map_or(0, |(last, _)| last + 1);
        let tick = wanted.max(free).clamp(next_tick, next_tick + MAX_TICKS_AHEAD);
        self.pending.insert(tick, input);
        tick
    }

    pub fn confirm(&mut self, tick: u64, input: Input) {
        self.played = input;
        self.pending.retain(|&at, _| at > tick);
    }

    pub fn clear(&mut self) {
        *self = Self::new(self.steering);
    }
}
