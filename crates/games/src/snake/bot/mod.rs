//! The snake games' computer players.

use super::{SnakeGame, Tile};
use crate::{Bot, Skill};
use coilfire_core::{Direction, Game, Input, Rng};

pub fn new(_skill: Skill, player: usize, _rng: Rng) -> Box<dyn Bot> {
    Box::new(Greedy(player))
}

/// Makes for the apple by any free cell.
struct Greedy(usize);

impl Bot for Greedy {
    fn input(&mut self, game: &dyn Game) -> Input {
        let Some(game) = game.downcast_ref::<SnakeGame>() else { return Input::NONE };
        let next = |way: &Direction| game.snakes()[self.0].head() + way.step();
        let free = Direction::STRAIGHT
            .into_iter()
            .filter(|way| game.board().tile(next(way)) == Some(Tile::Free));
        Input::toward(free.min_by_key(|way| game.apple().map(|apple| apple.steps_to(next(way)))))
    }
}
