//! Speed and memory beside their targets. A group is one file here, and its line in `GROUPS`.

mod dailies;
mod drawing;
mod expert;
mod figure;
mod modes;
pub mod online;
pub mod peers;
mod players;
mod replays;
mod rules;
mod sim;
mod size;
mod snake;
mod strength;
mod terminal;
mod window;

use crate::{Selection, rig::Sandbox};
use anyhow::{Context, Result, ensure};
use figure::Figure;

type Group = (&'static str, fn(&Sandbox) -> Result<Vec<Figure>>);

const GROUPS: &[Group] = &[
    ("size", size::measure),
    ("window", window::measure),
    ("terminal", terminal::measure),
    ("replays", replays::measure),
    ("drawing", drawing::measure),
    ("modes", modes::measure),
    ("dailies", dailies::measure),
    ("snake", snake::measure),
    ("rules", rules::measure),
    ("sim", sim::measure),
    ("players", players::measure),
    ("online", online::measure),
    ("strength", strength::measure),
    ("expert-moves", expert::measure_moves),
    ("expert-wins", expert::measure_wins),
];

pub fn run(selection: &Selection) -> Result<()> {
    let groups: Vec<_> = GROUPS.iter().filter(|(name, _)| name.contains(&selection.name)).collect();
    let names: Vec<_> = GROUPS.iter().map(|&(name, _)| name).collect();
    ensure!(!groups.is_empty(), "no group {:?}; choose from: {}", selection.name, names.join(", "));

    let binary = selection.program.binary()?;
    let mut missed = 0;
    println!("| Group | Figure | Measured | Target |\n|---|---|--:|---|");
    for (name, measure) in groups {
        for figure in measure(&Sandbox::new(&binary)?).with_context(|| format!("group {name}"))? {
            println!("| {name} | {figure} |");
            missed += usize::from(figure.is_missed());
        }
    }
    ensure!(missed == 0, "targets missed: {missed}");
    Ok(())
}
