//! Power-ups: when they land, and what they do.

use super::{TILE, Tile};
use crate::tanks::{Event, TankWar};
use coilfire_core::{Point, Rect};
use serde::Serialize;

/// Draws for a landing place before a power-up is given up.
const DRAWS: u32 = 32;
const CHARGES_A_POWER_UP: u32 = 3;
const MOST_CHARGES: u32 = 99;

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
    pub(in crate::tanks) const ALL: [Self; 6] =
        [Self::Repair, Self::Charges, Self::Shield, Self::Rapid, Self::Freeze, Self::Bomb];

    /// Its name in level files and in JSON.
    pub const fn name(self) -> &'static str {
        ["repair", "charges", "shield", "rapid", "freeze", "bomb"][self as usize]
    }

    pub(super) fn needs_enemies(self) -> bool {
        matches!(self, Self::Freeze | Self::Bomb)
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

impl TankWar {
    pub(super) fn update_power_ups(&mut self) {
        let Some(stage) = &mut self.stage else { return };
        stage.frozen = stage.frozen.saturating_sub(1);
        stage.crews.iter_mut().for_each(|crew| crew.rapid = crew.rapid.saturating_sub(1));
        self.tanks.iter_mut().for_each(|tank| tank.shield = tank.shield.saturating_sub(1));
        stage.power_ups.retain_mut(|power_up| {
            power_up.ticks_left -= 1;
            power_up.ticks_left > 0
        });
        if stage.plan.versus && stage.power_ups.is_empty() && self.rng.odds(1, 100) {
            self.drop_power_up();
        }
        for seat in self.seats_in_turn() {
            let (tank, hull) = (self.tanks[seat], self.hull(&self.tanks[seat]));
            let Some(stage) = &mut self.stage else { return };
            let touched =
                |it: &PowerUp| tank.hp > 0 && Rect::square(it.at, 2 * TILE).overlaps(hull);
            if let Some(index) = stage.power_ups.iter().position(touched) {
                let PowerUp { kind, at, .. } = stage.power_ups.remove(index);
                self.events.push(Event::PowerUpTaken { tank: tank.id, power: kind, at });
                self.empower(seat, kind);
            }
        }
    }

    fn empower(&mut self, seat: usize, power: Power) {
        let Some(stage) = &mut self.stage else { return };
        let (tank, crew, rules) = (&mut self.tanks[seat], &mut stage.crews[seat], &self.rules);
        match power {
            Power::Repair => tank.hp = rules.player_hp,
            Power::Charges => crew.charges = (crew.charges + CHARGES_A_POWER_UP).min(MOST_CHARGES),
            Power::Shield => tank.shield = rules.shield_ticks,
            Power::Rapid => crew.rapid = rules.rapid_ticks,
            Power::Freeze => stage.frozen = rules.freeze_ticks,
            Power::Bomb => {
                for enemy in (self.seats()..self.tanks.len()).rev() {
                    self.hit(enemy, seat as u32, self.rules.player_damage);
                }
            }
        }
    }

    pub(in crate::tanks) fn reload_ticks(&self, seat: usize) -> u32 {
        let rapid = self.stage.as_ref().is_some_and(|stage| stage.crews[seat].rapid > 0);
        self.rules.reload_ticks.div_ceil(if rapid { 2 } else { 1 })
    }

    /// Whether a player may super-fire. On the classic field it is free.
    pub(in crate::tanks) fn spend_charge(&mut self, seat: usize) -> bool {
        let Some(stage) = &mut self.stage else { return true };
        let charges = &mut stage.crews[seat].charges;
        charges.checked_sub(1).map(|left| *charges = left).is_some()
    }

    /// Counts a kill. Every few bring a power-up.
    pub(in crate::tanks) fn reward_kill(&mut self) {
        let Some(stage) = &mut self.stage else { return };
        stage.kills += 1;
        if stage.kills.is_multiple_of(self.rules.kills_a_power_up) && self.enemies_left() > 0 {
            self.drop_power_up();
        }
    }

    /// Puts one of the level's power-ups in the open, where a player can get to it.
    pub(super) fn drop_power_up(&mut self) {
        let Some(stage) = &mut self.stage else { return };
        let (powers, spots) = (&stage.plan.powers, &stage.plan.spots);
        if powers.is_empty() || spots.is_empty() {
            return;
        }
        let kind = powers[self.rng.below(powers.len() as u32) as usize];
        let is_open = |&at: &Point| {
            let area = Rect::square(at, 2 * TILE);
            !stage.terrain.any(area, Tile::stops_tanks)
                && !stage.power_ups.iter().any(|it| Rect::square(it.at, area.w).overlaps(area))
        };
        let mut draws = (0..DRAWS).map(|_| spots[self.rng.below(spots.len() as u32) as usize]);
        if let Some(at) = draws.find(is_open) {
            stage.power_ups.push(PowerUp { kind, at, ticks_left: self.rules.power_up_ticks });
            self.events.push(Event::PowerUpLanded { power: kind, at });
        }
    }
}
