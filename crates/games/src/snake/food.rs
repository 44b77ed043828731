//! Where the apple and the poison land.

use super::{Board, Round, Rules, Tile};
use coilfire_core::{Point, Rng};

/// Blind draws before the free cells are counted. On all but a nearly full board one of them hits.
const DRAWS: u32 = 64;

impl Round {
    /// Places a new apple if there is none, and moves the poison.
    pub(super) fn restock(&mut self, rules: &Rules, rng: &mut Rng) {
        let old_poison = self.poison.take();
        if self.apple.is_none() {
            self.apple = random_free_cell(&self.board, rng, |_| true);
        }
        if rules.poison {
            self.poison = random_free_cell(&self.board, rng, |cell| {
                let far = |head: Point| head.steps_to(cell) > rules.poison_distance;
                ![self.apple, old_poison].contains(&Some(cell))
                    && self.snakes.iter().all(|snake| far(snake.head()))
            });
        }
    }
}

/// One of the free cells that `suits`, all equally likely, in bounded time.
fn random_free_cell(board: &Board, rng: &mut Rng, suits: impl Fn(Point) -> bool) -> Option<Point> {
    for _ in 0..DRAWS {
        let cell =
            Point::new(rng.between(0, board.width() - 1), rng.between(0, board.height() - 1));
        if board.tile(cell) == Some(Tile::Free) && suits(cell) {
            return Some(cell);
        }
    }
    let mut cells = board.cells_of(Tile::Free).filter(|&cell| suits(cell));
    let count = cells.clone().count() as u32;
    cells.nth(rng.below(count) as usize)
}
