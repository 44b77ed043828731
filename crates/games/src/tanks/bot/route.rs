//! How far every place is from the nearest place worth being: one with a clear shot, or the blood.

use super::Temper;
use crate::tanks::{Tank, TankWar};
use coilfire_core::{Direction, Point, Rect};
use std::{cmp::Reverse, collections::BinaryHeap};

const FAR: i32 = 100_000;
/// The nearest, the best and the farthest range to shoot from, in steps of the grid.
const RANGE: [i32; 3] = [3, 8, 14];

/// A grid of places for a tank's corner, half a tank apart.
#[derive(Default)]
pub struct Route {
    pitch: i32,
    size: Point,
    open: Vec<bool>,
    left: Vec<i32>,
    queue: BinaryHeap<Reverse<(i32, i32, i32)>>,
}

impl Route {
    pub fn plan(&mut self, war: &TankWar, me: &Tank, temper: &Temper) {
        let rules = war.rules();
        if self.open.is_empty() {
            self.survey(war);
        }
        self.left.clear();
        self.left.resize(self.open.len(), FAR);
        self.queue.clear();
        let hurt = me.hp * 100 <= rules.player_hp * temper.heals_at;
        match war.blood().filter(|_| hurt) {
            Some(blood) => self.offer(self.nearest(blood.at), 0),
            None => war.enemies().iter().for_each(|foe| self.offer_shots_at(war, foe)),
        }
        self.spread(self.nearest(me.at));
    }

    /// The way left from `at`, in pixels, blended from the four places around it.
    pub fn left_from(&self, at: Point) -> i32 {
        let (pitch, cell) = (self.pitch, Point::new(at.x / self.pitch, at.y / self.pitch));
        let past = at - cell * pitch;
        let corners = [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(x, y)| {
            let weight =
                (pitch - (x * pitch - past.x).abs()) * (pitch - (y * pitch - past.y).abs());
            (self.index(cell + Point::new(x, y)).map_or(FAR, |index| self.left[index]), weight)
        });
        let least = corners.iter().map(|&(left, _)| left).min().unwrap_or(FAR);
        let rise = corners.iter().map(|&(left, weight)| (left - least).min(3 * pitch) * weight);
        least + rise.sum::<i32>() / (pitch * pitch)
    }

    fn survey(&mut self, war: &TankWar) {
        let (rules, pitch) = (war.rules(), war.rules().tank_size / 2);
        let places = |side: i32| (side - rules.tank_size) / pitch + 1;
        let size = Point::new(places(rules.width), places(rules.height));
        let corners = (0..size.y).flat_map(|y| (0..size.x).map(move |x| Point::new(x, y) * pitch));
        self.open = corners.map(|at| !war.hits_wall(Rect::square(at, rules.tank_size))).collect();
        (self.pitch, self.size) = (pitch, size);
    }

    fn offer_shots_at(&mut self, war: &TankWar, foe: &Tank) {
        let [nearest, best, farthest] = RANGE;
        for heading in Direction::ALL {
            for range in 1..=farthest {
                let cell = self.nearest(foe.at) + heading.step() * range;
                let shot = Rect::square(war.muzzle(cell * self.pitch), war.rules().missile_size);
                if war.hits_wall(shot) {
                    break;
                }
                if range >= nearest {
                    self.offer(cell, (range - best).abs() * self.pitch * 3 / 2);
                }
            }
        }
    }

    fn offer(&mut self, cell: Point, left: i32) {
        if let Some(index) = self.index(cell).filter(|&index| left < self.left[index]) {
            self.left[index] = left;
            self.queue.push(Reverse((left, cell.x, cell.y)));
        }
    }

    /// Dijkstra's search, outward from the goals until it is well past `home`.
    fn spread(&mut self, home: Point) {
        let mut enough = FAR;
        while let Some(Reverse((left, x, y))) = self.queue.pop() {
            let cell = Point::new(x, y);
            if left > enough {
                return;
            }
            if self.index(cell).is_some_and(|index| self.left[index] < left) {
                continue;
            }
            if cell == home {
                enough = left + 5 * self.pitch;
            }
            for step in Direction::STRAIGHT.map(Direction::step) {
                self.offer(cell + step, left + self.pitch);
            }
        }
    }

    fn nearest(&self, at: Point) -> Point {
        Point::new((at.x + self.pitch / 2) / self.pitch, (at.y + self.pitch / 2) / self.pitch)
    }

    /// Where an open place is kept.
    fn index(&self, cell: Point) -> Option<usize> {
        let inside = (0..self.size.x).contains(&cell.x) && (0..self.size.y).contains(&cell.y);
        inside.then(|| (cell.y * self.size.x + cell.x) as usize).filter(|&index| self.open[index])
    }
}
