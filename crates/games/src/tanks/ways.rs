//! Shortest ways over a grid of places for a tank's corner, half a tank apart.

use coilfire_core::{Direction, Point};
use std::{cmp::Reverse, collections::BinaryHeap};

/// The way left from a place that leads to no goal.
pub const FAR: i32 = 1_000_000;

/// How far each place is from the nearest goal: survey, offer the goals, then spread.
#[derive(Clone, Debug, Default)]
pub struct Ways {
    size: Point,
    /// What it costs to enter each place; none if a tank cannot.
    tolls: Vec<Option<i32>>,
    left: Vec<i32>,
    queue: BinaryHeap<Reverse<(i32, i32, i32)>>,
}

impl Ways {
    /// Begins anew, with no goals.
    pub fn survey(&mut self, size: Point, toll: impl Fn(Point) -> Option<i32>) {
        self.size = size;
        self.tolls.clear();
        self.tolls.extend(places(size).map(toll));
        self.left.clear();
        self.left.resize(self.tolls.len(), FAR);
        self.queue.clear();
    }

    /// Makes `place` a goal that counts as `left` away, unless a better one is known.
    pub fn offer(&mut self, place: Point, left: i32) {
        let is_better = |&index: &usize| self.tolls[index].is_some() && left < self.left[index];
        if let Some(index) = self.index(place).filter(is_better) {
            self.left[index] = left;
            self.queue.push(Reverse((left, place.x, place.y)));
        }
    }

    /// Dijkstra's search, outward from the goals, for as long as the way is `wanted`.
    pub fn spread(&mut self, wanted: impl Fn(&Self, i32) -> bool) {
        while let Some(Reverse((left, x, y))) = self.queue.pop() {
            let place = Point::new(x, y);
            if !wanted(self, left) {
                return;
            }
            if left == self.left(place) {
                let toll = self.index(place).and_then(|index| self.tolls[index]).unwrap_or(0);
                for way in Direction::STRAIGHT {
                    self.offer(place + way.step(), left + toll);
                }
            }
        }
    }

    pub fn left(&self, place: Point) -> i32 {
        self.index(place).map_or(FAR, |index| self.left[index])
    }

    /// Every place that leads to a goal, in reading order.
    pub fn reached(&self) -> impl Iterator<Item = Point> {
        places(self.size).filter(|&place| self.left(place) < FAR)
    }

    fn index(&self, place: Point) -> Option<usize> {
        let inside = (0..self.size.x).contains(&place.x) && (0..self.size.y).contains(&place.y);
        inside.then(|| (place.y * self.size.x + place.x) as usize)
    }
}

/// The place nearest to the pixel `at`, where places are `pitch` apart.
pub fn nearest(at: Point, pitch: i32) -> Point {
    Point::new((at.x + pitch / 2) / pitch, (at.y + pitch / 2) / pitch)
}

fn places(size: Point) -> impl Iterator<Item = Point> {
    (0..size.y).flat_map(move |y| (0..size.x).map(move |x| Point::new(x, y)))
}
