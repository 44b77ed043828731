//! Sizes, and what is sent.

use crate::driver::*;

#[test]
fn too_small_a_terminal_pauses_says_what_it_needs_and_comes_back_whole() {
    let mut terminal = Terminal::board(FIRING_RANGE);
    terminal.play().resize(40, 10).see("needs 80x23").see("is 40x10");
    let whole = terminal.resize(80, 24).see("PAUSED").see("Enemies Killed").still_screen();
    terminal.resize(8, 2).see("80x23").see("needed");
    terminal.resize(1, 1).until("the notice's first digit", |terminal| terminal.text() == "8");
    terminal.resize(80, 24).until("the same picture", |terminal| {
        terminal.screen().contents_formatted() == whole.contents_formatted()
    });
}

#[test]
fn a_game_may_start_in_a_terminal_of_one_cell() {
    Launch::new("play snake").size(1, 1).start().see("8").resize(80, 24).see(READY);
}

#[test]
fn a_large_board_asks_for_its_own_size() {
    let mut terminal = Launch::new("play snake --set width=60 --set height=30").start();
    terminal.see("needs 124x33").resize(124, 33).see(READY);
}

#[test]
fn every_game_fits_above_a_status_line_and_grows_with_the_terminal() {
    let games = [("snake", "Score"), ("sprint", "SCORE"), ("tanks", "Missiles")];
    for (game, figure) in games {
        let mut terminal = Launch::new(&format!("play {game}")).size(80, 23).start();
        terminal.see(READY).see(figure).resize(200, 50).until(
            "a picture that fills it",
            |terminal| {
                let screen = terminal.screen();
                let paper = |x| screen.cell(43, x).map(|cell| cell.bgcolor());
                paper(0) != paper(100) && terminal.find(figure).is_some_and(|(_, y)| y < 4)
            },
        );
    }
}

#[test]
fn a_move_sends_only_the_cells_that_changed() {
    let mut terminal = Terminal::board("play snake --seed 1 --set speed=60");
    let whole_screen = terminal.still_screen().contents_formatted().len();
    let repaints = terminal.repaints();
    let sent = terminal.send(" ").see("GAME OVER").transcript();
    assert_eq!(terminal.repaints(), repaints);
    assert!(!sent.contains("\x1b[2J"), "clearing the screen flickers");
    // The repaint, nineteen moves and a dialog.
    assert!(sent.rsplit(REPAINT).next().unwrap().len() < 3 * whole_screen);
}

#[test]
fn nothing_is_sent_while_paused() {
    let mut terminal = Terminal::board("play sprint --set speed=1");
    terminal.play().send("p").see("PAUSED").still_screen();
    // Another game's clock tells when there has been time for several blinks and a move.
    Terminal::board("play sprint --set speed=1 --set lives=1 --set level_seconds=1")
        .send(" ")
        .see("GAME OVER");
    terminal.still_screen();
    terminal.send(CTRL_C).exit();
    let sent = terminal.transcript();
    let (before_leaving, _) = sent.split_once("\x1b[<u").unwrap();
    let mut repaints = before_leaving.rsplit(REPAINT);
    assert_eq!(repaints.next(), repaints.next(), "something followed the earlier repaint");
}
