//! Tank War: one tank against wave after wave. Positions are the top-left corners of boxes.

mod blood;
mod bot;
mod driving;
mod event;
mod modes;
mod pieces;
mod rules;
mod shooting;
mod state;
#[cfg(test)]
mod tests;
mod tick;
mod view;
mod waves;

pub use event::Event;
pub(crate) use modes::TANKS;
pub use pieces::{Blood, Explosion, Missile, Tank, Wall};
pub use rules::Rules;

use crate::catalogue;
use coilfire_core::{Direction, Game, Input, Rng, Setup, SetupError, Status};
use std::time::Duration;

/// A game of Tank War.
#[derive(Clone, Debug)]
pub struct TankWar {
    rules: Rules,
    walls: Vec<Wall>,
    /// The player's tank first, then the enemies.
    tanks: Vec<Tank>,
    missiles: Vec<Missile>,
    explosions: Vec<Explosion>,
    blood: Option<Blood>,
    wave: u32,
    /// Ticks that the field has been clear of enemies.
    calm_ticks: u32,
    kills: u32,
    camel_has_called: bool,
    next_id: u32,
    rng: Rng,
    ticks: u64,
    events: Vec<Event>,
}

impl TankWar {
    /// Starts a game of `tanks`.
    pub fn new(setup: &Setup) -> Result<Self, SetupError> {
        let game = catalogue::pick("game", &setup.game, [&TANKS].into_iter(), |game| game.id)?;
        let rules: Rules = game.mode(&setup.mode)?.rules_for(setup)?;
        rules.check()?;
        let mut war = Self {
            walls: rules.walls.iter().map(|&area| Wall { area }).collect(),
            tanks: vec![Tank::new(0, Some(0), rules.start, Direction::Down, rules.player_hp)],
            missiles: Vec::new(),
            explosions: Vec::new(),
            blood: Some(Blood { at: rules.blood_home, jumps_in: rules.blood_jump_ticks }),
            wave: 0,
            calm_ticks: 0,
            kills: 0,
            camel_has_called: false,
            next_id: 1,
            rng: Rng::new(setup.seed),
            ticks: 0,
            events: Vec::new(),
            rules,
        };
        war.send_wave();
        war.events.clear();
        Ok(war)
    }

    /// The rules in force.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The walls.
    pub fn walls(&self) -> &[Wall] {
        &self.walls
    }

    /// Every tank: the player's first, then the enemies.
    pub fn tanks(&self) -> &[Tank] {
        &self.tanks
    }

    /// The player's tank. It stays on the field, with 0 HP, when the game is over.
    pub fn player(&self) -> &Tank {
        &self.tanks[0]
    }

    /// The enemies that are left.
    pub fn enemies(&self) -> &[Tank] {
        &self.tanks[1..]
    }

    /// The missiles in flight.
    pub fn missiles(&self) -> &[Missile] {
        &self.missiles
    }

    /// The explosions that are playing.
    pub fn explosions(&self) -> &[Explosion] {
        &self.explosions
    }

    /// The blood pickup, if it is on the field.
    pub fn blood(&self) -> Option<&Blood> {
        self.blood.as_ref()
    }

    /// The number of the latest wave, from 1.
    pub fn wave(&self) -> u32 {
        self.wave
    }

    /// Enemies killed so far.
    pub fn kills(&self) -> u32 {
        self.kills
    }

    /// What happened in the last tick.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// A copy with other random numbers, to look ahead in.
    pub fn forked(&self, seed: u64) -> Self {
        Self { rng: Rng::new(seed), ..self.clone() }
    }

    fn new_id(&mut self) -> u32 {
        self.next_id += 1;
        self.next_id - 1
    }
}

impl Game for TankWar {
    fn tick(&mut self, inputs: &[Input]) {
        if self.status() == Status::Playing {
            self.play(inputs.first().copied().unwrap_or_default());
        }
    }

    fn tick_length(&self) -> Duration {
        Duration::from_millis(self.rules.tick_ms.into())
    }

    fn ticks(&self) -> u64 {
        self.ticks
    }

    fn time(&self) -> Duration {
        Duration::from_millis(self.ticks * u64::from(self.rules.tick_ms))
    }

    fn status(&self) -> Status {
        if self.player().hp > 0 { Status::Playing } else { Status::Over }
    }

    fn players(&self) -> usize {
        1
    }

    fn score(&self, player: usize) -> u32 {
        if player == 0 { self.kills } else { 0 }
    }

    fn winner(&self) -> Option<usize> {
        None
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
