//! The rules alone: how fast they tick, and whether a tick allocates.

use super::figure::Figure;
use crate::rig::Sandbox;
use anyhow::Result;
use coilfire_core::{Game, Input, Setup, Status};
use coilfire_games::Skill;
use std::{
    hint::black_box,
    time::{Duration, Instant},
};

const SEEDS: u64 = 3;
/// Ten minutes of Tank War.
pub const LONGEST_GAME: usize = 12_000;
const RUNS: usize = 25;

pub fn measure(_: &Sandbox) -> Result<Vec<Figure>> {
    let mut figures = Vec::new();
    for (id, target) in [("snake", 20.0), ("tanks", 1.0)] {
        let entry = coilfire_games::find(id)?;
        let setups = (1..=SEEDS).map(|seed| entry.default_mode().setup().with_seed(seed));
        let (mut ticks, mut time, mut allocating) = (0.0, Duration::ZERO, 0.0);
        for setup in setups {
            let inputs = inputs_of_hard(&setup)?;
            ticks += inputs.len() as f64;
            time += best_time(&setup, &inputs)?;
            allocating += allocating_ticks(&mut *coilfire_games::start(&setup)?, &inputs) as f64;
        }
        let (title, rate) = (entry.title, ticks / time.as_secs_f64() / 1e6);
        figures.extend([
            Figure::new(format!("{title}, ticks a second"), rate, "million").at_least(target),
            Figure::new("Of them, those that allocate", 100.0 * allocating / ticks, "%")
                .at_most(1.0),
        ]);
    }
    Ok(figures)
}

/// A real game's inputs, so that choosing them is no part of what is timed.
pub fn inputs_of_hard(setup: &Setup) -> Result<Vec<Input>> {
    let mut bot = coilfire_games::find(&setup.game)?.bot(Skill::Hard, 0, setup.seed);
    let (mut game, mut inputs) = (coilfire_games::start(setup)?, Vec::new());
    while game.status() == Status::Playing && inputs.len() < LONGEST_GAME {
        let input = bot.input(&*game);
        game.tick(&[input]);
        inputs.push(input);
    }
    Ok(inputs)
}

fn best_time(setup: &Setup, inputs: &[Input]) -> Result<Duration> {
    (0..RUNS).try_fold(Duration::MAX, |best, _| {
        let mut game = black_box(coilfire_games::start(setup)?);
        let start = Instant::now();
        inputs.chunks(1).for_each(|input| game.tick(input));
        black_box(&game);
        Ok(best.min(start.elapsed()))
    })
}

fn allocating_ticks(game: &mut dyn Game, inputs: &[Input]) -> usize {
    let allocations = |input| allocation_counter::measure(|| game.tick(input)).count_total;
    inputs.chunks(1).map(allocations).filter(|&count| count > 0).count()
}
