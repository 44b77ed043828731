//! How well the built-in players play, as the real `arena` reports it.

use super::{figure::Figure, rules::MAX_GAME_TICKS};
use crate::rig::{Sandbox, usage};
use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use std::{env, process::Command};

/// A smaller number in this variable gives a quick, rough look.
const GAMES_VARIABLE: &str = "STRENGTH_GAMES";
const GAMES: u64 = 100;
/// No player was tuned on the seeds from this one.
pub const FRESH_SEED: u64 = 300_001;
/// Small, long, the default, and an odd side each way.
const OTHER_BOARDS: [(u32, u32); 5] = [(6, 6), (40, 4), (24, 16), (9, 8), (12, 15)];

#[derive(Deserialize)]
struct Report {
    games: Vec<Game>,
}

#[derive(Deserialize)]
pub struct Game {
    status: String,
    ticks: f64,
    scores: Vec<f64>,
    pub winner: Option<usize>,
    seats: Vec<usize>,
}

struct Arena<'a> {
    sandbox: &'a Sandbox,
    games: u64,
}

pub fn measure(sandbox: &Sandbox) -> Result<Vec<Figure>> {
    let arena = Arena { sandbox, games: games_per_hundred()? };
    let parts = [arena.filling()?, arena.sprint()?, arena.duels()?, arena.tanks()?];
    Ok(parts.into_iter().flatten().collect())
}

impl Arena<'_> {
    fn play(&self, words: &str, games: u64) -> Result<Vec<Game>> {
        run(self.sandbox.coilfire(&format!("arena {words} --seed 1 --games {games}")))
    }

    fn endless(&self, (width, height): (u32, u32), games: u64) -> Result<Vec<Game>> {
        let board = format!("--set width={width} --set height={height}");
        self.play(&format!("snake --mode endless --bot hard --max-ticks 1000000 {board}"), games)
    }

    fn filling(&self) -> Result<Vec<Figure>> {
        let before = usage::cpu_seconds_of_ended_children()?;
        let count = self.games * 36 / 10;
        let large = run(self.sandbox.coilfire(&format!(
            "arena snake --mode endless --bot hard --max-ticks 1000000 --set width=30 \
             --set height=30 --seed {FRESH_SEED} --games {count}"
        )))?;
        let cpu = (usage::cpu_seconds_of_ended_children()? - before) / count as f64;
        let small = self.endless((10, 10), 10 * self.games)?;
        let moves = |side, games: &[Game]| {
            let what = format!("Endless on {side}×{side}, mean of {} games", games.len());
            Figure::new(what, mean(games, |game| game.ticks), "moves")
        };
        let mut figures = vec![
            moves(30, &large).at_most(47_900.0).aiming_at(46_400.0),
            Figure::new("The same, CPU time a game", cpu, "s").at_most(0.9).aiming_at(0.3),
            moves(10, &small).at_most(1030.0).aiming_at(965.0),
        ];
        let mut all: Vec<_> = large.into_iter().chain(small).collect();
        for board in OTHER_BOARDS {
            all.extend(self.endless(board, self.games)?);
        }
        let filled = share("Endless: board filled", &all, |game| game.status == "won");
        figures.push(filled.at_least(100.0));
        Ok(figures)
    }

    fn sprint(&self) -> Result<Vec<Figure>> {
        let games = self.play("sprint --bot hard", self.games)?;
        let won = share("Sprint: all three levels won", &games, |game| game.status == "won");
        Ok(vec![won.at_least(95.0).aiming_at(100.0)])
    }

    fn duels(&self) -> Result<Vec<Figure>> {
        let duel = |a, b| self.play(&format!("snake --mode duel --bot {a} --bot {b}"), self.games);
        let mut figures = Vec::new();
        for (better, worse) in [("hard", "normal"), ("normal", "easy")] {
            let what = format!("Duel: `{better}` beats `{worse}`");
            let wins = share(&what, &duel(better, worse)?, |game| game.winner == Some(0));
            figures.push(wins.at_least(80.0).aiming_at(90.0));
        }
        let mut decided = duel("hard", "hard")?;
        decided.retain(|game| game.winner.is_some());
        let by_first = |game: &Game| game.winner.is_some_and(|bot| game.seats[bot] == 0);
        let first = share("Duel of two `hard`, draws aside: first seat wins", &decided, by_first);
        figures.push(first.at_least(40.0).at_most(60.0));
        Ok(figures)
    }

    fn tanks(&self) -> Result<Vec<Figure>> {
        let games =
            self.play(&format!("tanks --bot hard --max-ticks {MAX_GAME_TICKS}"), self.games)?;
        let alive = share("Tank War: alive after ten minutes", &games, |g| g.status == "playing");
        let kills = Figure::new("The same, mean", mean(&games, |game| game.scores[0]), "kills");
        Ok(vec![alive.at_least(80.0).aiming_at(100.0), kills.at_least(150.0).aiming_at(300.0)])
    }
}

/// The games of an `arena` command.
pub fn run(mut arena: Command) -> Result<Vec<Game>> {
    let output = arena.arg("--json").output()?;
    ensure!(output.status.success(), "{arena:?}: {}", String::from_utf8_lossy(&output.stderr));
    Ok(serde_json::from_slice::<Report>(&output.stdout)?.games)
}

/// So many games in place of a hundred.
pub fn games_per_hundred() -> Result<u64> {
    env::var(GAMES_VARIABLE).map_or(Ok(GAMES), |count| count.parse()).context(GAMES_VARIABLE)
}

fn mean(games: &[Game], value: impl Fn(&Game) -> f64) -> f64 {
    games.iter().map(value).sum::<f64>() / games.len() as f64
}

pub fn share(what: &str, games: &[Game], holds: impl Fn(&Game) -> bool) -> Figure {
    let count = games.iter().filter(|game| holds(game)).count();
    let percent = 100.0 * count as f64 / games.len() as f64;
    Figure::new(format!("{what}, in {count} of {} games", games.len()), percent, "%")
}
