//! The fullest frames of Brawl, Ricochet and Survival at 1920×1080, each with a rollback.

use super::figure::{Figure, median_and_worst, timed};
use crate::rig::{Arcade, Sandbox};
use anyhow::{Context, Result, ensure};
use coilfire_core::{Input, MAX_SEATS, Setup, Status};
use coilfire_games::{Catalogue, Mode, Skill};
use coilfire_shell::Player;
use std::time::Duration;

const FRAMES: usize = 2400;
const RUNS: usize = 3;
const ROLLBACK_TICKS: usize = 10;

pub fn measure(_: &Sandbox) -> Result<Vec<Figure>> {
    let setup = |game, mode, players: i32| {
        Setup::new(game, mode).with_seed(1).with_rule("players", players)
    };
    let survival =
        setup("tanks", "survival", 2).with_rule("first_wave", 30).with_rule("player_hp", 1_000_000);
    let rules = Mode::of(&survival)?.rules();
    let upgrades = rules.iter().filter(|rule| rule.name.starts_with("start_"));
    let cases = [
        ("Brawl of eight", setup("snake", "brawl", 8)),
        ("Ricochet of four", setup("tanks", "ricochet", 4).with_rule("sudden_death_ticks", 200)),
        ("Survival of two", upgrades.fold(survival, |setup, rule| setup.with_rule(rule.name, 3))),
    ];
    let mut figures = Vec::new();
    for (name, setup) in cases {
        let runs = (0..RUNS).map(|_| frames(&setup)).collect::<Result<Vec<_>>>()?;
        let best = (0..FRAMES).filter_map(|frame| runs.iter().map(|run| run[frame]).min());
        let [median, worst] = median_and_worst(best.collect());
        figures.push(
            Figure::millis(format!("{name}, a frame and a rollback, median"), median).at_most(2.0),
        );
        figures.push(Figure::millis("The same, worst", worst).at_most(8.0));
    }
    Ok(figures)
}

/// The time to draw each frame, and to play its last ticks again from a snapshot.
fn frames(setup: &Setup) -> Result<Vec<Duration>> {
    let players = vec![Player::Computer(Skill::Hard); MAX_SEATS];
    let mut arcade = Arcade::with_players(Some(setup.clone()), players, 1920, 1080)?;
    arcade.draw();
    // The same game, which the same computer players play.
    let (entry, _) = Catalogue::default().resolve(setup)?;
    let mut game = Catalogue::default().start(setup)?;
    let mut bots: Vec<_> =
        (0..game.players()).map(|it| entry.bot(Skill::Hard, it, setup.seed)).collect();
    let (mut confirmed, mut inputs) = (game.snapshot(), Vec::<Vec<Input>>::new());
    let mut times = Vec::new();
    for _ in 0..FRAMES {
        arcade.pass(Arcade::FRAME);
        let shown = arcade.shell.game().context("the game has closed")?;
        while game.ticks() < shown.ticks() {
            let keys: Vec<_> = bots.iter_mut().map(|bot| bot.input(&*game)).collect();
            game.tick(&keys);
            inputs.push(keys);
            if inputs.len() > ROLLBACK_TICKS {
                confirmed.tick(&inputs.remove(0));
            }
        }
        let rollback = timed(|| {
            game.restore(&*confirmed);
            inputs.iter().for_each(|keys| game.tick(keys));
        });
        ensure!(game.hash() == shown.hash(), "the two games have parted");
        times.push(rollback + timed(|| arcade.draw()));
    }
    ensure!(game.status() == Status::Playing, "the game ended early");
    Ok(times)
}
