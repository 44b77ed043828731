//! Tank War: one tank against wave after wave. Positions are the top-left corners of boxes.

mod battlefield;
mod bot;
mod campaign;
mod classic;
mod controls;
mod distance_field;
mod driving;
mod event;
mod foresight;
mod game_mode;
mod ignored;
mod learning;
mod levels;
mod modes;
mod pieces;
mod ricochet;
mod rules;
mod shooting;
mod stage;
mod standing;
mod state;
mod survival;
#[cfg(test)]
mod tests;
mod trophies;
mod versus;
#[cfg(feature = "view")]
mod view;
mod world;

pub use event::Event;
pub use foresight::Distances;
pub(crate) use modes::TANKS;
pub use pieces::{Blood, Explosion, Mine, Missile, Tank, Wall};
pub use ricochet::{Ricochet, RicochetRules};
pub use rules::Rules;
pub use stage::{Base, Crew, Gate, Kind, Power, PowerUp, Stage, TILE, Terrain, Tile};
pub use survival::{Gear, Offer, Survival, SurvivalRules, Upgrade};

use crate::entry;
use battlefield::{Battlefield, Features};
use coilfire_core::{
    ClearedLevel, Direction, Flow, Game, Input, Playable, Rect, Rng, Setback, Setup, SetupError,
    Standing, Status,
};
use educe::Educe;
use game_mode::GameMode;
use modes::AnyMode;
use std::{array, time::Duration};
use world::{MAX_PLAYERS, World};

/// A game of Tank War.
#[derive(Debug, Educe)]
#[educe(Clone)]
pub struct TankWar {
    world: World,
    mode: AnyMode,
    /// The inputs of a tick that stopped at a round's end, for the rest of that tick.
    deferred_inputs: Option<[Input; MAX_PLAYERS]>,
}

impl TankWar {
    /// Starts a game of `tanks`.
    pub fn new(setup: &Setup) -> Result<Self, SetupError> {
        let entry = entry::pick("game", &setup.game, [&TANKS].into_iter(), |game| game.id)?;
        let mode = entry.mode(&setup.mode)?;
        let (mode, rules) = AnyMode::new(mode, setup)?;
        let mut game = Self { world: World::new(rules), mode, deferred_inputs: None };
        game.restart(setup.seed);
        Ok(game)
    }

    /// The level, in a mode that is played on tiles.
    pub fn stage(&self) -> Option<&Stage> {
        self.features().stage
    }

    /// What the mode `ricochet` adds.
    pub fn ricochet(&self) -> Option<&Ricochet> {
        if let AnyMode::Ricochet(ricochet) = &self.mode { Some(ricochet) } else { None }
    }

    /// What the modes `survival` and `daily` add.
    pub fn survival(&self) -> Option<&Survival> {
        if let AnyMode::Survival(survival) = &self.mode { Some(survival) } else { None }
    }

    /// The mines on the field.
    pub fn mines(&self) -> &[Mine] {
        &self.world.mines
    }

    /// The box that a tank fills.
    #[inline]
    pub fn hull(&self, tank: &Tank) -> Rect {
        self.world.hull(tank)
    }

    /// The HP that a tank began with.
    pub fn full_hp(&self, tank: &Tank) -> u32 {
        tank.full_hp
    }

    /// The rules in force. On a level, `width` and `height` are the level's.
    pub fn rules(&self) -> &Rules {
        &self.world.rules
    }

    /// The walls.
    pub fn walls(&self) -> &[Wall] {
        self.features().walls
    }

    /// Every tank: the players' first, then the enemies.
    pub fn tanks(&self) -> &[Tank] {
        &self.world.tanks
    }

    /// The first player's tank. A player's wreck stays on the field, with 0 HP, and blocks nothing.
    pub fn player(&self) -> &Tank {
        &self.world.tanks[0]
    }

    /// The enemies that are left.
    pub fn enemies(&self) -> &[Tank] {
        self.world.enemies()
    }

    /// The enemies on the field and in reserve.
    pub fn enemies_left(&self) -> u32 {
        self.world.enemies_left(self.features().gates)
    }

    /// The missiles in flight.
    pub fn missiles(&self) -> &[Missile] {
        &self.world.missiles
    }

    /// The explosions that are playing.
    pub fn explosions(&self) -> &[Explosion] {
        &self.world.explosions
    }

    /// The blood pickup, if it is on the field.
    pub fn blood(&self) -> Option<&Blood> {
        self.features().blood
    }

    /// The number of the latest wave, from 1.
    pub fn wave(&self) -> u32 {
        self.world.wave
    }

