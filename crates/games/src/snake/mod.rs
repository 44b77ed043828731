//! The engine of Snake and Snake Sprint. They differ only in their [`Rules`] and their view.

mod board;
mod body;
mod bot;
mod brawl;
mod controls;
mod event;
mod food;
mod ignored;
mod layout;
mod learning;
mod level;
mod levels;
mod modes;
mod outcome;
mod reach;
mod round;
mod rules;
mod scatter;
mod standing;
mod state;
#[cfg(test)]
mod tests;
mod tick;
mod trophies;
#[cfg(feature = "view")]
mod view;

pub use board::{Board, Portal, Tile};
pub use body::Snake;
pub use brawl::{Brawl, BrawlRules, Food, FoodKind, Powers};
pub use event::{Event, Obstacle};
pub(crate) use modes::{SNAKE, SPRINT};
pub use reach::{Arrival, Reach};
pub use rules::Rules;

use crate::entry;
use coilfire_core::{
    ClearedLevel, Direction, Flow, Game, Input, Playable, Point, Rng, Setback, Setup, SetupError,
    Standing, Status,
};
use educe::Educe;
use layout::{Layout, Layouts};
use round::Round;
use std::{collections::VecDeque, mem, time::Duration};

/// A game of Snake or Snake Sprint.
#[derive(Debug, Educe)]
#[educe(Clone)]
pub struct SnakeGame {
    layouts: Layouts,
    /// A copy of the level's rules, since every tick reads them.
    rules: Rules,
    board: Board,
    snakes: Vec<Snake>,
    round: Round,
    /// The total score and the time when this level began.
    level_start: (u32, Duration),
    last_cleared: Option<ClearedLevel>,
    rng: Rng,
    ticks: u64,
    time_ns: u64,
    status: Status,
    winner: Option<usize>,
    events: Vec<Event>,
    brawl: Option<Box<Brawl>>,
}

impl SnakeGame {
    /// Starts a game of `snake` or `sprint`.
    pub fn new(setup: &Setup) -> Result<Self, SetupError> {
        let game = entry::pick("game", &setup.game, [&SNAKE, &SPRINT].into_iter(), |g| g.id)?;
        let mode = game.mode(&setup.mode)?;
        let (rules, brawl) = if mode.id == modes::BRAWL.id {
            mode.refuse_levels(setup)?;
            let own: BrawlRules = mode.rules_for(setup)?;
            (own.base()?, Some(Box::new(Brawl::new(own))))
        } else {
            (mode.rules_for::<Rules>(setup)?, None)
        };
        rules.check()?;
        let layouts = match &setup.levels[..] {
            [] => Layouts::new(mode.levels, &rules)?,
            own => Layouts::new(own, &rules)?,
        };
        let mut game = Self {
            board: layouts.get(rules.first_level).board.clone(),
            snakes: vec![Snake::new(rules.lives, VecDeque::new()); rules.players as usize],
            layouts,
            rules,
            round: Round::default(),
            level_start: (0, Duration::ZERO),
            last_cleared: None,
            rng: Rng::new(setup.seed),
            ticks: 0,
            time_ns: 0,
            status: Status::Playing,
            winner: None,
            events: Vec::new(),
            brawl,
        };
        game.restart(setup.seed);
        Ok(game)
    }

    /// The rules in force, with what the level's own keys change.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The walls, and which cells the snakes cover.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// One snake a player.
    pub fn snakes(&self) -> &[Snake] {
        &self.snakes
    }

    /// The food, the powers and the walls of the mode `brawl`.
    pub fn brawl(&self) -> Option<&Brawl> {
        self.brawl.as_deref()
    }

    /// Where the apple is, or one of a brawl's; none while no cell is free.
    pub fn apple(&self) -> Option<Point> {
        match &self.brawl {
            Some(brawl) => Some(brawl.food.iter().find(|food| food.kind == FoodKind::Apple)?.at),
            None => self.round.apple,
        }
    }

    /// Where the poison is, if there is one.
    pub fn poison(&self) -> Option<Point> {
        self.round.poison
    }

    /// Where the bonus fruit is and how much longer it stays, if there is one.
    pub fn bonus(&self) -> Option<(Point, Duration)> {
        let bonus = self.round.bonus?;
        Some((bonus.at, Duration::from_nanos(bonus.expires_ns - self.round.clock_ns)))
    }

    /// The level, from 1.
    pub fn level(&self) -> u32 {
        self.round.level
    }

    /// The speed of the next move, in cells a second.
    pub fn speed(&self) -> u32 {
        self.round.speed
    }

