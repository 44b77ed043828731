//! How a tank moves without entering a wall or another tank.

use super::{Battlefield, Rules, Terrain, World};
use coilfire_core::{Direction, Point, Rect};

impl World {
    /// Moves a tank by `offset`, or as far as it can. True if that was the whole way.
    pub fn drive(&mut self, field: &impl Battlefield, index: usize, offset: Point) -> bool {
        let goal = self.tanks[index].at + offset;
        if self.try_move(field, index, offset) {
            return true;
        }
        // Slide along each axis alone. Going down or up may clear a corner, so x gets a second go.
        self.slide(field, index, Point::new(offset.x, 0));
        self.slide(field, index, Point::new(0, offset.y));
        self.slide(field, index, Point::new(goal.x - self.tanks[index].at.x, 0));
        self.tanks[index].at == goal
    }

    /// Moves a tank along one axis, pixel by pixel, until it touches something.
    fn slide(&mut self, field: &impl Battlefield, index: usize, offset: Point) {
        let pixel = Point::new(offset.x.signum(), offset.y.signum());
        let distance = offset.x.abs() + offset.y.abs();
        if distance == 0 || self.try_move(field, index, offset) {
            return;
        }
        for _ in 1..distance {
            if !self.try_move(field, index, pixel) {
                return;
            }
        }
    }

    /// Moves a tank by `offset` if nothing lies anywhere in the way, and says whether it did.
    #[inline]
    fn try_move(&mut self, field: &impl Battlefield, index: usize, offset: Point) -> bool {
        let path = self.hull(&self.tanks[index]).swept(offset);
        // The tank itself is always in its own path.
        let is_clear = field.has_room(&self.rules, path) && field.tanks_in(self, path) == 1;
        if is_clear {
            self.tanks[index].at = self.tanks[index].at + offset;
        }
        is_clear
    }

    /// How many tanks overlap `area`. Wrecks do not count.
    #[inline]
    pub fn tanks_in(&self, area: Rect) -> usize {
        self.tanks.iter().filter(|tank| self.hull(tank).overlaps(area) && tank.hp > 0).count()
    }

    /// Whether a new tank at `at` would overlap no other.
    pub fn is_free(&self, at: Point) -> bool {
        self.tanks_in(Rect::square(at, self.rules.tank_size)) == 0
    }
}

/// A quick guess at where one tick of driving leads, other tanks and ice aside.
#[inline]
pub fn next_position(
    rules: &Rules,
    field: &dyn Battlefield,
    terrain: &Terrain,
    from: Point,
    heading: Direction,
) -> Point {
    let hull = |offset: Point| Rect::square(from + offset, rules.tank_size);
    let whole = heading.step() * rules.tank_speed;
    let fits = |&offset: &Point| offset != Point::default() && field.has_room(rules, hull(offset));
    let slip = || terrain.slip(rules, hull(Point::default()), heading, rules.tank_speed);
    let offsets = [whole, Point::new(whole.x, 0), Point::new(0, whole.y)];
    from + offsets.into_iter().find(fits).or_else(slip).unwrap_or_default()
}
