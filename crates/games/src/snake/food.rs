//! Where the apple, the poison and the bonus fruit land.

use super::round::{Bonus, SECOND_NS};
use super::{Board, Event, SnakeGame, Tile};
use coilfire_core::{Point, Rng};

/// Blind draws before the free cells are counted. On all but a nearly full board one of them hits.
const DRAWS: u32 = 64;

impl SnakeGame {
    /// Takes away a bonus fruit whose time is up, and brings one if this tick's apple earned it.
    pub(super) fn update_bonus(&mut self) {
        let (round, rules) = (&mut self.round, &self.rules);
        if let Some(bonus) = round.bonus.take_if(|bonus| bonus.expires_ns <= round.clock_ns) {
            self.events.push(Event::BonusExpired { at: bonus.at });
        }

        let apples: u32 = self.snakes.iter().map(|snake| snake.apples).sum();
        let eaten = self.events.iter().any(|event| matches!(event, Event::Eat { .. }));
        let earned = eaten && apples.is_multiple_of(rules.apples_per_bonus);
        let goal = rules.goal_apples;
        let cleared = goal > 0 && self.snakes.iter().any(|snake| snake.apples == goal);
        if earned && !cleared && round.bonus.is_none() {
            let has_no_food = |cell| ![round.apple, round.poison].contains(&Some(cell));
            if let Some(at) = random_free_cell(&self.board, &mut self.rng, has_no_food) {
                let expires_ns = round.clock_ns + u64::from(rules.bonus_seconds) * SECOND_NS;
                round.bonus = Some(Bonus { at, expires_ns });
                self.events.push(Event::BonusAppeared { at });
            }
        }
    }

    /// Places a new apple if there is none, and moves the poison.
    #[cold]
    pub(super) fn place_food(&mut self) {
        let round = &mut self.round;
        let old_poison = round.poison.take();
        let bonus = round.bonus.map(|bonus| bonus.at);
        if round.apple.is_none() {
            // The apple matters more: it takes the bonus fruit's cell if that is the last.
            round.apple = random_free_cell(&self.board, &mut self.rng, |cell| Some(cell) != bonus)
                .or_else(|| Some(round.bonus.take()?.at));
        }
        if self.rules.poison {
            round.poison = random_free_cell(&self.board, &mut self.rng, |cell| {
                let far = |head: Point| head.steps_to(cell) > self.rules.poison_distance;
                ![round.apple, old_poison, bonus].contains(&Some(cell))
                    && self.snakes.iter().all(|snake| snake.out || far(snake.head()))
            });
        }
    }
}

/// One of the free cells that `suits`, all equally likely, in bounded time.
pub fn random_free_cell(
    board: &Board,
    rng: &mut Rng,
    suits: impl Fn(Point) -> bool,
) -> Option<Point> {
    for _ in 0..DRAWS {
        let x = rng.between(0, board.width() - 1);
        let cell = Point::new(x, rng.between(0, board.height() - 1));
        if board.tile(cell) == Some(Tile::Free) && suits(cell) {
            return Some(cell);
        }
    }
    let mut cells = board.cells_of(Tile::Free).filter(|&cell| suits(cell));
    let count = cells.clone().count() as u32;
    cells.nth(rng.below(count) as usize)
}
