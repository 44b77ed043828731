//! What every mode has: tanks, missiles and scores, and the players' part of a tick.

use super::{Battlefield, Event, Explosion, Gate, Mine, Missile, Rules, Tank};
use coilfire_core::{Direction, Input, Rect, Rng, Status};
use educe::Educe;
use std::sync::Arc;

pub const MAX_PLAYERS: usize = 4;

#[derive(Debug, Educe)]
#[educe(Clone)]
pub struct World {
    pub rules: Arc<Rules>,
    /// The players' tanks first, then the enemies. A player's seat is also its tank's id.
    pub tanks: Vec<Tank>,
    pub missiles: Vec<Missile>,
    pub mines: Vec<Mine>,
    pub explosions: Vec<Explosion>,
    pub events: Vec<Event>,
    /// Whether a player's missiles are aimed at the other players, and not at the enemies.
    pub friendly_fire: bool,
    pub status: Status,
    pub wave: u32,
    pub kills: u32,
    /// Each player's kills, rounds or points.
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
            mines: Vec::new(),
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
        tank.hull(&self.rules)
    }

    /// A quick test that rules most tanks out. Any that overlaps `area` passes it, even a boss.
    #[inline]
    pub fn nearness_test(&self, area: Rect) -> impl Fn(&Tank) -> bool + use<> {
        let largest = 2 * self.rules.tank_size;
        let (left, top) = (area.x - largest, area.y - largest);
        let span = (largest + area.w.max(area.h)) as u32;
        // As unsigned numbers, offsets below 0 are very large.
        move |tank| ((tank.at.x - left) as u32).max((tank.at.y - top) as u32) < span
    }

    #[inline]
    pub fn seats(&self) -> usize {
        self.rules.players as usize
    }

    /// The players take turns to go first, so that none wins every race.
    pub fn seats_in_turn(&self) -> impl Iterator<Item = usize> + use<> {
        let first = if self.seats() == 1 { 0 } else { (self.ticks % self.seats() as u64) as usize };
        (first..self.seats()).chain(0..first)
    }

    pub fn scores(&self) -> &[u32] {
        &self.scores[..self.seats()]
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

    pub fn age_explosions(&mut self) {
        self.explosions.retain_mut(|explosion| {
            explosion.frame += 1;
            explosion.frame < self.rules.explosion_frames
        });
    }

    /// How a tick begins, unless a mode has guns of its own: the players drive and fire.
    pub fn begin_tick(&mut self, field: &mut impl Battlefield, inputs: [Input; MAX_PLAYERS]) {
        self.age_explosions();
        for seat in self.seats_in_turn() {
            if self.tanks[seat].hp > 0 {
                self.update_player(field, seat, inputs[seat]);
            }
        }
    }

    pub fn steer(&mut self, field: &impl Battlefield, seat: usize, heading: Option<Direction>) {
        self.tanks[seat].heading = heading.unwrap_or(self.tanks[seat].heading);
        field.move_tank(self, seat, heading, self.rules.tank_speed);
    }

    fn update_player(&mut self, field: &mut impl Battlefield, seat: usize, input: Input) {
        self.steer(field, seat, input.heading);
        if input.fire && self.tanks[seat].reload == 0 {
            self.tanks[seat].reload = field.reload_ticks(&self.rules, seat);
            self.fire(seat);
        }
        if input.super_fire && self.tanks[seat].super_reload == 0 && field.spend_charge(seat) {
            self.tanks[seat].super_reload = self.rules.super_reload_ticks;
            self.fire_volley(seat, Direction::Up, 8);
        }
        self.tanks[seat].cool_guns();
    }
}

/// The seat with the highest value; none for a tie.
pub fn leader(values: &[u32]) -> Option<usize> {
    let best = values.iter().max()?;
    let mut leaders = (0..values.len()).filter(|&seat| values[seat] == *best);
    leaders.next().filter(|_| leaders.next().is_none())
}
