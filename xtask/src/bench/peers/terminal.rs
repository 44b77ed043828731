//! Snake beside nsnake, in a pseudo-terminal.

use super::{Cost, Profile, WATCH, median_ms, path_of};
use crate::{bench::terminal::Session, rig::Sandbox};
use anyhow::{Result, ensure};
use std::{io::Write, time::Duration};

/// For the rest of a frame.
const SETTLE: Duration = Duration::from_millis(500);

pub fn profiles(sandbox: &Sandbox) -> Result<Vec<Profile>> {
    Ok(vec![coilfire(sandbox)?, nsnake(sandbox)?])
}

fn coilfire(sandbox: &Sandbox) -> Result<Profile> {
    let first_frame_ms = median_ms(|| Ok(Session::open(sandbox, "")?.first_frame))?;
    let menu = watch(&mut Session::open(sandbox, "")?)?;
    let mut game = Session::open(sandbox, "play snake --seed 1")?;
    let playing =
        Cost::during(game.id()?, || game.drive(Duration::from_millis(400), "").map(drop))?;
    press_for(&mut game, "p", "PAUSED")?;
    Ok(Profile { name: "Coilfire", first_frame_ms, menu, playing, paused: watch(&mut game)? })
}

fn nsnake(sandbox: &Sandbox) -> Result<Profile> {
    let open = || Session::of(&sandbox.command(path_of("nsnake"), ""));
    let (first_frame_ms, mut game) = (median_ms(|| Ok(open()?.first_frame))?, open()?);
    let menu = watch(&mut game)?;
    // Its snake is slow enough to go straight on all the while.
    press_for(&mut game, "\r", "Hi-Score")?;
    let board = game.text();
    let playing = watch(&mut game)?;
    ensure!(game.text() != board && !game.text().contains("Game Over"), "nsnake is not in play");
    press_for(&mut game, "p", "Paused")?;
    Ok(Profile { name: "nsnake", first_frame_ms, menu, playing, paused: watch(&mut game)? })
}

fn press_for(session: &mut Session, keys: &str, text: &str) -> Result<()> {
    session.keys.write_all(keys.as_bytes())?;
    session.read_until(|screen| screen.contents().contains(text))
}

fn watch(session: &mut Session) -> Result<Cost> {
    session.read_for(SETTLE);
    Cost::during(session.id()?, || {
        session.read_for(WATCH);
        Ok(())
    })
}
