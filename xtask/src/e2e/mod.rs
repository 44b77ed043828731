//! End-to-end runs of the real program. A group is one file here, and its line in `GROUPS`.

use crate::Selection;
use crate::rig::{Sandbox, Xvfb};
use anyhow::{Result, ensure};
use std::time::Instant;

/// A name and a test, which gets a display of its own in a fresh sandbox.
type Case = (&'static str, fn(&Xvfb) -> Result<()>);

/// Lists a file's functions as its `CASES`, each under its own name.
macro_rules! cases {
    ($($case:ident),+ $(,)?) => {
        pub const CASES: &[super::Case] = &[$((stringify!($case), $case)),+];
    };
}

mod desktop;
mod gamepads;
mod layouts;
mod persistence;
mod play;
mod sound;
mod wayland;

const GROUPS: &[(&str, &[Case])] = &[
    ("play", play::CASES),
    ("desktop", desktop::CASES),
    ("layouts", layouts::CASES),
    ("gamepads", gamepads::CASES),
    ("persistence", persistence::CASES),
    ("sound", sound::CASES),
    ("wayland", wayland::CASES),
];

pub fn run(selection: &Selection) -> Result<()> {
    let cases: Vec<_> = GROUPS
        .iter()
        .flat_map(|(group, cases)| cases.iter().map(move |(n, run)| (format!("{group}::{n}"), run)))
        .filter(|(name, _)| name.contains(&selection.name))
        .collect();
    ensure!(!cases.is_empty(), "no run has {:?} in its name", selection.name);

    let binary = selection.program.binary()?;
    let mut failed = 0;
    for (name, run) in &cases {
        let start = Instant::now();
        let sandbox = Sandbox::new(&binary)?;
        match Xvfb::start(&sandbox).and_then(|display| run(&display)) {
            Ok(()) => println!("ok      {name} ({:.1?})", start.elapsed()),
            Err(error) => {
                println!("FAILED  {name}: {error:#}");
                failed += 1;
            }
        }
    }
    ensure!(failed == 0, "{failed} of {} runs failed", cases.len());
    Ok(())
}
