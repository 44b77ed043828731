//! The things on the field. Their sizes and speeds are in the [`Rules`](super::Rules).

use super::{Kind, Rules};
use coilfire_core::{Direction, Point, Rect};
use serde::Serialize;

/// A player's tank, or an enemy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Tank {
    /// Never reused, and never shared with a missile.
    pub id: u32,
    /// Whose it is; none for an enemy.
    pub player: Option<usize>,
    /// Its top-left corner.
    pub at: Point,
    /// Where it faces and fires.
    pub heading: Direction,
    /// What it can still take.
    pub hp: u32,
    /// Ticks to sit out before it can fire; at 0 it can in the next one.
    pub reload: u32,
    /// The same for super-fire.
    pub super_reload: u32,
    /// What sort of enemy it is, on a stage.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub kind: Option<Kind>,
    /// Ticks for which nothing harms it.
    #[serde(skip_serializing_if = "is_zero")]
    pub shield: u32,
    #[serde(skip)]
    pub(super) full_hp: u32,
    /// On a stage, how far it moved in the last tick.
    #[serde(skip)]
    pub(super) velocity: Point,
    /// On a stage, the way it last moved, and the ticks that it would skid on that way.
    #[serde(skip)]
    pub(super) skid: Option<(Direction, u32)>,
    /// Ticks until an enemy picks a new heading. It is the enemy's secret.
    #[serde(skip)]
    pub(super) turns_in: u32,
}

fn is_zero(number: &u32) -> bool {
    *number == 0
}

impl Tank {
    pub(super) fn enemy(id: u32, at: Point, heading: Direction, hp: u32) -> Self {
        Self {
            id,
            player: None,
            at,
            heading,
            hp,
            full_hp: hp,
            reload: 0,
            super_reload: 0,
            kind: None,
            shield: 0,
            velocity: Point::default(),
            skid: None,
            turns_in: 0,
        }
    }

    pub(super) fn player(seat: usize, at: Point, heading: Direction, hp: u32) -> Self {
        Self { player: Some(seat), ..Self::enemy(seat as u32, at, heading, hp) }
    }

    #[inline]
    pub(super) fn hull(&self, rules: &Rules) -> Rect {
        Rect::square(self.at, rules.tank_size << u8::from(self.kind == Some(Kind::Boss)))
    }

    #[inline]
    pub(super) fn cool_guns(&mut self) {
        self.reload = self.reload.saturating_sub(1);
        self.super_reload = self.super_reload.saturating_sub(1);
    }

    /// Whether it is on the enemies' side.
    #[inline]
    pub fn is_enemy(&self) -> bool {
        self.player.is_none()
    }
}

/// A missile in flight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Missile {
    /// Never reused, and never shared with a tank.
    pub id: u32,
    /// The id of the tank that fired it, which may be gone.
    pub owner: u32,
    /// Its top-left corner.
    pub at: Point,
    /// Where it flies.
    pub heading: Direction,
    /// Whether an enemy fired it.
    pub hostile: bool,
    /// How often it has bounced.
    #[serde(skip_serializing_if = "is_zero")]
    pub bounces: u32,
    /// In survival, the enemies that it has gone through.
    #[serde(skip)]
    pub(super) pierced: u8,
    /// In survival, the ticks that it flies on, once it has bounced.
    #[serde(skip)]
    pub(super) ticks_left: u16,
    /// In survival, the HP that a player's missile takes.
    #[serde(skip)]
    pub(super) damage: u32,
    /// The id of a tank that it is on its way out of, and does not harm.
    #[serde(skip)]
    pub(super) leaving: Option<u32>,
}

/// It goes off when a tank of another side comes near.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Mine {
    /// The id of the tank that laid it.
    pub owner: u32,
    /// Its middle.
    pub centre: Point,
    /// Ticks until it can go off.
    pub arms_in: u32,
}

/// A brick wall. It stops tanks and missiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(transparent)]
#[non_exhaustive]
pub struct Wall {
    /// The box that it fills.
    pub area: Rect,
}

/// The pickup that restores the player's HP.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Blood {
    /// Its top-left corner.
    pub at: Point,
    /// Ticks until it jumps.
    pub jumps_in: u32,
}

/// What shows where a tank was hit. It harms nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Explosion {
    /// The top-left corner of the tank, when it was hit.
    pub at: Point,
    /// Ticks since the hit.
    pub frame: u32,
}
