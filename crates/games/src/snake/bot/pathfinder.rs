//! The board as a player thinks of it: when each cell opens, and what can be reached by then.

use crate::snake::{Board, SnakeGame, Tile};
use coilfire_core::{Direction, Point};

pub const NEVER: u32 = u32::MAX;
/// A head's moves, in eighths of a circle. Straight on comes first, so that routes have few turns.
const TURNS: [u32; 3] = [0, 2, 6];

/// A head on a cell, so many moves from now.
#[derive(Clone, Copy)]
pub struct Visit {
    pub at: Point,
    pub heading: Direction,
    pub time: u32,
}

impl Visit {
    /// The three moves from here.
    pub fn successors(self, board: &Board) -> [Self; 3] {
        TURNS.map(|turn| self.after(board, turn))
    }

    #[inline]
    fn after(self, board: &Board, turn: u32) -> Self {
        let heading = self.heading.turned(turn);
        Self { at: board.next(self.at, heading), heading, time: self.time + 1 }
    }
}

/// Its buffers are kept from move to move.
#[derive(Clone, Default)]
pub struct Pathfinder {
    /// For each cell, the first move that may enter it: 0 if it is free, later if a body covers it.
    open_at: Vec<u32>,
    /// For each cell, the first move in which a rival could be there.
    rivals: Vec<u32>,
    search: Bfs,
}

impl Pathfinder {
    pub fn reset(&mut self, game: &SnakeGame, avoid: Option<Point>) {
        let board = game.board();
        self.open_at.clear();
        self.open_at.extend(board.tiles().map(|tile| if tile == Tile::Free { 0 } else { NEVER }));
        for snake in game.snakes().iter().filter(|snake| snake.lives > 0) {
            for (&cell, open_at) in snake.body.iter().rev().zip(snake.owed + 1..) {
                self.open_at[board.index(cell)] = open_at;
            }
        }
        if let Some(cell) = avoid {
            self.open_at[board.index(cell)] = NEVER;
        }
        self.rivals.clear();
        self.rivals.resize(self.open_at.len(), NEVER);
    }

    /// Notes how soon the snakes with these heads could be where, up to `horizon` moves ahead.
    pub fn mark_rivals(&mut self, board: &Board, heads: impl Iterator<Item = Visit>, horizon: u32) {
        let is_open = |cell: usize, time| self.open_at[cell] <= time && time <= horizon;
        self.search.run(board, heads, is_open, |_, _| false);
        for &(visit, _) in &self.search.visits {
            self.rivals[board.index(visit.at)] = visit.time;
        }
    }

    /// The first move in which a marked rival could enter a cell.
    pub fn rival_time(&self, board: &Board, at: Point) -> u32 {
        self.rivals[board.index(at)]
    }

    pub fn is_open(&self, board: &Board, visit: Visit) -> bool {
        board.checked_index(visit.at).is_some_and(|cell| self.open_at[cell] <= visit.time)
    }

    /// The end of the shortest route from `from` to `goal`.
    pub fn route(&mut self, board: &Board, from: Visit, goal: Point) -> Option<Visit> {
        let is_open = |cell: usize, time| self.open_at[cell] <= time;
        self.search.run(board, [from], is_open, |visit, _| visit.at == goal)
    }

    /// How many cells lie open beyond `from`, up to `enough`. A way onto a body's trail is always
    /// enough, since it can be followed. A `cautious` count leaves out what a rival gets first.
    pub fn space(&mut self, board: &Board, from: Visit, enough: u32, cautious: bool) -> u32 {
        let is_open = |cell: usize, time| {
            self.open_at[cell] <= time && !(cautious && self.rivals[cell] <= time)
        };
        let is_enough = |visit: Visit, count| {
            count >= enough || (!cautious && count > 1 && self.open_at[board.index(visit.at)] > 0)
        };
        match self.search.run(board, [from], is_open, is_enough) {
            Some(_) => enough,
            None => self.search.visits.len() as u32,
        }
    }

    /// The space that a snake of `size` would have at the end of the last [`route`](Self::route),
    /// where it grows by `growth`.
    pub fn space_after_route(&mut self, board: &Board, size: u32, growth: u32, enough: u32) -> u32 {
        let path: Vec<_> = self.search.path().collect();
        let mut before = Vec::with_capacity(path.len());
        for visit in &path {
            let cell = board.index(visit.at);
            before.push((cell, std::mem::replace(&mut self.open_at[cell], visit.time + size)));
        }
        // Growth holds the tail back, which is the same as arriving that much earlier.
        let end = Visit { time: path[0].time.saturating_sub(growth), ..path[0] };
        let space = self.space(board, end, enough, false);
        for (cell, open_at) in before {
            self.open_at[cell] = open_at;
        }
        space
    }
}

/// A breadth-first search.
#[derive(Clone, Default)]
struct Bfs {
    /// In the order found, each with the index of the one before it.
    visits: Vec<(Visit, Option<u32>)>,
    seen: Vec<bool>,
}

impl Bfs {
    /// Spreads over the cells that are open on arrival, until `is_end` holds for a visit and the
    /// number of visits so far.
    fn run(
        &mut self,
        board: &Board,
        starts: impl IntoIterator<Item = Visit>,
        is_open: impl Fn(usize, u32) -> bool,
        is_end: impl Fn(Visit, u32) -> bool,
    ) -> Option<Visit> {
        self.visits.clear();
        self.seen.clear();
        self.seen.resize(board.tiles().len(), false);
        for start in starts {
            self.seen[board.index(start.at)] = true;
            self.visits.push((start, None));
            if is_end(start, self.visits.len() as u32) {
                return Some(start);
            }
        }
        let mut done = 0;
        while let Some(&(visit, _)) = self.visits.get(done as usize) {
            for turn in TURNS {
                let next = visit.after(board, turn);
                let Some(cell) = board.checked_index(next.at) else { continue };
                if !self.seen[cell] && is_open(cell, next.time) {
                    self.seen[cell] = true;
                    self.visits.push((next, Some(done)));
                    if is_end(next, self.visits.len() as u32) {
                        return Some(next);
                    }
                }
            }
            done += 1;
        }
        None
    }

    /// The way to the end that was found, backward.
    fn path(&self) -> impl Iterator<Item = Visit> {
        let back = |&&(_, before): &&(Visit, Option<u32>)| Some(&self.visits[before? as usize]);
        std::iter::successors(self.visits.last(), back).map(|&(visit, _)| visit)
    }
}
