//! Power-ups: when they land, and what they do.

use super::{Stage, TILE};
use crate::tanks::{Battlefield, Event, World};
use coilfire_core::{Point, Rect, Rng};
use serde::Serialize;

/// Tries at a landing place before a power-up is given up.
const MAX_ATTEMPTS: u32 = 32;
const CHARGES_PER_POWER_UP: u32 = 3;
const MAX_CHARGES: u32 = 99;

/// What a power-up does for the player who takes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Power {
    /// Full HP.
    Repair,
    /// Three more super-fire shots.
    Charges,
    /// No harm, for a while.
    Shield,
    /// Reloading takes half as long, for a while.
    Rapid,
    /// The enemies stand still, for a while.
    Freeze,
    /// Every enemy on the field takes a hit.
    Bomb,
}

impl Power {
    pub(crate) const ALL: [Self; 6] =
        [Self::Repair, Self::Charges, Self::Shield, Self::Rapid, Self::Freeze, Self::Bomb];

    /// Its name in level files and in JSON.
    pub const fn name(self) -> &'static str {
        ["repair", "charges", "shield", "rapid", "freeze", "bomb"][self as usize]
    }
}

/// A power-up on the field, two tiles square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct PowerUp {
    /// What it does.
    pub kind: Power,
    /// Its top-left corner.
    pub at: Point,
    /// Ticks until it is gone.
    pub ticks_left: u32,
}

impl Stage {
    /// Counts down the powers in force, and those that lie on the field.
    pub(crate) fn age_power_ups(&mut self, world: &mut World) {
        self.frozen = self.frozen.saturating_sub(1);
        for crew in &mut self.crews {
            crew.rapid = crew.rapid.saturating_sub(1);
        }
        for tank in &mut world.tanks {
            tank.shield = tank.shield.saturating_sub(1);
        }
        self.power_ups.retain_mut(|power_up| {
            power_up.ticks_left -= 1;
            power_up.ticks_left > 0
        });
    }

    pub(crate) fn collect_power_ups(&mut self, world: &mut World) {
        for seat in world.seats_in_turn() {
            let tank = &world.tanks[seat];
            if let Some(index) = self.power_up_in(world.hull(tank)).filter(|_| tank.hp > 0) {
                let PowerUp { kind, at, .. } = self.power_ups.remove(index);
                world.events.push(Event::PowerUpTaken { tank: tank.id, power: kind, at });
                self.apply_power(world, seat, kind);
            }
        }
    }

    fn power_up_in(&self, area: Rect) -> Option<usize> {
        self.power_ups.iter().position(|item| Rect::square(item.at, 2 * TILE).overlaps(area))
    }

    fn apply_power(&mut self, world: &mut World, seat: usize, power: Power) {
        let (tank, crew) = (&mut world.tanks[seat], &mut self.crews[seat]);
        match power {
            Power::Repair => tank.hp = tank.full_hp,
            Power::Charges => crew.charges = (crew.charges + CHARGES_PER_POWER_UP).min(MAX_CHARGES),
            Power::Shield => tank.shield = self.rules.shield_ticks,
            Power::Rapid => crew.rapid = self.rules.rapid_ticks,
            Power::Freeze => self.frozen = self.rules.freeze_ticks,
            Power::Bomb => {
                for enemy in (world.seats()..world.tanks.len()).rev() {
                    world.hit(self, enemy, seat as u32, self.rules.player_damage);
                }
            }
        }
    }

    /// Puts one of the level's power-ups in the open, where a player can get to it.
    pub(crate) fn spawn_power_up(&mut self, world: &mut World) {
        if self.layout.powers.is_empty() || self.layout.spots.is_empty() {
            return;
        }
        let kind = choose(&mut world.rng, &self.layout.powers);
        for _ in 0..MAX_ATTEMPTS {
            let (cell, _) = choose(&mut world.rng, &self.layout.spots);
            let (at, area) = (cell * TILE, Rect::square(cell * TILE, 2 * TILE));
            if !self.blocks_tank(area) && self.power_up_in(area).is_none() {
                self.power_ups.push(PowerUp { kind, at, ticks_left: self.rules.power_up_ticks });
                world.events.push(Event::PowerUpLanded { power: kind, at });
                return;
            }
        }
    }
}

fn choose<T: Copy>(rng: &mut Rng, items: &[T]) -> T {
    items[rng.below(items.len() as u32) as usize]
}
