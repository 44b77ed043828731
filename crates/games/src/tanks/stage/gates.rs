//! Where a stage's enemies come from. Each gate keeps one tank on the field while it has reserves.

use super::{Kind, TILE};
use crate::tanks::{Event, Tank, TankWar};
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
    pub(super) fn new(kind: Kind, cell: Point, reserves: u32) -> Self {
        let reserves = if kind == Kind::Boss { 1 } else { 1 + reserves };
        Self { kind, at: cell * TILE, reserves, tank: 0, sends_in: 0 }
    }
}

impl TankWar {
    /// The enemies on the field and in reserve.
    pub fn enemies_left(&self) -> u32 {
        let gates = self.stage.iter().flat_map(|stage| &stage.gates);
        self.enemies().len() as u32 + gates.map(|gate| gate.reserves).sum::<u32>()
    }

    pub(super) fn man_gates(&mut self) {
        for index in 0..self.stage.as_ref().map_or(0, |stage| stage.gates.len()) {
            let Some(stage) = &mut self.stage else { return };
            let gate = &mut stage.gates[index];
            if gate.reserves > 0 && self.tanks.iter().all(|tank| tank.id != gate.tank) {
                gate.sends_in = gate.sends_in.saturating_sub(1);
                let Gate { sends_in, at, .. } = *gate;
                if sends_in == 0 && self.vacant([at]).is_some() {
                    self.events.push(Event::Arrival { tank: self.next_id, at });
                    self.send_through(index, SHIELD_TICKS);
                }
            }
        }
    }

    pub(super) fn send_through(&mut self, gate: usize, shield: u32) {
        let (id, heading) = (self.new_id(), self.any_straight());
        let Some(stage) = &mut self.stage else { return };
        let gate = &mut stage.gates[gate];
        (gate.reserves, gate.tank, gate.sends_in) = (gate.reserves - 1, id, self.rules.gate_ticks);
        let Gate { kind, at, .. } = *gate;
        let tank = Tank { kind: Some(kind), ..Tank::new(id, None, at, heading, 0) };
        self.tanks.push(Tank { hp: self.full_hp(&tank), reload: GRACE_TICKS, shield, ..tank });
    }

    /// The HP that a tank began with.
    pub fn full_hp(&self, tank: &Tank) -> u32 {
        match (tank.kind, &self.stage) {
            (Some(Kind::Boss), Some(stage)) => self.rules.enemy_hp * stage.plan.boss_armour,
            (Some(kind), _) => self.rules.enemy_hp * kind.build().armour,
            (None, _) if tank.is_enemy() => self.rules.enemy_hp,
            (None, _) => self.rules.player_hp,
        }
    }
}
