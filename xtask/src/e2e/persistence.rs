//! What a window leaves for the next launch.

use crate::rig::{QUIET_TANKS, Window, Xvfb, wait_until};
use anyhow::Result;

cases![a_closed_window_comes_back_at_its_size_and_continues_its_game];

fn a_closed_window_comes_back_at_its_size_and_continues_its_game(display: &Xvfb) -> Result<()> {
    const SIZE: [u32; 2] = [1000, 700];
    let _manager = display.start_window_manager()?;
    let mut first = Window::open(display, QUIET_TANKS)?;
    display.xdotool(&format!("windowsize {} {} {}", first.id, SIZE[0], SIZE[1]))?;
    wait_until("the new size", || Ok(first.area()?[2..] == SIZE))?;
    // Closed while it runs, and before the first timed save.
    first.press_for("space", "Tank War")?;
    first.close()?;
    first.process.expect_success()?;

    let mut second = Window::open(display, "")?;
    wait_until("the remembered size", || Ok(second.area()?[2..] == SIZE))?;
    second.press_for("Return", "Tank War (ready)")?;
    second.press_for("space", "Tank War")?;
    second.expect_motion()
}
