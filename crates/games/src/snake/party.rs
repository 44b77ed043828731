//! A match in rounds. A snake that crashes sits out the rest of the round.

use super::{Event, SnakeGame, Tile};

impl SnakeGame {
    /// Lifts a snake off the board. Its body stays in the state, as it lay.
    #[cold]
    pub(super) fn knock_out(&mut self, player: usize) {
        let snake = &mut self.snakes[player];
        (snake.lives, snake.out) = (0, true);
        snake.body.iter().for_each(|&cell| self.board.set(cell, Tile::Free));
    }

    /// A round goes to the last snake left, or to the first to eat the level's apples.
    pub(super) fn judge_match(&mut self) {
        for player in 0..self.snakes.len() {
            let snake = &self.snakes[player];
            if snake.lives == 0 && !snake.out {
                self.knock_out(player);
            }
        }
        let (snakes, goal) = (&self.snakes, self.rules.goal_apples);
        let left = || (0..snakes.len()).filter(|&player| !snakes[player].out);
        let fed = left().find(|&player| goal > 0 && snakes[player].apples >= goal);
        let timed_out = self.round.is_timed_out(&self.rules);
        if fed.is_none() && left().count() > 1 && !timed_out {
            return self.speed_up();
        }
        let winner = fed.or(left().next().filter(|_| left().count() == 1));
        self.events.push(Event::RoundOver { winner });
        winner.into_iter().for_each(|player| self.snakes[player].wins += 1);

        let needed = self.rules.rounds_to_win;
        if self.snakes.iter().any(|snake| snake.wins == needed) {
            self.finish(|snake| snake.wins == needed);
        } else {
            self.end_round(self.round.level % self.layouts.count() + 1);
        }
    }
}
