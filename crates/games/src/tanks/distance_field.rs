//! Shortest paths over a grid of cells for a tank's corner, half a tank apart.

use coilfire_core::{Direction, Point, Rect};
use educe::Educe;
use std::{cmp::Reverse, collections::BinaryHeap};

/// The distance of a cell that leads to no goal.
pub const UNREACHABLE: i32 = 1_000_000;

/// A distance and a cell's x and y, in one number: a tuple is far slower to compare.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Entry(i64);

impl Entry {
    fn new(distance: i32, cell: Point) -> Self {
        Self(i64::from(distance) << 32 | i64::from(cell.x) << 16 | i64::from(cell.y))
    }

    fn parts(self) -> (i32, Point) {
        let (x, y) = ((self.0 >> 16) as u16, self.0 as u16);
        ((self.0 >> 32) as i32, Point::new(x.into(), y.into()))
    }
}

/// How far each cell is from the nearest goal: reset it, add the goals, then search.
#[derive(Debug, Default, Educe)]
#[educe(Clone)]
pub struct DistanceField {
    grid: Rect,
    /// What it costs to enter each cell; none if a tank cannot.
    costs: Vec<Option<i32>>,
    distances: Vec<i32>,
    queue: BinaryHeap<Reverse<Entry>>,
}

impl DistanceField {
    /// Begins anew, with no goals.
    pub fn reset(&mut self, size: Point, cost: impl Fn(Point) -> Option<i32>) {
        self.grid = Rect::new(0, 0, size.x, size.y);
        self.costs.clear();
        self.costs.extend(self.grid.points().map(cost));
        self.distances.clear();
        self.distances.resize(self.costs.len(), UNREACHABLE);
        self.queue.clear();
    }

    /// Makes `cell` a goal that counts as `distance` away, unless a better one is known.
    pub fn add_goal(&mut self, cell: Point, distance: i32) {
        if let Some(index) = self.index(cell)
            && (self.costs[index].is_some() && distance < self.distances[index])
        {
            self.distances[index] = distance;
            self.queue.push(Reverse(Entry::new(distance, cell)));
        }
    }

    /// Dijkstra's search, outward from the goals, until it is `done` at some distance.
    pub fn search(&mut self, done: impl Fn(&Self, i32) -> bool) {
        while let Some(Reverse(entry)) = self.queue.pop() {
            let (distance, cell) = entry.parts();
            if done(self, distance) {
                return;
            }
            if distance == self.get(cell) {
                let cost = self.index(cell).and_then(|index| self.costs[index]).unwrap_or(0);
                for direction in Direction::STRAIGHT {
                    self.add_goal(cell + direction.step(), distance + cost);
                }
            }
        }
    }

    pub fn get(&self, cell: Point) -> i32 {
        self.index(cell).map_or(UNREACHABLE, |index| self.distances[index])
    }

    /// Every cell that leads to a goal, with its distance, in reading order.
    pub fn reachable(&self) -> impl Iterator<Item = (Point, i32)> {
        let cells = (0..).zip(&self.distances).filter(|&(_, &distance)| distance < UNREACHABLE);
        cells.map(|(n, &distance)| (Point::new(n % self.grid.w, n / self.grid.w), distance))
    }

    fn index(&self, cell: Point) -> Option<usize> {
        let inside = (0..self.grid.w).contains(&cell.x) && (0..self.grid.h).contains(&cell.y);
        inside.then(|| (cell.y * self.grid.w + cell.x) as usize)
    }
}

/// The cell nearest to the pixel `at`, where cells are `spacing` apart.
pub fn nearest_cell(at: Point, spacing: i32) -> Point {
    Point::new((at.x + spacing / 2) / spacing, (at.y + spacing / 2) / spacing)
}
