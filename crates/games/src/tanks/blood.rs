//! The blood pickup: its jumps, its healing and its return.

use super::{Blood, Event, TankWar};
use coilfire_core::{Point, Rect};

/// Draws for a landing place before the blood gives up and goes home.
const DRAWS: u32 = 32;

impl TankWar {
    pub(super) fn update_blood(&mut self) {
        let Some(Blood { at, jumps_in }) = self.blood else { return };
        self.blood = if let Some(seat) = self.player_touching(at) {
            self.tanks[seat].hp = self.rules.player_hp;
            self.events.push(Event::Heal { tank: self.tanks[seat].id, at });
            None
        } else if jumps_in > 1 {
            Some(Blood { at, jumps_in: jumps_in - 1 })
        } else {
            Some(self.land_blood())
        };
    }

    /// Made once for each hit that leaves the player low.
    pub(super) fn roll_for_blood(&mut self) {
        if self.blood.is_none()
            && self.rng.odds(self.rules.blood_odds, self.rules.blood_odds_out_of)
        {
            let blood = self.land_blood();
            self.blood = Some(blood);
            self.events.push(Event::BloodBack { at: blood.at });
        }
    }

    /// A new place near its home. Not on the player, who is meant to go and fetch it.
    fn land_blood(&mut self) -> Blood {
        let (home, range) = (self.rules.blood_home, self.rules.blood_range);
        let jumps_in = self.rules.blood_jump_ticks;
        for _ in 0..DRAWS {
            let at =
                home + Point::new(self.rng.between(-range, range), self.rng.between(-range, range));
            let area = Rect::square(at, self.rules.blood_size);
            let reachable = self.rules.field().encloses(area) && !self.hits_wall(area);
            let untouched = self.player_touching(at).is_none();
            if reachable && untouched && self.blood.is_none_or(|old| old.at != at) {
                return Blood { at, jumps_in };
            }
        }
        Blood { at: home, jumps_in }
    }

    /// Of two, the one who needs it more.
    fn player_touching(&self, blood: Point) -> Option<usize> {
        let blood = Rect::square(blood, self.rules.blood_size);
        let touching = self.living_players().filter(|tank| self.hull(tank).overlaps(blood));
        touching.min_by_key(|tank| tank.hp)?.player
    }
}
