//! A level's whole life in a terminal.

use crate::driver::*;
use std::fs;
use tempfile::TempDir;

#[test]
fn a_level_is_drawn_with_the_mouse_saved_reopened_and_played() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("mine.txt");
    let edit = || Launch::new(&format!("edit {}", path.display())).start();
    let mut terminal = edit();
    terminal.see("New level").send("\x1b[<0;21;13M\x1b[<32;27;13M\x1b[<0;27;13m").see("(unsaved)");
    assert!(terminal.send("s").see("Saved as").send(CTRL_C).exit().success());
    assert_eq!(fs::read_to_string(&path).unwrap().matches("####").count(), 1);

    let mut terminal = edit();
    terminal
        .see("New level")
        .send("t")
        .see(READY)
        .send(" ")
        .see("GAME OVER")
        .send("\x1b")
        .see("Undo");
}

#[test]
fn unsaved_work_outlives_ctrl_c() {
    let home = TempDir::new().unwrap();
    let path = home.path().join("mine.txt");
    let edit = || Launch::new(&format!("edit {}", path.display())).home(home.path()).start();
    let mut terminal = edit();
    terminal.see("New level").send(" ").see("(unsaved)").send(CTRL_C).exit();
    terminal.see("not saved");
    assert!(!path.exists());
    edit().see("unsaved work is back").see("(unsaved)");
}

#[test]
fn a_problem_that_is_wider_than_the_terminal_is_shown_to_its_end() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("mine.txt");
    let rest = "..........\n".repeat(8);
    fs::write(&path, format!("game: tanks\n\n..1....W..\n...@......\n{rest}")).unwrap();
    let mut terminal = Launch::new(&format!("edit {}", path.display())).start();
    terminal.see("player 1 needs").see("is in the way").see("Brick at");
}

#[test]
fn ctrl_undoes_redoes_and_saves_a_name_with_its_capitals() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("mine.txt");
    let mut terminal = Launch::new(&format!("edit {}", path.display())).start();
    terminal.see("New level").send(" ").see("(unsaved)");
    terminal.send("\x1a").see_no("(unsaved)").send("\x19").see("(unsaved)");
    terminal.send("d").see("Width").send("\r").see("The level's name");
    terminal.send("My UFO\x13").see("Saved as");
    assert!(fs::read_to_string(&path).unwrap().contains("name: My UFO\n"));
}
