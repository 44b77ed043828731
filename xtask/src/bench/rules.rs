//! The rules alone: how fast they tick, copy and restart, and whether that allocates.

use super::figure::Figure;
use crate::rig::Sandbox;
use anyhow::{Result, ensure};
use coilfire_core::{Game, Input, Setup, Status};
use coilfire_games::{Catalogue, Skill};
use coilfire_session::Session;
use std::{
    hint::black_box,
    time::{Duration, Instant},
};

const SEEDS: u64 = 3;
/// Ten minutes of Tank War.
pub const LONGEST_GAME: usize = 12_000;
const RUNS: usize = 25;
const CALLS: u64 = 10_000;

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
    figures.extend([
        snapshot_and_restore("snake", "Snake, a snapshot and a restore")?.at_most(200.0),
        snapshot_and_restore("tanks", "Tank War, a snapshot and a restore")?.at_most(1000.0),
        restart()?.at_most(300.0),
    ]);
    Ok(figures)
}

/// The best mean of many calls, which must not allocate once they are warm.
fn nanoseconds(name: &str, mut call: impl FnMut(u64)) -> Result<Figure> {
    let mut run = || {
        let start = Instant::now();
        (0..CALLS).for_each(&mut call);
        start.elapsed()
    };
    let best = (0..RUNS).map(|_| run()).min().unwrap_or_default();
    ensure!(allocation_counter::measure(|| _ = run()).count_total == 0, "{name}: it allocates");
    Ok(Figure::new(name, best.as_nanos() as f64 / CALLS as f64, "ns"))
}

/// In the middle of a game of the hard player's.
fn snapshot_and_restore(id: &str, name: &str) -> Result<Figure> {
    let setup = coilfire_games::find(id)?.default_mode().setup().with_seed(1);
    let inputs = inputs_of_hard(&setup)?;
    let mut game = Catalogue::default().start(&setup)?;
    inputs[..inputs.len() / 2].chunks(1).for_each(|input| game.tick(input));
    let mut snapshot = game.snapshot();
    nanoseconds(name, |_| {
        snapshot.restore(black_box(&*game));
        game.restore(black_box(&*snapshot));
    })
}

fn restart() -> Result<Figure> {
    let setup = coilfire_games::find("snake")?.default_mode().setup();
    let mut session = Session::new(Catalogue::default(), setup, &[])?;
    nanoseconds("Snake, a session's restart", |seed| black_box(&mut session).restart(seed, &[]))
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
