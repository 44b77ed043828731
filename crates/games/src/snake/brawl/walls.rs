//! The walls, which close in ring by ring until nothing is left.

use super::{Brawl, movement::Crash};
use crate::snake::{Event, Obstacle, SnakeGame, Tile, round::SECOND_NS};
use coilfire_core::Rect;
use std::{array, time::Duration};

impl Brawl {
    /// The open cells after the next closing, and the time until then.
    pub fn next_closing(&self, game: &SnakeGame) -> (Rect, Duration) {
        self.closings_to_come(game).next().unwrap_or_default()
    }

    /// The same for every closing that is left of the round, the next one first.
    pub fn closings_to_come(
        &self,
        game: &SnakeGame,
    ) -> impl Iterator<Item = (Rect, Duration)> + use<> {
        let (width, height, now) = (game.rules.width, game.rules.height, game.round.clock_ns);
        let rings = (height + 1) / 2;
        let first = u64::from(self.rules.walls_start_seconds) * SECOND_NS;
        let span = u64::from(self.rules.round_seconds) * SECOND_NS - first;
        (self.closings as i32 + 1..=rings).map(move |ring| {
            let left = ring * width / (2 * rings);
            let open = Rect::new(left, ring, width - 2 * left, (height - 2 * ring).max(0));
            let time = first + span * (ring - 1) as u64 / (rings - 1) as u64;
            (open, Duration::from_nanos(time.saturating_sub(now)))
        })
    }

    /// A wall takes a head with it. A tail is left to slide out.
    pub(super) fn close_walls(&mut self, game: &mut SnakeGame) {
        for (open, _) in self.closings_to_come(game).take_while(|(_, wait)| wait.is_zero()) {
            for cell in self.open.points().filter(|&cell| !open.contains(cell)) {
                game.board.set(cell, Tile::Wall);
            }
            self.open = open;
            self.closings += 1;
            self.food.retain(|food| open.contains(food.at));
            game.events.push(Event::WallsClosed);
            if game.snakes.iter().filter(|snake| !snake.out).count() > 1 {
                let crashes = array::from_fn(|player| {
                    let at = game.snakes.get(player).filter(|snake| !snake.out)?.head();
                    (!open.contains(at)).then_some(Crash { at, into: Obstacle::Wall, by: None })
                });
                self.knock_out(game, crashes);
            }
        }
    }
}
