//! Whether a Snake tick's cost depends on the snake's length.

use super::figure::Figure;
use crate::rig::Sandbox;
use anyhow::{Result, ensure};
use coilfire_core::{Direction, Game, Input, Point, Status};
use coilfire_games::snake::SnakeGame;
use std::time::Instant;

const SIDE: i32 = 256;
/// Four laps of the board.
const TICKS: i32 = 4 * SIDE * SIDE;
const RUNS: usize = 25;

pub fn measure(_: &Sandbox) -> Result<Vec<Figure>> {
    let mut games = [grown_to(3)?, grown_to(10_000)?];
    let mut best = [f64::INFINITY; 2];
    // In turns, so that both meet the same load on the machine.
    for _ in 0..RUNS {
        for (game, best) in games.iter_mut().zip(&mut best) {
            let start = Instant::now();
            (0..TICKS).try_for_each(|_| step(game))?;
            *best = best.min(start.elapsed().as_nanos() as f64 / f64::from(TICKS));
        }
    }
    let [short, long] = best;
    Ok(vec![
        Figure::new("Tick at length 3", short, "ns"),
        Figure::new("Tick at length 10,000", long, "ns"),
        Figure::new("Long over short", long / short, "×").at_most(1.1),
    ])
}

fn grown_to(length: i32) -> Result<SnakeGame> {
    let setup = coilfire_games::find("snake")?.default_mode().setup();
    let setup = setup.with_rule("width", SIDE).with_rule("height", SIDE);
    let setup = setup.with_rule("growth", 1000).with_rule("max_length", length);
    let mut game = SnakeGame::new(&setup)?;
    while game.snakes()[0].length() < length as u32 {
        step(&mut game)?;
    }
    Ok(game)
}

/// One move on a loop through every cell: to and fro down the rows, and back up the first column.
fn step(game: &mut SnakeGame) -> Result<()> {
    let Point { x, y } = game.snakes()[0].head();
    let heading = match (x, y % 2) {
        (0, _) if y > 0 => Direction::Up,
        (_, 0) if x < SIDE - 1 => Direction::Right,
        (_, 1) if x > 1 || y == SIDE - 1 => Direction::Left,
        _ => Direction::Down,
    };
    game.tick(&[Input::toward(heading)]);
    ensure!(game.status() == Status::Playing, "the snake crashed at ({x}, {y})");
    Ok(())
}
