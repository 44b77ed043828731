//! Coilfire beside Debian's games of the same kind, each measured from outside in the same way.

mod terminal;
mod window;

use super::figure::{format_number, sample, verdict};
use crate::rig::{Pulse, Sandbox, usage};
use anyhow::{Result, ensure};
use std::{path::Path, time::Duration};

const PEERS: [&str; 3] = ["nsnake", "gnome-nibbles", "btanks"];
const LAUNCHES: usize = 9;
/// How long a screen is watched.
const WATCH_TIME: Duration = Duration::from_secs(5);

/// One program's figures.
struct Profile {
    name: &'static str,
    first_frame_ms: f64,
    menu: Usage,
    playing: Usage,
    paused: Usage,
}

struct Usage {
    megabytes: f64,
    cpu_percent: f64,
}

pub fn run(binary: &Path) -> Result<()> {
    let installed = PEERS.iter().all(|name| Path::new(&path_of(name)).exists());
    ensure!(installed, "install the peers first: apt-get install {}", PEERS.join(" "));
    let sandbox = Sandbox::new(binary)?;
    let _pulse = Pulse::start(&sandbox)?;
    print_table("In a terminal", &terminal::profiles(&sandbox)?, Target::None, Target::Ratio(2.5));
    println!();
    let profiles = window::profiles(&sandbox)?;
    print_table("In a window", &profiles, Target::Ratio(1.0 / 3.0), Target::Ratio(0.25));
    Ok(())
}

fn path_of(peer: &str) -> String {
    format!("/usr/games/{peer}")
}

fn median_ms(launch: impl Fn() -> Result<Duration>) -> Result<f64> {
    let (median, _) = sample(LAUNCHES, |_| launch())?;
    Ok(median.as_secs_f64() * 1000.0)
}

impl Usage {
    fn during(pid: u32, activity: impl FnOnce() -> Result<()>) -> Result<Self> {
        let cpu_percent = usage::cpu_percent(pid, activity)?;
        Ok(Self { megabytes: usage::resident_megabytes(pid)?, cpu_percent })
    }
}

/// Coilfire's profile comes first.
fn print_table(title: &str, profiles: &[Profile], first_frame: Target, memory_in_play: Target) {
    let names: Vec<_> = profiles.iter().map(|profile| profile.name).collect();
    println!("| {title} | {} | Ratio | Aim |", names.join(" | "));
    println!("|---|{}--:|---|", "--:|".repeat(names.len()));
    let row = |label: &str, unit: &str, value: fn(&Profile) -> f64, target: Target| {
        let values: Vec<_> = profiles.iter().map(value).collect();
        let cells: Vec<_> =
            values.iter().map(|&v| format!("{} {unit}", format_number(v))).collect();
        let ratio = values[0] / values[1..].iter().copied().fold(f64::INFINITY, f64::min);
        let ratio_cell =
            if ratio.is_finite() { format_number(ratio) + " ×" } else { String::new() };
        let target = match target {
            Target::Ratio(max) => format!("≤ {} ×{}", format_number(max), verdict(ratio > max)),
            Target::Absolute(max) => format!("≤ {max} {unit}{}", verdict(values[0] > max)),
            Target::None => String::new(),
        };
        println!("| {label} | {} | {ratio_cell} | {target} |", cells.join(" | "));
    };
    row("First frame", "ms", |p| p.first_frame_ms, first_frame);
    row("Memory in the menu", "MB", |p| p.menu.megabytes, Target::None);
    row("Memory in play", "MB", |p| p.playing.megabytes, memory_in_play);
    row("Memory while paused", "MB", |p| p.paused.megabytes, Target::None);
    row("Share of a core in the menu", "%", |p| p.menu.cpu_percent, Target::Absolute(5.0));
    row("Share of a core in play", "%", |p| p.playing.cpu_percent, Target::None);
    row("Share of a core while paused", "%", |p| p.paused.cpu_percent, Target::None);
}

enum Target {
    /// The most that the ratio to the best peer should be.
    Ratio(f64),
    /// For Coilfire's own figure, in its unit.
    Absolute(f64),
    None,
}
