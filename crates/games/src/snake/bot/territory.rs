//! A brawl's board over time, and which cells each snake gets to first.

use crate::snake::{Brawl, SnakeGame};
use coilfire_core::{Direction, Game, Point, Rect};

/// A cell is worth the ticks that it stays open after a snake gets there, up to this many.
const LASTING: i32 = 60;

/// What a snake's position is worth.
#[derive(Default)]
pub struct Claim {
    /// The worth of the cells that it gets to first, and of those that a rival does.
    pub own: i32,
    pub rivals: i32,
    /// How many cells its own are.
    pub cells: i32,
    /// The food on them, the nearest counting most.
    pub food: i32,
}

/// Its buffers are kept from move to move.
#[derive(Clone, Default)]
pub struct Territory {
    board: Rect,
    /// For each cell, the first tick in which a head may enter it, and the tick of its wall.
    opens_at: Vec<i32>,
    closes_at: Vec<i32>,
    food: Vec<i32>,
    seen: Vec<bool>,
    /// A cell, the tick of getting there, and whether it is the snake's own.
    queue: Vec<(Point, i32, bool)>,
}

impl Territory {
    /// Takes in the board as `player` sees it.
    pub fn update(&mut self, game: &SnakeGame, brawl: &Brawl, player: usize) {
        let board = game.board();
        self.board = Rect::new(0, 0, board.width(), board.height());
        for cells in [&mut self.opens_at, &mut self.closes_at, &mut self.food] {
            cells.clear();
            cells.resize(board.tiles().len(), 0);
        }
        let mut open = brawl.open;
        for (next, wait) in brawl.closings_to_come(game) {
            let ticks = wait.as_nanos().div_ceil(game.tick_length().as_nanos()) as i32;
            for y in open.y..open.y + open.h {
                let first = board.index(Point::new(open.x, y));
                self.closes_at[first..first + open.w as usize].fill(ticks);
            }
            open = next;
        }
        // Growth holds a tail back, in one tick of every `grow_ticks`.
        let delay = |ticks: i32| match brawl.rules.grow_ticks as i32 {
            0 => ticks,
            span => ticks + ticks / (span - 1).max(1),
        };
        let phase = brawl.powers[player].phase as i32;
        for snake in game.snakes().iter().filter(|snake| !snake.out && phase < 3) {
            for (&cell, ticks) in snake.body.iter().rev().zip(snake.owed as i32 + 1..) {
                self.opens_at[board.index(cell)] = delay(ticks);
            }
        }
        for food in &brawl.food {
            self.food[board.index(food.at)] = if food.kind.is_pickup() { 2 } else { 1 };
        }
    }

    fn index(&self, cell: Point) -> Option<usize> {
        self.board.contains(cell).then(|| (cell.y * self.board.w + cell.x) as usize)
    }

    /// Whether a head survives entering `cell` in this tick from now, other heads aside.
    pub fn is_safe(&self, cell: Point, tick: i32) -> bool {
        self.index(cell).is_some_and(|at| self.opens_at[at] <= tick && tick < self.closes_at[at])
    }

    /// Spreads out for `depth` ticks: from the end of a `path` that a snake takes in this tick,
    /// and from the heads of its `rivals`, who win a tie.
    pub fn claim(&mut self, path: &[Point], rivals: &[Point], depth: i32) -> Claim {
        let mut claim = Claim::default();
        self.seen.clear();
        self.seen.resize(self.food.len(), false);
        for at in path.iter().filter_map(|&cell| self.index(cell)).collect::<Vec<_>>() {
            self.seen[at] = true;
            claim.food += self.food[at] * depth;
        }
        self.queue.clear();
        self.queue.extend(rivals.iter().map(|&head| (head, 0, false)));
        self.queue.extend(path.last().map(|&head| (head, 1, true)));
        let mut done = 0;
        while let Some(&(from, tick, is_own)) = self.queue.get(done).filter(|it| it.1 < depth) {
            done += 1;
            for cell in Direction::STRAIGHT.map(|way| from + way.step()) {
                let Some(at) = self.index(cell) else { continue };
                if self.seen[at] || !self.is_safe(cell, tick + 1) {
                    continue;
                }
                self.seen[at] = true;
                self.queue.push((cell, tick + 1, is_own));
                let worth = (self.closes_at[at] - tick).min(LASTING);
                if is_own {
                    claim.own += worth;
                    claim.cells += 1;
                    claim.food = claim.food.max(self.food[at] * (depth - tick));
                } else {
                    claim.rivals += worth;
                }
            }
        }
        claim
    }
}
