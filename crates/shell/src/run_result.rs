//! What a run achieved, to set against another on the same board.

use crate::{settings::MAX_NAME_LENGTH, text};
use coilfire_core::ClearedLevel;
use coilfire_replay::Rival;
use coilfire_scene::stopwatch;
use coilfire_session::Session;
use std::{cmp::Ordering, fmt, time::Duration};

#[derive(Clone, Copy, Debug)]
pub struct RunResult {
    pub score: u32,
    /// The time of a time trial that was cleared, in whole tenths.
    pub time: Option<Duration>,
}

/// Only what the clock shows counts.
pub fn in_tenths(time: Duration) -> Duration {
    Duration::from_millis(time.as_millis() as u64 / 100 * 100)
}

/// A name from a file.
pub fn clean_name(name: &str) -> String {
    Some(text::printable(name, MAX_NAME_LENGTH))
        .filter(|it| !it.is_empty())
        .unwrap_or("PLAYER".into())
}

impl RunResult {
    pub fn of(session: &Session, cleared: Option<&ClearedLevel>) -> Self {
        let is_trial = session.mode.time_trial_level(&session.log().setup).is_some();
        let time = cleared.filter(|_| is_trial).map(|cleared| in_tenths(cleared.time));
        let people = crate::selection::people(session.players());
        let score = people.into_iter().map(|seat| session.game().score(seat)).max().unwrap_or(0);
        Self { score, time }
    }

    pub fn of_rival(rival: &Rival) -> Self {
        Self { score: rival.score, time: rival.time_ms.map(Duration::from_millis) }
    }

    pub fn as_rival(self, name: &str) -> Rival {
        let time_ms = self.time.map(|time| time.as_millis() as u64);
        Rival { name: clean_name(name), score: self.score, time_ms }
    }

    /// A clear beats any score, and a quicker one a slower.
    pub fn against(self, other: Self) -> Ordering {
        match (self.time, other.time) {
            (Some(own), Some(other)) => other.cmp(&own),
            (None, None) => self.score.cmp(&other.score),
            (own, other) => own.cmp(&other),
        }
    }
}

impl fmt::Display for RunResult {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.time.map_or(self.score.to_string(), stopwatch))
    }
}
