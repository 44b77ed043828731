//! Each game, from its first key to its end.

use crate::driver::*;

#[test]
fn each_game_plays_to_its_end_and_starts_again() {
    let games = [
        "snake --set speed=60",
        "sprint --set speed=200 --set lives=1",
        "tanks --set tick_ms=5 --set walls=[] --set enemy_fire_odds=2 --set enemy_damage=100",
    ];
    for game in games {
        let mut terminal = Terminal::board(&format!("play {game} --seed 1"));
        let fresh = terminal.still_screen().contents();
        terminal.send(" ").see("GAME OVER").see("PRESS F2 TO RESTART").send(F2);
        terminal.until("a fresh board", |terminal| terminal.screen().contents() == fresh);
        terminal.send(" ").see("GAME OVER");
    }
}

#[test]
fn two_keys_in_one_write_make_a_u_turn() {
    let mut terminal = Terminal::board("play snake --seed 1 --set speed=2");
    let (x, y) = terminal.locate("()()");
    let (crash_x, crash_y) = terminal.send([UP, LEFT].concat()).see("hit the border").locate("XX");
    assert!(crash_x < x && crash_y == y - 1, "{}", terminal.text());
}

#[test]
fn both_players_of_a_duel_steer_on_either_keyboard() {
    const DUEL: &str =
        "play snake --mode duel --seed 1 --set lives=1 --set poison=false --set speed=3";
    // Green starts near the top and blue near the bottom. Unsteered, they would draw.
    Terminal::board(DUEL).send([DOWN, "s"].concat()).see("GREEN WINS");
    Terminal::board(DUEL).answer_as_kitty().send(["\x1b[119u", UP].concat()).see("BLUE WINS");
}

#[test]
fn tank_war_shows_its_counters_the_blood_and_the_hp_bar() {
    let mut terminal = Terminal::board(FIRING_RANGE);
    for text in ["Missiles", "Explodes", "Our Tank HP", "Enemies Left", "Enemies Killed"] {
        terminal.see(text);
    }
    terminal.play().see("(♥)").see("100 ━━━━━━━━━━");
}

#[test]
fn at_the_top_edge_the_hp_bar_does_not_hide_the_heading() {
    let mut terminal = Terminal::board(&format!("{FIRING_RANGE} --set start=[380,0]"));
    let (x, y) = terminal.play().locate("[↓]");
    terminal.until("the bar below", |terminal| {
        terminal.screen().cell(y + 2, x).is_some_and(|cell| cell.contents() == "━")
    });
}

#[test]
fn leaving_the_terminal_pauses() {
    Terminal::board(FIRING_RANGE).play().send("\x1b[O").see("PAUSED");
}
