//! `coilfire sim`: a game on standard input and output.

use crate::{disk, output, protocol, replay, text_input};
use anyhow::{Context, Result};
use coilfire_core::{Direction, Game, Setup, Status};
use coilfire_replay::{Inputs, Replay};
use std::{
    io::{self, BufReader, BufWriter, Write},
    path::Path,
};

/// As much as a pipe holds.
const OUTPUT_BYTES: usize = 64 * 1024;

pub fn run(setup: Setup, record: Option<&Path>) -> Result<()> {
    let moves = coilfire_games::find(&setup.game)?.moves;
    let mut game = coilfire_games::start(&setup)?;
    let Some(path) = record else { return play(&mut *game, moves, None) };
    disk::check_writable(path)?;
    let mut recording = Replay::begin(setup, &*game);
    // What was played is kept even if a line is bad or the reader goes away.
    let outcome = play(&mut *game, moves, Some(&mut recording.inputs));
    recording.seal(&*game);
    replay::write(path, &recording).and(outcome)
}

fn play(game: &mut dyn Game, moves: &[Direction], mut recorded: Option<&mut Inputs>) -> Result<()> {
    let mut input = BufReader::new(text_input::decoded(io::stdin().lock()));
    let mut output = BufWriter::with_capacity(OUTPUT_BYTES, output::open());
    writeln!(output, "{}", game.to_json())?;

    let mut line = Vec::new();
    for number in 1u64.. {
        // States go out together, but always before anything could wait for the reader's next line.
        if !input.buffer().contains(&b'\n') {
            output.flush()?;
        }
        let place = || format!("standard input, line {number}");
        if game.status() != Status::Playing
            || !protocol::read_line(&mut input, &mut line).with_context(place)?
        {
            break;
        }
        if !line.trim_ascii().is_empty() {
            let inputs =
                protocol::parse_inputs(&line, game.players(), moves).with_context(place)?;
            game.tick(&inputs);
            recorded.iter_mut().for_each(|recorded| recorded.push(&inputs));
            writeln!(output, "{}", game.to_json())?;
        }
    }
    Ok(output.flush()?)
}

pub fn print_state(game: &dyn Game, output: &mut impl Write) -> io::Result<()> {
    output.write_all((game.to_json() + "\n").as_bytes())?;
    output.flush()
}
