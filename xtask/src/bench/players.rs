//! The slowest move of each built-in player, over every mode of its game.

use super::{figure::Figure, rules::LONGEST_GAME};
use crate::rig::Sandbox;
use anyhow::{Result, ensure};
use coilfire_core::{Setup, Status};
use coilfire_games::{Entry, GAMES, Skill};
use std::time::{Duration, Instant};

const SEEDS: u64 = 2;
const RUNS: usize = 3;

pub fn measure(_: &Sandbox) -> Result<Vec<Figure>> {
    let mut figures = Vec::new();
    for entry in GAMES {
        for &skill in Skill::ALL {
            let mut slowest = Duration::ZERO;
            for (mode, seed) in entry.modes.iter().flat_map(|m| (1..=SEEDS).map(move |s| (m, s))) {
                slowest = slowest.max(slowest_move(entry, &mode.setup().with_seed(seed), skill)?);
            }
            let what = format!("Slowest move of `{}` in {}", skill.name(), entry.title);
            figures.push(Figure::millis(what, slowest).at_most(5.0));
        }
    }
    Ok(figures)
}

/// Each move counts with its best time, which leaves out interruptions by other programs.
fn slowest_move(entry: &Entry, setup: &Setup, skill: Skill) -> Result<Duration> {
    let mut best = move_times(entry, setup, skill)?;
    for _ in 1..RUNS {
        let again = move_times(entry, setup, skill)?;
        ensure!(again.len() == best.len(), "{} played one seed in two ways", skill.name());
        best.iter_mut().zip(again).for_each(|(best, time)| *best = time.min(*best));
    }
    Ok(best.into_iter().max().unwrap_or_default())
}

fn move_times(entry: &Entry, setup: &Setup, skill: Skill) -> Result<Vec<Duration>> {
    let (mut game, mut times) = (coilfire_games::start(setup)?, Vec::new());
    let mut bots: Vec<_> =
        (0..game.players()).map(|seat| entry.bot(skill, seat, setup.seed)).collect();
    while game.status() == Status::Playing && game.ticks() < LONGEST_GAME as u64 {
        let inputs = bots.iter_mut().map(|bot| {
            let start = Instant::now();
            let input = bot.input(&*game);
            times.push(start.elapsed());
            input
        });
        let inputs: Vec<_> = inputs.collect();
        game.tick(&inputs);
    }
    Ok(times)
}
