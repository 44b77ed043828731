//! `play --bot`.

#[path = "../cli/lifeline.rs"]
mod lifeline;

use crate::driver::{CTRL_C, Launch, Terminal};
use lifeline::Lifeline;

fn play(args: &str, bot: &str) -> Terminal {
    let script = format!("exec \"$0\" play {args} --terminal --mute --bot \"0=$BOT\"");
    Launch::script(&script).variable("BOT", bot).start()
}

#[test]
fn a_built_in_player_starts_by_itself_and_scores() {
    let mut terminal = play("snake --seed 1 --set width=8 --set height=8 --set speed=20", "hard");
    let is_a_score = |word: &str| word.parse().is_ok_and(|number: u32| number >= 100);
    terminal.until("ten apples", |terminal| terminal.text().split_whitespace().any(is_a_score));
}

#[test]
fn a_program_plays_to_the_end_and_its_standard_error_stays_off_the_screen() {
    let lifeline = Lifeline::new();
    let script = r#"while read -r state; do echo scribble >&2; echo '{"move": "up"}'; done"#;
    let mut terminal = play("snake --move-ms 50000", &lifeline.bot(script));
    terminal.see("GAME OVER");
    lifeline.expect_sign();
    lifeline.expect_all_gone();
    assert!(terminal.send(CTRL_C).exit().success());
    assert!(!terminal.transcript().contains("scribble"));
}

#[test]
fn a_forfeit_is_named_on_the_screen_and_in_full_afterwards() {
    for (script, reason) in [
        ("./no-such-bot", "cannot start"),
        ("exit 3", "exited"),
        ("read -r state; sleep 100", "timed out"),
        ("echo hello", "printed garbage"),
        ("yes {}", "flooded its output"),
    ] {
        let bot = format!(r"cmd:printf 'last \033]0;words\n' >&2; {script}");
        let mut terminal = play("snake --start-ms 2000", &bot);
        terminal.see("FORFEIT").see(reason).send(CTRL_C).exit();
        terminal.see("warning: player 0 forfeited at tick 0").see("| last ]0;words");
    }
}

#[test]
fn keys_work_while_a_program_hangs_and_no_way_out_leaves_it_behind() {
    for signal in [None, Some("INT"), Some("TERM"), Some("HUP"), Some("KILL")] {
        let lifeline = Lifeline::new();
        let bot = lifeline.bot("read -r state; echo >&3; sleep 100");
        let mut terminal = play("snake --move-ms 90000", &bot);
        lifeline.expect_sign();
        // The second sign: the game is on, and waits for the bot.
        lifeline.expect_sign();
        terminal.send("p").see("PAUSED");
        match signal {
            Some(name) => terminal.signal(name),
            None => terminal.send(CTRL_C),
        };
        lifeline.expect_all_gone();
    }
}

#[test]
fn the_arena_shows_its_progress_in_a_terminal_and_then_clears_it() {
    let mut terminal =
        Launch::script("\"$0\" arena snake --bot easy --games 3 --max-ticks 9").start();
    assert!(terminal.exit().success());
    assert!(terminal.transcript().contains("0/3 games"));
    assert!(terminal.text().starts_with("bot ") && !terminal.text().contains("/3 games"));
}
