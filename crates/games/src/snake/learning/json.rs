//! Observations from a state as `sim` prints it, for an agent that plays as a `cmd:` bot.

use super::Visible;
use crate::learning::{JsonPoint, Output, parse_heading};
use crate::snake::{Board, Food, FoodKind, Portal, Powers, Rules, Snake, Tile};
use coilfire_core::{Point, Rect};
use serde::Deserialize;

const MAX_SIDE: u16 = 256;

#[derive(Deserialize)]
struct State {
    width: u16,
    height: u16,
    walls: Vec<JsonPoint>,
    snakes: Vec<SnakeState>,
    food: Vec<FoodState>,
    wrap: Option<String>,
    #[serde(default)]
    portals: Vec<PortalState>,
}

#[derive(Deserialize)]
struct SnakeState {
    body: Vec<JsonPoint>,
    heading: String,
    owed: u32,
    lives: u32,
    #[serde(default)]
    out: bool,
    #[serde(default)]
    boost: u32,
    #[serde(default)]
    phase: u32,
    #[serde(default)]
    turbo: u32,
}

#[derive(Deserialize)]
struct FoodState {
    kind: String,
    at: JsonPoint,
}

#[derive(Deserialize)]
struct PortalState {
    number: u8,
    ends: [JsonPoint; 2],
}

pub fn observe(json: &str, rules: &Rules, seat: usize, output: Output) -> Result<(), String> {
    let state: State = serde_json::from_str(json).map_err(|error| error.to_string())?;
    let snakes: Vec<_> = state.snakes.iter().map(SnakeState::snake).collect::<Result<_, _>>()?;
    if seat >= snakes.len() {
        return Err(format!("it has no snake {seat}"));
    }
    let find = |kind| state.food.iter().find(|food| food.kind == kind).map(|food| food.at.into());
    let food: Vec<_> = state.food.iter().filter_map(FoodState::food).collect();
    let powers: Vec<_> = state.snakes.iter().map(SnakeState::powers).collect();
    let visible = Visible {
        board: &state.board(&snakes)?,
        snakes: &snakes,
        apple: None,
        poison: find("poison"),
        bonus: find("bonus"),
        brawl_food: &food,
        powers: &powers,
        full_lives: rules.lives,
    };
    visible.observe(seat, output);
    Ok(())
}

impl State {
    fn board(&self, snakes: &[Snake]) -> Result<Board, String> {
        if ![self.width, self.height].iter().all(|side| (1..=MAX_SIDE).contains(side)) {
            return Err(format!("a board has 1 to {MAX_SIDE} cells each way"));
        }
        let wraps = |axis| [Some(axis), Some("both")].contains(&self.wrap.as_deref());
        let edges =
            Rules { wrap_across: wraps("across"), wrap_down: wraps("down"), ..Rules::default() };
        let area = Rect::new(0, 0, self.width.into(), self.height.into());
        let checked = |cell: Point| {
            let outside = || format!("the cell [{}, {}] is not on the board", cell.x, cell.y);
            area.contains(cell).then_some(cell).ok_or_else(outside)
        };
        let mut board = Board::sealed(area.w, area.h, &edges);
        for snake in snakes {
            for &cell in &snake.body {
                let cell = checked(cell)?;
                if !snake.out {
                    board.set(cell, Tile::Snake);
                }
            }
        }
        // After the snakes, since a brawl's walls close over tails.
        for &wall in &self.walls {
            board.set(checked(wall.into())?, Tile::Wall);
        }
        for &PortalState { number, ends: [first, second] } in &self.portals {
            let ends = [checked(first.into())?, checked(second.into())?];
            board.add_portal(Portal { number, ends });
        }
        Ok(board)
    }
}

impl SnakeState {
    fn snake(&self) -> Result<Snake, String> {
        let heading = parse_heading(&self.heading)?;
        if self.body.is_empty() || heading.is_diagonal() {
            return Err("a snake has a body, and heads up, right, down or left".into());
        }
        let body = self.body.iter().map(|&cell| cell.into()).collect();
        let owed = self.owed.min(u32::MAX / 2);
        Ok(Snake { heading, owed, out: self.out, ..Snake::new(self.lives, body) })
    }

    fn powers(&self) -> Powers {
        Powers { boost: self.boost, phase: self.phase, turbo: self.turbo, moved: 0 }
    }
}

impl FoodState {
    /// None for the poison and the bonus fruit.
    fn food(&self) -> Option<Food> {
        let mut kinds = [FoodKind::Apple, FoodKind::Crumb].into_iter().chain(FoodKind::PICKUPS);
        Some(Food { kind: kinds.find(|kind| kind.name() == self.kind)?, at: self.at.into() })
    }
}
