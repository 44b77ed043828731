//! Each depth of colour, and ASCII alone.

use crate::driver::*;
use std::collections::BTreeSet;

/// All that the menu, Help and each game send in such a terminal.
fn tour(variables: &str) -> String {
    let mut menu = Launch::new("").env(variables).start();
    menu.see("Quit").send(F1).see("Back").send(CTRL_C).exit();
    let games = ["snake --mode duel", "sprint", "tanks --set enemy_fire_odds=2"].map(|game| {
        let mut terminal = Launch::new(&format!("play {game} --seed 1")).env(variables).start();
        terminal.see(READY).send(" ap").see("PAUSED").send(CTRL_C).exit();
        terminal.transcript()
    });
    menu.transcript() + &games.concat()
}

/// The kinds of colour code in `sent`.
fn depths(sent: &str) -> Vec<&'static str> {
    let mut depths = BTreeSet::new();
    for (codes, _) in sent.split("\x1b[").filter_map(|sequence| sequence.split_once('m')) {
        let codes: Result<Vec<u8>, _> = codes.split(';').map(str::parse).collect();
        let mut codes = codes.as_deref().unwrap_or_default();
        while !codes.is_empty() {
            let (depth, length) = match codes {
                [38 | 48, 2, ..] => (Some("true"), 5),
                [38 | 48, 5, ..] => (Some("256"), 3),
                [30..=37 | 40..=47 | 90..=97 | 100..=107, ..] => (Some("16"), 1),
                _ => (None, 1),
            };
            depths.extend(depth);
            codes = &codes[length..];
        }
    }
    depths.into_iter().collect()
}

#[test]
fn each_terminal_gets_only_the_colours_that_it_has() {
    assert_eq!(depths(&tour("COLORTERM=truecolor")), ["true"]);
    assert_eq!(depths(&tour("COLORTERM= TERM=tmux-256color")), ["256"]);
    assert_eq!(depths(&tour("COLORTERM= TERM=xterm")), ["16"]);
    assert_eq!(depths(&tour("NO_COLOR=1")), [""; 0]);
}

#[test]
fn outside_utf8_every_glyph_has_an_ascii_twin() {
    let sent = tour("LANG=C");
    assert!(sent.is_ascii());
    assert!(!sent.replace("\x1b[?", "").replace("Ready?", "").contains('?'), "a glyph has no twin");
}

#[test]
fn in_plain_ascii_the_pieces_differ_by_their_letters() {
    let plain = |args| Launch::new(args).env("LANG=C NO_COLOR=1").start();
    let mut duel = plain("play snake --mode duel --seed 1 --set speed=1");
    duel.play().see("()()").see("[][]").see("@'").see("><");
    let mut war = plain(FIRING_RANGE);
    war.play().see("(+)").see("@v@").send([UP, LEFT].concat()).see("<^@");
}

#[test]
fn with_colours_no_cell_is_left_to_a_light_or_dark_theme() {
    for variables in ["COLORTERM=truecolor", "COLORTERM=", "COLORTERM= TERM=xterm"] {
        let screen = Launch::new(FIRING_RANGE).env(variables).start().see(READY).still_screen();
        for cell in (0..24)
            .flat_map(|y| (0..80).map(move |x| (y, x)))
            .map(|(y, x)| screen.cell(y, x).unwrap())
        {
            assert_ne!(cell.bgcolor(), vt100::Color::Default);
            let has_own_ink = ![vt100::Color::Default, cell.bgcolor()].contains(&cell.fgcolor());
            assert!(has_own_ink || [" ", "▀"].contains(&cell.contents()), "{cell:?}");
        }
    }
}
