//! The blood pickup: its jumps, its healing and its return.

use super::Classic;
use crate::tanks::{Battlefield, Blood, Event, Rules, World};
use coilfire_core::{Point, Rect};

/// Tries at a landing place before the blood gives up and goes home.
const MAX_ATTEMPTS: u32 = 32;

impl Classic {
    pub(super) fn update_blood(&mut self, world: &mut World) {
        let Some(Blood { at, jumps_in }) = self.blood else { return };
        self.blood = if let Some(seat) = player_touching(world, at) {
            world.tanks[seat].hp = world.rules.player_hp;
            world.events.push(Event::Heal { tank: seat as u32, at });
            None
        } else if jumps_in > 1 {
            Some(Blood { at, jumps_in: jumps_in - 1 })
        } else {
            Some(self.place_blood(world))
        };
    }

    /// Made once for each hit that leaves the player low.
    pub(super) fn roll_for_blood(&mut self, world: &mut World) {
        let Rules { blood_odds, blood_odds_out_of, .. } = *world.rules;
        if self.blood.is_none() && world.rng.odds(blood_odds, blood_odds_out_of) {
            let blood = self.place_blood(world);
            self.blood = Some(blood);
            world.events.push(Event::BloodBack { at: blood.at });
        }
    }

    /// A new place near its home. Not on the player, who is meant to go and fetch it.
    fn place_blood(&self, world: &mut World) -> Blood {
        let Rules { blood_home, blood_range: range, blood_jump_ticks: jumps_in, .. } = *world.rules;
        for _ in 0..MAX_ATTEMPTS {
            let mut offset = || world.rng.between(-range, range);
            let at = blood_home + Point::new(offset(), offset());
            let reachable = self.has_room(&world.rules, Rect::square(at, world.rules.blood_size));
            let untouched = player_touching(world, at).is_none();
            if reachable && untouched && self.blood.is_none_or(|old| old.at != at) {
                return Blood { at, jumps_in };
            }
        }
        Blood { at: blood_home, jumps_in }
    }
}

/// Of two, the one who needs it more.
fn player_touching(world: &World, blood: Point) -> Option<usize> {
    let blood = Rect::square(blood, world.rules.blood_size);
    let touching = world.living_players().filter(|tank| world.hull(tank).overlaps(blood));
    touching.min_by_key(|tank| tank.hp)?.player
}
