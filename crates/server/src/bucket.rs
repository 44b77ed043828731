//! A token bucket: a rate that allows bursts.

use std::time::Duration;
use tokio::time::Instant;

pub struct Bucket {
    rate: f64,
    burst: f64,
    tokens: f64,
    filled_at: Instant,
}

impl Bucket {
    pub fn new((rate, burst): (f64, f64), now: Instant) -> Self {
        Self { rate, burst, tokens: burst, filled_at: now }
    }

    fn fill(&mut self, now: Instant) {
        let passed = now.saturating_duration_since(self.filled_at).as_secs_f64();
        self.tokens = (self.tokens + self.rate * passed).min(self.burst);
        self.filled_at = now;
    }

    /// Spends tokens. If that leaves it in debt, returns how long the debt takes to repay.
    pub fn spend(&mut self, tokens: f64, now: Instant) -> Option<Duration> {
        self.fill(now);
        self.tokens -= tokens;
        (self.tokens < 0.0).then(|| Duration::from_secs_f64(-self.tokens / self.rate))
    }

    /// Spends a token, if it has one.
    pub fn take(&mut self, now: Instant) -> bool {
        self.fill(now);
        self.tokens >= 1.0 && self.spend(1.0, now).is_none()
    }

    pub fn is_full(&mut self, now: Instant) -> bool {
        self.fill(now);
        self.tokens >= self.burst
    }
}

#[test]
fn a_burst_is_free_and_the_rest_waits_for_the_rate() {
    let start = Instant::now();
    let mut bucket = Bucket::new((10.0, 20.0), start);
    assert_eq!(bucket.spend(20.0, start), None);
    assert!(!bucket.take(start));
    assert_eq!(bucket.spend(5.0, start), Some(Duration::from_millis(500)));
    assert!(!bucket.is_full(start + Duration::from_secs(2)));
    assert!(bucket.is_full(start + Duration::from_secs(3)));
}
