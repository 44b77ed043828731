use std::time::Duration;

/// A longer silence from the front end is a stall, such as a suspend or a dragged window.
const STALL: Duration = Duration::from_millis(200);
/// What a stall counts as. Not zero, or a very slow machine would never advance.
const ONE_FRAME: Duration = Duration::from_millis(16);

/// Turns a front end's time stamps into time that passes for the game.
#[derive(Debug)]
pub struct Clock {
    now: Duration,
    unix_start: u64,
}

impl Clock {
    pub fn starting_at(unix_time: u64) -> Self {
        Self { now: Duration::ZERO, unix_start: unix_time }
    }

    /// The seconds since 1970 UTC.
    pub fn unix_time(&self) -> u64 {
        self.unix_start + self.now.as_secs()
    }

    pub fn now(&self) -> Duration {
        self.now
    }

    /// Moves on to `now`, and returns how much time that is for the game.
    pub fn advance(&mut self, now: Duration) -> Duration {
        let passed = now.saturating_sub(self.now);
        self.now += passed;
        if passed > STALL { ONE_FRAME } else { passed }
    }
}
