//! Coilfire beside Debian's games of the same kind, each measured from outside in the same way.

mod terminal;
mod window;

use super::figure::{median_and_worst, rounded};
use crate::rig::{Pulse, Sandbox, usage};
use anyhow::{Result, ensure};
use std::{
    path::Path,
    time::{Duration, Instant},
};

const PEERS: [&str; 3] = ["nsnake", "gnome-nibbles", "btanks"];
const LAUNCHES: usize = 9;
/// How long a screen is watched.
const WATCH: Duration = Duration::from_secs(5);

/// One program's figures.
struct Profile {
    name: &'static str,
    first_frame_ms: f64,
    menu: Cost,
    playing: Cost,
    paused: Cost,
}

struct Cost {
    megabytes: f64,
    core_percent: f64,
}

/// The most that the ratio to the best peer should be.
struct Aims {
    first_frame: Option<f64>,
    memory_in_play: f64,
}

pub fn run(binary: &Path) -> Result<()> {
    let installed = PEERS.iter().all(|name| Path::new(&path_of(name)).exists());
    ensure!(installed, "install the peers first: apt-get install {}", PEERS.join(" "));
    let sandbox = Sandbox::new(binary)?;
    let _pulse = Pulse::start(&sandbox)?;
    let aims = Aims { first_frame: None, memory_in_play: 2.5 };
    print_table("In a terminal", &terminal::profiles(&sandbox)?, &aims);
    println!();
    let aims = Aims { first_frame: Some(1.0 / 3.0), memory_in_play: 0.25 };
    print_table("In a window", &window::profiles(&sandbox)?, &aims);
    Ok(())
}

fn path_of(peer: &str) -> String {
    format!("/usr/games/{peer}")
}

fn median_ms(launch: impl Fn() -> Result<Duration>) -> Result<f64> {
    let times = (0..LAUNCHES).map(|_| launch()).collect::<Result<_>>()?;
    Ok(median_and_worst(times).0.as_secs_f64() * 1000.0)
}

impl Cost {
    fn during(process: u32, activity: impl FnOnce() -> Result<()>) -> Result<Self> {
        let (start, before) = (Instant::now(), usage::cpu_seconds(process)?);
        activity()?;
        let share = (usage::cpu_seconds(process)? - before) / start.elapsed().as_secs_f64();
        Ok(Self { megabytes: usage::resident_megabytes(process)?, core_percent: 100.0 * share })
    }
}

/// Coilfire's profile comes first.
fn print_table(title: &str, profiles: &[Profile], aims: &Aims) {
    let names: Vec<_> = profiles.iter().map(|profile| profile.name).collect();
    println!("| {title} | {} | Ratio | Aim |", names.join(" | "));
    println!("|---|{}--:|---|", "--:|".repeat(names.len()));
    let row = |what: &str, unit: &str, value: fn(&Profile) -> f64, aim: Aim| {
        let values: Vec<_> = profiles.iter().map(value).collect();
        let cells: Vec<_> = values.iter().map(|&v| format!("{} {unit}", rounded(v))).collect();
        let ratio = values[0] / values[1..].iter().copied().fold(f64::INFINITY, f64::min);
        let shown = if ratio.is_finite() { rounded(ratio) + " ×" } else { String::new() };
        let verdict = |missed| if missed { " **missed**" } else { "" };
        let aim = match aim {
            Aim::Ratio(most) => format!("≤ {} ×{}", rounded(most), verdict(ratio > most)),
            Aim::Own(most) => format!("≤ {most} {unit}{}", verdict(values[0] > most)),
            Aim::None => String::new(),
        };
        println!("| {what} | {} | {shown} | {aim} |", cells.join(" | "));
    };
    row("First frame", "ms", |p| p.first_frame_ms, aims.first_frame.map_or(Aim::None, Aim::Ratio));
    row("Memory in the menu", "MB", |p| p.menu.megabytes, Aim::None);
    row("Memory in play", "MB", |p| p.playing.megabytes, Aim::Ratio(aims.memory_in_play));
    row("Memory while paused", "MB", |p| p.paused.megabytes, Aim::None);
    row("Share of a core in the menu", "%", |p| p.menu.core_percent, Aim::Own(5.0));
    row("Share of a core in play", "%", |p| p.playing.core_percent, Aim::None);
    row("Share of a core while paused", "%", |p| p.paused.core_percent, Aim::None);
}

enum Aim {
    Ratio(f64),
    /// For Coilfire's own figure, in its unit.
    Own(f64),
    None,
}
