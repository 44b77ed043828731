//! The player for every board and skill. It rates its three moves and takes the best.

use super::error_model::ErrorModel;
use super::pathfinder::{NEVER, Pathfinder, Visit};
use crate::Skill;
use crate::snake::{Snake, SnakeGame, Tile};
use coilfire_core::{Direction, Game, Point, Rng, Status};
use std::cmp::Reverse;

/// The most cells of a pocket that `easy` counts before it goes in.
const EASY_LOOKAHEAD: u32 = 5;
/// The cells that `hard` wants to have to itself, whatever its rivals do.
const SAFE_SPACE: u32 = 6;

#[derive(Clone)]
pub struct HeuristicBot {
    skill: Skill,
    player: usize,
    rng: Rng,
    errors: ErrorModel,
    paths: Pathfinder,
    apple: Option<Point>,
    /// For how many moves the apple has been there.
    apple_age: u32,
    /// For how many of those moves `hard` keeps out of its rivals' way.
    patience: u32,
}

/// What a move is worth. An earlier field outweighs all later ones.
#[derive(Default, PartialEq, Eq, PartialOrd, Ord)]
struct Rating {
    survives: bool,
    avoids_poison: bool,
    space: u32,
    clear_of_heads: bool,
    uncontested_space: u32,
    moves_to_goal: Reverse<u32>,
    /// With no route to follow, it keeps to the sides and so wastes no room.
    open_sides: Reverse<usize>,
    tie_breaker: u32,
}

impl HeuristicBot {
    pub fn new(skill: Skill, player: usize, rng: Rng) -> Self {
        let (errors, paths) = (ErrorModel::new(skill), Pathfinder::default());
        Self { skill, player, rng, errors, paths, apple: None, apple_age: 0, patience: 0 }
    }

    /// None if its snake is not playing.
    pub fn heading(&mut self, game: &SnakeGame) -> Option<Direction> {
        let me = game.snakes().get(self.player)?;
        if me.lives == 0 || game.status() != Status::Playing {
            return None;
        }
        let board = game.board();
        self.apple_age += 1;
        if self.apple != game.apple() {
            self.apple = game.apple();
            self.apple_age = 0;
            self.patience = 40 + self.rng.below(40);
        }
        self.paths.reset(game, game.poison().filter(|_| !self.is_starving(game)));
        let horizon = if self.skill == Skill::Hard { NEVER } else { 1 };
        self.paths.mark_rivals(board, self.rivals(game).map(head_of), horizon);

        let goal = self.goal(game, me);
        let moves = head_of(me).successors(board);
        let ratings = moves.map(|step| self.rate(game, me, step, goal));
        let best = (0..moves.len()).rev().max_by_key(|&index| &ratings[index]).unwrap_or(0);
        let late = self.errors.is_late(game.speed(), !ratings[0].survives, &mut self.rng);
        Some(moves[if late { 0 } else { best }].heading)
    }

    fn rivals<'a>(&self, game: &'a SnakeGame) -> impl Iterator<Item = &'a Snake> + use<'a> {
        let (me, seats) = (self.player, game.snakes().iter().enumerate());
        seats.filter(move |(seat, snake)| *seat != me && snake.lives > 0).map(|(_, snake)| snake)
    }

    /// After this long without a safe way to the apple, it takes any way, so that games end.
    fn is_starving(&self, game: &SnakeGame) -> bool {
        self.apple_age > 3 * game.board().tiles().len() as u32
    }

    fn goal(&mut self, game: &SnakeGame, me: &Snake) -> Option<Point> {
        let board = game.board();
        let apple = game.apple().filter(|_| self.errors.notices(game.apple(), &mut self.rng))?;
        if let Some(bonus) = self.bonus_in_reach(game, me) {
            return Some(bonus);
        }
        let rival_time = self.paths.rival_time(board, apple);
        if self.skill != Skill::Hard || rival_time == NEVER || self.is_starving(game) {
            return Some(apple);
        }
        // A race that is lost is better spent getting between the winner and the next apple.
        let end = self.paths.route(board, head_of(me), apple);
        let lost = end.is_none_or(|end| end.time > rival_time);
        let inward =
            Point::new((2 * apple.x + board.width()) / 4, (2 * apple.y + board.height()) / 4);
        Some(if lost && board.tile(inward) != Some(Tile::Wall) { inward } else { apple })
    }

    /// A match is won by apples alone, and `easy` has eyes for nothing else.
    fn bonus_in_reach(&mut self, game: &SnakeGame, me: &Snake) -> Option<Point> {
        let wanted = self.skill != Skill::Easy && game.rules().rounds_to_win == 0;
        let (at, left) = game.bonus().filter(|_| wanted)?;
        let moves = self.paths.route(game.board(), head_of(me), at)?.time;
        let first = moves < self.paths.rival_time(game.board(), at);
        (first && game.tick_length() * moves <= left).then_some(at)
    }

    fn rate(&mut self, game: &SnakeGame, me: &Snake, step: Visit, goal: Option<Point>) -> Rating {
        let board = game.board();
        let poisoned = game.poison() == Some(step.at) && !self.is_starving(game);
        let mut rating = Rating::default();
        if !poisoned && !self.paths.is_open(board, step) {
            return rating;
        }
        rating.survives = true;
        rating.avoids_poison = !poisoned;
        rating.moves_to_goal = Reverse(NEVER);
        let growth = game.growth(me);
        let enough = match self.skill {
            Skill::Easy => EASY_LOOKAHEAD,
            Skill::Normal => me.size() + 2,
            Skill::Hard | Skill::Expert => 2 * (me.size() + growth) + 8,
        };
        // A move onto the apple holds the tail back.
        let held = if game.apple() == Some(step.at) { growth } else { 0 };
        let from = Visit { time: step.time.saturating_sub(held), ..step };
        rating.space = self.paths.space(board, from, enough, false);
        rating.clear_of_heads =
            self.paths.rival_time(board, step.at) > 1 || self.risks_collision(game, me);
        if self.skill == Skill::Hard && self.apple_age < self.patience {
            rating.uncontested_space = self.paths.space(board, step, SAFE_SPACE, true);
        }

        let Some(goal) = goal else { return rating };
        let careful = self.skill == Skill::Hard && !self.is_starving(game);
        let end = self.paths.route(board, step, goal).filter(|_| {
            !careful || self.paths.space_after_route(board, me.size(), growth, enough) == enough
        });
        if let Some(end) = end {
            rating.moves_to_goal = Reverse(end.time);
            if self.is_starving(game) {
                rating.space = enough;
            }
        } else {
            let sides = step.successors(board).into_iter();
            let open_sides = sides.filter(|&side| self.paths.is_open(board, side)).count();
            // Now and then it breaks the pattern, or it could circle for ever.
            rating.open_sides = Reverse(if self.rng.odds(1, 8) { 0 } else { open_sides });
            rating.tie_breaker = self.rng.next_u32();
        }
        rating
    }

    /// Whether it takes a cell that a rival's head could enter too. If nobody ever did, two
    /// snakes could dance round one apple for good.
    fn risks_collision(&mut self, game: &SnakeGame, me: &Snake) -> bool {
        match self.skill {
            Skill::Easy => self.rng.odds(1, 3),
            Skill::Normal => self.rng.odds(1, 12),
            _ if self.rivals(game).all(|rival| rival.lives < me.lives) => true,
            _ => self.apple_age >= self.patience && self.rng.odds(1, 3),
        }
    }
}

fn head_of(snake: &Snake) -> Visit {
    Visit { at: snake.head(), heading: snake.heading, time: 0 }
}
