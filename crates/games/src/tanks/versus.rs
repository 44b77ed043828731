//! Versus: tank against tank, in a new arena each round.

use super::{
    Battlefield, Event, GameMode, MAX_PLAYERS, Power, Rules, Stage, Tile, World,
    stage::{Layout, LevelSet},
    world::leader,
};
use crate::Mode;
use coilfire_core::{Input, Point, Rect, Setup, SetupError, StateHasher, Status};
use educe::Educe;
use std::sync::Arc;

/// A power-up lands no more than this many pixels of driving nearer to one start than the other.
const FAIR_DISTANCE: u32 = 60;
/// While none lies on the field, one lands with odds of 1 in this many each tick.
const POWER_UP_ODDS: u32 = 100;

#[derive(Debug, Educe)]
#[educe(Clone)]
pub struct Versus {
    levels: Arc<LevelSet>,
    pub stage: Stage,
}

impl Versus {
    pub fn new(mode: &Mode, setup: &Setup, rules: &Arc<Rules>) -> Result<Self, SetupError> {
        let levels = LevelSet::new(mode, setup, rules, |layout, _| {
            make_arena(layout);
            Ok(())
        })?;
        Ok(Self { stage: levels.get(rules.first_level).clone(), levels })
    }

    fn start_round(&mut self, world: &mut World, level: u32) {
        self.stage.load(self.levels.get(level), world);
        self.stage.spawn_power_up(world);
        world.friendly_fire = true;
    }

    fn check_round_end(&mut self, world: &mut World) {
        let [first, second] = [0, 1].map(|seat| world.tanks[seat].hp);
        if first.min(second) == 0 || self.stage.ticks >= world.rules.round_ticks {
            // A tie counts for both, so that every match ends.
            world.scores[0] += u32::from(first >= second);
            world.scores[1] += u32::from(second >= first);
            world.friendly_fire = false;
            self.stage.begin_ending(world, Event::RoundOver { winner: leader(&[first, second]) });
        }
    }
}

/// Any level can be an arena: it loses its enemies and its base, and its power-ups land fairly.
fn make_arena(layout: &mut Layout) {
    layout.gates.clear();
    layout.powers.retain(|power| !matches!(power, Power::Freeze | Power::Bomb));
    if let Some(base) = layout.base.take() {
        layout.terrain.fill(Rect::square(base, 2), Tile::Steel);
    }
    let second = layout.terrain.distances_to(layout.starts[1]);
    layout.spots.retain(|&(cell, distance)| distance.abs_diff(second.get(cell)) <= FAIR_DISTANCE);
}

fn is_match_over(world: &World) -> bool {
    world.scores.iter().any(|&rounds| rounds >= world.rules.rounds_to_win)
}

impl GameMode for Versus {
    fn field(&self) -> &dyn Battlefield {
        &self.stage
    }

    fn start(&mut self, world: &mut World) {
        self.start_round(world, world.rules.first_level);
    }

    fn tick(&mut self, world: &mut World, inputs: [Input; MAX_PLAYERS]) {
        let stage = &mut self.stage;
        world.begin_tick(stage, inputs);
        stage.age_power_ups(world);
        if stage.power_ups.is_empty() && world.rng.odds(1, POWER_UP_ODDS) {
            stage.spawn_power_up(world);
        }
        stage.collect_power_ups(world);
        world.update_missiles(stage);

        let has_ended = stage.advance_timers();
        if has_ended && is_match_over(world) {
            world.status = Status::Over;
        } else if has_ended {
            self.start_round(world, self.stage.level % self.levels.last() + 1);
        } else if stage.ends_in.is_none() {
            self.check_round_end(world);
        }
    }

    fn hash_into(&self, world: &World, hasher: &mut StateHasher) {
        self.stage.hash_into(world, hasher);
    }

    fn largest_field(&self, _world: &World) -> Point {
        self.levels.largest_field()
    }

    fn is_round_over(&self, world: &World) -> bool {
        self.stage.ends_in == Some(0) && !is_match_over(world)
    }

    fn is_versus(&self) -> bool {
        true
    }
}
