//! The real program in a pseudo-terminal of 80×24 that answers no query.

use super::figure::{Figure, sample};
use crate::rig::{Pulse, Sandbox, Terminal, usage::peak_megabytes};
use anyhow::{Result, ensure};
use std::time::{Duration, Instant};

const LAUNCHES: usize = 15;
const PLAY_TIME: Duration = Duration::from_secs(10);
const PAUSE_TIME: Duration = Duration::from_secs(5);
/// Down, left, up and right: a square.
const LAP: [&str; 4] = ["\x1b[B", "\x1b[D", "\x1b[A", "\x1b[C"];
const SNAKE: &str = "play snake --seed 1 --set speed=20";
const TANKS: &str = "play tanks --seed 1 --set enemy_damage=0 --set start=[380,280]";

pub fn measure(sandbox: &Sandbox) -> Result<Vec<Figure>> {
    let _pulse = Pulse::start(sandbox)?;
    let (median, worst) = sample(LAUNCHES, |_| Ok(Terminal::open(sandbox, "")?.first_frame))?;

    let snake = drive(&mut Terminal::open(sandbox, SNAKE)?, Duration::from_millis(200), "")?;
    let mut war = Terminal::open(sandbox, TANKS)?;
    war.press(" f")?;
    let tanks = drive(&mut war, Duration::from_millis(500), "a")?;
    war.press_for("p", "PAUSED")?;
    // The rest of that frame.
    war.read_for(Duration::from_millis(200));
    let paused = war.read_for(PAUSE_TIME);
    let memory = peak_megabytes(war.id()?)?;
    Ok(vec![
        Figure::millis("Launch to the whole menu, median", median).at_most(20.0),
        Figure::millis("The same, worst", worst).at_most(20.0),
        Figure::new("Peak resident memory in Tank War", memory, "MB").at_most(10.0),
        Figure::new("Sent in Snake at top speed", snake, "kB/s").at_most(2.0),
        Figure::new("Sent in Tank War", tanks, "kB/s").at_most(30.0),
        Figure::new("Sent while paused", paused as f64, "bytes").at_most(0.0),
    ])
}

/// Steers round a square, pressing `extra_keys` at each corner. Returns the kB sent a second.
pub fn drive(game: &mut Terminal, side: Duration, extra_keys: &str) -> Result<f64> {
    let start = Instant::now();
    let mut sent = 0;
    for arrow in LAP.iter().cycle().take(PLAY_TIME.div_duration_f64(side) as usize) {
        game.press(&format!("{arrow}{extra_keys}"))?;
        sent += game.read_for(side);
    }
    let text = game.text();
    ensure!(sent > 0 && !text.contains("GAME OVER"), "the game did not last:\n{text}");
    Ok(sent as f64 / 1000.0 / start.elapsed().as_secs_f64())
}
