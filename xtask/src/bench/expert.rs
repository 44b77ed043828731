//! How often `expert` wins, and how long its slowest move takes.

use super::figure::Figure;
use super::players::slowest_move;
use super::strength::{FRESH_SEED, games_per_hundred, run, share};
use crate::rig::Sandbox;
use anyhow::Result;
use coilfire_core::Setup;
use coilfire_games::Skill;

const GREEDY: &str =
    concat!("cmd:python3 '", env!("CARGO_MANIFEST_DIR"), "/src/bench/greedy_snake.py'");

pub fn measure_wins(sandbox: &Sandbox) -> Result<Vec<Figure>> {
    let scale = games_per_hundred()?;
    let wins = |what: &str, setup: &str, rivals: &[&str], games: u64| -> Result<Figure> {
        let games = (games * scale).div_ceil(100);
        let words = format!("arena {setup} --seed {FRESH_SEED} --games {games} --bot expert");
        let mut arena = sandbox.coilfire(&words);
        arena.args(rivals.iter().flat_map(|rival| ["--bot", rival]));
        Ok(share(what, &run(arena)?, |game| game.winner == Some(0)))
    };
    let (duel, one, three) = ("snake --mode duel", &["hard"], &["hard"; 3]);
    Ok(vec![
        wins("Duel: beats `hard`", duel, one, 400)?.at_least(70.0).aiming_at(85.0),
        wins("Duel: beats a greedy bot", duel, &[GREEDY], 400)?.at_least(70.0).aiming_at(85.0),
        wins("Versus: beats `hard`", "tanks --mode versus", one, 100)?
            .at_least(70.0)
            .aiming_at(90.0),
        wins("Ricochet: beats `hard`", "tanks --mode ricochet", one, 20)?.at_least(70.0),
        // An equal player would win a quarter of these.
        wins("Party: beats three `hard`", "snake --mode party", three, 40)?.at_least(40.0),
        wins("Brawl: beats three `hard`", "snake --mode brawl", three, 20)?.at_least(40.0),
    ])
}

pub fn measure_moves(_: &Sandbox) -> Result<Vec<Figure>> {
    let mode = |game, mode| Setup::new(game, mode).with_seed(FRESH_SEED);
    let sized = |setup: Setup, side| setup.with_rule("width", side).with_rule("height", side);
    let eight = || mode("snake", "brawl").with_rule("players", 8);
    let four = || mode("tanks", "ricochet").with_rule("players", 4);
    let maze = four().with_rule("rooms_across", 12).with_rule("rooms_down", 12);
    let cases = [
        ("a duel", mode("snake", "duel"), 600),
        ("a duel on 256×256", sized(mode("snake", "duel"), 256), 100),
        ("a party", mode("snake", "party"), 300),
        ("a brawl of eight", eight(), 300),
        ("a brawl of eight on 160×100", sized(eight(), 100).with_rule("width_per_snake", 10), 100),
        ("Versus", mode("tanks", "versus"), 1200),
        ("Ricochet of four", four(), 800),
        ("the largest maze", maze.with_rule("room_tiles", 7), 200),
    ];
    let figure = |(what, setup, ticks)| {
        let time = slowest_move(&setup, Skill::Expert, ticks)?;
        Ok(Figure::millis(format!("Slowest move in {what}"), time).at_most(10.0).aiming_at(5.0))
    };
    cases.into_iter().map(figure).collect()
}