    /// Enemies killed so far.
    pub fn kills(&self) -> u32 {
        self.world.kills
    }

    /// What happened in the last tick.
    pub fn events(&self) -> &[Event] {
        &self.world.events
    }

    /// A copy with other random numbers, to look ahead in.
    pub fn forked(&self, seed: u64) -> Self {
        let mut fork = self.clone();
        fork.world.rng = Rng::new(seed);
        fork.mode.get_mut().reseed(seed);
        fork
    }

    fn features(&self) -> Features<'_> {
        self.mode.get().field().features()
    }

    fn is_versus(&self) -> bool {
        self.mode.get().is_versus()
    }
}

impl Game for TankWar {
    fn tick(&mut self, inputs: &[Input]) {
        if self.step(inputs) == Flow::RoundOver {
            self.start_next_round();
        }
    }

    fn tick_length(&self) -> Duration {
        Duration::from_millis(self.rules().tick_ms.into())
    }

    fn ticks(&self) -> u64 {
        self.world.ticks
    }

    fn time(&self) -> Duration {
        Duration::from_millis(self.ticks() * u64::from(self.rules().tick_ms))
    }

    fn status(&self) -> Status {
        self.world.status
    }

    fn players(&self) -> usize {
        self.world.seats()
    }

    fn score(&self, player: usize) -> u32 {
        self.world.scores.get(player).copied().unwrap_or(0)
    }

    fn winner(&self) -> Option<usize> {
        let decided = self.status() == if self.is_versus() { Status::Over } else { Status::Won };
        // A lone player wins with a score above 0.
        world::leader(&self.world.scores).filter(|_| decided)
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

impl Playable for TankWar {
    fn new(setup: &Setup) -> Result<Self, SetupError> {
        Self::new(setup)
    }

    fn restart(&mut self, seed: u64) {
        self.deferred_inputs = None;
        self.world.reset(seed);
        self.mode.get_mut().start(&mut self.world);
        self.world.events.clear();
    }

    fn step(&mut self, inputs: &[Input]) -> Flow {
        if self.status() != Status::Playing {
            return Flow::Continue;
        }
        self.world.events.clear();
        self.world.ticks += 1;
        let inputs = array::from_fn(|seat| inputs.get(seat).copied().unwrap_or_default());
        let mode = self.mode.get_mut();
        if mode.is_round_over(&self.world) {
            self.deferred_inputs = Some(inputs);
            return Flow::RoundOver;
        }
        mode.tick(&mut self.world, inputs);
        Flow::Continue
    }

    fn start_next_round(&mut self) {
        if let Some(inputs) = self.deferred_inputs.take() {
            self.mode.get_mut().tick(&mut self.world, inputs);
        }
    }

    fn cleared_level(&self) -> Option<ClearedLevel> {
        self.events().iter().find(|event| matches!(event, Event::LevelCleared { .. }))?;
        let stage = self.stage()?;
        let time = self.tick_length() * stage.ticks;
        Some(ClearedLevel { level: stage.level, score: stage.kills, time })
    }

    fn was_decisive(&self) -> bool {
        self.events().iter().any(|event| match *event {
            Event::Hit { tank, hp: 0, .. } => tank < self.rules().players,
            Event::LevelCleared { .. } | Event::RoundOver { .. } | Event::WaveCleared { .. } => {
                true
            }
            _ => false,
        })
    }

    fn is_out(&self, player: usize) -> bool {
        // Nobody skips the deciding shot by chance.
        let is_replay = self.ricochet().is_some_and(|it| it.stage.ends_in.is_some());
        !is_replay && self.features().crews.get(player).is_some_and(|crew| crew.lives == 0)
    }

    fn heading(&self, player: usize) -> Option<Direction> {
        self.world.players().get(player).map(|tank| tank.heading)
    }

    fn can_fire(&self, player: usize) -> bool {
        // A press at a round's start is spent at once, or it would fire when the gun is loaded.
        let is_early = self.ricochet().is_some_and(Ricochet::is_before_first_shot);
        self.world.players().get(player).is_some_and(|tank| tank.reload == 0 || is_early)
    }

    fn can_super_fire(&self, player: usize) -> bool {
        self.world.players().get(player).is_some_and(|tank| tank.super_reload == 0)
    }

    fn has_rivals(&self) -> bool {
        self.is_versus()
    }

    fn standing(&self, player: usize) -> Standing {
        standing::standing(self, player)
    }

    fn setback(&self, player: usize) -> Option<Setback> {
        standing::setback(self, player)
    }
}
