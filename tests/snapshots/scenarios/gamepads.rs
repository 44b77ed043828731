//! The screens as a player with a gamepad sees them.

use super::setup;
use crate::{album::Form, driver::Driver};
use coilfire_shell::gamepad::{Brand::*, PadButton::*};

pub fn gamepads(driver: &mut Driver) {
    if matches!(driver.album.form, Form::Window) {
        driver.offer_gamepads().click("Settings").click("Gamepad").snap("settings-without");
        driver.pad(0, PlayStation, &[Down]).snap("settings");
        driver.pad(0, PlayStation, &[South]).snap("listening");
    }
    driver.reset(&[]).click("Settings").click("Name");
    driver.pad(0, PlayStation, &[South, Down, Right, South]).snap_everywhere("name");

    driver.reset(&[]).pad(0, Xbox, &[LeftStick]).snap("menu");
    driver.click("Levels").pad(0, Xbox, &[Right]).snap("levels").pad(0, Xbox, &[East]);
    driver.click("Editor").pad(0, Xbox, &[South]).snap("editor");
    driver.pad(0, Xbox, &[North]).snap("actions");

    driver.reset(&[]).click("Together").click("Brawl");
    driver.pad(0, Xbox, &[LeftStick]).pad(1, Xbox, &[]).snap("menu-invites");
    for pad in 1..8 {
        driver.pad(pad, Xbox, &[LeftStick]);
    }
    driver.snap("menu-of-eight").pad(0, Xbox, &[Start]).snap("brawl-of-eight");

    driver.launch(setup("tanks", "classic"), &[]).pad(0, Nintendo, &[LeftStick]).snap("alone");
    driver.pad(0, Nintendo, &[Start, Up, Up, South]).snap("help");

    driver.launch(setup("tanks", "ricochet"), &[]).pad(1, Xbox, &[]);
    driver.pad(0, PlayStation, &[South]).snap("pad-and-keys");
    driver.pad(1, Xbox, &[South, South]).unplug(0).snap("unplugged");
}
