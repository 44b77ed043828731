//! How far ahead of the room a client must play, for its inputs to arrive in time.

use std::{collections::VecDeque, time::Duration};

const PING_INTERVAL: Duration = Duration::from_millis(400);
/// The first pings come quicker, so that there is soon something to go by.
const FIRST_PINGS: u32 = 10;
const FIRST_PING_INTERVAL: Duration = Duration::from_millis(40);
const SAMPLES: usize = 25;
/// An input leaves with the frame after its tick fell due.
const FRAME_MS: i64 = 20;
/// A longer delay is a stall. To lead by that much would spoil every tick for the sake of a few.
const MAX_JITTER_MS: i64 = 120;
/// The game runs this much fast or slow while the lead changes. A larger change is made at once.
const SLEW: f64 = 0.08;
const MAX_SLEW_MS: f64 = 200.0;

struct Sample {
    /// The room's clock when a ping arrived, less ours when it left. That takes in both the
    /// difference of the clocks and the way there, so neither need be known.
    offset_ms: i64,
    round_trip_ms: i64,
}

#[derive(Default)]
pub struct LeadClock {
    samples: VecDeque<Sample>,
    target_ms: Option<f64>,
    offset_ms: Option<f64>,
    pings: u32,
    next_ping: Duration,
    updated_at: Duration,
    pub round_trip: Duration,
    pub jitter: Duration,
}

fn percentile(values: impl Iterator<Item = i64>, percent: usize) -> i64 {
    let mut values: Vec<_> = values.collect();
    values.sort();
    values[values.len() * percent / 100]
}

impl LeadClock {
    /// Another connection may lead to another server, with another clock.
    pub fn reset(&mut self) {
        *self = Self { round_trip: self.round_trip, ..Self::default() };
    }

    /// Whether to send a ping now.
    pub fn take_ping(&mut self, now: Duration) -> bool {
        let is_due = now >= self.next_ping;
        if is_due {
            self.pings += 1;
            let interval =
                if self.pings < FIRST_PINGS { FIRST_PING_INTERVAL } else { PING_INTERVAL };
            self.next_ping = now + interval;
        }
        is_due
    }

    pub fn add_sample(&mut self, sent_ms: u32, room_ms: u32, arrived: Duration) {
        // The stamp has only 32 bits, and a page can be open for longer.
        let arrived_ms = arrived.as_millis() as i64;
        let round_trip_ms = i64::from((arrived_ms as u32).wrapping_sub(sent_ms) as i32).max(0);
        let offset_ms = i64::from(room_ms) - (arrived_ms - round_trip_ms);
        if self.samples.len() == SAMPLES {
            self.samples.pop_front();
        }
        self.samples.push_back(Sample { offset_ms, round_trip_ms });

        // An average would miss the spikes.
        let offsets = || self.samples.iter().map(|sample| sample.offset_ms);
        let least = percentile(offsets(), 0);
        let jitter_ms = (percentile(offsets(), 90) - least).min(MAX_JITTER_MS);
        self.target_ms = Some((least + jitter_ms * 3 / 2 + FRAME_MS) as f64);
        self.jitter = Duration::from_millis(jitter_ms as u64);
        let round_trips = self.samples.iter().map(|sample| sample.round_trip_ms);
        self.round_trip = Duration::from_millis(percentile(round_trips, 50) as u64);
    }

    /// The room's clock when something that is sent now will surely have arrived.
    pub fn room_time_ms(&mut self, now: Duration) -> Option<f64> {
        let step = now.saturating_sub(self.updated_at).as_secs_f64() * 1000.0 * SLEW;
        self.updated_at = now;
        let target = self.target_ms?;
        let offset = match self.offset_ms {
            Some(offset) if (target - offset).abs() < MAX_SLEW_MS => {
                offset + (target - offset).clamp(-step, step)
            }
            _ => target,
        };
        self.offset_ms = Some(offset);
        Some(now.as_secs_f64() * 1000.0 + offset)
    }
}
