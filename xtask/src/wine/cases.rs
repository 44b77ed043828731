//! What the Windows program must do.

use super::Wine;
use crate::rig::{Process, QUIET_TANKS, Window, wait_until};
use anyhow::{Context, Result, ensure};
use coilfire_core::Input;
use serde_json::Value;
use std::fs::{self, File};
use std::process::Command;

type Case = (&'static str, fn(&Wine) -> Result<()>);

macro_rules! named {
    ($($case:ident),+ $(,)?) => { &[$((stringify!($case), $case)),+] };
}

pub const ALL: &[Case] = named![
    sim_plays_as_it_does_here_and_its_record_verifies,
    the_window_plays_saves_when_closed_and_continues,
    a_name_is_typed_and_the_settings_are_replaced,
    a_double_click_leaves_no_console,
    a_bot_plays_and_a_missing_one_cannot_start,
    a_bot_does_not_outlive_a_killed_arena,
];

/// Wine gives a window its program's name as its class.
const CLASS: &str = "coilfire.exe";

fn open<'a>(wine: &Wine<'a>, args: &str) -> Result<Window<'a>> {
    Window::spawn(wine.display, &mut wine.coilfire(args), CLASS)
}

fn sim_plays_as_it_does_here_and_its_record_verifies(wine: &Wine) -> Result<()> {
    const TICKS: usize = 200;
    let setup = coilfire_games::find("tanks")?.default_mode().setup().with_seed(7);
    let mut game = coilfire_games::Catalogue::default().start(&setup)?;
    (0..TICKS).for_each(|_| game.tick(&[Input::default()]));

    let inputs = wine.home().join("inputs");
    fs::write(&inputs, "[]\r\n".repeat(TICKS))?;
    let mut sim = wine.coilfire("sim tanks --seed 7 --record game.replay");
    let states = String::from_utf8(sim.stdin(File::open(inputs)?).output()?.stdout)?;
    let last = states.lines().last().context("sim printed nothing")?;
    let hash = format!("{:016x}", game.hash());
    ensure!(serde_json::from_str::<Value>(last)?["hash"] == hash, "{hash} is not in {last}");
    let verified = Process::run(&mut wine.coilfire("replay game.replay --verify"))?;
    ensure!(verified.contains(&hash), "the record ends as {verified}");
    Ok(())
}

fn the_window_plays_saves_when_closed_and_continues(wine: &Wine) -> Result<()> {
    let mut first = open(wine, QUIET_TANKS)?;
    first.press_for("space", "Tank War")?;
    first.expect_motion()?;
    first.close()?;
    first.process.expect_success()?;

    let mut second = open(wine, "")?;
    second.press_for("Return", "Tank War (ready)")?;
    second.press_for("space", "Tank War")?;
    second.expect_motion()
}

fn a_name_is_typed_and_the_settings_are_replaced(wine: &Wine) -> Result<()> {
    let mut window = open(wine, "")?;
    window.open_settings()?;
    window.type_name("g o exclam", "GO!")?;
    window.type_name("o k question", "OK?")
}

fn a_double_click_leaves_no_console(wine: &Wine) -> Result<()> {
    let has_console = || wine.display.xdotool("search --onlyvisible --class conhost.exe").is_ok();
    // `start` gives a program a new console, as Explorer does.
    let start = |args: &[&str]| {
        let mut command = wine.command("wine", "start /wait /unix");
        command.arg(wine.program).args(args);
        command
    };
    let mut window = Window::spawn(wine.display, &mut start(&[]), CLASS)?;
    wait_until("the console to close", || Ok(!has_console()))?;
    window.close()?;
    window.process.wait()?;
    // `sim` keeps its console, which shows that one would have been found.
    let _sim = Process::spawn(&mut start(&["sim", "snake"]))?;
    wait_until("a console", || Ok(has_console()))?;
    Process::run(&mut wine.command("wine", "taskkill /F /IM coilfire.exe")).map(drop)
}

fn arena(wine: &Wine, bot: &str) -> Command {
    let mut command = wine.coilfire("arena snake --games 1 --json --start-ms 600000 --bot");
    command.arg(format!("cmd:{bot}"));
    command
}

fn a_bot_plays_and_a_missing_one_cannot_start(wine: &Wine) -> Result<()> {
    let report =
        |bot| Ok::<_, anyhow::Error>(String::from_utf8(arena(wine, bot).output()?.stdout)?);
    let played = report("bot.exe")?;
    let ticks = serde_json::from_str::<Value>(&played)?["games"][0]["ticks"].as_u64();
    ensure!(ticks > Some(1) && !played.contains("reason"), "{played}");
    for (bot, reason) in [("no-such-bot", "\"cannot-start\""), ("cmd /C exit 1", "\"exited\"")] {
        let report = report(bot)?;
        ensure!(report.contains(reason), "{bot} ended as {report}");
    }
    Ok(())
}

fn a_bot_does_not_outlive_a_killed_arena(wine: &Wine) -> Result<()> {
    // The bot's argument tells it from any other process. The arena's own line has `cmd:` in it.
    let mark = format!("hang-{}", std::process::id());
    let is_running = || -> Result<bool> {
        let pattern = format!(r"^[^ ]*bot\.exe +{mark}");
        Ok(Command::new("pgrep").args(["-f", &pattern]).output()?.status.success())
    };
    let arena = Process::spawn(&mut arena(wine, &format!("bot.exe {mark}")))?;
    wait_until("the bot", is_running)?;
    drop(arena);
    wait_until("the bot to end", || Ok(!is_running()?))
}
