//! The real `sim`, with this process at the other end of both of its pipes.

use super::{figure::Figure, rules::inputs_of_hard};
use crate::rig::Sandbox;
use anyhow::{Context, Result, ensure};
use serde_json::json;
use std::{
    io::{BufRead, BufReader, Write},
    process::{ChildStdin, Stdio},
    thread,
    time::Instant,
};

const RUNS: usize = 9;

/// Sends the lines, and calls the function to read each state.
type Exchange = fn(&[String], &ChildStdin, &mut dyn FnMut() -> Result<()>) -> Result<()>;

pub fn measure(sandbox: &Sandbox) -> Result<Vec<Figure>> {
    let inputs =
        inputs_of_hard(&coilfire_games::find("snake")?.default_mode().setup().with_seed(1))?;
    let lines: Vec<_> =
        inputs.iter().map(|input| format!("{}\n", json!([{ "move": input.heading }]))).collect();
    let best = |exchange| -> Result<f64> {
        (0..RUNS).try_fold(0.0, |best, _| Ok(rate(sandbox, &lines, exchange)?.max(best)))
    };
    Ok(vec![
        Figure::new("Snake lines a second, streamed", best(streamed)?, "thousand").at_least(100.0),
        Figure::new("The same, waiting for each state", best(lockstep)?, "thousand"),
    ])
}

fn rate(sandbox: &Sandbox, lines: &[String], exchange: Exchange) -> Result<f64> {
    let mut command = sandbox.coilfire("sim snake --seed 1");
    let mut sim = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    let (input, output) = sim.stdin.take().zip(sim.stdout.take()).context("no pipes")?;
    let mut output = BufReader::new(output);
    let mut state = Vec::new();
    let mut read_state = || {
        state.clear();
        ensure!(output.read_until(b'\n', &mut state)? > 0, "sim ended early");
        Ok(())
    };
    read_state()?;
    let start = Instant::now();
    exchange(lines, &input, &mut read_state)?;
    let time = start.elapsed();
    drop(input);
    ensure!(sim.wait()?.success(), "sim failed");
    Ok(lines.len() as f64 / 1000.0 / time.as_secs_f64())
}

fn streamed(
    lines: &[String],
    mut input: &ChildStdin,
    read_state: &mut dyn FnMut() -> Result<()>,
) -> Result<()> {
    thread::scope(|scope| {
        // If this fails, so does the reading.
        scope.spawn(move || input.write_all(lines.concat().as_bytes()));
        lines.iter().try_for_each(|_| read_state())
    })
}

fn lockstep(
    lines: &[String],
    mut input: &ChildStdin,
    read_state: &mut dyn FnMut() -> Result<()>,
) -> Result<()> {
    for line in lines {
        input.write_all(line.as_bytes())?;
        read_state()?;
    }
    Ok(())
}