    /// What is left on the level's clock; none without a time limit.
    pub fn time_left(&self) -> Option<Duration> {
        let limit = Duration::from_secs(self.rules.level_seconds.into());
        (!limit.is_zero()).then(|| limit.saturating_sub(Duration::from_nanos(self.round.clock_ns)))
    }

    /// Whether `fire` would begin a boost of this player's snake. It never does outside `brawl`.
    pub fn can_boost(&self, player: usize) -> bool {
        let both = self.brawl().zip(self.snakes.get(player));
        both.is_some_and(|(brawl, snake)| brawl.can_boost(snake, player))
    }

    /// What happened in the last tick.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// A copy with other random numbers, to look ahead in.
    pub fn forked(&self, seed: u64) -> Self {
        Self { rng: Rng::new(seed), ..self.clone() }
    }

    fn layout(&self) -> &Layout {
        self.layouts.get(self.round.level)
    }

    /// Lends out the brawl, so that it can change the rest of the game.
    #[inline(never)]
    fn with_brawl(&mut self, work: impl FnOnce(&mut Brawl, &mut Self)) {
        if let Some(mut brawl) = self.brawl.take() {
            work(&mut brawl, self);
            self.brawl = Some(brawl);
        }
    }
}

impl Game for SnakeGame {
    fn tick(&mut self, inputs: &[Input]) {
        if self.step(inputs) == Flow::RoundOver {
            self.start_next_round();
        }
    }

    fn tick_length(&self) -> Duration {
        Duration::from_nanos(self.round.tick_ns)
    }

    fn ticks(&self) -> u64 {
        self.ticks
    }

    fn time(&self) -> Duration {
        Duration::from_nanos(self.time_ns)
    }

    fn status(&self) -> Status {
        self.status
    }

    fn players(&self) -> usize {
        self.snakes().len()
    }

    fn score(&self, player: usize) -> u32 {
        self.snakes().get(player).map_or(0, |snake| snake.score)
    }

    fn winner(&self) -> Option<usize> {
        self.winner
    }

    fn hash(&self) -> u64 {
        state::hash(self)
    }

    fn to_json(&self) -> String {
        state::json(self)
    }

    fn fork(&self, seed: u64) -> Box<dyn Game> {
        Box::new(self.forked(seed))
    }
}

impl Playable for SnakeGame {
    fn new(setup: &Setup) -> Result<Self, SetupError> {
        Self::new(setup)
    }

    fn restart(&mut self, seed: u64) {
        self.layouts.reseed(seed);
        self.level_start = (0, Duration::ZERO);
        self.last_cleared = None;
        self.rng = Rng::new(seed);
        self.ticks = 0;
        self.time_ns = 0;
        self.status = Status::Playing;
        self.winner = None;
        self.events.clear();
        for snake in &mut self.snakes {
            *snake = Snake::new(self.rules.lives, mem::take(&mut snake.body));
        }
        if self.brawl.is_some() {
            self.with_brawl(|brawl, game| brawl.start_round(game, 1));
        } else {
            self.load_level(self.rules.first_level);
        }
    }

    #[inline]
    fn step(&mut self, inputs: &[Input]) -> Flow {
        if self.status == Status::Playing && self.round.next_level.is_none() {
            self.update(inputs);
        }
        if self.round.next_level.is_some() { Flow::RoundOver } else { Flow::Continue }
    }

    fn start_next_round(&mut self) {
        let Some(level) = self.round.next_level else { return };
        if self.brawl.is_some() {
            self.with_brawl(|brawl, game| brawl.start_round(game, brawl.round + 1));
        } else {
            self.carry_over_snakes(level);
            self.load_level(level);
        }
        self.events.push(Event::Restart);
    }

    fn cleared_level(&self) -> Option<ClearedLevel> {
        let is_clearing = |event: &Event| matches!(event, Event::LevelCleared { .. });
        self.last_cleared.filter(|_| self.events.iter().any(is_clearing))
    }

    fn was_decisive(&self) -> bool {
        self.events.iter().any(|event| match event {
            Event::Crash { .. } => true,
            Event::Poison { .. } => self.rules.poison_lives > 0,
            _ => false,
        })
    }

    fn is_out(&self, player: usize) -> bool {
        self.snakes.get(player).is_some_and(|snake| snake.out)
    }

    fn heading(&self, player: usize) -> Option<Direction> {
        Some(self.snakes.get(player)?.heading)
    }

    fn can_fire(&self, _player: usize) -> bool {
        // A tap that cannot be paid for must not become a boost later.
        self.brawl.is_some()
    }

    fn can_super_fire(&self, _player: usize) -> bool {
        false
    }

    fn standing(&self, player: usize) -> Standing {
        standing::standing(self, player)
    }

    fn setback(&self, player: usize) -> Option<Setback> {
        standing::setback(self, player)
    }
}
