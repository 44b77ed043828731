//! Plays one episode after another. It touches no Python object, so it needs no GIL.

use crate::{ResetNeeded, camera::Camera, config::Config, value_error};
use coilfire_core::{Input, MAX_SEATS, Status};
use coilfire_games::{Bot, Catalogue, learning::Learnable};
use coilfire_replay::{pack_input, unpack_input};
use coilfire_session::Session;
use pyo3::{PyResult, Python};
use serde::{Deserialize, Serialize};
use std::{array, mem, sync::Arc};

pub type Inputs = [Input; MAX_SEATS];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    NotStarted,
    Playing,
    Terminated,
    Truncated,
}

/// An episode: its seed, and a byte for each seat in each tick.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Log {
    pub seed: u64,
    keys: Vec<u8>,
}

impl Log {
    /// The inputs of each tick after the first `skipped`.
    pub fn ticks(&self, players: usize, skipped: u64) -> impl Iterator<Item = Inputs> {
        let unpack =
            |keys: &[u8]| array::from_fn(|seat| unpack_input(*keys.get(seat).unwrap_or(&0)));
        self.keys.chunks(players).skip(skipped as usize).map(unpack)
    }
}

/// All that it takes to come to the same point again, by playing.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct History {
    /// What the next episode's seed is made from. None before the first.
    counter: Option<u64>,
    current: Log,
    previous: Log,
}

pub struct Runner {
    pub config: Arc<Config>,
    pub game: Box<dyn Learnable>,
    pub phase: Phase,
    pub history: History,
    bots: Vec<Box<dyn Bot>>,
    /// As each agent's last reward saw them.
    pub scores: [u32; MAX_SEATS],
    /// Made at an episode's first picture.
    camera: Option<Box<Camera>>,
}

impl Clone for Runner {
    fn clone(&self) -> Self {
        let copy = |bot: &dyn Bot| bot.boxed_clone().expect("a built-in player has copies");
        Self {
            config: self.config.clone(),
            game: self.game.boxed_clone(),
            phase: self.phase,
            history: self.history.clone(),
            bots: self.bots.iter().map(|bot| copy(&**bot)).collect(),
            scores: self.scores,
            camera: self.camera.clone(),
        }
    }
}

impl Runner {
    pub fn new(config: Config, game: Box<dyn Learnable>) -> Self {
        Self {
            config: Arc::new(config),
            game,
            phase: Phase::NotStarted,
            history: History::default(),
            bots: Vec::new(),
            scores: [0; MAX_SEATS],
            camera: None,
        }
    }

    /// Starts the game of `seed`, which also decides the episodes that follow with no seed.
    pub fn reset(&mut self, seed: Option<u64>) {
        let history = &mut self.history;
        let mut counter = seed.or(history.counter).unwrap_or_else(random_seed);
        let seed = seed.unwrap_or_else(|| next_seed(&mut counter));
        history.counter = Some(counter);
        if !history.current.keys.is_empty() {
            mem::swap(&mut history.current, &mut history.previous);
            history.current.keys.clear();
        }
        history.current.seed = seed;

        self.game.restart(seed);
        let Config { entry, bots, .. } = &*self.config;
        self.bots.clear();
        self.bots.extend(bots.iter().map(|&(seat, skill)| entry.bot(skill, seat, seed)));
        self.scores = [0; MAX_SEATS];
        self.camera = None;
        self.phase = Phase::Playing;
    }

    /// Plays a tick. `inputs` has the agents', and gets the built-in players'.
    pub fn tick(&mut self, inputs: &mut Inputs) {
        for (bot, &(seat, _)) in self.bots.iter_mut().zip(&self.config.bots) {
            inputs[seat] = bot.input(&*self.game);
        }
        self.play(&inputs[..self.config.options.seats.len()]);
    }

    /// The same for a game with one agent.
    #[inline(always)]
    pub fn tick_alone(&mut self, seat: usize, input: Input) {
        if self.bots.is_empty() {
            return self.play(&[input]);
        }
        let mut inputs = Inputs::default();
        inputs[seat] = input;
        self.tick(&mut inputs);
    }

