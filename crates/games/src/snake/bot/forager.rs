//! The player for every board and skill. It rates its three moves and takes the best.

use super::{
    chart::{Chart, NEVER, Visit},
    nerves::Nerves,
};
use crate::{
    Bot, Skill,
    snake::{Snake, SnakeGame, Tile},
};
use coilfire_core::{Game, Input, Point, Rng, Status};
use std::cmp::Reverse;

/// The most cells of a pocket that `easy` counts before it goes in.
const SHORT_SIGHT: u32 = 5;
/// The cells that `hard` wants to have to itself, whatever its rivals do.
const WARY_ROOM: u32 = 6;

pub struct Forager {
    skill: Skill,
    player: usize,
    rng: Rng,
    nerves: Nerves,
    chart: Chart,
    /// Where the apple is, and for how many moves it has been there.
    wait: (Option<Point>, u32),
    /// For how many of those moves `hard` keeps out of its rivals' way.
    patience: u32,
}

/// What a move is worth. An earlier field outweighs all later ones.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Rating {
    survives: bool,
    spares_poison: bool,
    room: u32,
    clear_of_heads: bool,
    room_despite_rivals: u32,
    moves_to_goal: Reverse<u32>,
    /// With no route to follow, it keeps to the sides and so wastes no room.
    open_sides: Reverse<usize>,
    whim: u32,
}

impl Forager {
    pub fn new(skill: Skill, player: usize, rng: Rng) -> Self {
        let (nerves, chart) = (Nerves::of(skill), Chart::default());
        Self { skill, player, rng, nerves, chart, wait: (None, 0), patience: 0 }
    }

    fn steer(&mut self, game: &SnakeGame, me: &Snake) -> Input {
        let board = game.board();
        self.wait.1 += 1;
        if self.wait.0 != game.apple() {
            (self.wait, self.patience) = ((game.apple(), 0), 40 + self.rng.below(40));
        }
        self.chart.survey(game, game.poison().filter(|_| !self.is_starving(game)));
        let horizon = if self.skill == Skill::Hard { NEVER } else { 1 };
        self.chart.watch(board, self.rivals(game).map(head_of), horizon);

        let goal = self.goal(game, me);
        let moves = head_of(me).onward(board);
        let ratings = moves.map(|step| self.rate(game, me, step, goal));
        let best = (0..moves.len()).rev().max_by_key(|&index| &ratings[index]).unwrap_or(0);
        let late = self.nerves.is_late(game.speed(), !ratings[0].survives, &mut self.rng);
        Input::toward(moves[if late { 0 } else { best }].heading)
    }

