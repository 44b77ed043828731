//! Tank War: one tank against wave after wave. Positions are the top-left corners of boxes.

mod blood;
mod bot;
mod controls;
mod driving;
mod event;
mod levels;
mod modes;
mod pieces;
mod rules;
mod shooting;
mod stage;
mod state;
#[cfg(test)]
mod tests;
mod tick;
#[cfg(feature = "view")]
mod view;
mod waves;
mod ways;

pub use event::Event;
pub(crate) use modes::TANKS;
pub use pieces::{Blood, Explosion, Missile, Tank, Wall};
pub use rules::Rules;
pub use stage::{Base, Crew, Gate, Kind, Power, PowerUp, Stage, TILE, Terrain, Tile};

use crate::entry;
use coilfire_core::{
    ClearedLevel, Direction, Flow, Game, Input, Playable, Rect, Rng, Setup, SetupError, Status,
};
use std::time::Duration;

/// A game of Tank War.
#[derive(Clone, Debug)]
pub struct TankWar {
    rules: Rules,
    walls: Vec<Wall>,
    /// The players' tanks first, then the enemies. A player's seat is also its tank's id.
    tanks: Vec<Tank>,
    missiles: Vec<Missile>,
    explosions: Vec<Explosion>,
    blood: Option<Blood>,
    wave: u32,
    /// Ticks that the field has been clear of enemies.
    calm_ticks: u32,
    kills: u32,
    /// Each player's kills or, in versus, rounds.
    scores: [u32; 2],
    /// None on the classic field.
    stage: Option<Box<Stage>>,
    camel_has_called: bool,
    next_id: u32,
    rng: Rng,
    ticks: u64,
    events: Vec<Event>,
    /// The keys of a tick that stopped at a round's end, for the rest of that tick.
    deferred_inputs: Option<[Input; 2]>,
}

impl TankWar {
    /// Starts a game of `tanks`.
    pub fn new(setup: &Setup) -> Result<Self, SetupError> {
        let game = entry::pick("game", &setup.game, [&TANKS].into_iter(), |game| game.id)?;
        let mode = game.mode(&setup.mode)?;
        let rules: Rules = mode.rules_for(setup)?;
        rules.check(mode)?;
        let mut war = Self {
            walls: Vec::new(),
            tanks: Vec::new(),
            missiles: Vec::new(),
            explosions: Vec::new(),
            blood: None,
            wave: 0,
            calm_ticks: 0,
            kills: 0,
            scores: [0; 2],
            stage: None,
            camel_has_called: false,
            next_id: rules.players,
            rng: Rng::new(setup.seed),
            ticks: 0,
            events: Vec::new(),
            deferred_inputs: None,
            rules,
        };
        if mode.levels.is_empty() {
            war.lay_classic_field();
        } else {
            war.begin_course(mode, setup)?;
        }
        war.events.clear();
        Ok(war)
    }

    fn lay_classic_field(&mut self) {
        let rules = &self.rules;
        self.walls = rules.walls.iter().map(|&area| Wall { area }).collect();
        self.blood = Some(Blood { at: rules.blood_home, jumps_in: rules.blood_jump_ticks });
        for (seat, at) in rules.starts().enumerate() {
            let heading = [Direction::Down, Direction::Up][seat];
            self.tanks.push(Tank::new(seat as u32, Some(seat), at, heading, rules.player_hp));
        }
        self.send_wave();
    }

    /// The level, in a mode that is played on tiles.
    pub fn stage(&self) -> Option<&Stage> {
        self.stage.as_deref()
    }

    /// The box that a tank fills.
    #[inline]
    pub fn hull(&self, tank: &Tank) -> Rect {
        Rect::square(tank.at, self.rules.tank_size << u8::from(tank.kind == Some(Kind::Boss)))
    }

    /// The rules in force. On a level, `width` and `height` are the level's.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The walls.
    pub fn walls(&self) -> &[Wall] {
        &self.walls
    }

    /// Every tank: the players' first, then the enemies.
    pub fn tanks(&self) -> &[Tank] {
        &self.tanks
    }

    /// The first player's tank. A player's wreck stays on the field, with 0 HP, and blocks nothing.
    pub fn player(&self) -> &Tank {
        &self.tanks[0]
    }

