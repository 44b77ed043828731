//! The real program under Xvfb, measured from outside.

use super::figure::{Figure, sample};
use crate::rig::{Gamepad, Pulse, QUIET_TANKS, Sandbox, Umockdev, Window, Xvfb, usage, wait_until};
use anyhow::{Result, ensure};
use std::thread;
use std::time::{Duration, Instant};
use x11rb::connection::Connection;
use x11rb::protocol::damage::{ConnectionExt as _, ReportLevel};
use x11rb::protocol::xproto::{ConnectionExt as _, KEY_PRESS_EVENT, KEY_RELEASE_EVENT};
use x11rb::protocol::{Event, xtest::ConnectionExt as _};

const LAUNCHES: usize = 15;
const PRESSES: usize = 50;
/// Tank War's tick, and a frame at 60 Hz.
const TICK_AND_FRAME_MS: f64 = 66.7;
const PLAY_TIME: Duration = Duration::from_secs(5);
const PAUSE_TIME: Duration = Duration::from_secs(10);
/// The X keycodes of the left and right arrows.
const ARROWS: [u8; 2] = [113, 114];

pub fn measure(sandbox: &Sandbox) -> Result<Vec<Figure>> {
    let display = Xvfb::start(sandbox)?;
    let _pulse = Pulse::start(sandbox)?;
    // The second needs the menu as a new player finds it, before any game is remembered.
    let groups = [
        first_frame(&display)?,
        playing_and_paused(&display)?,
        key_to_screen(&display)?,
        with_a_gamepad(&display)?,
    ];
    Ok(groups.into_iter().flatten().collect())
}

fn first_frame(display: &Xvfb) -> Result<Vec<Figure>> {
    let launch = |_| display.time_to_first_frame(&mut display.coilfire(""), [400, 590, 8, 8]);
    let [median, worst] = sample(LAUNCHES, launch)?;
    Ok(vec![
        Figure::millis("Launch to the menu on screen, median", median).at_most(100.0),
        Figure::millis("The same, worst", worst).at_most(100.0),
    ])
}

fn key_to_screen(display: &Xvfb) -> Result<Vec<Figure>> {
    let window = Window::play_quiet_tanks(display)?;
    let send = |kind, key| -> Result<()> {
        Ok(display.connection.xtest_fake_input(kind, key, 0, x11rb::NONE, 0, 0, 0)?.check()?)
    };
    let tank = [380, 45, 40, 30];
    let press = |n: usize| {
        let before = window.still_picture(tank)?;
        // Spreads the presses over the tick.
        thread::sleep(Duration::from_millis(n as u64));
        let key = ARROWS[n % 2];
        let start = Instant::now();
        send(KEY_PRESS_EVENT, key)?;
        send(KEY_RELEASE_EVENT, key)?;
        wait_until("the tank to move", || Ok(display.picture(tank)? != before))?;
        Ok(start.elapsed())
    };
    let [median, worst] = sample(PRESSES, press)?;
    Ok(vec![
        Figure::millis("Key to screen in Tank War, median", median),
        Figure::millis("The same, worst", worst).at_most(TICK_AND_FRAME_MS),
    ])
}

fn playing_and_paused(display: &Xvfb) -> Result<Vec<Figure>> {
    let mut window = Window::open(display, "")?;
    // Each game in turn, so that the peak of memory covers all of their art.
    window.press("Return space Escape Up Return")?;
    window.press_for("Right Return space Escape", "Snake Sprint (paused)")?;
    window.press_for("Up Return Right Return space", "Tank War")?;
    window.press("a 37")?;
    let (playing, drawn) = watch(&window, PLAY_TIME)?;
    ensure!(drawn > 0, "the X server reports no drawing even in play");
    window.press_for("p", "Tank War (paused)")?;
    window.still_picture(window.area()?)?;
    let (paused, drawn) = watch(&window, PAUSE_TIME)?;
    let memory = usage::peak_megabytes(window.process.id())?;
    Ok(vec![
        Figure::new("Peak resident memory at 800×648", memory, "MB").at_most(30.0),
        Figure::new("Share of a core in Tank War", playing, "%"),
        Figure::new("Share of a core while paused", paused, "%").at_most(0.5),
        Figure::new("Drawn while paused", drawn as f64, "areas").at_most(0.0),
    ])
}

fn with_a_gamepad(display: &Xvfb) -> Result<Vec<Figure>> {
    let devices = Umockdev::start(display.sandbox)?;
    let mut pad = devices.plug_in(0)?;
    let mut window = devices.open_window(display, &format!("{QUIET_TANKS} --mute"))?;
    pad.press_for(Gamepad::A, &mut window, "Tank War")?;
    pad.press_for(Gamepad::START, &mut window, "Tank War (paused)")?;
    window.still_picture(window.area()?)?;
    let (paused, _) = watch(&window, PAUSE_TIME)?;
    Ok(vec![Figure::new("Share of a core while paused, with a gamepad", paused, "%").at_most(0.5)])
}

/// Over `time`: the program's share of a core in percent, and how many areas it drew.
fn watch(window: &Window, time: Duration) -> Result<(f64, usize)> {
    let x = &window.display.connection;
    let drawn = || -> Result<usize> {
        // A round trip, after which every earlier event has arrived.
        x.get_input_focus()?.reply()?;
        let events = std::iter::from_fn(|| x.poll_for_event().ok()?);
        Ok(events.filter(|event| matches!(event, Event::DamageNotify(_))).count())
    };
    x.damage_query_version(1, 1)?.reply()?;
    let damage = x.generate_id()?;
    x.damage_create(damage, window.id, ReportLevel::RAW_RECTANGLES)?.check()?;
    // A new watch starts by reporting the whole window.
    drawn()?;
    let percent = usage::cpu_percent(window.process.id(), || thread::sleep(time))?;
    x.damage_destroy(damage)?.check()?;
    Ok((percent, drawn()?))
}
