//! Emulated pads, read through `/dev/input` as real ones are.

use crate::rig::{Gamepad, Process, Umockdev, Xvfb};
use anyhow::{Result, ensure};
use serde_json::Value;

cases![four_pads_take_seats_and_steer_and_one_comes_back_to_its_own];

fn four_pads_take_seats_and_steer_and_one_comes_back_to_its_own(display: &Xvfb) -> Result<()> {
    let devices = Umockdev::start(display.sandbox)?;
    let mut pads = vec![devices.plug_in(0)?, devices.plug_in(1)?];
    let game =
        "play snake --mode party --seed 1 --set players=2 --set speed=1 --record party.replay";
    let mut window = devices.open_window(display, game)?;
    pads.extend([devices.plug_in(2)?, devices.plug_in(3)?]);
    for pad in &mut pads {
        pad.press(Gamepad::A)?;
    }
    pads[0].press_for(Gamepad::A, &mut window, "Snake")?;

    drop(pads.remove(1));
    window.expect_title("Snake (paused)")?;
    pads.insert(1, devices.plug_in(1)?);
    pads[1].press_for(Gamepad::A, &mut window, "Snake (ready)")?;
    pads[0].press_for(Gamepad::A, &mut window, "Snake")?;
    // They start to the left and right, so each must turn.
    let headings = ["down", "up", "up", "down"];
    for (pad, stick) in pads.iter_mut().zip([[0, 1], [0, -1], [0, -1], [0, 1]]) {
        pad.push_stick(stick)?;
    }
    std::thread::sleep(std::time::Duration::from_millis(1500));
    pads[3].press_for(Gamepad::START, &mut window, "Snake (paused)")?;
    Process::run(&mut display.sandbox.command("kill", &window.process.id().to_string()))?;
    window.process.expect_success()?;

    let state = Process::run(&mut display.sandbox.coilfire("replay party.replay --verify"))?;
    let state: Value = serde_json::from_str(&state)?;
    let snakes = state["snakes"].as_array().into_iter().flatten();
    let found: Vec<_> = snakes.map(|snake| &snake["heading"]).collect();
    ensure!(found == headings, "the snakes head {found:?}");
    Ok(())
}