    /// The enemies that are left.
    pub fn enemies(&self) -> &[Tank] {
        &self.tanks[self.seats()..]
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

    #[inline]
    fn seats(&self) -> usize {
        self.rules.players as usize
    }

    /// Two players take turns to go first, so that neither wins every race.
    #[inline]
    fn seats_in_turn(&self) -> impl Iterator<Item = usize> + use<> {
        let swap = usize::from(self.seats() == 2 && self.ticks % 2 == 1);
        (0..self.seats()).map(move |seat| seat ^ swap)
    }

    #[inline]
    fn living_players(&self) -> impl Iterator<Item = &Tank> + Clone {
        self.tanks[..self.seats()].iter().filter(|tank| tank.hp > 0)
    }

    #[inline]
    fn is_classic(&self) -> bool {
        self.seats() == 1 && self.stage.is_none()
    }

    /// Whether the players can harm each other: in versus, until the round is decided.
    fn is_duel_on(&self) -> bool {
        self.stage.as_ref().is_some_and(|stage| stage.plan.versus && stage.ends_in.is_none())
    }

    fn is_versus(&self) -> bool {
        self.stage.as_ref().is_some_and(|stage| stage.plan.versus)
    }

    fn is_round_over(&self) -> bool {
        self.deferred_inputs.is_some()
    }

    fn new_id(&mut self) -> u32 {
        self.next_id += 1;
        self.next_id - 1
    }
}

impl Game for TankWar {
    fn tick(&mut self, inputs: &[Input]) {
        if self.step(inputs) == Flow::RoundOver {
            self.start_next_round();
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
        match &self.stage {
            Some(stage) => stage.status,
            None if self.living_players().next().is_some() => Status::Playing,
            None => Status::Over,
        }
    }

    fn players(&self) -> usize {
        self.seats()
    }

    fn score(&self, player: usize) -> u32 {
        self.scores.get(player).copied().unwrap_or(0)
    }

    fn winner(&self) -> Option<usize> {
        let [one, two] = self.scores;
        let decided = self.status() == if self.is_versus() { Status::Over } else { Status::Won };
        (decided && one != two).then_some(usize::from(two > one))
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
        self.tanks.clear();
        self.missiles.clear();
        self.explosions.clear();
        self.kills = 0;
        self.scores = [0; 2];
        self.camel_has_called = false;
        self.next_id = self.rules.players;
        self.rng = Rng::new(seed);
        self.ticks = 0;
        self.deferred_inputs = None;
        if let Some(stage) = self.stage.take() {
            self.begin_stage(stage.plan.levels, self.rules.first_level, stage.plan.versus);
        } else {
            self.wave = 0;
            self.lay_classic_field();
        }
        self.events.clear();
    }

    fn step(&mut self, inputs: &[Input]) -> Flow {
        if self.status() != Status::Playing {
            return Flow::Continue;
        }
        self.events.clear();
        self.ticks += 1;
        if self.stage().is_some_and(|it| it.ends_in == Some(0) && self.next_level(it).is_some()) {
            self.deferred_inputs =
                Some([0, 1].map(|seat| inputs.get(seat).copied().unwrap_or_default()));
            return Flow::RoundOver;
        }
        self.play(inputs);
        Flow::Continue
    }

    fn start_next_round(&mut self) {
        if let Some(inputs) = self.deferred_inputs.take() {
            self.play(&inputs);
        }
    }

    fn cleared_level(&self) -> Option<ClearedLevel> {
        let is_clearing = |event: &Event| matches!(event, Event::LevelCleared { .. });
        let stage = self.stage().filter(|_| self.events.iter().any(is_clearing))?;
        let time = self.tick_length() * stage.ticks;
        Some(ClearedLevel { level: stage.level, score: stage.kills, time })
    }

    fn heading(&self, player: usize) -> Option<Direction> {
        Some(self.tanks[..self.seats()].get(player)?.heading)
    }

    fn can_fire(&self, player: usize) -> bool {
        self.tanks[player.min(self.seats() - 1)].reload == 0
    }

    fn can_super_fire(&self, player: usize) -> bool {
        self.tanks[player.min(self.seats() - 1)].super_reload == 0
    }
}
