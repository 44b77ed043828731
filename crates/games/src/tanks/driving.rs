//! How a tank moves without entering a wall or another tank.

use super::{TankWar, Tile};
use coilfire_core::{Point, Rect};

impl TankWar {
    /// Moves a tank by `wanted`, or as far as it can. True if that was the whole way.
    pub(super) fn drive(&mut self, index: usize, wanted: Point) -> bool {
        let from = self.tanks[index].at;
        if self.is_clear(index, wanted) {
            self.tanks[index].at = from + wanted;
            return true;
        }
        // Slide along each axis alone. Going down or up may clear a corner, so x gets a second go.
        self.slide(index, Point::new(wanted.x, 0));
        self.slide(index, Point::new(0, wanted.y));
        self.slide(index, Point::new(from.x + wanted.x - self.tanks[index].at.x, 0));
        self.tanks[index].at == from + wanted
    }

    /// Moves a tank along one axis, pixel by pixel, until it touches something.
    fn slide(&mut self, index: usize, offset: Point) {
        let pixel = Point::new(offset.x.signum(), offset.y.signum());
        let distance = offset.x.abs() + offset.y.abs();
        if distance > 0 && self.is_clear(index, offset) {
            self.tanks[index].at = self.tanks[index].at + offset;
            return;
        }
        for _ in 1..distance {
            if !self.is_clear(index, pixel) {
                return;
            }
            self.tanks[index].at = self.tanks[index].at + pixel;
        }
    }

    /// Whether nothing lies anywhere in the way of a move by `offset`.
    #[inline]
    fn is_clear(&self, index: usize, offset: Point) -> bool {
        let path = self.hull(&self.tanks[index]).swept(offset);
        // The tank itself is always in its own path.
        self.has_room(path) && self.tanks_in(path) == 1
    }

    /// Wrecks do not count.
    #[inline]
    fn tanks_in(&self, area: Rect) -> usize {
        let tanks = self.tanks.iter();
        if self.is_classic() {
            // With one size and no wrecks, this hottest of loops is much shorter.
            let size = self.rules.tank_size;
            // Where such a tank's corner would lie. As unsigned, a distance below 0 is too large.
            let (left, top) = (area.x - size + 1, area.y - size + 1);
            let (width, height) = ((area.w + size - 1) as u32, (area.h + size - 1) as u32);
            let is_there =
                |at: Point| (((at.x - left) as u32) < width) & (((at.y - top) as u32) < height);
            return tanks.filter(|tank| is_there(tank.at)).count();
        }
        tanks.filter(|tank| self.hull(tank).overlaps(area) && tank.hp > 0).count()
    }

    /// The first of `places` where a new tank would overlap no other.
    pub(super) fn vacant(&self, places: impl IntoIterator<Item = Point>) -> Option<Point> {
        places.into_iter().find(|&at| self.tanks_in(Rect::square(at, self.rules.tank_size)) == 0)
    }

    /// Whether a tank could be in `area`, other tanks aside.
    #[inline]
    pub(super) fn has_room(&self, area: Rect) -> bool {
        self.rules.field().encloses(area)
            && !self.hits_wall(area)
            && !self.has_tile(area, Tile::stops_tanks)
    }

    #[inline]
    pub(super) fn hits_wall(&self, area: Rect) -> bool {
        self.walls.iter().any(|wall| wall.area.overlaps(area))
    }

    /// Whether any tile under `area` is `such`. The classic field has none.
    #[inline]
    pub(super) fn has_tile(&self, area: Rect, such: impl Fn(Tile) -> bool) -> bool {
        self.stage.as_ref().is_some_and(|stage| stage.terrain.any(area, such))
    }
}
