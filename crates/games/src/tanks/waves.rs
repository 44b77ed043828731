//! Where and when enemies arrive.
//!
//! They arrive on a grid of slots. The rules are refused unless enough slots stay open wherever the
//! player is, so a wave is always complete and placing it never has to search.

use super::{Event, Rules, Tank, TankWar};
use coilfire_core::{Direction, Point, Rect};

impl TankWar {
    pub(super) fn await_wave(&mut self) {
        if self.enemies().is_empty() && self.living_players().next().is_some() {
            self.calm_ticks += 1;
            if self.calm_ticks > self.rules.wave_delay_ticks {
                self.revive_partner();
                self.send_wave();
            }
        }
    }

    /// In co-op, a fallen player comes back with the next wave.
    fn revive_partner(&mut self) {
        for seat in 0..self.seats() {
            let Tank { id, at: wreck, hp, .. } = self.tanks[seat];
            if hp == 0
                && let Some(at) = self.vacant([wreck].into_iter().chain(self.rules.starts()))
            {
                self.tanks[seat] = Tank { at, hp: self.rules.player_hp, ..self.tanks[seat] };
                self.events.push(Event::Arrival { tank: id, at });
            }
        }
    }

    pub(super) fn send_wave(&mut self) {
        let rules = &self.rules;
        let is_near =
            |slot: Rect, player| self.hull(player).grown(rules.wave_distance).overlaps(slot);
        let missiles = self.missiles.iter().map(|shot| Rect::square(shot.at, rules.missile_size));
        let clutter =
            missiles.chain(self.blood.map(|blood| Rect::square(blood.at, rules.blood_size)));
        let (mut clear, mut cluttered): (Vec<_>, Vec<_>) = slots(rules)
            .filter(|&slot| !self.living_players().any(|player| is_near(slot, player)))
            .partition(|&slot| !clutter.clone().any(|thing| thing.overlaps(slot)));

        for _ in 0..self.rules.enemies {
            let slots = if clear.is_empty() { &mut cluttered } else { &mut clear };
            let slot = slots.swap_remove(self.rng.below(slots.len() as u32) as usize);
            let heading = Direction::Up.turned(self.rng.below(8));
            let enemy = Tank::new(self.new_id(), None, slot.corner(), heading, self.rules.enemy_hp);
            let turns_in = self.ticks_to_next_turn();
            self.tanks.push(Tank { turns_in, ..enemy });
        }
        self.wave += 1;
        self.calm_ticks = 0;
        self.events.push(Event::Wave { wave: self.wave });
    }
}

/// From one slot to the next: a tank and a quarter.
fn pitch(rules: &Rules) -> i32 {
    rules.tank_size * 5 / 4
}

fn slots(rules: &Rules) -> impl Iterator<Item = Rect> {
    let (area, size, pitch) = (rules.wave_area, rules.tank_size, pitch(rules) as usize);
    let rows = (area.y..=area.y + area.h - size).step_by(pitch);
    rows.flat_map(move |y| {
        (area.x..=area.x + area.w - size).step_by(pitch).map(move |x| Point::new(x, y))
    })
    .map(move |corner| Rect::square(corner, size))
    .filter(|&slot| rules.field().encloses(slot))
    .filter(|&slot| !rules.walls.iter().any(|wall| wall.overlaps(slot)))
}

/// How many enemies are sure to fit, wherever the players are.
pub fn room(rules: &Rules) -> u32 {
    let reach = 2 * (rules.tank_size + rules.wave_distance) - 1;
    let barred_a_side = (reach as u32).div_ceil(pitch(rules) as u32);
    (slots(rules).count() as u32).saturating_sub(rules.players * barred_a_side * barred_a_side)
}
