//! What a computer player knows in one tick. It reads only what the screen shows.

use crate::tanks::{
    Battlefield, Features, Ricochet, Rules, Survival, TILE, Tank, TankWar, Tile, World,
    driving::next_position,
};
use coilfire_core::{Direction, Point, Rect};

pub struct Situation<'a> {
    pub me: &'a Tank,
    pub world: &'a World,
    pub rules: &'a Rules,
    pub field: &'a dyn Battlefield,
    pub features: Features<'a>,
    pub is_versus: bool,
    pub ricochet: Option<&'a Ricochet>,
    pub survival: Option<&'a Survival>,
}

impl<'a> Situation<'a> {
    /// None for a player who has no tank on the field.
    pub fn new(game: &'a TankWar, seat: usize) -> Option<Self> {
        let (world, field) = (&game.world, game.mode.get().field());
        let me = world.players().get(seat).filter(|tank| tank.hp > 0)?;
        let (features, is_versus) = (field.features(), game.is_versus());
        let (ricochet, survival) = (game.ricochet(), game.survival());
        Some(Self {
            me,
            world,
            rules: game.rules(),
            field,
            features,
            is_versus,
            ricochet,
            survival,
        })
    }

    /// The player's box, if it were at `at`.
    pub fn hull_at(&self, at: Point) -> Rect {
        Rect::square(at, self.rules.tank_size)
    }

    pub fn other_player(&self) -> Option<&Tank> {
        self.world.living_players().find(|tank| tank.id != self.me.id)
    }

    /// The tanks that it is out to destroy.
    pub fn foes(&self) -> impl Iterator<Item = &Tank> {
        self.world.enemies().iter().chain(self.other_player().filter(|_| self.is_versus))
    }

    /// Where one tick of driving leads, other tanks and ice aside.
    pub fn step(&self, from: Point, heading: Option<Direction>) -> Point {
        let Some(heading) = heading else { return from };
        next_position(self.rules, self.field, self.features.terrain, from, heading)
    }

    /// Whether going this way means shooting through bricks first.
    pub fn must_dig(&self, heading: Direction) -> bool {
        let reach = self.hull_at(self.me.at).swept(heading.step() * (self.rules.tank_speed - 1));
        !heading.is_diagonal()
            && self.step(self.me.at, Some(heading)) == self.me.at
            && self.features.terrain.faces_brick(reach, heading)
    }

    /// Whether what stops a missile in `area` is only brick that is worth shooting through.
    pub fn can_shoot_through(&self, area: Rect, heading: Direction) -> bool {
        !heading.is_diagonal()
            && self.features.terrain.has(area, Tile::Brick)
            && !self.features.terrain.any(area, |tile| tile > Tile::Brick)
            && !self.is_near_base(area)
    }

    pub fn is_near_base(&self, area: Rect) -> bool {
        self.features.base.is_some_and(|base| self.hull_at(base.at).grown(2 * TILE).overlaps(area))
    }
}
