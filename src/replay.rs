//! `coilfire replay`, and replay files for the other commands.

use crate::{cli::ReplayArgs, disk, export, output, protocol};
use anyhow::{Context, Result};
use coilfire_games::Catalogue;
use coilfire_replay::{MAX_FILE_BYTES, Replay, VerifyError};
use coilfire_session::Session;
use coilfire_shell::Loader;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use std::{
    io::{BufWriter, Write},
    path::Path,
    time::{Duration, Instant},
};

/// A replay that takes longer to check is finished on the screen, where that can be cancelled.
const CHECK_TIME: Duration = Duration::from_millis(500);

fn cannot_play(path: &Path) -> String {
    format!("cannot play {}", path.display())
}

fn read(path: &Path, catalogue: Catalogue) -> Result<Replay> {
    let bytes = disk::read_up_to(path, MAX_FILE_BYTES)
        .with_context(|| format!("cannot read {}", path.display()))?;
    Replay::from_bytes(&bytes, catalogue).with_context(|| cannot_play(path))
}

pub fn write(path: &Path, replay: &Replay) -> Result<()> {
    let written = replay.to_bytes().map_err(anyhow::Error::from);
    let written = written.and_then(|bytes| Ok(disk::write_atomically(path, &bytes)?));
    written.with_context(|| format!("cannot write {}", path.display()))
}

/// Does what the flags ask for. With none it returns the loader, for the viewer.
pub fn run(args: &ReplayArgs, catalogue: Catalogue) -> Result<Option<Loader>> {
    let replay = read(&args.file, catalogue)?;
    let context = || cannot_play(&args.file);
    // It shows only on a terminal.
    let style = ProgressStyle::with_template("Checking {wide_bar} {percent}%, {eta} left")?;
    let progress = ProgressBar::new(replay.inputs.ticks())
        .with_style(style)
        .with_finish(ProgressFinish::AndClear);
    let mut count_tick = tick_counter(progress);
    if args.verify || args.states || args.inputs || args.header {
        let mut session = Session::from_replay(catalogue, replay)
            .map_err(VerifyError::from)
            .with_context(context)?;
        while session.tick_from_log(&mut ()).is_some() {
            count_tick();
        }
        drop(count_tick);
        session.log().check(session.game()).with_context(context)?;
        if args.header {
            writeln!(output::open(), "{}", serde_json::to_string(session.log())?)?;
            return Ok(None);
        } else if !args.verify {
            session = Session::from_replay(catalogue, session.recording())?;
        }
        return print_ticks(session, args.verify || args.states, args.inputs).map(|()| None);
    }
    let mut loader = Loader::new(catalogue, replay).with_context(context)?;
    if let Some(out) = &args.export {
        loader.advance(count_tick).with_context(context)?;
        return export::run(loader.into(), out, &args.framing).map(|()| None);
    }
    let began = Instant::now();
    loader.advance(|| began.elapsed() < CHECK_TIME).with_context(context)?;
    Ok(Some(loader))
}

/// Counts a tick at each call, and says to go on. The bar goes when this is dropped.
fn tick_counter(progress: ProgressBar) -> impl FnMut() -> bool {
    let mut ticks = 0_u64;
    move || {
        ticks += 1;
        // The bar reads the clock, which takes longer than a tick of Snake.
        if ticks.is_multiple_of(64) {
            progress.set_position(ticks);
        }
        true
    }
}

/// From where the session is, to the end of its log.
fn print_ticks(mut session: Session, with_states: bool, with_inputs: bool) -> Result<()> {
    let mut output = BufWriter::new(output::open());
    loop {
        let game = session.game();
        let next = session.log().inputs.after(game.ticks()).filter(|_| with_inputs);
        let inputs =
            next.map(|all| protocol::format_inputs(&all[..game.players()], session.entry.moves));
        let line = match (with_states.then(|| game.to_json()), inputs) {
            (Some(state), Some(inputs)) => {
                Some(protocol::with_fields(state, &format!("\"inputs\":{inputs}")))
            }
            (state, inputs) => state.or(inputs),
        };
        if let Some(line) = line {
            writeln!(output, "{line}")?;
        }
        if session.tick_from_log(&mut ()).is_none() {
            return Ok(output.flush()?);
        }
    }
}
