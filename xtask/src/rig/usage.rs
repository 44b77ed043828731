//! What a process costs, as Linux counts it.

use anyhow::{Context, Result};
use std::fs;

/// The user and system time of all its threads.
pub fn cpu_seconds(process: u32) -> Result<f64> {
    seconds_in_stat(process, 11)
}

/// The same, of this process's children that have ended.
pub fn cpu_seconds_of_ended_children() -> Result<f64> {
    seconds_in_stat(std::process::id(), 13)
}

pub fn peak_megabytes(process: u32) -> Result<f64> {
    megabytes_in_status(process, "VmHWM:")
}

pub fn resident_megabytes(process: u32) -> Result<f64> {
    megabytes_in_status(process, "VmRSS:")
}

fn seconds_in_stat(process: u32, skipped: usize) -> Result<f64> {
    let stat = fs::read_to_string(format!("/proc/{process}/stat"))?;
    let (_, after_name) = stat.rsplit_once(") ").context("no name in /proc's stat")?;
    // User and then system time, in hundredths of a second.
    after_name.split(' ').skip(skipped).take(2).map(|time| Ok(time.parse::<f64>()? / 100.0)).sum()
}

fn megabytes_in_status(process: u32, key: &str) -> Result<f64> {
    let status = fs::read_to_string(format!("/proc/{process}/status"))?;
    let kibibytes = status.split_whitespace().skip_while(|&word| word != key).nth(1);
    let kibibytes = kibibytes.with_context(|| format!("no {key} in /proc's status"))?;
    Ok(kibibytes.parse::<f64>()? * 1024.0 / 1e6)
}
