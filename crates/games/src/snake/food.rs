//! Where the apple, the poison and the bonus fruit land.

use super::{Board, Event, Round, Rules, SnakeGame, Tile, round::SECOND_NS};
use coilfire_core::{Point, Rng};

/// Blind draws before the free cells are counted. On all but a nearly full board one of them hits.
const DRAWS: u32 = 64;

/// A fruit that is worth more than an apple, adds no length, and does not stay.
#[derive(Clone, Copy, Debug)]
pub struct Bonus {
    pub at: Point,
    /// By the round's clock.
    pub expires_ns: u64,
}

impl SnakeGame {
    /// Takes away a bonus fruit whose time is up, and brings one if this tick's apple earned it.
    pub(super) fn tend_bonus(&mut self) {
        let (round, rules) = (&mut self.round, &self.rules);
        let expired = round.bonus.take_if(|bonus| bonus.expires_ns <= round.clock_ns);
        self.events.extend(expired.map(|bonus| Event::BonusExpired { at: bonus.at }));

        let apples: u32 = round.snakes.iter().map(|snake| snake.apples).sum();
        let eaten = self.events.iter().any(|event| matches!(event, Event::Eat { .. }));
        let cleared = round.snakes.iter().any(|snake| snake.apples == rules.goal_apples);
        let cleared = cleared && rules.goal_apples > 0;
        if eaten
            && !cleared
            && round.bonus.is_none()
            && apples.is_multiple_of(rules.apples_per_bonus)
        {
            let is_bare = |cell| ![round.apple, round.poison].contains(&Some(cell));
            let at = random_free_cell(&round.board, &mut self.rng, is_bare);
            let expires_ns = round.clock_ns + u64::from(rules.bonus_seconds) * SECOND_NS;
            round.bonus = at.map(|at| Bonus { at, expires_ns });
            self.events.extend(at.map(|at| Event::BonusAppeared { at }));
        }
    }
}

impl Round {
    /// Places a new apple if there is none, and moves the poison.
    #[cold]
    pub(super) fn restock(&mut self, rules: &Rules, rng: &mut Rng) {
        let old_poison = self.poison.take();
        let bonus = self.bonus.map(|bonus| bonus.at);
        if self.apple.is_none() {
            // The apple matters more: it takes the bonus fruit's cell if that is the last.
            self.apple = random_free_cell(&self.board, rng, |cell| Some(cell) != bonus)
                .or_else(|| Some(self.bonus.take()?.at));
        }
        if rules.poison {
            self.poison = random_free_cell(&self.board, rng, |cell| {
                let far = |head: Point| head.steps_to(cell) > rules.poison_distance;
                ![self.apple, old_poison, bonus].contains(&Some(cell))
                    && self.snakes.iter().all(|snake| snake.out || far(snake.head()))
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
