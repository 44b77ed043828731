//! A battlefield of tiles, from a level file: the campaign's stages, and the arenas of versus.

mod ai;
mod gates;
mod kinds;
mod layout;
mod level_set;
mod movement;
mod power_ups;
mod terrain;

pub use gates::Gate;
pub use kinds::Kind;
pub(super) use layout::Layout;
pub(super) use level_set::LevelSet;
pub use power_ups::{Power, PowerUp};
pub(super) use terrain::cells_under;
pub use terrain::{TILE, Terrain, Tile};

use super::{
    Battlefield, Event, Features, Missile, Rules, Tank, World, distance_field::DistanceField,
};
use coilfire_core::{Direction, Point, Rect, StateHasher};
use educe::Educe;
use serde::Serialize;
use std::sync::Arc;

/// The level that is being played, and all that only levels have.
#[derive(Debug, Educe, Serialize)]
#[educe(Clone)]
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
    pub(super) layout: Arc<Layout>,
    /// The game's rules, with this level's size.
    #[serde(skip)]
    rules: Arc<Rules>,
    /// Enemies killed on this level.
    #[serde(skip)]
    pub(super) kills: u32,
    /// Once the level is cleared or the round decided, the ticks until the next.
    #[serde(skip)]
    pub(super) ends_in: Option<u32>,
    #[serde(skip)]
    to_players: DistanceField,
    #[serde(skip)]
    to_base: DistanceField,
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
    /// A level as it begins, before any tank is on it.
    fn new(level: u32, layout: Layout, rules: &Rules) -> Self {
        let size = layout.terrain.size() * TILE;
        let crew = Crew { lives: rules.lives, charges: rules.super_charges, rapid: 0, back_in: 0 };
        let gate = |&(kind, cell)| Gate::new(kind, cell, layout.reserves);
        Self {
            level,
            name: layout.name.clone(),
            terrain: layout.terrain.clone(),
            base: layout.base.map(|cell| Base { at: cell * TILE, hp: rules.base_hp }),
            gates: layout.gates.iter().map(gate).collect(),
            power_ups: Vec::new(),
            crews: vec![crew; rules.players as usize],
            frozen: 0,
            ticks: 0,
            layout: Arc::new(layout),
            rules: Arc::new(Rules { width: size.x, height: size.y, ..rules.clone() }),
            kills: 0,
            ends_in: None,
            to_players: DistanceField::default(),
            to_base: DistanceField::default(),
        }
    }

    /// Open ground of so many tiles, for a mode that makes its own field. The players start at
    /// `starts`, unless it moves them.
    pub(super) fn blank(size: Point, starts: [Point; 2], rules: &Rules) -> Self {
        Self::new(1, Layout::blank(size, starts), rules)
    }

    /// Becomes the unplayed `level`, and puts its tanks in the world.
    pub(super) fn load(&mut self, level: &Self, world: &mut World) {
        self.clone_from(level);
        world.rules = self.rules.clone();
        world.missiles.clear();
        world.mines.clear();
        world.explosions.clear();
        world.tanks.clear();
        for seat in 0..world.seats() {
            world.tanks.push(Self::new_player(&self.rules, seat, self.starts()[seat % 2]));
        }
        for gate in &mut self.gates {
            gate.spawn(world, self.layout.boss_armour, 0);
        }
    }

    pub(super) fn starts(&self) -> [Point; 2] {
        self.layout.starts.map(|cell| cell * TILE)
    }

    /// A player's tank at `at`, facing the middle of the field.
    pub(super) fn new_player(rules: &Rules, seat: usize, at: Point) -> Tank {
        let to_middle = rules.field().centre() - Rect::square(at, rules.tank_size).centre();
        Tank::player(seat, at, ai::straight_toward(to_middle), rules.player_hp)
    }

    /// Counts a tick, and says whether the level's ending has run out.
    pub(super) fn advance_timers(&mut self) -> bool {
        self.ticks = self.ticks.saturating_add(1);
        for crew in &mut self.crews {
            crew.back_in = crew.back_in.saturating_sub(1);
        }
        let has_ended = self.ends_in == Some(0);
        self.ends_in = self.ends_in.map(|ticks| ticks.saturating_sub(1));
        has_ended
    }

    /// Reports how the level was decided. Play goes on for a moment.
    pub(super) fn begin_ending(&mut self, world: &mut World, event: Event) {
        world.missiles.clear();
        world.events.push(event);
        self.ends_in = Some(world.rules.wave_delay_ticks);
    }

    pub(super) fn hash_into(&self, world: &World, hasher: &mut StateHasher) {
        let ends_in = self.ends_in.map_or(0, |ticks| ticks + 1);
        let base_hp = self.base.map_or(0, |base| base.hp);
        hasher.numbers(&world.scores[..2]);
        hasher.numbers(&[self.level, self.ticks, self.frozen, self.kills, ends_in, base_hp]);
        for tile in self.terrain.rows().flatten() {
            hasher.bytes(&[tile.glyph() as u8]);
        }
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
        for tank in &world.tanks {
            let (heading, ticks) = tank.skid.map_or((0, 0), |(to, ticks)| (to as u32 + 1, ticks));
            hasher.numbers(&[tank.shield, heading, ticks]);
            hasher.point(tank.velocity);
        }
    }
}

