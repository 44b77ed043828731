//! The arcade's screens, in a terminal.

use crate::driver::*;
use std::fs;
use tempfile::TempDir;

#[test]
fn the_menu_offers_a_game_against_the_computer_with_help_and_no_editor() {
    let mut terminal = Terminal::menu();
    terminal.click("Pong").see("Blue: Normal").see_no("Editor");
    terminal.click("Help").see("Get the ball past").click("Back");
    terminal.click("Play   ").see("BLUE · NORMAL").play();
}

#[test]
fn two_people_have_keys_of_their_own() {
    Terminal::board("play pong").see("GREEN · WS").see("BLUE · ↑↓");
}

#[test]
fn a_game_and_a_changed_key_outlast_the_program() {
    let home = TempDir::new().unwrap();
    let mut terminal = Launch::new("play pong --bot 1=hard").home(home.path()).start();
    terminal.play().send("p").click("Settings").click("Change...").see("Snake 1");
    terminal.send(LEFT).see("General").click("◄").see("Blue paddle");
    terminal.click("◄").see("Green paddle").send("\r").see("Press a key").send("q");
    terminal.see_no("Press a key").click("Back").see("Volume").click("Back").see("PAUSED");
    assert!(terminal.send(CTRL_C).exit().success());
    let settings = fs::read_to_string(home.path().join("settings.toml")).unwrap();
    assert!(settings.contains("[games.pong.keys.green]"), "{settings}");

    let mut terminal = Launch::new("").home(home.path()).start();
    terminal.click("Continue").see("Ready to go on?").see("GREEN · QS").see("BLUE · HARD");
}

#[test]
fn a_finished_game_can_be_watched() {
    let mut terminal = Terminal::board("play pong --seed 1 --set points_to_win=1 --bot 1=hard");
    terminal.play().send("w").see("BLUE WINS").see("1 to 0").click("Watch").see("tick");
}
