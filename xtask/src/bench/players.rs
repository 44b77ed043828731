//! The slowest move of each built-in player, over every mode of its game.

use super::figure::{Figure, timed};
use super::rules::MAX_GAME_TICKS;
use crate::rig::Sandbox;
use anyhow::{Result, ensure};
use coilfire_core::{Input, Setup, Status};
use coilfire_games::{Entry, GAMES, Skill};
use std::time::Duration;

const SEEDS: u64 = 2;
const RUNS: usize = 3;

pub fn measure(_: &Sandbox) -> Result<Vec<Figure>> {
    let mut figures = Vec::new();
    for entry in GAMES {
        for &skill in Skill::ALL {
            let mut slowest = Duration::ZERO;
            for mode in entry.modes {
                for seed in 1..=SEEDS {
                    let setup = mode.setup().with_seed(seed);
                    slowest = slowest.max(slowest_move(entry, &setup, skill)?);
                }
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
        best = best.into_iter().zip(again).map(|(best, time)| best.min(time)).collect();
    }
    Ok(best.into_iter().max().unwrap_or_default())
}

fn move_times(entry: &Entry, setup: &Setup, skill: Skill) -> Result<Vec<Duration>> {
    let mut game = coilfire_games::start(setup)?;
    let mut times = Vec::new();
    let new_bot = |seat| entry.bot(skill, seat, setup.seed);
    let mut bots: Vec<_> = (0..game.players()).map(new_bot).collect();
    let mut inputs = vec![Input::NONE; bots.len()];
    while game.status() == Status::Playing && game.ticks() < MAX_GAME_TICKS as u64 {
        for (bot, input) in bots.iter_mut().zip(&mut inputs) {
            times.push(timed(|| *input = bot.input(&*game)));
        }
        game.tick(&inputs);
    }
    Ok(times)
}
