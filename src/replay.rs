//! `coilfire replay`, and replay files for the other commands.

use crate::{cli::ReplayArgs, disk, export, output, sim::print_state};
use anyhow::{Context, Result};
use coilfire_replay::{MAX_FILE_BYTES, Replay};
use coilfire_shell::Reel;
use std::{
    io::{BufWriter, Write},
    path::Path,
};

pub fn refusal(path: &Path) -> String {
    format!("cannot play {}", path.display())
}

pub fn read(path: &Path) -> Result<Replay> {
    let bytes = disk::read_up_to(path, MAX_FILE_BYTES)
        .with_context(|| format!("cannot read {}", path.display()))?;
    Replay::from_bytes(&bytes).with_context(|| refusal(path))
}

pub fn write(path: &Path, replay: &Replay) -> Result<()> {
    let written = replay.to_bytes().map_err(anyhow::Error::from);
    let written = written.and_then(|bytes| Ok(disk::write_atomically(path, &bytes)?));
    written.with_context(|| format!("cannot write {}", path.display()))
}

/// Does what the flags ask for. With none it returns the reel, for the viewer.
pub fn run(args: &ReplayArgs) -> Result<Option<Reel>> {
    let replay = read(&args.file)?;
    if args.verify || args.states {
        let last = replay.verify().with_context(|| refusal(&args.file))?;
        if args.verify {
            print_state(&*last, &mut output::open())?;
        } else {
            print_states(&replay)?;
        }
        return Ok(None);
    }
    let reel = Reel::new(replay).with_context(|| refusal(&args.file))?;
    match &args.export {
        Some(out) => export::run(reel, out, &args.framing).map(|()| None),
        None => Ok(Some(reel)),
    }
}

fn print_states(replay: &Replay) -> Result<()> {
    let (mut game, mut output) =
        (coilfire_games::start(&replay.setup)?, BufWriter::new(output::open()));
    writeln!(output, "{}", game.to_json())?;
    for inputs in replay.inputs.iter() {
        game.tick(&inputs);
        writeln!(output, "{}", game.to_json())?;
    }
    Ok(output.flush()?)
}
