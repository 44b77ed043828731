//! `coilfire sim`: a game on standard input and output.

use crate::{disk, output, protocol, replay, text_input};
use anyhow::{Context, Result};
use coilfire_core::Status;
use coilfire_session::Session;
use std::{
    io::{self, BufReader, BufWriter, Write},
    path::Path,
};

/// As much as a pipe holds.
const OUTPUT_BYTES: usize = 64 * 1024;

pub fn run(mut session: Session, record: Option<&Path>) -> Result<()> {
    session.keeps_log = record.is_some();
    let Some(path) = record else { return play(&mut session) };
    disk::check_writable(path)?;
    // Nobody knows who is behind the pipe.
    session.about_mut().bots.clear();
    // What was played is kept even if a line is bad or the reader goes away.
    let outcome = play(&mut session);
    replay::write(path, &session.recording()).and(outcome)
}

fn play(session: &mut Session) -> Result<()> {
    let mut input = BufReader::new(text_input::decoded(io::stdin().lock()));
    let mut output = BufWriter::with_capacity(OUTPUT_BYTES, output::open());
    writeln!(output, "{}", session.game().to_json())?;

    let mut line = Vec::new();
    for number in 1u64.. {
        // States go out together, but always before anything could wait for the reader's next line.
        if !input.buffer().contains(&b'\n') {
            output.flush()?;
        }
        let place = || format!("standard input, line {number}");
        if session.game().status() != Status::Playing
            || !protocol::read_line(&mut input, &mut line).with_context(place)?
        {
            break;
        }
        if !line.trim_ascii().is_empty() {
            let inputs =
                protocol::parse_inputs(&line, session.players().len(), session.entry.moves);
            for (seat, input) in inputs.with_context(place)?.into_iter().enumerate() {
                session.set_input(seat, input);
            }
            session.tick(&mut ());
            writeln!(output, "{}", session.game().to_json())?;
        }
    }
    Ok(output.flush()?)
}
