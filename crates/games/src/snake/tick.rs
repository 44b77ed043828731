//! One tick: aim every head, find the crashes, move and eat, then see what the tick has decided.

use super::{Event, Obstacle, Snake, SnakeGame, Tile, rules::MAX_PLAYERS};
use coilfire_core::{ClearedLevel, Game, Input, Point, Status};

/// Where one snake is about to go.
#[derive(Clone, Copy, Default)]
struct Step {
    to: Point,
    /// The cell that its tail leaves, unless it grows.
    leaves: Option<Point>,
    /// It has crashed, or is out of the round.
    stays: bool,
}

const OUT: Step = Step { to: Point::new(i32::MIN, i32::MIN), leaves: None, stays: true };

impl SnakeGame {
    pub(super) fn update(&mut self, inputs: &[Input]) {
        // With the count of snakes known, the compiler unrolls every loop over them.
        match self.snakes.len() {
            1 => self.update_for::<1>(inputs),
            2 => self.update_for::<2>(inputs),
            3 => self.update_for::<3>(inputs),
            _ => self.update_for::<MAX_PLAYERS>(inputs),
        }
    }

    fn update_for<const SNAKES: usize>(&mut self, inputs: &[Input]) {
        self.events.clear();
        self.ticks += 1;
        let tick_ns = self.round.tick_ns;
        self.time_ns += tick_ns;
        self.round.clock_ns += tick_ns;

        let steps = &mut [Step::default(); SNAKES];
        for (player, step) in steps.iter_mut().enumerate() {
            *step = self.aim(player, inputs.get(player).copied().unwrap_or_default());
        }
        let mut crashed = false;
        for player in 0..steps.len() {
            if let Some(into) = self.obstacle(player, steps).filter(|_| !steps[player].stays) {
                (steps[player].stays, crashed) = (true, true);
                self.snakes[player].lives -= 1;
                self.events.push(Event::Crash { player, at: steps[player].to, into });
            }
        }
        let is_match = self.rules.rounds_to_win > 0;
        if crashed && is_match {
            // Before the others move, since one may take the cell that a crashed tail was to leave.
            for (player, step) in steps.iter().enumerate() {
                if step.stays && !self.snakes[player].out {
                    self.knock_out(player);
                }
            }
        }
        self.advance(steps);
        if self.rules.bonus_seconds > 0 {
            self.update_bonus();
        }
        if is_match { self.judge_match() } else { self.judge(crashed) }
    }

    #[inline(always)]
    fn aim(&mut self, player: usize, input: Input) -> Step {
        let snake = &mut self.snakes[player];
        if snake.out {
            return OUT;
        }
        if let Some(heading) = input.heading {
            snake.steer(heading);
        }
        let (board, ahead) = (&self.board, snake.head() + snake.heading.step());
        let to = board.next(snake.head(), snake.heading);
        if !board.portals().is_empty() && board.tile(board.wrapped(ahead)) == Some(Tile::Portal) {
            self.events.push(Event::Portal { player, at: board.wrapped(ahead) });
        }
        let snake = &self.snakes[player];
        let grows = snake.owed > 0 || (self.round.apple == Some(to) && self.growth(snake) > 0);
        Step { to, leaves: (!grows).then(|| snake.tail()), stays: false }
    }

    /// The segments that an apple would add to this snake.
    fn growth(&self, snake: &Snake) -> u32 {
        self.rules.growth.min(self.round.max_length - snake.size())
    }

    /// What a head would run into, once every snake has moved.
    #[inline(always)]
    fn obstacle(&self, player: usize, steps: &[Step]) -> Option<Obstacle> {
        let to = steps[player].to;
        match self.board.tile(to) {
            None => Some(Obstacle::Border),
            Some(Tile::Wall | Tile::Sealed | Tile::Portal) => Some(Obstacle::Wall),
            Some(Tile::Snake) if steps.iter().all(|step| step.leaves != Some(to)) => {
                let own = self.snakes[player].body.contains(&to);
                Some(if own { Obstacle::Itself } else { Obstacle::Snake })
            }
            Some(Tile::Snake | Tile::Free) => {
                let heads_there = steps.iter().filter(|step| step.to == to).count();
                (heads_there > 1).then_some(Obstacle::Snake)
            }
        }
    }

