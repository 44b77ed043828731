//! One tick: plan every move, find the crashes, move and eat, then see what the tick has decided.

use super::{Event, Obstacle, Snake, SnakeGame, Tile, rules::MAX_PLAYERS};
use coilfire_core::{Input, Point};

/// Where one snake is about to go.
#[derive(Clone, Copy, Default)]
struct Move {
    to: Point,
    /// The cell that its tail leaves, or `NOWHERE` if it grows.
    vacates: Point,
    /// It has crashed, or is out of the round.
    stopped: bool,
}

const NOWHERE: Point = Point::new(i32::MIN, i32::MIN);
const OUT: Move = Move { to: NOWHERE, vacates: NOWHERE, stopped: true };

impl SnakeGame {
    pub(super) fn update(&mut self, inputs: &[Input]) {
        // With the count of snakes known, the compiler unrolls every loop over them.
        match self.snakes.len() {
            1 => self.update_for::<1>(inputs),
            _ if self.brawl.is_some() => self.with_brawl(|brawl, game| brawl.tick(game, inputs)),
            2 => self.update_for::<2>(inputs),
            3 => self.update_for::<3>(inputs),
            _ => self.update_for::<MAX_PLAYERS>(inputs),
        }
    }

    #[inline(always)]
    pub(super) fn begin_tick(&mut self) {
        self.events.clear();
        self.ticks += 1;
        self.time_ns += self.round.tick_ns;
        self.round.clock_ns += self.round.tick_ns;
    }

    fn update_for<const SNAKES: usize>(&mut self, inputs: &[Input]) {
        self.begin_tick();

        let moves = &mut [Move::default(); SNAKES];
        for (player, mv) in moves.iter_mut().enumerate() {
            *mv = self.plan_move(player, inputs.get(player).copied().unwrap_or_default());
        }
        let mut crashed = false;
        for player in 0..moves.len() {
            if let Some(into) = self.obstacle(player, moves).filter(|_| !moves[player].stopped) {
                moves[player].stopped = true;
                crashed = true;
                self.snakes[player].lives -= 1;
                self.events.push(Event::Crash { player, at: moves[player].to, into });
            }
        }
        let is_match = self.rules.rounds_to_win > 0;
        if crashed && is_match {
            // Before the others move, since one may take the cell that a crashed tail was to leave.
            for (snake, mv) in self.snakes.iter_mut().zip(&*moves) {
                if mv.stopped {
                    snake.knock_out(&mut self.board);
                }
            }
        }
        self.apply_moves(moves);
        if self.rules.bonus_seconds > 0 {
            self.update_bonus();
        }
        if is_match { self.check_match_outcome() } else { self.check_outcome(crashed) }
    }

    #[inline(always)]
    fn plan_move(&mut self, player: usize, input: Input) -> Move {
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
        Move { to, vacates: if grows { NOWHERE } else { snake.tail() }, stopped: false }
    }

    /// The segments that an apple would add to this snake.
    pub(super) fn growth(&self, snake: &Snake) -> u32 {
        self.rules.growth.min(self.round.max_length - snake.size())
    }

    /// What a head would run into, once every snake has moved.
    #[inline(always)]
    fn obstacle(&self, player: usize, moves: &[Move]) -> Option<Obstacle> {
        let to = moves[player].to;
        match self.board.tile(to) {
            None => Some(Obstacle::Border),
            Some(Tile::Wall | Tile::Sealed | Tile::Portal) => Some(Obstacle::Wall),
            Some(Tile::Snake) if moves.iter().all(|mv| mv.vacates != to) => {
                let own = self.snakes[player].body.contains(&to);
                Some(if own { Obstacle::Itself } else { Obstacle::Snake })
            }
            Some(Tile::Snake | Tile::Free) => {
                let heads_there = moves.iter().filter(|mv| mv.to == to).count();
                (heads_there > 1).then_some(Obstacle::Snake)
            }
        }
    }

    #[inline(always)]
    fn apply_moves(&mut self, moves: &[Move]) {
        // All tails go before any head comes, so that a head can follow a tail.
        for (player, mv) in moves.iter().enumerate() {
            if !mv.stopped {
                self.eat(player, mv.to);
                self.snakes[player].pull_tail(&mut self.board);
            }
        }
        for (snake, mv) in self.snakes.iter_mut().zip(moves) {
            if !mv.stopped {
                snake.push_head(mv.to, &mut self.board);
            }
        }
        // The food was eaten, or it found no cell earlier on a crowded board.
        if self.round.apple.is_none() || (self.rules.poison && self.round.poison.is_none()) {
            self.place_food();
        }
    }

    /// Lets a snake eat what lies at `at`.
    #[inline(always)]
    fn eat(&mut self, player: usize, at: Point) {
        let growth = self.growth(&self.snakes[player]);
        let (snake, round) = (&mut self.snakes[player], &mut self.round);
        if round.apple == Some(at) {
            round.spare_apples += u32::from(snake.size() == round.max_length);
            snake.owed += growth;
            snake.apples = snake.apples.saturating_add(1);
            snake.score = snake.score.saturating_add(self.rules.apple_points);
            round.apple = None;
            self.events.push(Event::Eat { player, at });
        } else if round.poison == Some(at) {
            snake.lives = snake.lives.saturating_sub(self.rules.poison_lives);
            snake.score = snake.score.saturating_sub(self.rules.poison_points);
            round.poison = None;
            self.events.push(Event::Poison { player, at });
        } else if round.bonus.take_if(|bonus| bonus.at == at).is_some() {
            snake.score = snake.score.saturating_add(self.rules.bonus_points);
            self.events.push(Event::Bonus { player, at });
        }
    }
}
