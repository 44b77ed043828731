//! The real `sim`, with this process at the other end of both of its pipes.

use super::{figure::Figure, rules::inputs_of_hard};
use crate::rig::Sandbox;
use anyhow::{Context, Result, ensure};
use coilfire_core::Input;
use serde_json::json;
use std::io::{BufRead, BufReader, Write};
use std::{process::Stdio, thread, time::Instant};

const RUNS: usize = 9;

#[derive(Clone, Copy)]
enum Exchange {
    /// All lines are sent at once.
    Streamed,
    /// Each line waits for the state before it.
    Lockstep,
}

pub fn measure(sandbox: &Sandbox) -> Result<Vec<Figure>> {
    let setup = coilfire_games::find("snake")?.default_mode().setup().with_seed(1);
    let line = |input: Input| format!("{}\n", json!([{ "move": input.heading }]));
    let lines: Vec<_> = inputs_of_hard(&setup)?.into_iter().map(line).collect();
    let best = |name, exchange| -> Result<Figure> {
        let mut best = 0.0;
        for _ in 0..RUNS {
            best = rate(sandbox, &lines, exchange)?.max(best);
        }
        Ok(Figure::new(name, best, "thousand"))
    };
    Ok(vec![
        best("Snake lines a second, streamed", Exchange::Streamed)?.at_least(100.0),
        best("The same, waiting for each state", Exchange::Lockstep)?,
    ])
}

fn rate(sandbox: &Sandbox, lines: &[String], exchange: Exchange) -> Result<f64> {
    let mut command = sandbox.coilfire("sim snake --seed 1");
    let mut sim = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    let (mut input, output) = sim.stdin.take().zip(sim.stdout.take()).context("no pipes")?;
    let mut output = BufReader::new(output);
    let mut state = Vec::new();
    let mut read_state = || {
        state.clear();
        ensure!(output.read_until(b'\n', &mut state)? > 0, "sim ended early");
        Ok(())
    };
    read_state()?;
    let start = Instant::now();
    match exchange {
        Exchange::Streamed => thread::scope(|scope| {
            // If this fails, so does the reading.
            scope.spawn(|| input.write_all(lines.concat().as_bytes()));
            lines.iter().try_for_each(|_| read_state())
        })?,
        Exchange::Lockstep => {
            for line in lines {
                input.write_all(line.as_bytes())?;
                read_state()?;
            }
        }
    }
    let time = start.elapsed();
    drop(input);
    ensure!(sim.wait()?.success(), "sim failed");
    Ok(lines.len() as f64 / 1000.0 / time.as_secs_f64())
}
