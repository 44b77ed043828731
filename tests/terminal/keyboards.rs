//! Keys with the kitty keyboard protocol, and without.

use crate::driver::*;

const HEADINGS: [(&str, &[&str]); 8] = [
    ("[↑]", &[UP]),
    ("[↘]", &[DOWN, RIGHT]),
    ("[←]", &[LEFT]),
    ("[↗]", &[UP, RIGHT]),
    ("[↓]", &[DOWN]),
    ("[↖]", &[UP, LEFT]),
    ("[→]", &[RIGHT]),
    ("[↙]", &[LEFT, DOWN]),
];

fn released(arrow: &str) -> String {
    arrow.replace('[', "[1;1:3")
}

fn missiles(terminal: &Terminal) -> Option<u32> {
    let (x, y) = terminal.find("Missiles")?;
    terminal.screen().rows(x, 4).nth(usize::from(y) + 1)?.trim().parse().ok()
}

#[track_caller]
fn fires_until(terminal: &mut Terminal, start: &str, stop: &str) {
    terminal.send(start).until("a stream of missiles", |terminal| missiles(terminal) >= Some(3));
    terminal.send(stop).until("no missile", |terminal| missiles(terminal) == Some(0));
}

#[test]
fn presses_alone_reach_all_eight_headings() {
    let mut terminal = Terminal::board(FIRING_RANGE);
    terminal.play();
    for (shown, keys) in HEADINGS {
        // The stop keeps these arrows from making a diagonal with the last ones.
        terminal.send("s".to_owned() + &keys.concat()).see(shown);
    }
}

#[test]
fn held_keys_reach_all_eight_headings() {
    let mut terminal = Terminal::board(FIRING_RANGE);
    terminal.answer_as_kitty().play();
    for (shown, keys) in HEADINGS {
        let releases: String = keys.iter().copied().map(released).collect();
        terminal.send(keys.concat()).see(shown).send(releases);
    }
}

#[test]
fn with_presses_alone_the_tank_drives_on_and_f_keeps_firing() {
    let mut terminal = Terminal::board(FIRING_RANGE);
    let (start, _) = terminal.play().locate("[↓]");
    terminal.send(LEFT).until("a long drive", |terminal| {
        terminal.find("[←]").is_some_and(|(x, _)| x + 10 < start)
    });
    fires_until(&mut terminal, &["s", RIGHT, "sf"].concat(), "sf");
}

#[test]
fn with_releases_the_tank_stops_and_a_held_ctrl_keeps_firing() {
    let mut terminal = Terminal::board(FIRING_RANGE);
    let (start, _) = terminal.answer_as_kitty().play().locate("[↓]");
    terminal.send(LEFT.to_owned() + &released(LEFT));
    fires_until(&mut terminal, "\x1b[57442;5u", "\x1b[57442;1:3u");
    assert!(terminal.locate("[←]").0 + 5 > start, "{}", terminal.text());
}

#[test]
fn help_shows_the_keys_that_work_in_this_terminal() {
    let mut terminal = Terminal::menu();
    terminal
        .send([LEFT, F1].concat())
        .see("Back")
        .see("auto-fire")
        .see("go diagonally")
        .see("stop");
    assert_eq!(terminal.find("Ctrl/"), None);
    terminal.answer_as_kitty().see("Ctrl/Space").see_no("auto-fire").see_no("go diagonally");
}

#[test]
fn a_lone_escape_pauses() {
    Terminal::board(FIRING_RANGE).play().send("\x1b").see("PAUSED");
}

#[test]
fn kitty_is_asked_for_plain_text_only_while_a_field_is_open() {
    const ENTER: &str = "\x1b[13u";
    let mut terminal = Terminal::menu();
    terminal.answer_as_kitty().send([UP, UP, LEFT, LEFT, LEFT, ENTER].concat()).see("Volume");
    assert!(!terminal.transcript().contains("\x1b[=5u"));
    terminal.send(ENTER).see("Type up to").send("René ł").see("RENÉ Ł");
    assert!(terminal.transcript().contains("\x1b[=5u"));
    terminal.send("\r").see("Volume");
    assert!(terminal.transcript().contains("\x1b[=31u"));
}
