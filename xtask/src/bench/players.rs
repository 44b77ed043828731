//! The slowest move of each built-in player, over every mode of its game.

use super::figure::{Figure, timed};
use super::rules::MAX_GAME_TICKS;
use crate::rig::{Sandbox, usage};
use anyhow::{Result, ensure};
use coilfire_core::{Input, Setup, Status};
use coilfire_games::{GAMES, Skill};
use std::time::Duration;

const SEEDS: u64 = 2;
const RUNS: usize = 3;

pub fn measure(_: &Sandbox) -> Result<Vec<Figure>> {
    let mut figures = Vec::new();
    for entry in GAMES {
        // `expert` has a group of its own.
        for skill in [Skill::Easy, Skill::Normal, Skill::Hard] {
            let mut slowest = Duration::ZERO;
            for mode in entry.modes {
                for seed in 1..=SEEDS {
                    let setup = mode.setup().with_seed(seed);
                    slowest = slowest.max(slowest_move(&setup, skill, MAX_GAME_TICKS as u64)?);
                }
            }
            let what = format!("Slowest move of `{}` in {}", skill.name(), entry.title);
            figures.push(Figure::millis(what, slowest).at_most(5.0));
        }
    }
    Ok(figures)
}

/// Each move counts with its best time, which leaves out interruptions by other programs.
pub fn slowest_move(setup: &Setup, skill: Skill, ticks: u64) -> Result<Duration> {
    let mut best = move_times(setup, skill, ticks)?;
    for _ in 1..RUNS {
        let again = move_times(setup, skill, ticks)?;
        ensure!(again.len() == best.len(), "{} played one seed in two ways", skill.name());
        best = best.into_iter().zip(again).map(|(best, time)| best.min(time)).collect();
    }
    Ok(best.into_iter().max().unwrap_or_default())
}

fn move_times(setup: &Setup, skill: Skill, ticks: u64) -> Result<Vec<Duration>> {
    let entry = coilfire_games::find(&setup.game)?;
    let mut game = coilfire_games::start(setup)?;
    let mut times = Vec::new();
    let new_bot = |seat| entry.bot(skill, seat, setup.seed);
    let mut bots: Vec<_> = (0..game.players()).map(new_bot).collect();
    let mut inputs = vec![Input::NONE; bots.len()];
    while game.status() == Status::Playing && game.ticks() < ticks {
        for (bot, input) in bots.iter_mut().zip(&mut inputs) {
            // A search is long enough to be interrupted in every run, so that wait is taken off.
            let waited =
                || if skill == Skill::Expert { usage::wait_for_a_core() } else { Duration::ZERO };
            let mut wait = Duration::ZERO;
            let time = timed(|| {
                let before = waited();
                *input = bot.input(&*game);
                wait = waited().saturating_sub(before);
            });
            times.push(time.saturating_sub(wait));
        }
        game.tick(&inputs);
    }
    Ok(times)
}
