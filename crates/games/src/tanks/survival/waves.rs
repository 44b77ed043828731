//! What each wave is made of, and where its enemies come in.

use super::{Survival, field};
use crate::tanks::{Battlefield, Event, Gate, Kind, TILE, World};
use coilfire_core::{Point, Rect, Rng};

/// In the order in which they join the waves. The first two are there from the start.
const KINDS: [Kind; 7] = [
    Kind::Hunter,
    Kind::Wanderer,
    Kind::Scout,
    Kind::Raider,
    Kind::Marksman,
    Kind::Hunter,
    Kind::Armoured,
];
/// A plain enemy's HP stops here, so that a boss's still fits a number.
const MAX_HP: u64 = 10_000_000;
/// Tries at a gate's place in one tick.
const MAX_ATTEMPTS: u32 = 16;

impl Survival {
    pub(super) fn begin_wave(&mut self, world: &mut World, wave: u32) {
        let rules = &self.rules;
        world.wave = wave;
        world.events.push(Event::Wave { wave });
        // A wave's kinds and offers depend on the seed alone, so a daily is the same for everyone.
        self.plan = Rng::new(self.seed ^ u64::from(wave) << 40);
        self.offers.clear();
        self.pause_ticks = None;
        self.began_at = self.stage.ticks;
        self.streak_ticks = if self.streak > 0 { rules.streak_ticks + rules.gate_ticks } else { 0 };
        let grown = |hp: u64, _| (hp * u64::from(100 + rules.hp_percent) / 100).min(100 * MAX_HP);
        self.enemy_hp = ((1..wave).fold(100 * u64::from(rules.enemy_hp), grown) / 100) as u32;

        let scaled =
            |count| if world.seats() == 2 { count * rules.partner_percent / 100 } else { count };
        let enemies = scaled(rules.enemies + rules.enemies_per_wave * (wave - 1));
        let gates = scaled(rules.gates + (wave - 1) / rules.waves_per_gate).min(rules.max_gates);
        self.stage.gates.clear();
        if wave.is_multiple_of(rules.boss_waves) {
            self.stage.gates.push(Gate::new(Kind::Boss, Point::default(), 0));
        }
        for gate in 0..gates.min(enemies) {
            let reserves = (enemies - gate).div_ceil(gates) - 1;
            self.stage.gates.push(Gate::new(Kind::Hunter, Point::default(), reserves));
        }
        self.update_gates(world);
    }

    pub(crate) fn enemy_damage(&self, world: &World) -> u32 {
        self.rules.enemy_damage.saturating_add(self.rules.damage_per_wave * (world.wave - 1))
    }

    /// A gate whose tank is gone opens at a new place, with a new kind.
    pub(super) fn update_gates(&mut self, world: &mut World) {
        for index in 0..self.stage.gates.len() {
            let mut gate = self.stage.gates[index];
            if gate.reserves == 0 || world.enemies().iter().any(|tank| tank.id == gate.tank) {
                continue;
            }
            let is_new = gate.tank != 0 || gate.sends_in == 0;
            if is_new {
                let known =
                    (2 + (world.wave - 1) / self.rules.waves_per_kind).min(KINDS.len() as u32);
                if gate.kind != Kind::Boss {
                    gate.kind = KINDS[self.plan.below(known) as usize];
                }
                gate.tank = 0;
            }
            let is_due = gate.sends_in == 1 && !is_new;
            if is_due && self.is_clear(world, gate.kind, gate.at) {
                self.spawn(world, &mut gate);
            } else if is_new || is_due {
                // A gate that is blocked moves on, so that parking on one holds nothing up.
                gate.at = self.find_place(world, gate.kind);
                gate.sends_in = self.rules.gate_ticks;
            } else {
                gate.sends_in -= 1;
            }
            self.stage.gates[index] = gate;
        }
    }

    /// Nobody can hide from a wave, and nobody has to chase its last enemy round the field.
    pub(super) fn rouse_stragglers(&mut self, world: &mut World) {
        let is_due = self.stage.ticks - self.began_at >= self.rules.hunt_ticks;
        for tank in world.tanks.iter_mut().filter(|_| is_due) {
            if matches!(tank.kind, Some(Kind::Wanderer | Kind::Scout))
                && let Some(gate) = self.stage.gates.iter_mut().find(|gate| gate.tank == tank.id)
            {
                tank.kind = Some(Kind::Hunter);
                gate.kind = Kind::Hunter;
                world.events.push(Event::Arrival { tank: tank.id, at: tank.at });
            }
        }
    }

    /// Takes more ticks off the enemies' reloads, spread evenly over time.
    pub(super) fn hasten_enemies(&self, world: &mut World) {
        let (percent, tick) = (self.rules.haste_percent * (world.wave - 1), self.stage.ticks % 100);
        let extra = percent * (tick + 1) / 100 - percent * tick / 100;
        for tank in world.tanks.iter_mut().filter(|tank| tank.is_enemy()) {
            tank.reload = tank.reload.saturating_sub(extra);
        }
    }

    fn spawn(&self, world: &mut World, gate: &mut Gate) {
        gate.spawn(world, self.rules.boss_armour, 0);
        if let Some(tank) = world.tanks.last_mut() {
            tank.hp = self.enemy_hp * self.armour(gate.kind);
            tank.full_hp = tank.hp;
        }
        world.events.push(Event::Arrival { tank: gate.tank, at: gate.at });
    }

    pub(super) fn armour(&self, kind: Kind) -> u32 {
        if kind == Kind::Boss { self.rules.boss_armour } else { kind.stats().armour }
    }

    fn is_clear(&self, world: &World, kind: Kind, at: Point) -> bool {
        let hull = Rect::square(at, kind.span() * TILE);
        self.stage.has_room(&world.rules, hull) && world.tanks_in(hull) == 0
    }

    fn find_place(&self, world: &mut World, kind: Kind) -> Point {
        let mut at = Point::default();
        for _ in 0..MAX_ATTEMPTS {
            at = field::random_edge(kind.span(), &mut world.rng);
            let near = Rect::square(at, world.rules.tank_size).grown(self.rules.gate_distance);
            let is_far = world.living_players().all(|tank| !world.hull(tank).overlaps(near));
            if is_far && self.is_clear(world, kind, at) {
                break;
            }
        }
        at
    }
}
