//! Missiles, from the barrel to the hit.

use super::{Battlefield, Event, Explosion, Missile, Rules, Tank, World};
use coilfire_core::{Direction, Point, Rect, StateHasher};
use std::mem;

impl World {
    /// The tank at `index` fires one missile ahead.
    pub fn fire(&mut self, index: usize) {
        let tank = self.tanks[index];
        self.spawn_missile(&tank, tank.heading);
        self.events.push(Event::Shot { tank: tank.id, at: tank.at });
    }

    /// The tank at `index` fires in `count` directions, clockwise from `first`.
    pub fn fire_volley(&mut self, index: usize, first: Direction, count: u32) {
        let tank = self.tanks[index];
        for eighths in 0..count {
            self.spawn_missile(&tank, first.turned(eighths));
        }
        self.events.push(Event::SuperShot { tank: tank.id, at: tank.at });
    }

    fn spawn_missile(&mut self, tank: &Tank, heading: Direction) {
        let missile = self.new_missile(tank, heading);
        self.missiles.push(missile);
    }

    pub fn new_missile(&mut self, tank: &Tank, heading: Direction) -> Missile {
        Missile { id: self.new_id(), ..self.missile_of(tank, heading) }
    }

    /// The missile that a tank would fire, without an id of its own.
    pub fn missile_of(&self, tank: &Tank, heading: Direction) -> Missile {
        Missile {
            id: 0,
            owner: tank.id,
            at: self.muzzle(self.hull(tank)).corner(),
            heading,
            hostile: tank.is_enemy(),
            bounces: 0,
            pierced: 0,
            ticks_left: 0,
            damage: 0,
            leaving: Some(tank.id),
        }
    }

    /// The box in which the missile of a tank in `hull` starts: at its centre.
    pub fn muzzle(&self, hull: Rect) -> Rect {
        let inset = (hull.w - self.rules.missile_size) / 2;
        Rect::square(hull.corner() + Point::new(inset, inset), self.rules.missile_size)
    }

    pub fn update_missiles(&mut self, field: &mut impl Battlefield) {
        let mut missiles = mem::take(&mut self.missiles);
        missiles.retain_mut(|missile| self.move_missile(field, missile));
        self.missiles = missiles;
    }

    /// Moves a missile through one tick, and says whether it flies on.
    fn move_missile(&mut self, field: &mut impl Battlefield, missile: &mut Missile) -> bool {
        let mut remaining = self.rules.missile_speed;
        while remaining > 0 {
            // No step is longer than the missile, so that a fast one cannot skip a thin wall.
            let step = remaining.min(self.rules.missile_size);
            remaining -= step;
            missile.at = missile.at + missile.heading.step() * step;
            let area = Rect::square(missile.at, self.rules.missile_size);
            if let Some(target) = self.target(missile, area) {
                let Rules { enemy_damage, player_damage, .. } = *self.rules;
                let damage = if missile.hostile { enemy_damage } else { player_damage };
                self.hit(field, target, missile.owner, damage);
                return false;
            }
            if field.blocks_missile(area) {
                field.on_missile_blocked(self, missile, area);
                return false;
            }
            if !self.rules.field().overlaps(area) {
                return false;
            }
        }
        true
    }

    /// The first living tank of the other side that a missile overlaps.
    #[inline(always)]
    fn target(&self, missile: &Missile, area: Rect) -> Option<usize> {
        let at_players = missile.hostile || self.friendly_fire;
        let (first, side) =
            if at_players { (0, self.players()) } else { (self.seats(), self.enemies()) };
        let is_near = self.nearness_test(area);
        let found = side.iter().position(|tank| {
            is_near(tank)
                && self.hull(tank).overlaps(area)
                && tank.hp > 0
                && tank.id != missile.owner
        });
        found.map(|index| first + index)
    }

    /// The tank with the id `by` harms the one at `index`, and scores if that is a kill.
    pub fn hit(&mut self, field: &mut impl Battlefield, index: usize, by: u32, damage: u32) {
        if let Some(tank) = self.harm(index, by, damage) {
            if tank.is_enemy() && tank.hp == 0 {
                self.scores[by as usize] += 1;
            }
            field.on_hit(self, tank);
        }
    }

    /// The same without scoring. Returns the tank as the hit left it, unless its shield held.
    pub fn harm(&mut self, index: usize, by: u32, damage: u32) -> Option<Tank> {
        let tank = &mut self.tanks[index];
        if tank.shield > 0 {
            self.events.push(Event::Deflect { tank: tank.id, at: tank.at });
            return None;
        }
        tank.hp = tank.hp.saturating_sub(damage);
        let tank = *tank;
        self.explosions.push(Explosion { at: tank.at, frame: 0 });
        self.events.push(Event::Hit { tank: tank.id, by, at: tank.at, hp: tank.hp });
        if tank.is_enemy() && tank.hp == 0 {
            self.tanks.remove(index);
            self.kills += 1;
        }
        Some(tank)
    }

    /// Hashes what only the modes with bounces and mines have.
    pub fn hash_ordnance(&self, hasher: &mut StateHasher) {
        for missile in &self.missiles {
            let leaving = missile.leaving.map_or(0, |id| id + 1);
            hasher.numbers(&[missile.bounces, missile.pierced.into(), missile.ticks_left.into()]);
            hasher.numbers(&[missile.damage, leaving]);
        }
        for mine in &self.mines {
            hasher.point(mine.centre);
            hasher.numbers(&[mine.owner, mine.arms_in]);
        }
    }
}

/// A tick's flight of `speed` pixels, in steps of at most `most`.
pub fn steps(speed: i32, most: i32) -> impl Iterator<Item = i32> {
    (0..speed).step_by(most as usize).map(move |flown| (speed - flown).min(most))
}

/// The heading of a missile in `area` after it has bounced; none if its next `step` is clear.
pub fn bounce(
    area: Rect,
    heading: Direction,
    step: i32,
    is_blocked: impl Fn(Rect) -> bool,
) -> Option<Direction> {
    let Point { x, y } = heading.step();
    let blocks = |x, y| is_blocked(Rect::square(area.corner() + Point::new(x, y) * step, area.w));
    if !blocks(x, y) {
        return None;
    }
    // Off the tip of a corner, or out of a nook, it comes straight back.
    Direction::toward(match (blocks(x, 0), blocks(0, y)) {
        (true, false) => Point::new(-x, y),
        (false, true) => Point::new(x, -y),
        _ => Point::new(-x, -y),
    })
}

/// Whether any of `area` is within `reach` of `centre`.
pub fn is_within(area: Rect, centre: Point, reach: i32) -> bool {
    let x = centre.x - centre.x.clamp(area.x, area.x + area.w);
    let y = centre.y - centre.y.clamp(area.y, area.y + area.h);
    x * x + y * y < reach * reach
}
