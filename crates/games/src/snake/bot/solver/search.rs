//! The cheapest route to the apple, by a beam search that goes one move at a time.
//!
//! After each move the search keeps the cheapest route to every cell. A late arrival at a cell
//! does not compete with an early one, so it also finds the routes that spend a few moves until
//! the tail has opened a short way.

use super::position::Position;
use super::streets::{Exit, Fork, Place};
use coilfire_core::Point;
use std::rc::Rc;

/// A move costs this, and [`OPEN_SIDE_COST`] for each free cell next to the new head. So a snake that
/// hugs itself and the border pays less: it keeps the free cells together, and later apples near.
const STEP_COST: u64 = 50;
const OPEN_SIDE_COST: u64 = 25;
/// What a move along a wall costs. The other costs are so many of these.
const MOVE_COST: u64 = STEP_COST + 2 * OPEN_SIDE_COST;
/// The least cost of a cut that outlasts the route.
const CUT_COST: u64 = 2 * MOVE_COST;
/// The routes kept after a move, times the board's cells. It limits the beam on large boards.
const BEAM_BUDGET: u32 = 1 << 18;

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
struct BitSet(Rc<[u64]>);

impl BitSet {
    fn contains(&self, place: Place) -> bool {
        self.0[place as usize / 64] >> (place % 64) & 1 == 1
    }

    fn insert(&mut self, places: [Place; 3]) {
        let words = Rc::make_mut(&mut self.0);
        for place in places {
            words[place as usize / 64] |= 1 << (place % 64);
        }
    }
}

/// The last move of a route.
#[derive(Clone, Copy)]
struct Node {
    to: Place,
    /// Where the move before it is in [`Search::nodes`]; none for the head, where all routes begin.
    parent: Option<u32>,
}

struct Route {
    end: Node,
    cost: u64,
    visited: BitSet,
}

struct Search<'a> {
    position: &'a Position<'a>,
    goal: Point,
    cuts: Cuts,
    /// The number of the move that is being chosen, from 1.
    now: u32,
    nodes: Vec<Node>,
    /// For each cell, the move in which a route last came there, and where that route is kept.
    arrivals: Vec<(u32, u32)>,
    /// The cheapest route to the goal so far, and its cost.
    best: Option<Node>,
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
        nodes: Vec::new(),
        arrivals: vec![(0, 0); streets.wall() as usize],
        best: None,
        best_cost: u64::MAX,
    };
    let visited = BitSet(vec![0; streets.places().div_ceil(64)].into());
    let start = Node { to: position.head, parent: None };
    let (mut routes, mut longer) = (vec![Route { end: start, cost: 0, visited }], Vec::new());
    let mut longest = start;
    while let Some(first) = routes.first() {
        longest = first.end;
        search.now += 1;
        for route in routes.drain(..) {
            search.expand(&route, &mut longer);
        }
        search.prune(&mut longer);
        std::mem::swap(&mut routes, &mut longer);
    }
    search.best.map(|end| search.cells(end)).ok_or_else(|| search.cells(longest))
}

impl Search<'_> {
    /// Adds to `longer` what is worth keeping of the ways in which `route` can go on.
    fn expand(&mut self, route: &Route, longer: &mut Vec<Route>) {
        let parent = Some(self.nodes.len() as u32);
        self.nodes.push(route.end);
        for exit in self.position.streets.cell(route.end.to).exits() {
            let Some(added) = self.move_cost(exit, &route.visited) else { continue };
            let (end, cost) = (Node { to: exit.to, parent }, route.cost + added);
            let distance = self.distance(exit.to);
            if cost + u64::from(distance) * MOVE_COST >= self.best_cost {
                continue;
            }
            let next = || Route { end, cost, visited: route.visited.clone() };
            let (arrived, index) = &mut self.arrivals[exit.to as usize];
            if distance == 0 {
                self.best = Some(end);
                self.best_cost = cost;
            } else if *arrived != self.now {
                *arrived = self.now;
                *index = longer.len() as u32;
                longer.push(next());
            } else if cost < longer[*index as usize].cost {
                longer[*index as usize] = next();
            }
        }
    }

    /// Keeps the most promising routes, and marks their new cells as visited.
    fn prune(&self, routes: &mut Vec<Route>) {
        let streets = self.position.streets;
        let width = (BEAM_BUDGET / streets.tour_length()) as usize;
        if routes.len() > width {
            routes.sort_by_key(|it| it.cost + u64::from(self.distance(it.end.to)) * MOVE_COST);
            routes.truncate(width);
        }
        for route in routes {
            let [block, plaza] = streets.cell(route.end.to).faces;
            route.visited.insert([route.end.to, block, plaza]);
        }
    }

    /// None if the move is barred. A route never crosses itself, even where its tail has gone.
    fn move_cost(&self, exit: Exit, visited: &BitSet) -> Option<u64> {
        let free = |cell| (self.position.left_at(cell) <= self.now) & !visited.contains(cell);
        if !free(exit.to) {
            return None;
        }
        let cut = match exit.fork {
            Some(fork) if free(fork.other) => self.cut_cost(exit.to, fork, visited)?,
            _ => 0,
        };
        let sides = self.position.streets.cell(exit.to).sides;
        let open_sides = sides.into_iter().filter(|&side| free(side)).count() as u64;
        Some(STEP_COST + cut + OPEN_SIDE_COST * open_sides)
    }

    fn cut_cost(&self, to: Place, fork: Fork, visited: &BitSet) -> Option<u64> {
        let Position { streets, size, .. } = *self.position;
        let heals_at = if visited.contains(fork.face) {
            self.now + size
        } else {
            self.position.left_at(fork.face)
        };
        if self.cuts == Cuts::Forbidden {
            return (heals_at < self.now).then_some(0);
        }
        // A cut does harm only if a later apple falls behind it. Both the odds of that and the wait
        // for the tail grow with the time that it lasts.
        let lasts = u64::from((heals_at + 1).saturating_sub(self.now + self.distance(to)));
        let free_cells = u64::from(streets.wall() - size);
        Some(if lasts == 0 { 0 } else { CUT_COST + MOVE_COST * lasts * lasts / free_cells })
    }

    fn distance(&self, cell: Place) -> u32 {
        self.position.streets.cell(cell).at.steps_to(self.goal)
    }

    fn cells(&self, mut end: Node) -> Vec<Place> {
        let mut cells = Vec::new();
        while let Some(parent) = end.parent {
            cells.push(end.to);
            end = self.nodes[parent as usize];
        }
        cells.reverse();
        cells
    }
}
