//! The snake on the streets: when it leaves each place, and whether it cuts the board.
//!
//! A body joins the blocks that it passes into a tree, and the plazas into another. Turning to a
//! face that it already touches closes a ring in one of them, which *cuts* off some cells. Going
//! back along a branch does not, and shows in that the other exit is covered. While there is no
//! cut, the tree of blocks can grow to span the board, and the way around that tree is a tour of
//! all cells that has the body in it.

use super::streets::{Place, Streets};
use crate::snake::Snake;

pub struct Position<'a> {
    pub streets: &'a Streets,
    pub head: Place,
    /// The snake's length and what it is owed.
    pub size: u32,
    /// Whether the body cuts off any cells.
    pub cuts: bool,
    /// For each place, the move in which the tail leaves it if no apple is eaten; 0 if it is free.
    left_at: Vec<u32>,
}

impl<'a> Position<'a> {
    /// None unless the whole body follows the streets.
    pub fn new(streets: &'a Streets, snake: &Snake) -> Option<Self> {
        let mut left_at = vec![0; streets.places()];
        left_at[streets.wall() as usize] = u32::MAX;
        let head = streets.cell_at(snake.tail());
        let mut position = Self { streets, head, size: snake.owed, cuts: false, left_at };
        position.extend(head);
        for &at in snake.body.iter().rev().skip(1) {
            let to = streets.cell_at(at);
            let exit = streets.cell(position.head).exits().find(|exit| exit.to == to)?;
            let covered = |place| position.left_at(place) > 0;
            if covered(to) {
                return None;
            }
            position.cuts |= exit.fork.is_some_and(|at| covered(at.face) && !covered(at.other));
            position.extend(to);
        }
        Some(position)
    }

    #[inline]
    pub fn left_at(&self, place: Place) -> u32 {
        self.left_at[place as usize]
    }

    /// The way to `goal` that always takes the exit that was used longest ago.
    ///
    /// That exit is free or holds the tail, so the walk is safe unless the snake is growing. It
    /// gets there: a fork that it keeps coming to is left by both exits in turn, and the streets
    /// lead everywhere.
    pub fn wander(mut self, goal: Place) -> Vec<Place> {
        let mut route = Vec::new();
        while route.last() != Some(&goal) {
            let exits = self.streets.cell(self.head).exits().map(|exit| exit.to);
            let Some(oldest) = exits.min_by_key(|&to| self.left_at(to)) else { break };
            self.extend(oldest);
            route.push(oldest);
        }
        route
    }

    fn extend(&mut self, to: Place) {
        self.head = to;
        self.size += 1;
        let [block, plaza] = self.streets.cell(to).faces;
        for place in [to, block, plaza] {
            self.left_at[place as usize] = self.size;
        }
    }
}
