//! What sets one mode's rules apart from another's.

use super::{Battlefield, MAX_PLAYERS, World};
use coilfire_core::{Input, Point, StateHasher};

/// A mode's own state, and its rules: what spawns, what a tick does, and how a round ends.
pub trait GameMode {
    fn field(&self) -> &dyn Battlefield;

    /// Lays out the first round in an empty world, and forgets any earlier game.
    fn start(&mut self, world: &mut World);

    fn tick(&mut self, world: &mut World, inputs: [Input; MAX_PLAYERS]);

    /// Hashes what the mode adds to the world.
    fn hash_into(&self, world: &World, hasher: &mut StateHasher);

    /// Whether the next tick lays out another round.
    fn is_round_over(&self, _world: &World) -> bool {
        false
    }

    /// Replaces any random numbers that the mode keeps beside the world's.
    fn reseed(&mut self, _seed: u64) {}

    /// The width and the height that hold each of its fields.
    fn largest_field(&self, world: &World) -> Point {
        Point::new(world.rules.width, world.rules.height)
    }

    /// Whether the players are rivals.
    fn is_versus(&self) -> bool {
        false
    }
}
