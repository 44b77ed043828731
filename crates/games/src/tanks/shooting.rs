//! Missiles, from the barrel to the hit.

use super::{Event, Explosion, Missile, Tank, TankWar};
use coilfire_core::{Direction, Point, Rect};
use std::mem;

impl TankWar {
    /// Puts a new missile at the centre of `tank`.
    pub(super) fn launch(&mut self, tank: &Tank, heading: Direction) {
        let (id, at) = (self.new_id(), self.muzzle(tank.at));
        self.missiles.push(Missile { id, owner: tank.id, at, heading, hostile: tank.is_enemy() });
    }

    /// Where the missile of a tank at `tank` starts.
    pub(super) fn muzzle(&self, tank: Point) -> Point {
        let inset = (self.rules.tank_size - self.rules.missile_size) / 2;
        tank + Point::new(inset, inset)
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
                self.hit(target, missile);
                return false;
            }
            if self.hits_wall(area) {
                self.events.push(Event::WallHit { at: missile.at });
                return false;
            }
            if !self.rules.field().overlaps(area) {
                return false;
            }
        }
        true
    }

    /// The first living tank of the other side that a missile overlaps.
    fn target(&self, missile: &Missile, area: Rect) -> Option<usize> {
        let mut other_side = if missile.hostile { 0..1 } else { 1..self.tanks.len() };
        other_side.find(|&index| {
            let tank = &self.tanks[index];
            Rect::square(tank.at, self.rules.tank_size).overlaps(area) && tank.hp > 0
        })
    }

    fn hit(&mut self, index: usize, missile: &Missile) {
        let damage =
            if missile.hostile { self.rules.enemy_damage } else { self.rules.player_damage };
        let tank = &mut self.tanks[index];
        tank.hp = tank.hp.saturating_sub(damage);
        let Tank { id, at, hp, .. } = *tank;
        self.explosions.push(Explosion { at, frame: 0 });
        self.events.push(Event::Hit { tank: id, by: missile.owner, at, hp });

        if missile.hostile && (1..self.rules.low_hp).contains(&hp) {
            self.roll_for_blood();
            if !mem::replace(&mut self.camel_has_called, true) {
                self.events.push(Event::CamelCall);
            }
        } else if !missile.hostile && hp == 0 {
            self.tanks.remove(index);
            self.kills += 1;
        }
    }
}