    #[inline(always)]
    fn advance(&mut self, steps: &[Step]) {
        let movers = || steps.iter().enumerate().filter(|(_, step)| !step.stays);
        let mut eaten = false;
        // All tails go before any head comes, so that a head can follow a tail.
        for (player, step) in movers() {
            eaten |= self.eat(player, step.to);
            self.snakes[player].pull_tail(&mut self.board);
        }
        for (player, step) in movers() {
            self.snakes[player].push_head(step.to, &mut self.board);
        }
        // On a crowded board, food that found no cell earlier gets another try.
        let poison_missing = self.rules.poison && self.round.poison.is_none();
        if eaten || self.round.apple.is_none() || poison_missing {
            self.place_food();
        }
    }

    /// Lets a snake eat what lies at `at`, and says whether food must be placed anew.
    #[inline(always)]
    fn eat(&mut self, player: usize, at: Point) -> bool {
        if self.round.apple == Some(at) {
            let growth = self.growth(&self.snakes[player]);
            let snake = &mut self.snakes[player];
            self.round.spare_apples += u32::from(snake.size() == self.round.max_length);
            snake.owed += growth;
            snake.apples = snake.apples.saturating_add(1);
            snake.score = snake.score.saturating_add(self.rules.apple_points);
            self.round.apple = None;
            self.events.push(Event::Eat { player, at });
            true
        } else if self.round.poison == Some(at) {
            let snake = &mut self.snakes[player];
            snake.lives = snake.lives.saturating_sub(self.rules.poison_lives);
            snake.score = snake.score.saturating_sub(self.rules.poison_points);
            self.events.push(Event::Poison { player, at });
            true
        } else {
            if self.round.bonus.take_if(|bonus| bonus.at == at).is_some() {
                let snake = &mut self.snakes[player];
                snake.score = snake.score.saturating_add(self.rules.bonus_points);
                self.events.push(Event::Bonus { player, at });
            }
            false
        }
    }

    #[inline(always)]
    fn judge(&mut self, crashed: bool) {
        let (level, room) = (self.round.level, self.round.reachable_cells);
        let (max_length, goal_score) = (self.round.max_length, self.rules.goal_score);
        let clears = self.rules.clear_at_max_length && !crashed;
        let goal_apples = self.rules.goal_apples;
        let cleared = |snake: &Snake| {
            let fed = goal_apples > 0 && snake.apples >= goal_apples;
            (fed || (clears && snake.length() == max_length)) && snake.lives > 0
        };
        let wins = |snake: &Snake| {
            (goal_score > 0 && snake.score >= goal_score)
                || (snake.length() == room && !clears && !cleared(snake))
        };

        if self.snakes.iter().any(wins) {
            self.finish(wins);
        } else if self.snakes.iter().any(cleared) {
            self.reward(cleared);
            let someone_is_out = self.snakes.iter().any(|snake| snake.lives == 0);
            if someone_is_out || level == self.layouts.count() {
                self.finish(cleared);
            } else {
                self.end_round(level + 1);
            }
        } else {
            let timed_out = !crashed && self.round.is_timed_out(&self.rules);
            if timed_out {
                self.events.push(Event::TimeUp);
                for snake in &mut self.snakes {
                    snake.lives = snake.lives.saturating_sub(1);
                }
            }
            if self.snakes.iter().any(|snake| snake.lives == 0) {
                self.finish(|snake| snake.lives > 0);
            } else if crashed || timed_out {
                self.end_round(level);
            } else {
                self.speed_up();
            }
        }
    }

    #[cold]
    fn reward(&mut self, cleared: impl Fn(&Snake) -> bool) {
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
    pub(super) fn finish(&mut self, wins: impl Fn(&Snake) -> bool) {
        let snakes = &self.snakes;
        let mut winners = (0..snakes.len()).filter(|&player| wins(&snakes[player]));
        self.winner = winners.next().filter(|_| winners.next().is_none());
        self.events.extend(self.winner.map(|player| Event::Win { player }));
        let won_alone = self.winner.is_some() && snakes.len() == 1;
        self.status = if won_alone { Status::Won } else { Status::Over };
    }
}
