//! The ground that a mode is played on, as driving, shooting, the bots and the view see it.

use super::{Base, Blood, Crew, Gate, Missile, PowerUp, Rules, Stage, Tank, Terrain, Wall, World};
use coilfire_core::{Direction, Rect};

pub trait Battlefield {
    fn features(&self) -> Features<'_>;

    fn blocks_tank(&self, area: Rect) -> bool;

    fn blocks_missile(&self, area: Rect) -> bool;

    /// What it costs a tank to enter `hull` from half a tank away, in pixels; none if it cannot.
    fn path_cost(&self, hull: Rect) -> Option<i32>;

    /// One tick of the tank at `index`, which wants to go toward `heading`, or to stand.
    fn move_tank(&self, world: &mut World, index: usize, heading: Option<Direction>, speed: i32);

    /// The field has stopped a missile in `area`.
    fn on_missile_blocked(&mut self, world: &mut World, missile: &Missile, area: Rect);

    /// A hit has left `tank` as it is. A destroyed enemy is already gone.
    fn on_hit(&mut self, world: &mut World, tank: Tank);

    fn reload_ticks(&self, rules: &Rules, _seat: usize) -> u32 {
        rules.reload_ticks
    }

    /// Pays for a super-fire, and says whether the player could.
    fn spend_charge(&mut self, _seat: usize) -> bool {
        true
    }

    /// [`World::tanks_in`], for a field to override if it knows a faster way.
    fn tanks_in(&self, world: &World, area: Rect) -> usize {
        world.tanks_in(area)
    }

    /// Whether a tank could be in `area`, other tanks aside.
    #[inline]
    fn has_room(&self, rules: &Rules, area: Rect) -> bool {
        rules.field().encloses(area) && !self.blocks_tank(area)
    }
}

/// What is on a field. Whatever it lacks is empty, so a reader need not know which field it is.
#[derive(Clone, Copy)]
pub struct Features<'a> {
    pub stage: Option<&'a Stage>,
    pub walls: &'a [Wall],
    pub terrain: &'a Terrain,
    pub blood: Option<&'a Blood>,
    pub base: Option<Base>,
    pub gates: &'a [Gate],
    pub power_ups: &'a [PowerUp],
    /// Empty where lives and super-fire are not counted.
    pub crews: &'a [Crew],
}

impl Features<'_> {
    pub const NONE: Self = Self {
        stage: None,
        walls: &[],
        terrain: Terrain::OPEN,
        blood: None,
        base: None,
        gates: &[],
        power_ups: &[],
        crews: &[],
    };
}
