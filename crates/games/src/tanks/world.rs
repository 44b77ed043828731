//! What every mode has: tanks, missiles and scores, and the players' part of a tick.

use super::{Battlefield, Event, Explosion, Gate, Kind, Missile, Rules, Tank};
use coilfire_core::{Direction, Input, Rect, Rng, Status};
use educe::Educe;
use std::sync::Arc;

pub const MAX_PLAYERS: usize = 2;

#[derive(Debug, Educe)]
#[educe(Clone)]
pub struct World {
    pub rules: Arc<Rules>,
    /// The players' tanks first, then the enemies. A player's seat is also its tank's id.
    pub tanks: Vec<Tank>,
    pub missiles: Vec<Missile>,
    pub explosions: Vec<Explosion>,
    pub events: Vec<Event>,
    /// Whether a player's missiles are aimed at the other players, and not at the enemies.
    pub friendly_fire: bool,
    pub status: Status,
    pub wave: u32,
    pub kills: u32,
    /// Each player's kills or, in versus, rounds.
    pub scores: [u32; MAX_PLAYERS],
    pub next_id: u32,
    pub rng: Rng,
    pub ticks: u64,
}

impl World {
    /// An empty world, which must be [`reset`](Self::reset) before play.
    pub fn new(rules: Arc<Rules>) -> Self {
        Self {
            rules,
            tanks: Vec::new(),
            missiles: Vec::new(),
            explosions: Vec::new(),
            events: Vec::new(),
            friendly_fire: false,
            status: Status::Playing,
            wave: 1,
            kills: 0,
            scores: [0; MAX_PLAYERS],
            next_id: 0,
            rng: Rng::new(0),
            ticks: 0,
        }
    }

    /// Empties the world for a new game, and keeps its memory.
    pub fn reset(&mut self, seed: u64) {
        self.clone_from(&Self::new(self.rules.clone()));
        self.next_id = self.rules.players;
        self.rng = Rng::new(seed);
    }

    #[inline]
    pub fn hull(&self, tank: &Tank) -> Rect {
        Rect::square(tank.at, self.rules.tank_size << u8::from(tank.kind == Some(Kind::Boss)))
    }

    #[inline]
    pub fn seats(&self) -> usize {
        self.rules.players as usize
    }

    /// Two players take turns to go first, so that neither wins every race.
    pub fn seats_in_turn(&self) -> impl Iterator<Item = usize> + use<> {
        let swap = usize::from(self.seats() == 2 && self.ticks % 2 == 1);
        (0..self.seats()).map(move |seat| seat ^ swap)
    }

    pub fn players(&self) -> &[Tank] {
        &self.tanks[..self.seats()]
    }

    pub fn living_players(&self) -> impl Iterator<Item = &Tank> {
        self.players().iter().filter(|tank| tank.hp > 0)
    }

    pub fn enemies(&self) -> &[Tank] {
        &self.tanks[self.seats()..]
    }

    pub fn enemies_left(&self, gates: &[Gate]) -> u32 {
        self.enemies().len() as u32 + gates.iter().map(|gate| gate.reserves).sum::<u32>()
    }

    pub fn new_id(&mut self) -> u32 {
        self.next_id += 1;
        self.next_id - 1
    }

    /// How many ticks an enemy keeps a new heading.
    pub fn random_turn_delay(&mut self) -> u32 {
        let Rules { enemy_turn_min_ticks: min, enemy_turn_max_ticks: max, .. } = *self.rules;
        min + self.rng.below(max - min + 1)
    }

    /// How every mode's tick begins: explosions age, and the players drive and fire.
    pub fn begin_tick(&mut self, field: &mut impl Battlefield, inputs: [Input; MAX_PLAYERS]) {
        self.explosions.retain_mut(|explosion| {
            explosion.frame += 1;
            explosion.frame < self.rules.explosion_frames
        });
        for seat in self.seats_in_turn() {
            if self.tanks[seat].hp > 0 {
                self.update_player(field, seat, inputs[seat]);
            }
        }
    }

    fn update_player(&mut self, field: &mut impl Battlefield, seat: usize, input: Input) {
        self.tanks[seat].heading = input.heading.unwrap_or(self.tanks[seat].heading);
        field.move_tank(self, seat, input.heading, self.rules.tank_speed);
        if input.fire && self.tanks[seat].reload == 0 {
            self.tanks[seat].reload = field.reload_ticks(&self.rules, seat);
            self.fire(seat);
        }
        if input.super_fire && self.tanks[seat].super_reload == 0 && field.spend_charge(seat) {
            self.tanks[seat].super_reload = self.rules.super_reload_ticks;
            self.fire_volley(seat, Direction::Up, 8);
        }
        let tank = &mut self.tanks[seat];
        tank.reload = tank.reload.saturating_sub(1);
        tank.super_reload = tank.super_reload.saturating_sub(1);
    }
}

/// The seat with the higher value; none for a tie.
pub fn leader([first, second]: [u32; MAX_PLAYERS]) -> Option<usize> {
    (first != second).then_some(usize::from(second > first))
}
