//! Every way out leaves the terminal as it was.

use crate::driver::*;
use tempfile::TempDir;

#[track_caller]
fn assert_restored(terminal: &mut Terminal) {
    assert!(terminal.has_first_line_modes(), "echo or line editing is still off");
    let sent = terminal.transcript();
    let modes = ["1049", "1004", "2004", "1002", "1006"]
        .map(|mode| [format!("?{mode}h"), format!("?{mode}l")]);
    let others =
        [["?25l", "?25h"], ["?7l", "?7h"], [">31u", "<u"]].map(|pair| pair.map(String::from));
    for pair in modes.into_iter().chain(others) {
        let [set, reset] =
            pair.each_ref().map(|code| sent.matches(&format!("\x1b[{code}")).count());
        assert!(set > 0 && set == reset, "{pair:?} were sent {set} and {reset} times");
    }
    let screen = terminal.screen();
    assert!(!screen.alternate_screen() && !screen.hide_cursor());
    assert_eq!(screen.bgcolor(), vt100::Color::Default);
}

#[track_caller]
fn assert_ends_well(terminal: &mut Terminal) {
    assert!(terminal.exit().success(), "{}", terminal.text());
    assert_restored(terminal);
}

#[test]
fn quit_restores_the_terminal() {
    let mut terminal = Terminal::menu();
    assert!(!terminal.has_first_line_modes() && terminal.screen().alternate_screen());
    assert_ends_well(terminal.click("Quit"));
}

#[test]
fn ctrl_c_restores_the_terminal_on_both_keyboards() {
    assert_ends_well(Terminal::board(FIRING_RANGE).play().send(CTRL_C));
    assert_ends_well(Terminal::board(FIRING_RANGE).answer_as_kitty().play().send("\x1b[99;5u"));
}

#[test]
fn a_signal_to_end_restores_the_terminal() {
    for signal in ["TERM", "INT", "HUP", "QUIT"] {
        assert_ends_well(Terminal::board(FIRING_RANGE).play().signal(signal));
    }
}

#[test]
fn a_panic_restores_the_terminal_and_leaves_its_message_in_sight() {
    let mut terminal = Launch::new(FIRING_RANGE).env("COILFIRE_PANIC_DRILL=1").start();
    assert_eq!(terminal.play().send("\x1b[24~").exit().exit_code(), 101);
    assert_restored(terminal.see("COILFIRE_PANIC_DRILL is set"));
}

#[test]
fn ctrl_z_gives_the_shell_its_terminal_and_fg_comes_back_paused() {
    let game = format!("\"$0\" {FIRING_RANGE} --terminal --mute");
    for job in [format!("({game}; exit)"), game] {
        let mut terminal = Launch::script(&format!("{job}; echo Prompt; read line; fg")).start();
        assert_restored(terminal.play().send("\x1a").see("Prompt"));
        terminal.send("\n").see("PAUSED").see("Enemies Killed").send("p").see_no("PAUSED");
        assert_ends_well(terminal.send(CTRL_C));
    }
}

#[test]
fn ctrl_z_only_pauses_where_no_shell_could_bring_the_game_back() {
    assert_ends_well(Terminal::board(FIRING_RANGE).play().send("\x1a").see("PAUSED").send(CTRL_C));
}

#[test]
fn closing_the_terminal_ends_the_process_with_or_without_a_signal() {
    for playing in [false, true] {
        for launch in [Launch::new(FIRING_RANGE), Launch::new(FIRING_RANGE).without_hangup_signal()]
        {
            let mut terminal = launch.start();
            if playing {
                terminal.play();
            }
            assert!(terminal.see("Missiles").close().exit().success());
        }
    }
}

#[test]
fn with_neither_display_nor_terminal_the_error_points_to_sim() {
    let home = TempDir::new().unwrap();
    // Elsewhere there is always a display.
    let plain = cfg!(target_os = "linux").then_some(["--mute"].as_slice());
    for args in plain.into_iter().chain([["--mute", "--terminal"].as_slice()]) {
        let mut command = std::process::Command::new(crate::BINARY);
        let output =
            command.args(args).env_clear().env("COILFIRE_HOME", home.path()).output().unwrap();
        assert_eq!((output.status.code(), &*output.stdout), (Some(1), &b""[..]));
        assert!(String::from_utf8_lossy(&output.stderr).contains("coilfire sim"), "{output:?}");
    }
}

#[test]
fn a_dumb_terminal_gets_an_error_and_no_escape_sequence() {
    let mut terminal = Launch::new("").env("TERM=dumb").start();
    assert_eq!(terminal.exit().exit_code(), 1);
    let sent = terminal.transcript();
    assert!(sent.contains("coilfire sim") && !sent.contains('\x1b'), "{sent:?}");
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_the_arcade_starts_in_the_terminal() {
    assert_ends_well(Launch::script("\"$0\" --mute").start().see("Tank War").send("q"));
}
