//! One move of some or all of the snakes, their crashes, and who scores for those.

use super::{Brawl, Powers};
use crate::snake::{Event, Obstacle, SnakeGame, Tile};
use coilfire_core::{Direction, MAX_SEATS, Point};

#[derive(Clone, Copy)]
pub struct Crash {
    pub at: Point,
    pub into: Obstacle,
    /// The rival that caused it.
    pub by: Option<usize>,
}

/// For each snake that moves, the cell that its head enters.
type Targets = [Option<Point>; MAX_SEATS];

impl Brawl {
    /// Moves the snakes that `moves` picks by one cell, all at once.
    pub(super) fn move_snakes(&mut self, game: &mut SnakeGame, moves: impl Fn(Powers) -> bool) {
        let mut targets: Targets = [None; MAX_SEATS];
        for (player, snake) in game.snakes.iter().enumerate() {
            if !snake.out && moves(self.powers[player]) {
                targets[player] = Some(snake.head() + snake.heading.step());
            }
        }
        let crashes = std::array::from_fn(|player| self.crash_of(game, player, &targets));
        for (player, snake) in game.snakes.iter_mut().enumerate() {
            if let Some(to) = targets[player].filter(|_| crashes[player].is_none()) {
                self.push_head(snake, to, &mut game.board);
                self.shorten(snake, 1, &mut game.board);
                self.powers[player].moved += 1;
            }
        }
        self.knock_out(game, crashes);
        for player in (0..game.snakes.len()).filter(|&player| crashes[player].is_none()) {
            if let Some(at) = targets[player] {
                self.eat(game, player, at);
            }
        }
    }

    fn crash_of(&self, game: &SnakeGame, player: usize, targets: &Targets) -> Option<Crash> {
        let at = targets[player]?;
        let crash = |into, by| Some(Crash { at, into, by });
        match game.board.tile(at) {
            None => return crash(Obstacle::Border, trapper(game, player)),
            Some(Tile::Wall) => return crash(Obstacle::Wall, trapper(game, player)),
            _ if self.powers[player].phase > 0 => return None,
            _ => {}
        }
        let movers = game.snakes.iter().zip(targets).filter(|(_, target)| target.is_some());
        let leaving = movers.filter(|(snake, _)| snake.owed == 0 && snake.tail() == at).count();
        if usize::from(self.segments[game.board.index(at)]) > leaving {
            return match rival_on(game, player, at) {
                Some(rival) => crash(Obstacle::Snake, Some(rival)),
                None => crash(Obstacle::Itself, trapper(game, player)),
            };
        }
        let head_on = (0..MAX_SEATS).find(|&rival| rival != player && targets[rival] == Some(at));
        head_on.and_then(|rival| crash(Obstacle::Snake, Some(rival)))
    }

    /// Snakes that go out together score nothing for each other.
    pub(super) fn knock_out(&mut self, game: &mut SnakeGame, crashes: [Option<Crash>; MAX_SEATS]) {
        let crashed = || (0..MAX_SEATS).filter_map(|player| Some((player, crashes[player]?)));
        for (player, Crash { at, into, .. }) in crashed() {
            let snake = &mut game.snakes[player];
            snake.out = true;
            snake.lives = 0;
            for &cell in &snake.body {
                self.uncover(cell, &mut game.board);
            }
            game.events.push(Event::Crash { player, at, into });
        }
        for (victim, Crash { at, by, .. }) in crashed() {
            self.drop_crumbs(game, victim);
            for snake in game.snakes.iter_mut().filter(|snake| !snake.out) {
                snake.score += self.rules.outlive_points;
            }
            if let Some(player) = by.filter(|&rival| !game.snakes[rival].out) {
                game.snakes[player].score += self.rules.takedown_points;
                game.events.push(Event::Takedown { player, victim, at });
            }
        }
    }
}

fn rival_on(game: &SnakeGame, player: usize, cell: Point) -> Option<usize> {
    let covers = |rival: usize| !game.snakes[rival].out && game.snakes[rival].body.contains(&cell);
    (0..game.snakes.len()).find(|&rival| rival != player && covers(rival))
}

/// The rival that has left a snake no way out, so that steering into a wall cannot cheat it.
fn trapper(game: &SnakeGame, player: usize) -> Option<usize> {
    let sides = Direction::STRAIGHT.map(|way| game.snakes[player].head() + way.step());
    if sides.iter().any(|&cell| game.board.tile(cell) == Some(Tile::Free)) {
        return None;
    }
    sides.into_iter().find_map(|cell| rival_on(game, player, cell))
}
