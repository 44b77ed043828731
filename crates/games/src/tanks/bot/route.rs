//! How far every place is from the nearest place worth being: one with a shot, or with a pickup.

use super::{situation::Situation, skill::SkillParams};
use crate::tanks::{
    Kind, Power, Tank,
    distance_field::{DistanceField, UNREACHABLE, nearest_cell},
};
use coilfire_core::{Direction, Point, Rect};

/// The nearest, the best and the farthest range to shoot from, in cells.
const MIN_RANGE: i32 = 3;
const BEST_RANGE: i32 = 8;
const MAX_RANGE: i32 = 17;

#[derive(Clone, Default)]
pub struct Route {
    /// Pixels from one cell to the next.
    spacing: i32,
    distances: DistanceField,
}

impl Route {
    pub fn plan(&mut self, now: &Situation, skill: &SkillParams) {
        self.reset(now);
        let hurt = now.me.hp * 100 <= now.rules.player_hp * skill.heal_percent;
        if let Some(blood) = now.features.blood.filter(|_| hurt) {
            self.distances.add_goal(self.cell(blood.at), 0);
        } else {
            for foe in now.foes() {
                let penalty = skill.power_up_detour + urgency_penalty(now, foe);
                self.add_firing_positions(now, now.world.hull(foe), penalty);
            }
        }
        for power_up in now.features.power_ups {
            if hurt || power_up.kind != Power::Repair {
                self.distances.add_goal(self.cell(power_up.at), 0);
            }
        }
        if let Some(survival) = now.survival {
            let seat = now.me.id as usize;
            // The first is as good as a choice by lot. It counts only when the tank drives onto it.
            let offer = survival.offers.iter().find(|offer| survival.can_take(seat, offer));
            if let Some(offer) = offer {
                let is_on_it = offer.area().overlaps(now.hull_at(now.me.at));
                let side = if is_on_it || !survival.are_offers_open() { 3 } else { 0 };
                self.distances.add_goal(self.cell(offer.at) + Point::new(0, side), 0);
            }
        }
        // With nothing else to do it covers a gate, which also keeps it from blocking one.
        if now.world.enemies().is_empty() {
            for gate in now.features.gates.iter().filter(|gate| gate.reserves > 0) {
                self.add_firing_positions(now, now.hull_at(gate.at), skill.power_up_detour);
            }
        }
        let (here, margin) = (self.cell(now.me.at), 8 * self.spacing);
        self.distances.search(|field, distance| distance > field.get(here) + margin);
    }

    /// The distance from `at` to a goal, in pixels, blended from the four cells around it.
    pub fn distance(&self, at: Point) -> i32 {
        let size = self.spacing;
        let cell = Point::new(at.x / size, at.y / size);
        let past = at - cell * size;
        let corners = [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(x, y)| {
            let weight = (size - (x * size - past.x).abs()) * (size - (y * size - past.y).abs());
            let distance = self.distances.get(cell + Point::new(x, y));
            (if weight > 0 { distance } else { UNREACHABLE }, weight)
        });
        let min = corners.iter().map(|&(distance, _)| distance).min().unwrap_or(UNREACHABLE);
        let rise =
            corners.iter().map(|&(distance, weight)| (distance - min).min(4 * size) * weight);
        min + rise.sum::<i32>() / (size * size)
    }

    fn reset(&mut self, now: &Situation) {
        let (rules, spacing) = (now.rules, now.rules.tank_size / 2);
        let cells = |side: i32| (side - rules.tank_size) / spacing + 1;
        self.spacing = spacing;
        self.distances.reset(Point::new(cells(rules.width), cells(rules.height)), |cell| {
            let hull = now.hull_at(cell * spacing);
            let cost = now.field.path_cost(hull)?;
            // It digs through the base's own walls only as a last resort.
            Some(if cost > spacing && now.is_near_base(hull) { 8 * cost } else { cost })
        });
    }

    /// Adds the cells with a line of fire at `target`, as if they were `penalty` farther off.
    fn add_firing_positions(&mut self, now: &Situation, target: Rect, penalty: i32) {
        let middle = self.cell(target.centre() - Point::new(self.spacing, self.spacing));
        for heading in Direction::ALL {
            let mut digging = 0;
            for range in 0..=MAX_RANGE {
                let cell = middle + heading.step() * range;
                let shot = now.world.muzzle(now.hull_at(cell * self.spacing));
                if now.field.blocks_missile(shot) {
                    if !now.can_shoot_through(shot, heading) {
                        break;
                    }
                    digging += 2 * self.spacing;
                }
                let crowding = if range < MIN_RANGE { 10 * self.spacing } else { 0 };
                let off_range = (range - BEST_RANGE).abs() * self.spacing * 3 / 2;
                self.distances.add_goal(cell, penalty + digging + crowding + off_range);
            }
        }
    }

    fn cell(&self, at: Point) -> Point {
        nearest_cell(at, self.spacing)
    }
}

/// How much less urgent a foe is than one at the base.
fn urgency_penalty(now: &Situation, foe: &Tank) -> i32 {
    let distance = now.features.base.map_or(0, |base| base.at.steps_to(foe.at) as i32);
    if foe.kind == Some(Kind::Raider) { distance / 2 } else { distance.min(400) * 3 / 2 }
}
