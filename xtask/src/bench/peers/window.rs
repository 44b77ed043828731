//! Tank War beside GNOME Nibbles and Battle Tanks, under Xvfb.

use super::{Cost, Profile, WATCH, median_ms, path_of};
use crate::rig::{Process, Sandbox, Window, Xvfb, wait_until};
use anyhow::{Context, Result};
use std::{
    process::Command,
    thread,
    time::{Duration, Instant},
};

/// A column of the screen that crosses each program's window.
const PROBE: [u32; 4] = [600, 0, 1, Xvfb::SIZE.1];
/// The peers give no sign that they have loaded or counted down.
const LOADING: Duration = Duration::from_secs(8);
const SETTLE: Duration = Duration::from_secs(1);

pub fn profiles(sandbox: &Sandbox) -> Result<Vec<Profile>> {
    let display = Xvfb::start(sandbox)?;
    Ok(vec![
        coilfire(&display)?,
        nibbles(&display).context("gnome-nibbles")?,
        btanks(&display).context("btanks")?,
    ])
}

fn coilfire(display: &Xvfb) -> Result<Profile> {
    let first_frame_ms = first_frame_ms(display, || display.coilfire(""))?;
    let menu = watch(&Window::open(display, "")?, SETTLE)?;
    let mut game = Window::open(display, "play tanks --seed 1 --set enemy_damage=0")?;
    game.press_for("space", "Tank War")?;
    let (playing, paused) = play_and_pause(&game, SETTLE, "p")?;
    Ok(Profile { name: "Coilfire", first_frame_ms, menu, playing, paused })
}

fn nibbles(display: &Xvfb) -> Result<Profile> {
    let name = "gnome-nibbles";
    let command = |words| display.command(&path_of(name), words);
    let first_frame_ms = first_frame_ms(display, || command(""))?;
    let menu = watch(&Window::of(display, &mut command(""), name)?, LOADING)?;
    let game = Window::of(display, &mut command("--start --players 1"), name)?;
    let (playing, paused) = play_and_pause(&game, LOADING, "ctrl+p")?;
    Ok(Profile { name, first_frame_ms, menu, playing, paused })
}

fn btanks(display: &Xvfb) -> Result<Profile> {
    let name = "btanks";
    // Each of its games is a server that may announce itself, so it is given no network.
    let words = format!("--map-current-user --net {}", path_of(name));
    let command = || display.command("unshare", &words);
    let first_frame_ms = first_frame_ms(display, command)?;
    let game = Window::of(display, &mut command(), name)?;
    thread::sleep(LOADING);
    // A name for the player, then "Start game", and then "Start".
    game.press("a Return")?;
    let menu = watch(&game, SETTLE)?;
    game.press("Return")?;
    thread::sleep(SETTLE);
    game.click(665, 555)?;
    let (playing, paused) = play_and_pause(&game, LOADING, "Pause")?;
    Ok(Profile { name, first_frame_ms, menu, playing, paused })
}

fn first_frame_ms(display: &Xvfb, command: impl Fn() -> Command) -> Result<f64> {
    let is_dark = || Ok(display.picture(PROBE)?.is_black());
    median_ms(|| {
        wait_until("an empty screen", is_dark)?;
        let start = Instant::now();
        let mut program = Process::spawn(&mut command())?;
        wait_until("the first frame", || program.expect_running().and_then(|()| Ok(!is_dark()?)))?;
        Ok(start.elapsed())
    })
}

/// A moving picture and then a still one show that the keys did what was meant.
fn play_and_pause(game: &Window, wait: Duration, pause_key: &str) -> Result<(Cost, Cost)> {
    let playing = watch(game, wait)?;
    game.expect_motion()?;
    game.press(pause_key)?;
    game.still_picture(game.area()?)?;
    Ok((playing, watch(game, SETTLE)?))
}

fn watch(window: &Window, wait: Duration) -> Result<Cost> {
    thread::sleep(wait);
    Cost::during(window.process.id(), || {
        thread::sleep(WATCH);
        Ok(())
    })
}
