//! Driving on tiles: skidding on ice, and slipping into gaps.

use super::{TILE, Tile};
use crate::tanks::TankWar;
use coilfire_core::{Direction, Point, Rect};

impl TankWar {
    /// One tick of a tank that wants to go `wish`, or to stand.
    pub(in crate::tanks) fn roll(&mut self, index: usize, wish: Option<Direction>, speed: i32) {
        let tank = self.tanks[index];
        let on_ice = self.is_on_ice(self.hull(&tank));
        // Momentum builds up tick by tick, and is spent before the tank obeys again.
        let skid = match (tank.skid.filter(|_| on_ice), wish) {
            (Some((way, ticks)), _) if Some(way) == wish => Some((way, ticks + 1)),
            (Some((way, ticks @ 1..)), _) => Some((way, ticks - 1)),
            _ => wish.map(|way| (way, 0)),
        };
        if let Some((way, _)) = skid {
            self.drive(index, way.step() * speed);
            if self.tanks[index].at == tank.at
                && let Some(aside) = self.slip(self.hull(&tank), way, speed)
            {
                self.drive(index, aside);
            }
        }
        let moved = &mut self.tanks[index];
        moved.velocity = moved.at - tank.at;
        moved.skid = skid
            .map(|(way, ticks)| (way, ticks.min(self.rules.skid_ticks)))
            .filter(|_| moved.at != tank.at);
    }

    pub(in crate::tanks) fn is_on_ice(&self, hull: Rect) -> bool {
        self.has_tile(Rect::square(hull.centre(), 0).grown(1), |tile| tile == Tile::Ice)
    }

    /// The step aside that takes a blocked tank toward a gap which it nearly lines up with.
    pub(in crate::tanks) fn slip(&self, hull: Rect, way: Direction, speed: i32) -> Option<Point> {
        let ahead = |shift: Point| Rect::square(hull.corner() + shift + way.step(), hull.w);
        if way.is_diagonal() || !self.has_tile(ahead(Point::default()), Tile::stops_tanks) {
            return None;
        }
        let across = Point::new(way.step().y.abs(), way.step().x.abs());
        let past = (hull.x * across.x + hull.y * across.y) % TILE;
        let gaps = [-past, TILE - past].into_iter().filter(|&shift| {
            shift.abs() <= self.rules.slip && self.has_room(ahead(across * shift))
        });
        Some(across * gaps.min_by_key(|shift| shift.abs())?.clamp(-speed, speed))
    }
}
