use super::{Board, Tile};
use coilfire_core::{Direction, Point};
use educe::Educe;
use std::collections::VecDeque;

/// One player's snake.
#[derive(Debug, Educe)]
#[educe(Clone)]
#[non_exhaustive]
pub struct Snake {
    /// Its cells, head first.
    pub body: VecDeque<Point>,
    /// Where it goes next, unless it is steered.
    pub heading: Direction,
    /// Segments that it will still grow, one a tick.
    pub owed: u32,
    /// Lives left, this one included.
    pub lives: u32,
    /// Points so far.
    pub score: u32,
    /// Apples eaten on this level, or in this round of a match.
    pub apples: u32,
    /// Rounds of a match that it has won.
    pub wins: u32,
    /// It sits out the rest of a match's round. Its body is where it last lay, and blocks nothing.
    pub out: bool,
}

impl Snake {
    /// A snake that is not on a board yet. It takes over the memory of `body`.
    pub(super) fn new(lives: u32, body: VecDeque<Point>) -> Self {
        let heading = Direction::Right;
        Self { body, heading, owed: 0, lives, score: 0, apples: 0, wins: 0, out: false }
    }

    /// The first cell.
    #[inline]
    pub fn head(&self) -> Point {
        self.body[0]
    }

    /// The last cell.
    #[inline]
    pub fn tail(&self) -> Point {
        self.body[self.body.len() - 1]
    }

    /// Its cells, head included.
    #[inline]
    pub fn length(&self) -> u32 {
        self.body.len() as u32
    }

    /// Its length and what it is owed.
    #[inline]
    pub fn size(&self) -> u32 {
        self.length() + self.owed
    }

    /// Turns, unless that would be backward or off the axes.
    #[inline]
    pub(super) fn steer(&mut self, heading: Direction) {
        let is_allowed = !heading.is_diagonal() & (heading != self.heading.opposite());
        // No branch, since a processor cannot foresee a learning agent's turns.
        self.heading = std::hint::select_unpredictable(is_allowed, heading, self.heading);
    }

    /// The first half of a move. Each segment takes the place of the one before it, so only the
    /// two ends change: the tail leaves its cell, or stays there to pay for one owed segment.
    #[inline]
    pub(super) fn pull_tail(&mut self, board: &mut Board) {
        if self.owed > 0 {
            self.owed -= 1;
        } else if let Some(tail) = self.body.pop_back() {
            board.set(tail, Tile::Free);
        }
    }

    /// The second half of a move.
    #[inline]
    pub(super) fn push_head(&mut self, to: Point, board: &mut Board) {
        self.body.push_front(to);
        board.set(to, Tile::Snake);
    }

    /// Lifts it off the board for the rest of a match's round. Its body stays as it lay.
    #[cold]
    pub(super) fn knock_out(&mut self, board: &mut Board) {
        if !self.out {
            for &cell in &self.body {
                board.set(cell, Tile::Free);
            }
        }
        self.lives = 0;
        self.out = true;
    }
}
