//! The cheapest route to the apple, found one move at a time.
//!
//! After each move the search keeps the cheapest route to every cell. A late arrival at a cell
//! does not compete with an early one, so it also finds the routes that spend a few moves until
//! the tail has opened a short way.

use super::position::Position;
use super::streets::{Exit, Fork, Place};
use coilfire_core::Point;
use std::rc::Rc;

/// A move costs this, and [`OPEN_SIDE`] for each free cell next to the new head. So a snake that
/// hugs itself and the border pays less: it keeps the free cells together, and later apples near.
const STEP: u64 = 50;
const OPEN_SIDE: u64 = 25;
/// What a move along a wall costs. The other prices are so many of these.
const MOVE: u64 = STEP + 2 * OPEN_SIDE;
/// The least price of a cut that outlasts the route.
const CUT: u64 = 2 * MOVE;
/// The routes kept after a move, times the board's cells. It narrows the search on large boards.
const EFFORT: u32 = 1 << 18;

/// Whether a route may cut off cells.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cuts {
    Priced,
    /// From a position without a cut, the search then cannot fail: each route lies on a tour,
    /// so it can go on until it has met every cell.
    Forbidden,
}

/// The places that a route has touched, one bit each. Routes share them until they part.
#[derive(Clone)]
struct Trail(Rc<[u64]>);

impl Trail {
    fn has(&self, place: Place) -> bool {
        self.0[place as usize / 64] >> (place % 64) & 1 == 1
    }

    fn add(&mut self, places: [Place; 3]) {
        let words = Rc::make_mut(&mut self.0);
        for place in places {
            words[place as usize / 64] |= 1 << (place % 64);
        }
    }
}

/// The last move of a route.
#[derive(Clone, Copy)]
struct Link {
    to: Place,
    /// Where the move before it is in [`Search::links`]; none for the head, where all routes begin.
    before: Option<u32>,
}

struct Route {
    end: Link,
    cost: u64,
    trail: Trail,
}

struct Search<'a> {
    position: &'a Position<'a>,
    goal: Point,
    cuts: Cuts,
    /// The number of the move that is being chosen, from 1.
    now: u32,
    links: Vec<Link>,
    /// For each cell, the move in which a route last came there, and where that route is kept.
    arrivals: Vec<(u32, u32)>,
    /// The cheapest route to the goal so far, and its cost.
    best: Option<Link>,
    best_cost: u64,
}

/// The cells of a safe route to `goal`, or else of the longest one that was found as the error.
pub fn route(position: &Position, goal: Place, cuts: Cuts) -> Result<Vec<Place>, Vec<Place>> {
    let streets = position.streets;
    let mut search = Search {
        position,
        goal: streets.cell(goal).at,
        cuts,
        now: 0,
        links: Vec::new(),
        arrivals: vec![(0, 0); streets.wall() as usize],
        best: None,
        best_cost: u64::MAX,
    };
    let trail = Trail(vec![0; streets.places().div_ceil(64)].into());
    let start = Link { to: position.head, before: None };
    let (mut routes, mut longer) = (vec![Route { end: start, cost: 0, trail }], Vec::new());
    let mut longest = start;
    while let Some(first) = routes.first() {
        longest = first.end;
        search.now += 1;
        routes.drain(..).for_each(|route| search.branch(&route, &mut longer));
        search.narrow(&mut longer);
        std::mem::swap(&mut routes, &mut longer);
    }
    search.best.map(|end| search.cells(end)).ok_or_else(|| search.cells(longest))
}

impl Search<'_> {
    /// Adds to `longer` what is worth keeping of the ways in which `route` can go on.
    fn branch(&mut self, route: &Route, longer: &mut Vec<Route>) {
        let before = Some(self.links.len() as u32);
        self.links.push(route.end);
        for exit in self.position.streets.cell(route.end.to).exits() {
            let Some(price) = self.price(exit, &route.trail) else { continue };
            let (end, cost) = (Link { to: exit.to, before }, route.cost + price);
            let distance = self.distance(exit.to);
            if cost + u64::from(distance) * MOVE >= self.best_cost {
                continue;
            }
            let next = || Route { end, cost, trail: route.trail.clone() };
            let (arrived, rival) = &mut self.arrivals[exit.to as usize];
            if distance == 0 {
                (self.best, self.best_cost) = (Some(end), cost);
            } else if *arrived != self.now {
                (*arrived, *rival) = (self.now, longer.len() as u32);
                longer.push(next());
            } else if cost < longer[*rival as usize].cost {
                longer[*rival as usize] = next();
            }
        }
    }

    /// Keeps the most promising routes, and marks their new cells on their trails.
    fn narrow(&self, routes: &mut Vec<Route>) {
        let streets = self.position.streets;
        let width = (EFFORT / streets.tour_length()) as usize;
        if routes.len() > width {
            routes.sort_by_key(|route| route.cost + u64::from(self.distance(route.end.to)) * MOVE);
            routes.truncate(width);
        }
        for route in routes {
            let [block, plaza] = streets.cell(route.end.to).faces;
            route.trail.add([route.end.to, block, plaza]);
        }
    }

    /// None if the move is barred. A route never crosses itself, even where its tail has gone.
    fn price(&self, exit: Exit, trail: &Trail) -> Option<u64> {
        let free = |cell| (self.position.left_at(cell) <= self.now) & !trail.has(cell);
        if !free(exit.to) {
            return None;
        }
        let cut = match exit.fork {
            Some(fork) if free(fork.other) => self.cut_price(exit.to, fork, trail)?,
            _ => 0,
        };
        let sides = self.position.streets.cell(exit.to).sides;
        Some(STEP + cut + OPEN_SIDE * sides.into_iter().filter(|&side| free(side)).count() as u64)
    }

    fn cut_price(&self, to: Place, fork: Fork, trail: &Trail) -> Option<u64> {
        let Position { streets, size, .. } = *self.position;
        let heals_at =
            if trail.has(fork.face) { self.now + size } else { self.position.left_at(fork.face) };
        if self.cuts == Cuts::Forbidden {
            return (heals_at < self.now).then_some(0);
        }
        // A cut does harm only if a later apple falls behind it. Both the odds of that and the wait
        // for the tail grow with the time that it lasts.
        let lasts = u64::from((heals_at + 1).saturating_sub(self.now + self.distance(to)));
        let free_cells = u64::from(streets.wall() - size);
        Some(if lasts == 0 { 0 } else { CUT + MOVE * lasts * lasts / free_cells })
    }

    fn distance(&self, cell: Place) -> u32 {
        self.position.streets.cell(cell).at.steps_to(self.goal)
    }

    fn cells(&self, mut end: Link) -> Vec<Place> {
        let mut cells = Vec::new();
        while let Some(before) = end.before {
            cells.push(end.to);
            end = self.links[before as usize];
        }
        cells.reverse();
        cells
    }
}
