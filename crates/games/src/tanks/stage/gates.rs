//! Where a stage's enemies come from. Each gate keeps one tank on the field while it has reserves.

use super::{Kind, Stage, TILE, ai};
use crate::tanks::{Event, Tank, World};
use coilfire_core::Point;
use serde::Serialize;

/// A new enemy holds its fire for this many ticks.
const GRACE_TICKS: u32 = 30;
/// One from the reserves cannot be hurt for this many, so that it is not shot as it arrives.
const SHIELD_TICKS: u32 = 20;

/// A place where enemies of one kind arrive.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Gate {
    /// What it sends.
    pub kind: Kind,
    /// The top-left corner of a tank that arrives.
    pub at: Point,
    /// How many it has yet to send.
    pub reserves: u32,
    /// The id of the last one that it sent.
    pub tank: u32,
    /// Ticks until the next, counted once that one is gone.
    pub sends_in: u32,
}

impl Gate {
    pub(crate) fn new(kind: Kind, cell: Point, reserves: u32) -> Self {
        let reserves = if kind == Kind::Boss { 1 } else { 1 + reserves };
        Self { kind, at: cell * TILE, reserves, tank: 0, sends_in: 0 }
    }

    pub(crate) fn spawn(&mut self, world: &mut World, boss_armour: u32, shield: u32) {
        self.reserves -= 1;
        self.tank = world.new_id();
        self.sends_in = world.rules.gate_ticks;
        let armour = if self.kind == Kind::Boss { boss_armour } else { self.kind.stats().armour };
        let heading = ai::random_straight(&mut world.rng);
        let tank = Tank::enemy(self.tank, self.at, heading, world.rules.enemy_hp * armour);
        world.tanks.push(Tank { kind: Some(self.kind), reload: GRACE_TICKS, shield, ..tank });
    }
}

impl Stage {
    pub(crate) fn update_gates(&mut self, world: &mut World) {
        for gate in &mut self.gates {
            if gate.reserves > 0 && world.tanks.iter().all(|tank| tank.id != gate.tank) {
                gate.sends_in = gate.sends_in.saturating_sub(1);
                if gate.sends_in == 0 && world.is_free(gate.at) {
                    gate.spawn(world, self.layout.boss_armour, SHIELD_TICKS);
                    world.events.push(Event::Arrival { tank: gate.tank, at: gate.at });
                }
            }
        }
    }
}