impl Battlefield for Stage {
    fn features(&self) -> Features<'_> {
        let Self { terrain, base, gates, power_ups, crews, .. } = self;
        let stage = Some(self);
        Features { stage, terrain, base: *base, gates, power_ups, crews, ..Features::NONE }
    }

    fn blocks_tank(&self, area: Rect) -> bool {
        self.terrain.any(area, Tile::stops_tanks)
    }

    fn blocks_missile(&self, area: Rect) -> bool {
        self.terrain.any(area, Tile::stops_missiles)
    }

    fn path_cost(&self, hull: Rect) -> Option<i32> {
        self.terrain.cost(Point::new(hull.x / TILE, hull.y / TILE))
    }

    fn move_tank(&self, world: &mut World, index: usize, heading: Option<Direction>, speed: i32) {
        self.drive_on_tiles(world, index, heading, speed);
    }

    fn on_missile_blocked(&mut self, world: &mut World, missile: &Missile, area: Rect) {
        // A straight shot opens a gap that the tank behind it fits through.
        let step = missile.heading.step();
        let across = Point::new(step.y.abs(), step.x.abs()) * ((self.rules.tank_size - area.w) / 2);
        let blast = if missile.heading.is_diagonal() {
            area.grown(TILE / 4)
        } else {
            area.swept(across).swept(across * -1)
        };
        if self.terrain.break_bricks(blast) {
            world.events.push(Event::BrickBroken { at: missile.at });
        } else if let Some(base) = &mut self.base
            && (missile.hostile && self.terrain.has(area, Tile::Base))
        {
            base.hp = base.hp.saturating_sub(1);
            world.events.push(Event::BaseHit { at: base.at, hp: base.hp });
        } else {
            world.events.push(Event::WallHit { at: missile.at });
        }
    }

    fn on_hit(&mut self, world: &mut World, tank: Tank) {
        if tank.hp > 0 {
            return;
        }
        if let Some(seat) = tank.player {
            let crew = &mut self.crews[seat];
            crew.lives -= 1;
            crew.rapid = 0;
            crew.back_in = self.rules.comeback_ticks;
        } else {
            self.kills += 1;
            let is_due = self.kills.is_multiple_of(self.rules.kills_a_power_up);
            if is_due && world.enemies_left(&self.gates) > 0 {
                self.spawn_power_up(world);
            }
        }
    }

    fn reload_ticks(&self, rules: &Rules, seat: usize) -> u32 {
        rules.reload_ticks.div_ceil(if self.crews[seat].rapid > 0 { 2 } else { 1 })
    }

    fn spend_charge(&mut self, seat: usize) -> bool {
        let charges = self.crews[seat].charges;
        self.crews[seat].charges = charges.saturating_sub(1);
        charges > 0
    }
}
