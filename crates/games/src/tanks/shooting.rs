//! Missiles, from the barrel to the hit.

use super::{Event, Explosion, Missile, Rules, Tank, TankWar, Tile};
use coilfire_core::{Direction, Point, Rect};
use std::mem;

impl TankWar {
    /// Puts a new missile at the centre of `tank`.
    pub(super) fn launch(&mut self, tank: &Tank, heading: Direction) {
        let (id, at) = (self.new_id(), self.muzzle(self.hull(tank)));
        self.missiles.push(Missile { id, owner: tank.id, at, heading, hostile: tank.is_enemy() });
    }

    /// Where the missile of a tank in `hull` starts.
    pub(super) fn muzzle(&self, hull: Rect) -> Point {
        let inset = (hull.w - self.rules.missile_size) / 2;
        hull.corner() + Point::new(inset, inset)
    }

    pub(super) fn fly_missiles(&mut self) {
        let mut missiles = mem::take(&mut self.missiles);
        missiles.retain_mut(|missile| self.fly(missile));
        self.missiles = missiles;
    }

    /// Moves a missile through one tick, and says whether it flies on.
    fn fly(&mut self, missile: &mut Missile) -> bool {
        let mut left = self.rules.missile_speed;
        while left > 0 {
            // No hop is longer than the missile, so that a fast one cannot skip a thin wall.
            let hop = left.min(self.rules.missile_size);
            left -= hop;
            missile.at = missile.at + missile.heading.step() * hop;
            let area = Rect::square(missile.at, self.rules.missile_size);
            if let Some(target) = self.target(missile, area) {
                let Rules { enemy_damage, player_damage, .. } = self.rules;
                let damage = if missile.hostile { enemy_damage } else { player_damage };
                self.hit(target, missile.owner, damage);
                return false;
            }
            if self.hits_wall(area) {
                self.events.push(Event::WallHit { at: missile.at });
                return false;
            }
            if self.has_tile(area, Tile::stops_missiles) {
                self.strike_terrain(missile, area);
                return false;
            }
            if !self.rules.field().overlaps(area) {
                return false;
            }
        }
        true
    }

    pub(super) fn stops_missile(&self, area: Rect) -> bool {
        self.hits_wall(area) || self.has_tile(area, Tile::stops_missiles)
    }

    /// The first living tank of the other side that a missile overlaps.
    fn target(&self, missile: &Missile, area: Rect) -> Option<usize> {
        let at_players = missile.hostile || self.is_duel_on();
        let mut side = if at_players { 0..self.seats() } else { self.seats()..self.tanks.len() };
        side.find(|&index| {
            let tank = &self.tanks[index];
            self.hull(tank).overlaps(area) && tank.hp > 0 && tank.id != missile.owner
        })
    }

    /// The tank with the id `by` harms the one at `index`.
    pub(super) fn hit(&mut self, index: usize, by: u32, damage: u32) {
        let tank = &mut self.tanks[index];
        if tank.shield > 0 {
            return self.events.push(Event::Deflect { tank: tank.id, at: tank.at });
        }
        tank.hp = tank.hp.saturating_sub(damage);
        let Tank { id, at, hp, player, .. } = *tank;
        self.explosions.push(Explosion { at, frame: 0 });
        self.events.push(Event::Hit { tank: id, by, at, hp });

        match (player, hp) {
            (None, 0) => {
                self.tanks.remove(index);
                self.kills += 1;
                self.scores[by as usize] += 1;
                self.reward_kill();
            }
            (Some(seat), 0) => self.lose_life(seat),
            (Some(_), _) if hp < self.rules.low_hp && self.stage.is_none() => {
                self.roll_for_blood();
                if !mem::replace(&mut self.camel_has_called, true) {
                    self.events.push(Event::CamelCall);
                }
            }
            _ => {}
        }
    }
}
