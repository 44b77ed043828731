//! How a tank moves without entering a wall or another tank.

use super::TankWar;
use coilfire_core::{Point, Rect};

impl TankWar {
    /// Moves a tank along its heading as far as it can. True if that was the whole way.
    pub(super) fn drive(&mut self, index: usize) -> bool {
        let from = self.tanks[index].at;
        let wanted = self.tanks[index].heading.step() * self.rules.tank_speed;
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
    fn is_clear(&self, index: usize, offset: Point) -> bool {
        let size = self.rules.tank_size;
        let path = Rect::square(self.tanks[index].at, size).swept(offset);
        let tanks_in_path =
            self.tanks.iter().filter(|tank| Rect::square(tank.at, size).overlaps(path));
        // The tank itself is always in its own path.
        self.rules.field().encloses(path) && !self.hits_wall(path) && tanks_in_path.count() == 1
    }

    #[inline]
    pub(super) fn hits_wall(&self, area: Rect) -> bool {
        self.walls.iter().any(|wall| wall.area.overlaps(area))
    }
}
