//! Names and keys on other keyboards. A number is an X keycode, and so a place on the keyboard.

use crate::rig::{Process, Window, Xvfb};
use anyhow::Result;

cases![
    a_german_name_has_shift_a_dead_key_and_alt_gr,
    a_french_name_has_digits_and_a_dead_key,
    a_polish_name_has_alt_gr,
    in_russian_a_name_is_cyrillic_and_the_editor_goes_by_place,
    a_name_is_pasted,
    the_number_pad_is_arrows_only_without_num_lock,
];

fn open_in<'a>(display: &'a Xvfb, layout: &str, args: &str) -> Result<Window<'a>> {
    // The server resets the layout when it first hears from xdotool's keyboard.
    display.xdotool("key Shift_L")?;
    Process::run(&mut display.command("setxkbmap", layout))?;
    Window::open(display, args)
}

fn expect_name(display: &Xvfb, layout: &str, keys: &str, name: &str) -> Result<()> {
    let mut window = open_in(display, layout, "")?;
    window.open_settings()?;
    window.type_name(keys, name)
}

fn a_german_name_has_shift_a_dead_key_and_alt_gr(display: &Xvfb) -> Result<()> {
    expect_name(display, "de", "27 26 57 21 26 65 29 47 50+10 108+24", "RENÉ ZÖ!@")
}

fn a_french_name_has_digits_and_a_dead_key(display: &Xvfb) -> Result<()> {
    expect_name(display, "fr", "24 34 26 11 50+10 50+11", "AÊÉ12")
}

fn a_polish_name_has_alt_gr(display: &Xvfb) -> Result<()> {
    expect_name(display, "pl", "58 31 54 43 38 108+46", "MICHAŁ")
}

fn in_russian_a_name_is_cyrillic_and_the_editor_goes_by_place(display: &Xvfb) -> Result<()> {
    expect_name(display, "ru", "50+56 40 41 29", "ИВАН")?;
    // The place of T tries the level.
    open_in(display, "ru", "edit new.txt")?.press_for("28", "Snake (ready)")
}

fn a_name_is_pasted(display: &Xvfb) -> Result<()> {
    std::fs::write(display.sandbox.home().join("copied"), "小明 Zoë\n")?;
    let _owner = Process::spawn(&mut display.command("xclip", "-quiet -selection clip copied"))?;
    expect_name(display, "us", "ctrl+v", "小明 ZOË")
}

fn the_number_pad_is_arrows_only_without_num_lock(display: &Xvfb) -> Result<()> {
    let (num_lock, eight) = ("77", "80");
    let mut window = open_in(display, "us", super::play::CORRIDOR)?;
    window.press_for(&format!("space {eight}"), "Snake (game over)")?;
    drop(window);
    expect_name(display, "us", &format!("{num_lock} {eight} 83 84 85"), "8456")
}
