//! What a position is worth to one player.

use crate::snake::{Brawl, Reach, SnakeGame};
use coilfire_core::{Game, MAX_SEATS, Point, Status};

/// An apple, or a point in a brawl.
const POINT: i32 = 1000;
const ROUND: i32 = 10_000;
const GAME: i32 = 100_000;
/// Being in a match's round, for the player and for its rivals together.
const OWN_LIFE: i32 = 20_000;
const RIVALS_LIVES: i32 = 8000;
/// Outside a match, the cost of having one life left. With n it is an nth of this, so a snake with
/// more lives than its rival is glad to meet it head on.
const LAST_LIFE: i32 = 24_000;
/// A snake wants as many cells as it has segments, up to this many, at this cost for each.
const ROOM: i32 = 20;
const CRAMPED: i32 = 100;
/// A cell is worth the ticks that it stays open after a snake gets there, up to this many.
const LASTING: u32 = 60;
/// How many moves from a head a brawl's territory goes.
const BRAWL_HORIZON: u32 = 24;
/// Being first in the race to the apple, and each move that is left of that race.
const LEAD: i32 = 400;
const MOVE: i32 = 15;

pub struct Evaluation {
    player: usize,
    /// In the order in which they get a cell that several reach at once.
    seats: Vec<usize>,
    reach: Reach,
    start_tick: u64,
}

impl Evaluation {
    pub fn new(game: &SnakeGame, player: usize) -> Self {
        // It gives way, unless it can afford a crash as well as any rival.
        let lives = game.snakes()[player].lives;
        let dares = lives > 1 && game.snakes().iter().all(|snake| snake.lives <= lives);
        let mut seats: Vec<_> = (0..game.players()).collect();
        seats.swap(player, if dares { 0 } else { game.players() - 1 });
        Self { player, seats, reach: Reach::new(game, &[]), start_tick: game.ticks() }
    }

    /// A round that `is_over` for the player has only its standing, and no board.
    pub fn value(&mut self, game: &SnakeGame, is_over: bool) -> i32 {
        let elapsed = (game.ticks() - self.start_tick) as u32;
        let mut value = self.standing(game);
        if is_over {
            // A later crash leaves the rival more time to go wrong.
            let has_lost = game.snakes()[self.player].lives == 0;
            return value + if has_lost { 100 * elapsed as i32 } else { 0 };
        }
        let horizon = if game.brawl().is_some() { BRAWL_HORIZON } else { u32::MAX };
        self.reach.search(game, &self.seats, elapsed, horizon);
        let (mut cells, mut worth) = ([0; MAX_SEATS], [0; MAX_SEATS]);
        for (arrival, closes_at) in self.reach.arrivals() {
            cells[arrival.player] += 1;
            worth[arrival.player] += (closes_at - arrival.moves - elapsed).min(LASTING) as i32;
        }
        for (seat, snake) in game.snakes().iter().enumerate().filter(|(_, snake)| !snake.out) {
            let lack = ((snake.size() as i32).min(ROOM) - cells[seat]).max(0);
            value += lack * if seat == self.player { -CRAMPED } else { 2 * CRAMPED };
        }
        // From -1000 with none of the board to 1000 with all of it.
        let share = 2000 * worth[self.player] / worth.iter().sum::<i32>().max(1) - 1000;
        match game.brawl() {
            Some(brawl) => value + 3 * share + self.growth(game, brawl),
            None => value + self.race(game, share),
        }
    }

    /// Lives, points and rounds, against the mean of the rivals'.
    fn standing(&self, game: &SnakeGame) -> i32 {
        let mut value = match game.winner() {
            _ if game.status() == Status::Playing => 0,
            Some(winner) if winner == self.player => return i32::MAX - 1,
            Some(_) => -GAME,
            None => -GAME / 2,
        };
        let is_match = game.rules().rounds_to_win > 0 || game.brawl().is_some();
        for (seat, snake) in game.snakes().iter().enumerate() {
            let (is_own, lives) = (seat == self.player, snake.lives as i32);
            let gains = match game.brawl() {
                // The bound keeps the sum from overflowing, whatever the rules.
                Some(_) => POINT * snake.score.min(100_000) as i32,
                None => POINT * snake.apples.min(100_000) as i32 + ROUND * snake.wins as i32,
            };
            let life = match (is_match, is_own) {
                (true, true) => OWN_LIFE * lives,
                (true, false) => RIVALS_LIVES * lives,
                (false, _) => -LAST_LIFE / lives.max(1),
            };
            value += (gains + life) / if is_own { 1 } else { 1 - game.players() as i32 };
        }
        value
    }

    /// Length pays for boosts and walls rivals in, and near food promises more of it.
    fn growth(&self, game: &SnakeGame, brawl: &Brawl) -> i32 {
        let me = &game.snakes()[self.player];
        let near = brawl.food.iter().filter(|food| food.at.steps_to(me.head()) < 20);
        // Each look-up takes a while, and a crash leaves many crumbs.
        let arrivals = near.take(16).filter_map(|food| self.reach.arrival(food.at));
        let moves = arrivals.filter(|first| first.player == self.player).map(|first| first.moves);
        50 * me.size() as i32 - 10 * moves.fold(20, u32::min) as i32
    }

    /// The prospect of this apple, and of the next, which falls in its `share` of the board or not.
    fn race(&self, game: &SnakeGame, share: i32) -> i32 {
        let board = game.board();
        let Some(apple) = game.apple().filter(|&apple| board.tile(apple).is_some()) else {
            return share * 3 / 5;
        };
        let prospect = match self.reach.arrival(apple) {
            Some(first) if first.player == self.player => {
                // However far the apple is, a lead must stay better than a lost race.
                let moves = first.moves as i32;
                LEAD - MOVE * moves.min(30) - 2 * (moves - 30).max(0)
            }
            _ => {
                // A lost race is better spent getting between the winner and the next apple.
                let inward = Point::new(board.width() / 2, board.height() / 2) - apple;
                let post = apple + Point::new(inward.x / 4, inward.y / 4);
                let moves = game.snakes()[self.player].head().steps_to(post);
                -LEAD / (game.players() as i32 - 1) - MOVE * moves as i32
            }
        };
        prospect + share / 10
    }
}
