//! The operating system's clocks.

use coilfire_shell::SystemClock;
use std::time::{Duration, Instant, SystemTime};
use time::{OffsetDateTime, UtcOffset};

pub struct OsClock(Instant);

impl Default for OsClock {
    fn default() -> Self {
        Self(Instant::now())
    }
}

impl SystemClock for OsClock {
    fn unix_time(&self) -> u64 {
        SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_secs())
    }

    fn utc_offset(&self, unix_time: u64) -> i64 {
        let time = OffsetDateTime::from_unix_timestamp(unix_time as i64).ok();
        let offset = time.and_then(|time| UtcOffset::local_offset_at(time).ok());
        offset.map_or(0, |offset| offset.whole_seconds().into())
    }

    fn elapsed(&self) -> Duration {
        self.0.elapsed()
    }
}
