//! Where and when enemies arrive.
//!
//! They arrive on a grid of slots. The rules are refused unless enough slots stay open wherever the
//! player is, so a wave is always complete and placing it never has to search.

use super::{Classic, starts};
use crate::tanks::{Battlefield, Event, Rules, Tank, World};
use coilfire_core::{Direction, Point, Rect, Status};
use std::mem;

impl Classic {
    pub(super) fn update_waves(&mut self, world: &mut World) {
        if world.enemies().is_empty() && world.status == Status::Playing {
            self.idle_ticks += 1;
            if self.idle_ticks > world.rules.wave_delay_ticks {
                revive_partner(world);
                world.wave += 1;
                self.spawn_wave(world);
            }
        }
    }

    pub(super) fn spawn_wave(&mut self, world: &mut World) {
        let rules = &world.rules;
        let is_near = |slot, player| world.hull(player).grown(rules.wave_distance).overlaps(slot);
        let missiles = world.missiles.iter().map(|shot| Rect::square(shot.at, rules.missile_size));
        let blood = self.blood.map(|blood| Rect::square(blood.at, rules.blood_size));
        let [mut clear, mut cluttered] = mem::take(&mut self.slots);
        for slot in self.open_slots(rules) {
            if !world.living_players().any(|player| is_near(slot, player)) {
                let is_cluttered = missiles.clone().chain(blood).any(|area| area.overlaps(slot));
                if is_cluttered { cluttered.push(slot) } else { clear.push(slot) }
            }
        }

        for _ in 0..rules.enemies {
            let slots = if clear.is_empty() { &mut cluttered } else { &mut clear };
            let slot = slots.swap_remove(world.rng.below(slots.len() as u32) as usize);
            let heading = Direction::Up.turned(world.rng.below(8));
            let enemy = Tank::enemy(world.new_id(), slot.corner(), heading, world.rules.enemy_hp);
            let turns_in = world.random_turn_delay();
            world.tanks.push(Tank { turns_in, ..enemy });
        }
        self.slots = [clear, cluttered];
        self.slots.iter_mut().for_each(Vec::clear);
        self.idle_ticks = 0;
        world.events.push(Event::Wave { wave: world.wave });
    }

    fn open_slots(&self, rules: &Rules) -> impl Iterator<Item = Rect> {
        let (area, size) = (rules.wave_area, rules.tank_size);
        let along = move |from: i32, length| (from..=from + length - size).step_by(spacing(rules));
        along(area.y, area.h)
            .flat_map(move |y| along(area.x, area.w).map(move |x| Point::new(x, y)))
            .map(move |corner| Rect::square(corner, size))
            .filter(|&slot| self.has_room(rules, slot))
    }

    /// How many enemies are sure to fit, wherever the players are.
    pub(super) fn wave_capacity(&self, rules: &Rules) -> u32 {
        let reach = 2 * (rules.tank_size + rules.wave_distance) - 1;
        let blocked_per_player = (reach as u32).div_ceil(spacing(rules) as u32).pow(2);
        (self.open_slots(rules).count() as u32).saturating_sub(rules.players * blocked_per_player)
    }
}

/// From one slot to the next: a tank and a quarter.
fn spacing(rules: &Rules) -> usize {
    rules.tank_size as usize * 5 / 4
}

/// In co-op, a fallen player comes back with the next wave.
fn revive_partner(world: &mut World) {
    for seat in 0..world.seats() {
        let tank = world.tanks[seat];
        if tank.hp == 0
            && let Some(at) =
                [tank.at].into_iter().chain(starts(&world.rules)).find(|&at| world.is_free(at))
        {
            world.tanks[seat] = Tank { at, hp: tank.full_hp, ..tank };
            world.events.push(Event::Arrival { tank: tank.id, at });
        }
    }
}
