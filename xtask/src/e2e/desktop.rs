//! The window among others on X11: focus, size, and a display that is not there.

use crate::rig::{Arcade, Picture, Process, Window, Xvfb, wait_until};
use anyhow::{Result, ensure};
use std::{fs, process::Command};
use x11rb::protocol::xproto::{ConnectionExt, InputFocus};

cases![
    losing_the_focus_pauses,
    a_resized_window_is_drawn_sharp_at_its_new_size,
    a_hidpi_window_has_twice_the_pixels,
    a_window_that_was_hidden_is_drawn_again,
    f11_goes_to_full_screen_and_back,
    closing_the_window_ends_the_program,
    a_display_that_does_not_answer_is_one_line_of_advice,
    no_display_is_one_line_of_advice,
    a_missing_keyboard_library_is_one_line_that_names_its_package,
];

pub const WAITING_BOARD: &str = "play snake --seed 7";

/// What the renderer draws for `WAITING_BOARD`.
pub fn waiting_board(width: u32, height: u32) -> Result<Picture> {
    let setup = coilfire_games::find("snake")?.default_mode().setup().with_seed(7);
    let mut arcade = Arcade::new(Some(setup), width, height)?;
    arcade.draw();
    Ok(arcade.picture)
}

/// Waits until the window shows that, pixel for pixel.
fn expect_board(window: &Window, (width, height): (u32, u32)) -> Result<()> {
    let board = waiting_board(width, height)?;
    wait_until(&format!("the board at {width}×{height}"), || {
        // A window that is changing its size may reach off the screen for a moment.
        Ok(window.picture().is_ok_and(|picture| picture == board))
    })
}

fn losing_the_focus_pauses(display: &Xvfb) -> Result<()> {
    let mut window = Window::play_quiet_tanks(display)?;
    let connection = &display.connection;
    connection.set_input_focus(InputFocus::NONE, x11rb::NONE, x11rb::CURRENT_TIME)?.check()?;
    window.expect_title("Tank War (paused)")?;
    window.focus()?;
    window.press_for("p space", "Tank War")
}

fn a_resized_window_is_drawn_sharp_at_its_new_size(display: &Xvfb) -> Result<()> {
    let window = Window::open(display, WAITING_BOARD)?;
    for (width, height) in [(800, 600), (1333, 777), (320, 240), (500, 900)] {
        display.xdotool(&format!("windowsize {} {width} {height}", window.id))?;
        expect_board(&window, (width, height))?;
    }
    Ok(())
}

fn a_hidpi_window_has_twice_the_pixels(display: &Xvfb) -> Result<()> {
    let mut command = display.coilfire(WAITING_BOARD);
    let window = Window::spawn(display, command.env("WINIT_X11_SCALE_FACTOR", "2"), "Coilfire")?;
    expect_board(&window, (1600, 1296))
}

fn a_window_that_was_hidden_is_drawn_again(display: &Xvfb) -> Result<()> {
    let window = Window::open(display, WAITING_BOARD)?;
    display.xdotool(&format!("windowunmap --sync {0} windowmap --sync {0}", window.id))?;
    expect_board(&window, (800, 648))
}

fn f11_goes_to_full_screen_and_back(display: &Xvfb) -> Result<()> {
    let _manager = display.start_window_manager()?;
    let window = Window::open(display, WAITING_BOARD)?;
    for size in [Xvfb::SIZE, (800, 648)] {
        window.press("F11")?;
        expect_board(&window, size)?;
    }
    Ok(())
}

fn closing_the_window_ends_the_program(display: &Xvfb) -> Result<()> {
    let _manager = display.start_window_manager()?;
    let mut window = Window::play_quiet_tanks(display)?;
    window.close()?;
    window.process.expect_success()
}

pub fn expect_error_line(command: &mut Command, expected: &str) -> Result<()> {
    let mut process = Process::spawn(command)?;
    let status = process.wait()?;
    let stderr = process.stderr()?;
    ensure!(status.code() == Some(1), "it ended with {status} and said {stderr:?}");
    ensure!(stderr.lines().count() == 1 && stderr.contains(expected), "it said {stderr:?}");
    Ok(())
}

fn a_display_that_does_not_answer_is_one_line_of_advice(display: &Xvfb) -> Result<()> {
    // A server of ours that has just stopped. The prefix keeps Xlib from trying TCP instead.
    let stopped = format!("unix/{}", Xvfb::start(display.sandbox)?.name);
    let mut command = display.sandbox.coilfire("--window");
    expect_error_line(command.env("DISPLAY", stopped), "check that DISPLAY")
}

fn no_display_is_one_line_of_advice(display: &Xvfb) -> Result<()> {
    expect_error_line(&mut display.sandbox.coilfire("--window"), "no display")
}

fn a_missing_keyboard_library_is_one_line_that_names_its_package(display: &Xvfb) -> Result<()> {
    let libraries = [("libxkbcommon", "libxkbcommon0"), ("libxkbcommon-x11", "libxkbcommon-x11-0")];
    for (library, package) in libraries {
        // Empty files, found before the real ones, make the library fail to load.
        let folder = tempfile::tempdir()?;
        for name in [format!("{library}.so"), format!("{library}.so.0")] {
            fs::write(folder.path().join(name), "")?;
        }
        expect_error_line(display.coilfire("").env("LD_LIBRARY_PATH", folder.path()), package)?;
    }
    Ok(())
}
