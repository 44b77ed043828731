use std::{fmt, time::Duration};

/// One measurement. It prints as three cells of a Markdown table.
pub struct Figure {
    what: String,
    value: f64,
    unit: &'static str,
    limit: Option<f64>,
}

impl Figure {
    pub fn new(what: impl Into<String>, value: f64, unit: &'static str) -> Self {
        Self { what: what.into(), value, unit, limit: None }
    }

    pub fn millis(what: impl Into<String>, time: Duration) -> Self {
        Self::new(what, time.as_secs_f64() * 1000.0, "ms")
    }

    /// Sets the target, in the figure's own unit.
    pub fn at_most(self, limit: f64) -> Self {
        Self { limit: Some(limit), ..self }
    }

    pub fn is_missed(&self) -> bool {
        self.limit.is_some_and(|limit| self.value > limit || self.value.is_nan())
    }
}

impl fmt::Display for Figure {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { what, value, unit, limit } = self;
        let decimals = match value {
            0.0 | 100.0.. => 0,
            10.0.. => 1,
            _ => 2,
        };
        write!(f, "{what} | {value:.decimals$} {unit} | ")?;
        let verdict = if self.is_missed() { " **missed**" } else { "" };
        limit.map_or(Ok(()), |limit| write!(f, "≤ {limit} {unit}{verdict}"))
    }
}

/// The median and the longest of some times, of which there must be at least one.
pub fn median_and_worst(mut times: Vec<Duration>) -> (Duration, Duration) {
    times.sort();
    (times[times.len() / 2], times[times.len() - 1])
}
