//! `coilfire replay`, and replay files for the other commands.

use crate::{cli::ReplayArgs, disk, export, output};
use anyhow::{Context, Result};
use coilfire_games::Catalogue;
use coilfire_replay::{MAX_FILE_BYTES, Replay};
use coilfire_session::Session;
use coilfire_shell::ReplayPlayer;
use std::{
    io::{BufWriter, Write},
    path::Path,
};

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

/// Does what the flags ask for. With none it returns the player, for the viewer.
pub fn run(args: &ReplayArgs, catalogue: Catalogue) -> Result<Option<ReplayPlayer>> {
    let replay = read(&args.file, catalogue)?;
    let context = || cannot_play(&args.file);
    if args.verify || args.states {
        let mut session = Session::verify(catalogue, replay).with_context(context)?;
        if args.states {
            session = Session::from_replay(catalogue, session.recording())?;
        }
        return print_states(session).map(|()| None);
    }
    let player = ReplayPlayer::new(catalogue, replay).with_context(context)?;
    match &args.export {
        Some(out) => export::run(player, out, &args.framing).map(|()| None),
        None => Ok(Some(player)),
    }
}

/// From where the session is, to the end of its log.
fn print_states(mut session: Session) -> Result<()> {
    let mut output = BufWriter::new(output::open());
    loop {
        writeln!(output, "{}", session.game().to_json())?;
        if session.tick_from_log(&mut ()).is_none() {
            return Ok(output.flush()?);
        }
    }
}
