//! What a tick has decided: the end of a round, of a level or of the game.

use super::{Event, Snake, SnakeGame};
use coilfire_core::{ClearedLevel, Game, Status};

/// What clears a level or wins the game. A score or a count of apples of 0 is no goal.
struct Goals {
    score: u32,
    apples: u32,
    length: Option<u32>,
    full_board: u32,
}

impl Goals {
    #[inline(always)]
    fn is_cleared_by(&self, snake: &Snake) -> bool {
        let has_apples = self.apples > 0 && snake.apples >= self.apples;
        (has_apples || self.length == Some(snake.length())) && snake.lives > 0
    }

    #[inline(always)]
    fn is_won_by(&self, snake: &Snake) -> bool {
        let fills = snake.length() == self.full_board && self.length.is_none();
        (self.score > 0 && snake.score >= self.score) || (fills && !self.is_cleared_by(snake))
    }
}

impl SnakeGame {
    /// A round goes to the last snake left, or to the first to eat the level's apples.
    pub(super) fn check_match_outcome(&mut self) {
        for snake in self.snakes.iter_mut().filter(|snake| snake.lives == 0) {
            snake.knock_out(&mut self.board);
        }
        let (snakes, goal) = (&self.snakes, self.rules.goal_apples);
        let left = || (0..snakes.len()).filter(|&player| !snakes[player].out);
        let reached_goal = left().find(|&player| goal > 0 && snakes[player].apples >= goal);
        let timed_out = self.round.is_timed_out(&self.rules);
        if reached_goal.is_none() && left().count() > 1 && !timed_out {
            return self.speed_up();
        }
        let winner = reached_goal.or(left().next().filter(|_| left().count() == 1));
        self.events.push(Event::RoundOver { winner });
        if let Some(player) = winner {
            self.snakes[player].wins += 1;
        }

        let needed = self.rules.rounds_to_win;
        if self.snakes.iter().any(|snake| snake.wins == needed) {
            self.end_game(|snake| snake.wins == needed);
        } else {
            self.end_round(self.round.level % self.layouts.count() + 1);
        }
    }

    #[inline(always)]
    pub(super) fn check_outcome(&mut self, crashed: bool) {
        let goals = self.goals(crashed);
        if self.snakes.iter().any(|snake| goals.is_won_by(snake) || goals.is_cleared_by(snake)) {
            return self.reach_goal(crashed);
        }
        let timed_out = !crashed && self.round.is_timed_out(&self.rules);
        if timed_out {
            self.events.push(Event::TimeUp);
            for snake in &mut self.snakes {
                snake.lives = snake.lives.saturating_sub(1);
            }
        }
        if self.snakes.iter().any(|snake| snake.lives == 0) {
            self.end_game(|snake| snake.lives > 0);
        } else if crashed || timed_out {
            self.end_round(self.round.level);
        } else {
            self.speed_up();
        }
    }

    #[inline(always)]
    fn goals(&self, crashed: bool) -> Goals {
        let clears = self.rules.clear_at_max_length && !crashed;
        Goals {
            score: self.rules.goal_score,
            apples: self.rules.goal_apples,
            length: clears.then_some(self.round.max_length),
            full_board: self.round.reachable_cells,
        }
    }

    #[cold]
    fn reach_goal(&mut self, crashed: bool) {
        let (goals, level) = (self.goals(crashed), self.round.level);
        if self.snakes.iter().any(|snake| goals.is_won_by(snake)) {
            return self.end_game(|snake| goals.is_won_by(snake));
        }
        self.clear_level(|snake| goals.is_cleared_by(snake));
        let someone_is_out = self.snakes.iter().any(|snake| snake.lives == 0);
        if someone_is_out || level == self.layouts.count() || level == self.rules.last_level {
            self.end_game(|snake| goals.is_cleared_by(snake));
        } else {
            self.end_round(level + 1);
        }
    }

    #[cold]
    fn clear_level(&mut self, cleared: impl Fn(&Snake) -> bool) {
        let level = self.round.level;
        let seconds = self.time_left().map_or(0, |left| left.as_secs() as u32);
        let points = self.rules.level_points * level + self.rules.second_points * seconds;
        for (player, snake) in self.snakes.iter_mut().enumerate() {
            if cleared(snake) {
                snake.score = snake.score.saturating_add(points);
                self.events.push(Event::LevelCleared { player, level, points });
            }
        }
        let total = self.snakes.iter().map(|snake| snake.score).fold(0, u32::saturating_add);
        let score = total.saturating_sub(self.level_start.0);
        let time = self.time() - self.level_start.1;
        self.last_cleared = Some(ClearedLevel { level, score, time });
        self.level_start = (total, self.time());
    }

    /// Ends the game. It has a winner if exactly one snake `wins`.
    #[cold]
    pub(super) fn end_game(&mut self, wins: impl Fn(&Snake) -> bool) {
        let snakes = &self.snakes;
        let mut winners = (0..snakes.len()).filter(|&player| wins(&snakes[player]));
        if let (Some(player), None) = (winners.next(), winners.next()) {
            self.winner = Some(player);
            self.events.push(Event::Win { player });
        }
        let won_alone = self.winner.is_some() && snakes.len() == 1;
        self.status = if won_alone { Status::Won } else { Status::Over };
    }
}
