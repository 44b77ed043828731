//! Tank War beside GNOME Nibbles and Battle Tanks, under Xvfb.

use super::{Profile, Usage, WATCH_TIME, median_ms, path_of};
use crate::rig::{Sandbox, Window, Xvfb};
use anyhow::{Context, Result};
use std::{process::Command, thread, time::Duration};

/// A column of the screen that crosses each program's window.
const PROBE: [u32; 4] = [600, 0, 1, Xvfb::SIZE.1];
/// The peers give no sign that they have loaded or counted down.
const LOADING_TIME: Duration = Duration::from_secs(8);
const SETTLE_TIME: Duration = Duration::from_secs(1);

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
    let menu = watch(&Window::open(display, "")?, SETTLE_TIME)?;
    let mut game = Window::open(display, "play tanks --seed 1 --set enemy_damage=0")?;
    game.press_for("space", "Tank War")?;
    let (playing, paused) = play_and_pause(&game, SETTLE_TIME, "p")?;
    Ok(Profile { name: "Coilfire", first_frame_ms, menu, playing, paused })
}

fn nibbles(display: &Xvfb) -> Result<Profile> {
    let name = "gnome-nibbles";
    let command = |args| display.command(&path_of(name), args);
    let first_frame_ms = first_frame_ms(display, || command(""))?;
    let menu = watch(&Window::spawn(display, &mut command(""), name)?, LOADING_TIME)?;
    let game = Window::spawn(display, &mut command("--start --players 1"), name)?;
    let (playing, paused) = play_and_pause(&game, LOADING_TIME, "ctrl+p")?;
    Ok(Profile { name, first_frame_ms, menu, playing, paused })
}

fn btanks(display: &Xvfb) -> Result<Profile> {
    let name = "btanks";
    // Each of its games is a server that may announce itself, so it is given no network.
    let args = format!("--map-current-user --net {}", path_of(name));
    let command = || display.command("unshare", &args);
    let first_frame_ms = first_frame_ms(display, command)?;
    let game = Window::spawn(display, &mut command(), name)?;
    thread::sleep(LOADING_TIME);
    // A name for the player, then "Start game", and then "Start".
    game.press("a Return")?;
    let menu = watch(&game, SETTLE_TIME)?;
    game.press("Return")?;
    thread::sleep(SETTLE_TIME);
    game.click(665, 555)?;
    let (playing, paused) = play_and_pause(&game, LOADING_TIME, "Pause")?;
    Ok(Profile { name, first_frame_ms, menu, playing, paused })
}

fn first_frame_ms(display: &Xvfb, command: impl Fn() -> Command) -> Result<f64> {
    median_ms(|| display.time_to_first_frame(&mut command(), PROBE))
}

/// A moving picture and then a still one show that the keys did what was meant.
fn play_and_pause(game: &Window, wait: Duration, pause_key: &str) -> Result<(Usage, Usage)> {
    let playing = watch(game, wait)?;
    game.expect_motion()?;
    game.press(pause_key)?;
    game.still_picture(game.area()?)?;
    Ok((playing, watch(game, SETTLE_TIME)?))
}

fn watch(window: &Window, wait: Duration) -> Result<Usage> {
    thread::sleep(wait);
    Usage::during(window.process.id(), || {
        thread::sleep(WATCH_TIME);
        Ok(())
    })
}
