//! The window under Weston.

use super::desktop::{WAITING_BOARD, expect_error_line, waiting_board};
use super::play::CORRIDOR;
use crate::rig::{Picture, Process, Sandbox, Window, Xvfb, wait_until};
use anyhow::{Context, Result};
use coilfire_scene::palette;
use std::{fs, process::Command};

cases![
    the_menu_is_drawn_under_headless_weston,
    keys_start_pause_and_steer_a_game,
    f11_fills_the_screen,
    a_compositor_that_is_not_there_is_one_line_of_advice,
];

const SOCKET: &str = "wayland-coilfire";
/// It draws with Mesa: Weston 10's pixman renderer can crash on winit's title bar.
const WESTON: &str = "--no-config --idle-time=0 --width=1280 --height=960";
/// Weston draws its pointer into the picture.
const POINTER_PIXELS: usize = 32 * 32;

fn coilfire(sandbox: &Sandbox, args: &str) -> Command {
    let mut command = sandbox.coilfire(args);
    command.arg("--window").env("WAYLAND_DISPLAY", SOCKET);
    command
}

fn weston_args(backend: &str) -> String {
    format!("--backend={backend}-backend.so --socket={SOCKET} {WESTON}")
}

fn wait_for_socket(sandbox: &Sandbox, weston: &mut Process) -> Result<()> {
    weston.wait_until("Weston", |_| Ok(sandbox.home().join(SOCKET).exists()))
}

fn screenshot(sandbox: &Sandbox) -> Result<Picture> {
    let folder = tempfile::tempdir()?;
    let mut command = sandbox.command("weston-screenshooter", "");
    Process::run(command.env("WAYLAND_DISPLAY", SOCKET).current_dir(&folder))?;
    Picture::load(&fs::read_dir(&folder)?.next().context("Weston saved no screenshot")??.path())
}

/// Waits for a title. Wayland tells no client another's, so it is read from the protocol's log.
fn expect_title(game: &mut Process, title: &str) -> Result<()> {
    game.wait_until(&format!("the title {title:?}"), |game| {
        let log = game.stderr()?;
        Ok(log.rsplit_once("set_title(\"").is_some_and(|(_, last)| last.starts_with(title)))
    })
}

fn the_menu_is_drawn_under_headless_weston(display: &Xvfb) -> Result<()> {
    // Only with --debug may a client take screenshots.
    let mut command = display.sandbox.command("weston", &weston_args("headless"));
    let mut weston = Process::spawn(command.args(["--use-gl", "--debug"]))?;
    wait_for_socket(display.sandbox, &mut weston)?;
    let mut game = Process::spawn(&mut coilfire(display.sandbox, ""))?;
    game.wait_until("the menu's colours", |_| {
        let picture = screenshot(display.sandbox)?;
        Ok(picture.count(palette::NIGHT) > 50_000 && picture.count(palette::GOLD) > 500)
    })
}

/// Weston and a game in it. Headless Weston has no keyboard, so this one runs in an X window.
fn start_with_keyboard<'a>(display: &'a Xvfb, args: &str) -> Result<(Window<'a>, Process)> {
    let mut command = display.command("weston", &weston_args("x11"));
    let mut weston = Window::spawn(display, &mut command, "Weston")?;
    wait_for_socket(display.sandbox, &mut weston.process)?;
    let mut game = Process::spawn(coilfire(display.sandbox, args).env("WAYLAND_DEBUG", "client"))?;
    game.wait_until("the keyboard's focus", |game| {
        let log = game.stderr()?;
        Ok(log.lines().any(|line| line.contains("wl_keyboard") && line.contains(".enter(")))
    })?;
    Ok((weston, game))
}

fn keys_start_pause_and_steer_a_game(display: &Xvfb) -> Result<()> {
    let (weston, mut game) = start_with_keyboard(display, CORRIDOR)?;
    for (key, title) in [("space", "Snake -"), ("p", "Snake (paused)"), ("p", "Snake (ready)")] {
        weston.press(key)?;
        expect_title(&mut game, title)?;
    }
    weston.press("Up")?;
    expect_title(&mut game, "Snake (game over)")
}

fn f11_fills_the_screen(display: &Xvfb) -> Result<()> {
    let (weston, _game) = start_with_keyboard(display, WAITING_BOARD)?;
    weston.press("F11")?;
    let board = waiting_board(1280, 960)?;
    wait_until("the board on the whole screen", || {
        let shown = weston.picture()?.pixels;
        let wrong = shown.iter().zip(&board.pixels).filter(|(shown, drawn)| shown != drawn);
        Ok(wrong.count() <= POINTER_PIXELS)
    })
}

fn a_compositor_that_is_not_there_is_one_line_of_advice(display: &Xvfb) -> Result<()> {
    expect_error_line(&mut coilfire(display.sandbox, ""), "check that WAYLAND_DISPLAY")
}
