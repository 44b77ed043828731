//! Play on levels of tiles: the campaign's stages, and the rounds of versus.
//! The classic field needs nothing in this folder.

mod course;
mod footing;
mod gates;
mod kinds;
mod layout;
mod minds;
mod power_ups;
mod terrain;

pub use gates::Gate;
pub use kinds::Kind;
pub(super) use layout::Layout;
pub use power_ups::{Power, PowerUp};
pub use terrain::{TILE, Terrain, Tile};

use super::{Event, Missile, TankWar, ways::Ways};
use coilfire_core::{Point, Rect, StateHasher, Status};
use serde::Serialize;
use std::sync::Arc;

/// The level that is being played, and all that only levels have.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Stage {
    /// Which of the setup's levels it is, from 1.
    pub level: u32,
    /// The level's name, which may be empty.
    pub name: String,
    /// The ground.
    #[serde(rename = "tiles")]
    pub terrain: Terrain,
    /// What the players must defend, if anything.
    pub base: Option<Base>,
    /// Where enemies come from.
    pub gates: Vec<Gate>,
    /// What lies ready to be taken.
    pub power_ups: Vec<PowerUp>,
    /// What each player has in hand.
    pub crews: Vec<Crew>,
    /// Ticks until the enemies can move again.
    pub frozen: u32,
    /// Ticks since this level began.
    #[serde(rename = "level_ticks")]
    pub ticks: u32,
    #[serde(skip)]
    pub(super) plan: Plan,
    /// Enemies killed on this level.
    #[serde(skip)]
    pub(super) kills: u32,
    /// Once the level is cleared or the round decided, the ticks until the next.
    #[serde(skip)]
    pub(super) ends_in: Option<u32>,
    #[serde(skip)]
    pub(super) status: Status,
    #[serde(skip)]
    to_players: Ways,
    #[serde(skip)]
    to_base: Ways,
}

/// What stays the same while a level is played.
#[derive(Clone, Debug)]
pub(super) struct Plan {
    pub levels: Arc<[String]>,
    /// Whether the players fight each other.
    pub versus: bool,
    pub starts: [Point; 2],
    pub boss_armour: u32,
    powers: Vec<Power>,
    /// Where a power-up may land.
    spots: Vec<Point>,
}

/// The players' headquarters, two tiles square. The game is lost with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Base {
    /// Its top-left corner.
    pub at: Point,
    /// The hits that it can still take.
    pub hp: u32,
}

/// What a player has, besides a tank.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Crew {
    /// Tanks left, counting the one on the field.
    pub lives: u32,
    /// Super-fire shots left.
    pub charges: u32,
    /// Ticks left of reloading twice as fast.
    pub rapid: u32,
    /// Ticks until a destroyed tank is replaced.
    pub back_in: u32,
}

impl Stage {
    pub(super) fn hash_into(&self, hasher: &mut StateHasher) {
        let ends_in = self.ends_in.map_or(0, |ticks| ticks + 1);
        let base_hp = self.base.map_or(0, |base| base.hp);
        hasher.numbers(&[self.level, self.ticks, self.frozen, self.kills, ends_in, base_hp]);
        self.terrain.rows().flatten().for_each(|&tile| hasher.bytes(&[tile.glyph() as u8]));
        for gate in &self.gates {
            hasher.numbers(&[gate.reserves, gate.sends_in]);
        }
        for crew in &self.crews {
            hasher.numbers(&[crew.lives, crew.charges, crew.rapid, crew.back_in]);
        }
        for power_up in &self.power_ups {
            hasher.point(power_up.at);
            hasher.numbers(&[power_up.kind as u32, power_up.ticks_left]);
        }
    }

    /// Whether a tank with this box is wholly under bushes.
    pub(super) fn hides(&self, hull: Rect) -> bool {
        !self.terrain.any(hull.grown(-TILE / 4), |tile| tile != Tile::Bush)
    }
}

impl TankWar {
    /// A stage's share of a tick, once the players have moved.
    pub(super) fn play_stage(&mut self) {
        self.update_power_ups();
        self.command_garrison();
        self.fly_missiles();
        self.man_gates();
        self.replace_players();
        self.judge_stage();
    }

    /// What a missile does to the tiles that stopped it.
    pub(super) fn strike_terrain(&mut self, missile: &Missile, area: Rect) {
        let Some(stage) = &mut self.stage else { return };
        // A straight shot opens a gap that the tank behind it fits through.
        let (step, spare) = (missile.heading.step(), (self.rules.tank_size - area.w) / 2);
        let across = Point::new(step.y.abs(), step.x.abs()) * spare;
        let blast = if missile.heading.is_diagonal() {
            area.grown(TILE / 4)
        } else {
            area.swept(across).swept(across * -1)
        };
        if stage.terrain.break_bricks(blast) {
            self.events.push(Event::BrickBroken { at: missile.at });
        } else if let Some(base) = &mut stage.base
            && missile.hostile
            && stage.terrain.any(area, |tile| tile == Tile::Base)
        {
            base.hp = base.hp.saturating_sub(1);
            self.events.push(Event::BaseHit { at: base.at, hp: base.hp });
        } else {
            self.events.push(Event::WallHit { at: missile.at });
        }
    }
}
