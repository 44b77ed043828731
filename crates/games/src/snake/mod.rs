//! The engine of Snake and Snake Sprint. They differ only in their [`Rules`] and their view.

mod board;
mod body;
mod bot;
mod event;
mod food;
mod layout;
mod level;
mod levels;
mod modes;
mod party;
mod round;
mod rules;
mod scatter;
mod state;
#[cfg(test)]
mod tests;
mod tick;
mod view;

pub use board::{Board, Portal, Tile};
pub use body::Snake;
pub use event::{Event, Obstacle};
pub(crate) use modes::{SNAKE, SPRINT};
pub use rules::Rules;

use crate::catalogue;
use coilfire_core::{Game, Input, Point, Rng, Setup, SetupError, Status};
use food::Bonus;
use layout::Layout;
use round::Round;
use std::{sync::Arc, time::Duration};

/// A game of Snake or Snake Sprint.
#[derive(Clone, Debug)]
pub struct SnakeGame {
    rules: Rules,
    levels: Arc<[Layout]>,
    round: Round,
    /// How the round before this one ended, kept for views. It is no part of the state.
    last_round: Option<Arc<Round>>,
    rng: Rng,
    ticks: u64,
    time_ns: u64,
    status: Status,
    winner: Option<usize>,
    events: Vec<Event>,
}

impl SnakeGame {
    /// Starts a game of `snake` or `sprint`.
    pub fn new(setup: &Setup) -> Result<Self, SetupError> {
        let game = catalogue::pick("game", &setup.game, [&SNAKE, &SPRINT].into_iter(), |g| g.id)?;
        let mode = game.mode(&setup.mode)?;
        let rules: Rules = mode.rules_for(setup)?;
        rules.check()?;
        let levels = match &setup.levels[..] {
            [] => Layout::all(mode.levels, &rules, setup.seed)?,
            own => Layout::all(own, &rules, setup.seed)?,
        };
        let mut rng = Rng::new(setup.seed);
        let first = rules.first_level;
        let layout = levels.get(first as usize - 1).ok_or_else(|| {
            SetupError::Conflict(format!(
                "first_level is {first}, but the last is {}",
                levels.len()
            ))
        })?;
        let round = Round::first(first, layout, &mut rng);
        Ok(Self {
            rules: layout.rules.clone(),
            levels: levels.into(),
            round,
            last_round: None,
            rng,
            ticks: 0,
            time_ns: 0,
            status: Status::Playing,
            winner: None,
            events: Vec::new(),
        })
    }

    /// The rules in force, with what the level's own keys change.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The walls, and which cells the snakes cover.
    pub fn board(&self) -> &Board {
        &self.round.board
    }

    /// One snake a player.
    pub fn snakes(&self) -> &[Snake] {
        &self.round.snakes
    }

    /// Where the apple is; none while no cell is free.
    pub fn apple(&self) -> Option<Point> {
        self.round.apple
    }

    /// Where the poison is, if there is one.
    pub fn poison(&self) -> Option<Point> {
        self.round.poison
    }

    /// Where the bonus fruit is and how much longer it stays, if there is one.
    pub fn bonus(&self) -> Option<(Point, Duration)> {
        let left = |bonus: Bonus| Duration::from_nanos(bonus.expires_ns - self.round.clock_ns);
        self.round.bonus.map(|bonus| (bonus.at, left(bonus)))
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
        self.round.time_left(&self.rules)
    }

    /// What happened in the last tick.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// A copy with other random numbers, to look ahead in.
    pub fn forked(&self, seed: u64) -> Self {
        Self { rng: Rng::new(seed), ..self.clone() }
    }

    fn layout(&self, level: u32) -> &Layout {
        &self.levels[level as usize - 1]
    }
}

impl Game for SnakeGame {
    fn tick(&mut self, inputs: &[Input]) {
        if self.status == Status::Playing {
            self.play(inputs);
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
