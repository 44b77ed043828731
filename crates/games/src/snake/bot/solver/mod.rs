//! The player that fills an open board and never loses. `docs/solver.md` has the whole argument.
//!
//! It keeps to one-way [`streets`], where a head always has a free cell or its own tail ahead. A
//! snake that grows only in the move in which it eats is therefore safe on any route, and may cut
//! off cells when that pays. Any other snake never cuts, and so always lies on a tour of the board.

mod position;
mod search;
mod streets;
#[cfg(test)]
mod tests;

use crate::snake::{SnakeGame, Tile};
use coilfire_core::{Direction, Game, Point};
use position::Position;
use search::Cuts;
use streets::Streets;

/// Plans a route for each apple, from the state alone.
#[derive(Clone)]
pub struct Solver {
    /// The streets in both directions. The body shows which of them it follows.
    streets: [Streets; 2],
    /// The rest of the route, its last cell first.
    route: Vec<Point>,
    /// How the game stands at the next move if the route was followed.
    expected: Option<Checkpoint>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct Checkpoint {
    ticks: u64,
    level: u32,
    head: Point,
    apple: Point,
}

impl Solver {
    /// None unless one snake is to fill an open board, with no poison and no clock.
    pub fn new(game: &SnakeGame) -> Option<Self> {
        let size = Point::new(game.board().width(), game.board().height());
        is_to_be_filled(game).then(|| Self {
            streets: [false, true].map(|reversed| Streets::new(size, reversed)),
            route: Vec::new(),
            expected: None,
        })
    }

    /// The next move. None if someone else has left the snake where safety cannot be promised,
    /// or if it has outgrown the tour of a board with two odd sides.
    pub fn heading(&mut self, game: &SnakeGame) -> Option<Direction> {
        let (head, apple) = (game.snakes()[0].head(), game.apple()?);
        let now = Checkpoint { ticks: game.ticks(), level: game.level(), head, apple };
        if self.expected.take() != Some(now) || self.route.is_empty() {
            self.route = self.plan(game, apple)?;
        }
        let next = self.route.pop()?;
        self.expected = Some(Checkpoint { ticks: now.ticks + 1, head: next, ..now });
        Direction::toward(next - head)
    }

    fn plan(&self, game: &SnakeGame, apple: Point) -> Option<Vec<Point>> {
        // A later level may have walls.
        if !is_to_be_filled(game) {
            return None;
        }
        let snake = &game.snakes()[0];
        let position = self.streets.iter().find_map(|streets| Position::new(streets, snake))?;
        let streets = position.streets;
        let grows_at_once = game.rules().growth == 1 && snake.owed == 0;
        // With a spare corner, the apple can lie in what counts as the tail's cell.
        let may_cut = grows_at_once && !streets.has_spare_corner();
        if position.cuts && !may_cut {
            return None;
        }
        let goal = streets.cell_at(apple);
        let cuts = if may_cut { Cuts::Priced } else { Cuts::Forbidden };
        let cells = match search::route(&position, goal, cuts) {
            Ok(cells) => cells,
            Err(longest) if !may_cut => longest,
            Err(_) => position.wander(goal),
        };
        let point = |cell| if cell == goal { apple } else { streets.cell(cell).at };
        Some(cells.into_iter().rev().map(point).collect())
    }
}

fn is_to_be_filled(game: &SnakeGame) -> bool {
    let (rules, board) = (game.rules(), game.board());
    let cells = (board.width() * board.height()) as u32;
    let snake = &game.snakes()[0];
    let is_open = || board.cells_of(Tile::Free).count() as u32 + snake.length() == cells;
    let undisturbed = rules.players == 1 && !rules.poison && rules.level_seconds == 0;
    let can_fill = rules.goal_apples == 0 && rules.growth > 0 && rules.max_length >= cells;
    // Its routes never cross an open edge, so neither may a body that it takes over.
    let mut links = snake.body.iter().zip(snake.body.range(1..));
    let wraps = rules.wrap_across || rules.wrap_down;
    let crosses_edge = wraps && links.any(|(front, &back)| front.steps_to(back) != 1);
    undisturbed && can_fill && !crosses_edge && is_open()
}
