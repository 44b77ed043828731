//! `coilfire sim`: a game on standard input and output.

use crate::{protocol, text_input};
use anyhow::{Context, Result};
use coilfire_core::{Game, Setup, Status};
use std::io::{self, BufReader, Write};

pub fn run(setup: &Setup) -> Result<()> {
    let moves = coilfire_games::find(&setup.game)?.moves;
    let mut game = coilfire_games::start(setup)?;
    let mut input = BufReader::new(text_input::decoded(io::stdin().lock()));
    let mut output = io::stdout().lock();
    print_state(&*game, &mut output)?;

    let mut line = Vec::new();
    for number in 1u64.. {
        let place = || format!("standard input, line {number}");
        if game.status() != Status::Playing
            || !protocol::read_line(&mut input, &mut line).with_context(place)?
        {
            break;
        }
        if !line.trim_ascii().is_empty() {
            game.tick(&protocol::parse_inputs(&line, game.players(), moves).with_context(place)?);
            print_state(&*game, &mut output)?;
        }
    }
    Ok(())
}

pub fn print_state(game: &dyn Game, output: &mut impl Write) -> io::Result<()> {
    output.write_all((game.to_json() + "\n").as_bytes())?;
    output.flush()
}
