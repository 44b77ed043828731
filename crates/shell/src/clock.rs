use std::{sync::Arc, time::Duration};

/// A longer silence from the front end is a stall, such as a suspend or a dragged window.
const STALL: Duration = Duration::from_millis(200);
/// What a stall counts as. Not zero, or a very slow machine would never advance.
const ONE_FRAME: Duration = Duration::from_millis(16);
/// How long the shell works before it lets the front end draw and read keys.
const FRAME_BUDGET: Duration = Duration::from_millis(12);

/// The platform's own clocks, which are read when they are needed.
pub trait SystemClock: Send + Sync {
    /// The seconds since 1970 UTC.
    fn unix_time(&self) -> u64;

    /// The seconds by which the player's time zone was ahead of UTC at that time.
    fn utc_offset(&self, unix_time: u64) -> i64;

    /// The time since some fixed instant.
    fn elapsed(&self) -> Duration;

    /// The player's date at that time, as `2026-12-31`.
    fn local_date(&self, unix_time: u64) -> String {
        crate::text::date(unix_time.saturating_add_signed(self.utc_offset(unix_time)))
    }
}

/// A clock that stands still at so many seconds since 1970, in UTC. No work takes any time by it.
pub struct FixedClock(pub u64);

impl SystemClock for FixedClock {
    fn unix_time(&self) -> u64 {
        self.0
    }

    fn utc_offset(&self, _: u64) -> i64 {
        0
    }

    fn elapsed(&self) -> Duration {
        Duration::ZERO
    }
}

/// Turns a front end's time stamps into time that passes for the game.
pub struct Clock {
    now: Duration,
    pub system: Arc<dyn SystemClock>,
}

impl Clock {
    pub fn new(system: Arc<dyn SystemClock>, now: Duration) -> Self {
        Self { now, system }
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

    /// Begins a frame's work. The function says whether there is time for more.
    pub fn budget(&self) -> impl Fn() -> bool + use<> {
        let system = self.system.clone();
        let deadline = system.elapsed() + FRAME_BUDGET;
        move || system.elapsed() < deadline
    }
}
