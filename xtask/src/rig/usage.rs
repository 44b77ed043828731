//! What a process costs, as Linux counts it.

use anyhow::{Context, Result};
use std::{
    fs,
    time::{Duration, Instant},
};

/// The share of a core that all its threads take while `activity` runs.
pub fn cpu_percent<T>(pid: u32, activity: impl FnOnce() -> T) -> Result<f64> {
    let cpu_seconds = || seconds_in_stat(pid, 11);
    let start = Instant::now();
    let before = cpu_seconds()?;
    activity();
    Ok(100.0 * (cpu_seconds()? - before) / start.elapsed().as_secs_f64())
}

/// The user and system time of this process's children that have ended.
pub fn cpu_seconds_of_ended_children() -> Result<f64> {
    seconds_in_stat(std::process::id(), 13)
}

/// How long this thread has so far been ready to run without a core; zero if the system does not say.
pub fn wait_for_a_core() -> Duration {
    let stat = fs::read_to_string("/proc/thread-self/schedstat").unwrap_or_default();
    Duration::from_nanos(stat.split(' ').nth(1).and_then(|time| time.parse().ok()).unwrap_or(0))
}

pub fn peak_megabytes(pid: u32) -> Result<f64> {
    megabytes_in_status(pid, "VmHWM:")
}

pub fn resident_megabytes(pid: u32) -> Result<f64> {
    megabytes_in_status(pid, "VmRSS:")
}

fn seconds_in_stat(pid: u32, field: usize) -> Result<f64> {
    let stat = fs::read_to_string(format!("/proc/{pid}/stat"))?;
    let (_, after_name) = stat.rsplit_once(") ").context("no name in /proc's stat")?;
    // User and then system time, in hundredths of a second.
    after_name.split(' ').skip(field).take(2).map(|time| Ok(time.parse::<f64>()? / 100.0)).sum()
}

fn megabytes_in_status(pid: u32, key: &str) -> Result<f64> {
    let status = fs::read_to_string(format!("/proc/{pid}/status"))?;
    let kibibytes = status.split_whitespace().skip_while(|&word| word != key).nth(1);
    let kibibytes = kibibytes.with_context(|| format!("no {key} in /proc's status"))?;
    Ok(kibibytes.parse::<f64>()? * 1024.0 / 1e6)
}
