//! What a terminal sends besides keys.

use crate::driver::*;

#[test]
fn clicks_work_the_menu_help_and_the_dialogs() {
    let mut terminal = Terminal::menu();
    terminal.click("Help").see("On the board").click("Back").see_no("On the board");
    terminal
        .click("Together")
        .see("Party")
        .click(" Play ")
        .see("First to 300")
        .click(READY)
        .see_no(READY);

    let mut terminal = Terminal::board(FIRING_RANGE);
    terminal.play().send("p").click("Resume").see_no("PAUSED").play();
    terminal.send("sp").click("Menu").see("Snake Sprint");
}

#[test]
fn pastes_mouse_reports_and_unknown_sequences_change_nothing() {
    let mut terminal = Terminal::board(FIRING_RANGE);
    let paused = terminal.play().send("p").see("PAUSED").still_screen();
    let long_paste = format!("\x1b[200~{}\x1b[201~", "p \r\x03\x1b[B".repeat(2000));
    let noise: [&[u8]; 6] = [
        long_paste.as_bytes(),
        b"\x1b[<35;40;12M\x1b[<64;40;12M\x1b[<0;9999;9999M\x1b[<0;0;0M\x1b[M pp",
        b"\x1b]52;c;ppp\x07\x1bP1$rp \x1b\\\x1b_Gp\x1b\\",
        b"\x1b[?1;2c\x1b[12;40R\x1b[99999999999999;1;2;3p",
        b"\xff\xfe\x80\x00",
        "é世\u{1f40d}".as_bytes(),
    ];
    terminal.send(noise.concat());
    assert_eq!(terminal.still_screen().contents(), paused.contents());
    terminal.send("p").see_no("PAUSED");
}
