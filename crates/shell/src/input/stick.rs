use super::Key;
use coilfire_core::{Direction, Point};
use std::{collections::VecDeque, time::Duration};

/// Two fingers never lift at the same instant. Within this time they count as lifting together.
const DIAGONAL_GRACE: Duration = Duration::from_millis(70);
const MAX_TAPS: usize = 3;

/// Four held keys as a joystick.
#[derive(Clone, Debug, Default)]
pub struct Stick {
    diagonals: bool,
    /// The keys that are down, the latest last.
    held: Vec<(Option<Key>, Direction)>,
    /// For each axis, presses that no tick has seen yet.
    taps: [VecDeque<Direction>; 2],
    /// The diagonal that a lifted key ended, and until when it still holds.
    grace: Option<(Direction, Duration)>,
}

fn axis(way: Direction) -> usize {
    usize::from(way.step().y != 0)
}

impl Stick {
    pub fn new(diagonals: bool) -> Self {
        Self { diagonals, ..Self::default() }
    }

    pub fn press(&mut self, key: Option<Key>, way: Direction) {
        if !self.held.contains(&(key, way)) {
            self.held.push((key, way));
            self.grace = None;
            let taps = &mut self.taps[axis(way)];
            if taps.len() < MAX_TAPS {
                taps.push_back(way);
            }
        }
    }

    pub fn release(&mut self, key: Option<Key>, way: Direction, now: Duration) {
        let before = self.heading(now);
        self.held.retain(|&down| down != (key, way));
        let diagonal = before.filter(|way| way.is_diagonal() && self.held.len() == 1);
        self.grace = diagonal.map(|way| (way, now + DIAGONAL_GRACE));
    }

    pub fn heading(&self, now: Duration) -> Option<Direction> {
        if let Some((diagonal, _)) = self.grace.filter(|&(_, until)| now < until) {
            return Some(diagonal);
        }
        let [x, y] = [0, 1].map(|this| {
            let latest = self.held.iter().rev().map(|&(_, way)| way).find(|&way| axis(way) == this);
            self.taps[this].front().copied().or(latest).map_or(Point::default(), Direction::step)
        });
        let heading = Direction::toward(x + y)?;
        if self.diagonals || !heading.is_diagonal() {
            return Some(heading);
        }
        self.held.last().map(|&(_, way)| way)
    }

    pub fn spend_taps(&mut self) {
        for taps in &mut self.taps {
            taps.pop_front();
        }
    }

    pub fn forget_taps(&mut self) {
        self.taps = Default::default();
    }
}
