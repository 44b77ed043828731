//! What a view needs online, where it shows ticks before they are certain.

use crate::effects::lifetime;
use coilfire_scene::Vec2;
use std::{collections::VecDeque, time::Duration};

/// A late input moves an event by no more ticks than this.
const MAX_SHIFT: u64 = 2;
const MAX_FORESEEN: usize = 256;
const DRIFT_SECONDS: f32 = 0.14;

/// The events that were shown as predictions, so that none is shown again when it is confirmed.
#[derive(Clone)]
pub struct Foreseen<K>(VecDeque<(u64, K)>);

impl<K> Default for Foreseen<K> {
    fn default() -> Self {
        Self(VecDeque::new())
    }
}

impl<K: PartialEq> Foreseen<K> {
    pub fn add(&mut self, tick: u64, key: K) {
        if self.0.len() == MAX_FORESEEN {
            self.0.pop_front();
        }
        self.0.push_back((tick, key));
    }

    /// Whether a confirmed event has been shown already. Each prediction answers for one.
    pub fn take(&mut self, tick: u64, key: K) -> bool {
        let is_same = |(at, own): &(u64, K)| at.abs_diff(tick) <= MAX_SHIFT && *own == key;
        self.0.iter().position(is_same).and_then(|index| self.0.remove(index)).is_some()
    }
}

/// How far pieces are drawn from their places after a correction, so that they glide there.
#[derive(Clone, Default)]
pub struct Drift(Vec<(u32, Duration, Vec2)>);

impl Drift {
    /// A piece that was drawn at `from` now belongs at `to`.
    pub fn add(&mut self, piece: u32, from: Vec2, to: Vec2, now: Duration) {
        if from != to {
            let offset = self.offset(piece, now) + (from - to);
            let is_drifting = |start| lifetime(now, start, DRIFT_SECONDS).is_some();
            self.0.retain(|&(own, start, _)| own != piece && is_drifting(start));
            self.0.push((piece, now, offset));
        }
    }

    pub fn is_active(&self, now: Duration) -> bool {
        self.0.iter().any(|&(piece, ..)| self.offset(piece, now) != Vec2::default())
    }

    pub fn offset(&self, piece: u32, now: Duration) -> Vec2 {
        let Some(&(_, start, offset)) = self.0.iter().find(|(own, ..)| *own == piece) else {
            return Vec2::default();
        };
        offset * lifetime(now.max(start), start, DRIFT_SECONDS).map_or(0.0, |age| 1.0 - age)
    }
}