    fn rivals<'a>(&self, game: &'a SnakeGame) -> impl Iterator<Item = &'a Snake> + use<'a> {
        let (me, seats) = (self.player, game.snakes().iter().enumerate());
        seats.filter(move |(seat, snake)| *seat != me && snake.lives > 0).map(|(_, snake)| snake)
    }

    /// After this long without a safe way to the apple, it takes any way, so that games end.
    fn is_starving(&self, game: &SnakeGame) -> bool {
        self.wait.1 > 3 * game.board().tiles().len() as u32
    }

    fn goal(&mut self, game: &SnakeGame, me: &Snake) -> Option<Point> {
        let board = game.board();
        let apple = game.apple().filter(|_| self.nerves.notices(game.apple(), &mut self.rng))?;
        if let Some(bonus) = self.bonus_in_reach(game, me) {
            return Some(bonus);
        }
        let rival_time = self.chart.rival_time(board, apple);
        if self.skill != Skill::Hard || rival_time == NEVER || self.is_starving(game) {
            return Some(apple);
        }
        // A race that is lost is better spent getting between the winner and the next apple.
        let lost =
            self.chart.route(board, head_of(me), apple).is_none_or(|end| end.time > rival_time);
        let inward =
            Point::new((2 * apple.x + board.width()) / 4, (2 * apple.y + board.height()) / 4);
        Some(if lost && board.tile(inward) != Some(Tile::Wall) { inward } else { apple })
    }

    /// A match is won by apples alone, and `easy` has eyes for nothing else.
    fn bonus_in_reach(&mut self, game: &SnakeGame, me: &Snake) -> Option<Point> {
        let tempted = self.skill != Skill::Easy && game.rules().rounds_to_win == 0;
        let (at, left) = game.bonus().filter(|_| tempted)?;
        let moves = self.chart.route(game.board(), head_of(me), at)?.time;
        let first = moves < self.chart.rival_time(game.board(), at);
        (first && game.tick_length() * moves <= left).then_some(at)
    }

    fn rate(&mut self, game: &SnakeGame, me: &Snake, step: Visit, goal: Option<Point>) -> Rating {
        let board = game.board();
        let poisoned = game.poison() == Some(step.at) && !self.is_starving(game);
        let survives = poisoned || self.chart.is_open(board, step);
        let mut rating = Rating {
            survives,
            spares_poison: !poisoned,
            room: 0,
            clear_of_heads: true,
            room_despite_rivals: 0,
            moves_to_goal: Reverse(NEVER),
            open_sides: Reverse(0),
            whim: 0,
        };
        if !survives {
            return rating;
        }
        let growth = game.rules().growth.min(game.round.max_length - me.size());
        let enough = match self.skill {
            Skill::Easy => SHORT_SIGHT,
            Skill::Normal => me.size() + 2,
            Skill::Hard => 2 * (me.size() + growth) + 8,
        };
        // A move onto the apple holds the tail back.
        let held = if game.apple() == Some(step.at) { growth } else { 0 };
        let from = Visit { time: step.time.saturating_sub(held), ..step };
        rating.room = self.chart.room(board, from, enough, false);
        rating.clear_of_heads = self.chart.rival_time(board, step.at) > 1 || self.dares(game, me);
        if self.skill == Skill::Hard && self.wait.1 < self.patience {
            rating.room_despite_rivals = self.chart.room(board, step, WARY_ROOM, true);
        }

        let Some(goal) = goal else { return rating };
        let careful = self.skill == Skill::Hard && !self.is_starving(game);
        let end = self.chart.route(board, step, goal).filter(|_| {
            !careful || self.chart.room_after_route(board, me.size(), growth, enough) == enough
        });
        if let Some(end) = end {
            rating.moves_to_goal = Reverse(end.time);
            if self.is_starving(game) {
                rating.room = enough;
            }
        } else {
            let sides = step.onward(board).into_iter();
            let open_sides = sides.filter(|&side| self.chart.is_open(board, side)).count();
            // Now and then it breaks the pattern, or it could circle for ever.
            rating.open_sides = Reverse(if self.rng.odds(1, 8) { 0 } else { open_sides });
            rating.whim = self.rng.next_u32();
        }
        rating
    }

    /// Whether it takes a cell that a rival's head could enter too. If nobody ever did, two
    /// snakes could dance round one apple for good.
    fn dares(&mut self, game: &SnakeGame, me: &Snake) -> bool {
        match self.skill {
            Skill::Easy => self.rng.odds(1, 3),
            Skill::Normal => self.rng.odds(1, 12),
            Skill::Hard if self.rivals(game).all(|rival| rival.lives < me.lives) => true,
            Skill::Hard => self.wait.1 >= self.patience && self.rng.odds(1, 3),
        }
    }
}

fn head_of(snake: &Snake) -> Visit {
    Visit { at: snake.head(), heading: snake.heading, time: 0 }
}

impl Bot for Forager {
    fn input(&mut self, game: &dyn Game) -> Input {
        let game = game.downcast_ref::<SnakeGame>().filter(|game| game.status() == Status::Playing);
        let seat = game.and_then(|game| Some((game, game.snakes().get(self.player)?)));
        seat.filter(|(_, me)| me.lives > 0).map_or(Input::NONE, |(game, me)| self.steer(game, me))
    }
}
