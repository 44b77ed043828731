//! The player that searches, for every game with a rival snake.

mod evaluation;
mod search;

use crate::{Tricks, snake::SnakeGame};
use coilfire_core::{Game, Input, Point, Rng, Status};
use search::Search;

/// A move's budget for each snake, up to four. A node costs as much as its board has cells.
const CELLS_PER_SNAKE: u32 = 25_000;
/// With fewer nodes it could not try three moves against three replies.
const MIN_NODES: u32 = 9;

#[derive(Clone)]
pub struct Expert {
    pub tricks: Tricks,
    player: usize,
    rng: Rng,
    apple: Option<Point>,
    /// For how many moves the apple has been there.
    apple_age: i32,
}

impl Expert {
    pub fn new(player: usize, rng: Rng) -> Self {
        Self { tricks: Tricks::Used, player, rng, apple: None, apple_age: 0 }
    }

    /// None leaves the move to `hard`.
    pub fn input(&mut self, game: &SnakeGame) -> Option<Input> {
        let (board, me) = (game.board(), game.snakes().get(self.player)?);
        if game.players() < 2 || me.out || game.status() != Status::Playing {
            return None;
        }
        self.apple_age = if self.apple == game.apple() { self.apple_age + 1 } else { 0 };
        self.apple = game.apple();
        // Two careful snakes could circle one apple for good, and `hard` knows when to dare.
        let is_stalled =
            game.brawl().is_none() && self.apple_age > 2 * (board.width() + board.height());
        let nodes = CELLS_PER_SNAKE * game.players().min(4) as u32 / board.tiles().len() as u32;
        if is_stalled || nodes < MIN_NODES {
            return None;
        }
        let mut moves = search::moves(game, self.player);
        moves.retain(|input| !input.fire || self.tricks == Tricks::Used);
        // Chance breaks ties, or two of a kind would mirror each other.
        self.rng.shuffle(&mut moves);
        Search::new(game.forked(self.rng.next_u32().into()), self.player, nodes).run(&moves)
    }
}
