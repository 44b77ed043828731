//! Driving on tiles: skidding on ice, and slipping into gaps.

use super::{Stage, TILE, Terrain, Tile};
use crate::tanks::{Rules, Tank, World};
use coilfire_core::{Direction, Point, Rect};

impl Stage {
    pub(super) fn drive_on_tiles(
        &self,
        world: &mut World,
        index: usize,
        wanted: Option<Direction>,
        speed: i32,
    ) {
        let (from, hull) = (world.tanks[index].at, world.hull(&world.tanks[index]));
        // Momentum builds up tick by tick, and is spent before the tank obeys again.
        let skid = match self.terrain.skid(&world.tanks[index], hull) {
            Some((heading, ticks)) if Some(heading) == wanted => Some((heading, ticks + 1)),
            Some((heading, ticks @ 1..)) => Some((heading, ticks - 1)),
            _ => wanted.map(|heading| (heading, 0)),
        };
        if let Some((heading, _)) = skid {
            world.drive(self, index, heading.step() * speed);
            if world.tanks[index].at == from
                && let Some(sidestep) = self.terrain.slip(&self.rules, hull, heading, speed)
            {
                world.drive(self, index, sidestep);
            }
        }
        let tank = &mut world.tanks[index];
        tank.velocity = tank.at - from;
        tank.skid = skid
            .map(|(heading, ticks)| (heading, ticks.min(self.rules.skid_ticks)))
            .filter(|_| tank.at != from);
    }
}

impl Terrain {
    /// A tank's momentum, if it is on ice.
    pub(crate) fn skid(&self, tank: &Tank, hull: Rect) -> Option<(Direction, u32)> {
        tank.skid.filter(|_| self.has(Rect::square(hull.centre(), 0).grown(1), Tile::Ice))
    }

    /// The sidestep that takes a blocked tank toward a gap which it nearly lines up with.
    pub(crate) fn slip(
        &self,
        rules: &Rules,
        hull: Rect,
        to: Direction,
        speed: i32,
    ) -> Option<Point> {
        let ahead = |shift: Point| Rect::square(hull.corner() + shift + to.step(), hull.w);
        if to.is_diagonal() || !self.any(ahead(Point::default()), Tile::stops_tanks) {
            return None;
        }
        let across = Point::new(to.step().y.abs(), to.step().x.abs());
        let past = (hull.x * across.x + hull.y * across.y) % TILE;
        let is_gap = |area| rules.field().encloses(area) && !self.any(area, Tile::stops_tanks);
        let gaps = [-past, TILE - past]
            .into_iter()
            .filter(|&shift| shift.abs() <= rules.slip && is_gap(ahead(across * shift)));
        Some(across * gaps.min_by_key(|shift| shift.abs())?.clamp(-speed, speed))
    }
}
