//! Snake beside nsnake, in a pseudo-terminal.

use super::{Profile, Usage, WATCH_TIME, median_ms, path_of};
use crate::{
    bench::terminal::drive,
    rig::{Sandbox, Terminal},
};
use anyhow::{Result, ensure};
use std::time::Duration;

/// For the rest of a frame.
const SETTLE_TIME: Duration = Duration::from_millis(500);

pub fn profiles(sandbox: &Sandbox) -> Result<Vec<Profile>> {
    Ok(vec![coilfire(sandbox)?, nsnake(sandbox)?])
}

fn coilfire(sandbox: &Sandbox) -> Result<Profile> {
    let first_frame_ms = median_ms(|| Ok(Terminal::open(sandbox, "")?.first_frame))?;
    let menu = watch(&mut Terminal::open(sandbox, "")?)?;
    let mut game = Terminal::open(sandbox, "play snake --seed 1")?;
    let playing =
        Usage::during(game.id()?, || drive(&mut game, Duration::from_millis(400), "").map(drop))?;
    game.press_for("p", "PAUSED")?;
    Ok(Profile { name: "Coilfire", first_frame_ms, menu, playing, paused: watch(&mut game)? })
}

fn nsnake(sandbox: &Sandbox) -> Result<Profile> {
    let open = || Terminal::spawn(&sandbox.command(path_of("nsnake"), ""));
    let first_frame_ms = median_ms(|| Ok(open()?.first_frame))?;
    let mut game = open()?;
    let menu = watch(&mut game)?;
    // Its snake is slow enough to go straight on all the while.
    game.press_for("\r", "Hi-Score")?;
    let board = game.text();
    let playing = watch(&mut game)?;
    ensure!(game.text() != board && !game.text().contains("Game Over"), "nsnake is not in play");
    game.press_for("p", "Paused")?;
    Ok(Profile { name: "nsnake", first_frame_ms, menu, playing, paused: watch(&mut game)? })
}

fn watch(terminal: &mut Terminal) -> Result<Usage> {
    terminal.read_for(SETTLE_TIME);
    Usage::during(terminal.id()?, || {
        terminal.read_for(WATCH_TIME);
        Ok(())
    })
}
