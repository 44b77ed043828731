//! The size of a recorded game, and the time to check it, seek in it and save it.

use super::figure::Figure;
use crate::rig::{Arcade, Process, Sandbox};
use anyhow::{Context, Result, ensure};
use coilfire_core::{Direction, Input, Rng};
use coilfire_replay::Replay;
use coilfire_session::Session;
use coilfire_shell::{Event, Key, KeyEvent, Options, ReplayPlayer, Shell, Stroke};
use std::{
    fs,
    time::{Duration, Instant},
};

const TEN_MINUTES: u64 = 12_000;
const RUNS: usize = 7;

pub fn measure(sandbox: &Sandbox) -> Result<Vec<Figure>> {
    let games = [battle(TEN_MINUTES)?, battle(10 * TEN_MINUTES)?];
    let files = [games[0].to_bytes()?, games[1].to_bytes()?];
    fs::write(sandbox.home().join("short"), &files[0])?;
    fs::write(sandbox.home().join("long"), &files[1])?;
    let command = |words: &str| best(|| Process::run(&mut sandbox.coilfire(words)).map(drop));
    let [short, long] = [command("replay short --verify")?, command("replay long --verify")?];
    let export = command("replay short --export out.gif --from 6000 --to 6200")?;
    let gif = fs::metadata(sandbox.home().join("out.gif"))?.len();
    let memory = peak_kilobytes(sandbox, "long")? / peak_kilobytes(sandbox, "short")?;
    Ok(vec![
        Figure::new("Ten minutes of Tank War", files[0].len() as f64 / 1e3, "kB").at_most(20.0),
        Figure::millis("Verifying it", short).at_most(100.0),
        Figure::millis("Slowest seek in it", slowest_seek(&games[0])?).at_most(50.0),
        Figure::millis("Slowest frame's wait for a save", slowest_step(&games[0])?).at_most(1.0),
        Figure::new("Ten times the length: time", long.div_duration_f64(short), "×").at_most(10.0),
        Figure::new("Ten times the length: memory", memory, "×").at_most(10.0),
        Figure::millis("Exporting ten seconds as a GIF", export),
        Figure::new("That GIF", gif as f64 / 1e6, "MB"),
    ])
}

/// A player who cannot die changes course about three times a second, and taps both guns.
fn battle(ticks: u64) -> Result<Replay> {
    let setup = coilfire_games::find("tanks")?.default_mode().setup().with_rule("enemy_damage", 0);
    let mut session = Session::new(Default::default(), setup, &[])?;
    let (mut rng, mut input) = (Rng::new(1), Input::NONE);
    for _ in 0..ticks {
        if rng.odds(3, 20) {
            input.heading = Direction::ALL.get(rng.below(9) as usize).copied();
        }
        session.set_input(0, input.with_fire(rng.odds(3, 20)).with_super_fire(rng.odds(1, 20)));
        session.tick(&mut ());
    }
    ensure!(session.game().ticks() == ticks, "the battle ended early");
    Ok(session.recording())
}

fn best(mut job: impl FnMut() -> Result<()>) -> Result<Duration> {
    (0..RUNS).try_fold(Duration::MAX, |best, _| {
        let start = Instant::now();
        job().map(|()| best.min(start.elapsed()))
    })
}

/// Of `--verify`, by GNU time.
fn peak_kilobytes(sandbox: &Sandbox, file: &str) -> Result<f64> {
    let verify = sandbox.coilfire(&format!("replay {file} --verify"));
    let mut timed = sandbox.command("time", "--format=%M --output=peak");
    Process::run(timed.arg(verify.get_program()).args(verify.get_args()))?;
    Ok(fs::read_to_string(sandbox.home().join("peak"))?.trim().parse()?)
}

fn slowest_seek(replay: &Replay) -> Result<Duration> {
    let mut player = ReplayPlayer::new(Default::default(), replay.clone())?;
    (0..TEN_MINUTES).step_by(51).try_fold(Duration::ZERO, |slowest, tick| {
        let there_and_back = best(|| {
            player.seek(tick);
            player.seek(0);
            Ok(())
        });
        Ok(slowest.max(there_and_back?))
    })
}

/// The longest that the shell takes over a frame, in half a minute of playing on from `replay`.
fn slowest_step(replay: &Replay) -> Result<Duration> {
    let mut times = vec![Duration::MAX; 1800];
    for _ in 0..RUNS {
        let mut shell = Shell::new(Options { background_writes: true, ..Options::default() })?;
        shell.watch(replay.clone())?;
        let skips = [Key::Right; 13];
        for key in [&[Key::Space, Key::Char('9')], &skips[..], &[Key::Enter, Key::Enter]].concat() {
            shell.handle(Event::Key(KeyEvent::new(key, Stroke::Press)), Duration::ZERO);
        }
        for (frame, time) in (1..).zip(&mut times) {
            let start = Instant::now();
            shell.advance(Arcade::FRAME * frame);
            *time = start.elapsed().min(*time);
            // The clock runs far ahead of the real one, and a save is put off while another runs.
            std::thread::sleep(Duration::from_micros(50));
        }
        ensure!(shell.game().is_some_and(|game| game.ticks() > TEN_MINUTES + 500), "nothing ran");
    }
    times.into_iter().max().context("there were no frames")
}
