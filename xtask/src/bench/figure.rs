use anyhow::Result;
use std::{fmt, time::Duration};

/// One measurement. It prints as three cells of a Markdown table.
pub struct Figure {
    name: String,
    value: f64,
    unit: &'static str,
    min: Option<f64>,
    max: Option<f64>,
    aim: Option<f64>,
}

impl Figure {
    pub fn new(name: impl Into<String>, value: f64, unit: &'static str) -> Self {
        Self { name: name.into(), value, unit, min: None, max: None, aim: None }
    }

    pub fn millis(name: impl Into<String>, time: Duration) -> Self {
        Self::new(name, time.as_secs_f64() * 1000.0, "ms")
    }

    /// Sets the target, in the figure's own unit.
    pub fn at_most(self, max: f64) -> Self {
        Self { max: Some(max), ..self }
    }

    pub fn at_least(self, min: f64) -> Self {
        Self { min: Some(min), ..self }
    }

    /// Names a goal beyond the target. To fall short of it is no failure.
    pub fn aiming_at(self, aim: f64) -> Self {
        Self { aim: Some(aim), ..self }
    }

    pub fn is_missed(&self) -> bool {
        let allowed = self.min.unwrap_or(f64::MIN)..=self.max.unwrap_or(f64::MAX);
        self.min.or(self.max).is_some() && !allowed.contains(&self.value)
    }
}

impl fmt::Display for Figure {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { name, value, unit, min, max, aim } = self;
        write!(f, "{name} | {} {unit} | ", format_number(*value))?;
        match (min, max) {
            (Some(min), Some(max)) => write!(f, "{min} to {max} {unit}")?,
            (Some(min), None) => write!(f, "≥ {min} {unit}")?,
            (None, Some(max)) => write!(f, "≤ {max} {unit}")?,
            (None, None) => {}
        }
        f.write_str(verdict(self.is_missed()))?;
        if let Some(aim) = aim {
            write!(f, ", aim {aim}")?;
        }
        Ok(())
    }
}

pub fn verdict(missed: bool) -> &'static str {
    if missed { " **missed**" } else { "" }
}

/// To about three digits.
pub fn format_number(value: f64) -> String {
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

/// Takes `count` times, each with its index, and returns their median and the longest.
pub fn sample(
    count: usize,
    time: impl FnMut(usize) -> Result<Duration>,
) -> Result<(Duration, Duration)> {
    Ok(median_and_worst((0..count).map(time).collect::<Result<_>>()?))
}