    #[inline(always)]
    fn play(&mut self, inputs: &[Input]) {
        let config = &*self.config;
        let keys = &mut self.history.current.keys;
        for input in inputs {
            keys.push(pack_input(input));
        }
        self.game.tick(inputs);
        if self.game.status() != Status::Playing {
            self.phase = Phase::Terminated;
        } else if keys.len() as u64 >= config.options.max_ticks * inputs.len() as u64 {
            self.phase = Phase::Truncated;
        }
    }

    /// A seat's reward for the last tick. Call it once a tick.
    #[inline]
    pub fn take_reward(&mut self, seat: usize) -> f64 {
        let weights = &self.config.options.rewards;
        let score = self.game.score(seat);
        let points = i64::from(score) - i64::from(mem::replace(&mut self.scores[seat], score));
        let mut reward = self.game.event_reward(seat, weights) + weights.tick;
        if points != 0 {
            reward += points as f64 * weights.point;
        }
        if self.has_won(seat) {
            reward += weights.win;
        } else if self.phase == Phase::Terminated && self.game.winner().is_some() {
            reward += weights.loss;
        }
        reward
    }

    #[inline]
    pub fn has_won(&self, seat: usize) -> bool {
        self.phase == Phase::Terminated
            && (self.game.status() == Status::Won || self.game.winner() == Some(seat))
    }

    #[inline]
    pub fn observe(&mut self, seat: usize, bytes: &mut [u8]) {
        match self.config.output(bytes) {
            Some(output) => self.game.observe(seat, output),
            None => {
                let size = self.config.options.resolution;
                self.camera().draw(Some(seat), size, bytes);
            }
        }
    }

    /// The camera, once it has seen every tick so far.
    pub fn camera(&mut self) -> &Camera {
        let log = &self.history.current;
        let camera = self
            .camera
            .get_or_insert_with(|| Box::new(Camera::new(&self.config, &*self.game, log.seed)));
        camera.follow(log);
        camera
    }

    pub fn seed(&self) -> u64 {
        self.history.current.seed
    }

    pub fn check_started(&self) -> PyResult<()> {
        if self.phase == Phase::NotStarted {
            return Err(ResetNeeded::new_err("there is no game yet: call reset() first"));
        }
        Ok(())
    }

    /// The file of the episode that the latest step belongs to.
    pub fn replay(&self, name: &str) -> PyResult<Vec<u8>> {
        self.check_started()?;
        let History { current, previous, .. } = &self.history;
        let is_fresh = current.keys.is_empty() && !previous.keys.is_empty();
        let log = if is_fresh { previous } else { current };
        let setup = self.config.setup.clone().with_seed(log.seed);
        let mut session = Session::new(Catalogue::default(), setup, &[]).map_err(value_error)?;
        for inputs in log.ticks(self.game.players(), 0) {
            session.extend_log(&inputs);
            session.tick_from_log(&mut ());
        }
        let seats = self.config.options.seats.iter();
        let about = session.about_mut();
        about.bots =
            seats.clone().map(|bot| Some(bot.as_deref().unwrap_or("program").into())).collect();
        about.names = seats.map(|bot| Some(bot.as_deref().unwrap_or(name).into())).collect();
        session.recording().to_bytes().map_err(value_error)
    }

    /// Plays an episode again, so that the built-in players come to the same state too.
    pub fn resume(&mut self, py: Python, history: History) -> PyResult<()> {
        if history.counter.is_none() {
            return Ok(());
        }
        self.reset(Some(history.current.seed));
        for mut inputs in history.current.ticks(self.game.players(), 0) {
            self.tick(&mut inputs);
            py.check_signals()?;
        }
        self.scores = array::from_fn(|seat| self.game.score(seat));
        self.history.counter = history.counter;
        self.history.previous = history.previous;
        Ok(())
    }
}

/// From the system each time, so that forked workers do not share it.
fn random_seed() -> u64 {
    getrandom::u64().expect("the system has random numbers")
}

/// SplitMix64, cut to the 53 bits that every reader of JSON keeps.
fn next_seed(counter: &mut u64) -> u64 {
    *counter = counter.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let mixed = (*counter ^ (*counter >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    (mixed ^ (mixed >> 31)) >> 11
}
