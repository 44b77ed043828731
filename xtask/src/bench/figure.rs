use std::{fmt, time::Duration};

/// One measurement. It prints as three cells of a Markdown table.
pub struct Figure {
    what: String,
    value: f64,
    unit: &'static str,
    least: Option<f64>,
    most: Option<f64>,
    aim: Option<f64>,
}

impl Figure {
    pub fn new(what: impl Into<String>, value: f64, unit: &'static str) -> Self {
        Self { what: what.into(), value, unit, least: None, most: None, aim: None }
    }

    pub fn millis(what: impl Into<String>, time: Duration) -> Self {
        Self::new(what, time.as_secs_f64() * 1000.0, "ms")
    }

    /// Sets the target, in the figure's own unit.
    pub fn at_most(self, most: f64) -> Self {
        Self { most: Some(most), ..self }
    }

    pub fn at_least(self, least: f64) -> Self {
        Self { least: Some(least), ..self }
    }

    /// Names a goal beyond the target. To fall short of it is no failure.
    pub fn aiming_at(self, aim: f64) -> Self {
        Self { aim: Some(aim), ..self }
    }

    pub fn is_missed(&self) -> bool {
        let allowed = self.least.unwrap_or(f64::MIN)..=self.most.unwrap_or(f64::MAX);
        self.least.or(self.most).is_some() && !allowed.contains(&self.value)
    }
}

impl fmt::Display for Figure {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { what, value, unit, least, most, aim } = self;
        write!(f, "{what} | {} {unit} | ", rounded(*value))?;
        match (least, most) {
            (Some(least), Some(most)) => write!(f, "{least} to {most} {unit}")?,
            (Some(least), None) => write!(f, "≥ {least} {unit}")?,
            (None, Some(most)) => write!(f, "≤ {most} {unit}")?,
            (None, None) => {}
        }
        f.write_str(if self.is_missed() { " **missed**" } else { "" })?;
        aim.map_or(Ok(()), |aim| write!(f, ", aim {aim}"))
    }
}

/// To about three digits.
pub fn rounded(value: f64) -> String {
    let decimals = match value {
        0.0 | 100.0.. => 0,
        10.0.. => 1,
        _ => 2,
    };
    format!("{value:.decimals$}")
}

/// The median and the longest of some times, of which there must be at least one.
pub fn median_and_worst(mut times: Vec<Duration>) -> (Duration, Duration) {
    times.sort();
    (times[times.len() / 2], times[times.len() - 1])
}
