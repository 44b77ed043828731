//! The campaign: clear each stage of its enemies, and keep the base and a life.

use super::{
    Battlefield, Event, GameMode, MAX_PLAYERS, Rules, Stage, Tank, World, rules::conflict,
    stage::LevelSet,
};
use crate::Mode;
use coilfire_core::{Input, Point, Setup, SetupError, StateHasher, Status};
use educe::Educe;
use std::sync::Arc;

#[derive(Debug, Educe)]
#[educe(Clone)]
pub struct Campaign {
    levels: Arc<LevelSet>,
    pub stage: Stage,
}

impl Campaign {
    pub fn new(mode: &Mode, setup: &Setup, rules: &Arc<Rules>) -> Result<Self, SetupError> {
        let levels = LevelSet::new(mode, setup, rules, |layout, number| {
            if layout.gates.is_empty() {
                return conflict(format!("level {number} has no enemies; play it in versus"));
            }
            Ok(())
        })?;
        Ok(Self { stage: levels.get(rules.first_level).clone(), levels })
    }

    fn is_on_last_level(&self, rules: &Rules) -> bool {
        [self.levels.last(), rules.last_level].contains(&self.stage.level)
    }

    fn respawn_players(&self, world: &mut World) {
        let starts = self.stage.starts();
        for (seat, crew) in self.stage.crews.iter().enumerate() {
            if world.tanks[seat].hp == 0
                && (crew.lives > 0 && crew.back_in == 0)
                && let Some(&at) =
                    [starts[seat], starts[1 - seat]].iter().find(|&&at| world.is_free(at))
            {
                let shield = world.rules.comeback_shield_ticks;
                world.tanks[seat] = Tank { shield, ..Stage::new_player(&world.rules, seat, at) };
                world.events.push(Event::Arrival { tank: seat as u32, at });
            }
        }
    }
}

impl GameMode for Campaign {
    fn field(&self) -> &dyn Battlefield {
        &self.stage
    }

    fn start(&mut self, world: &mut World) {
        self.stage.load(self.levels.get(world.rules.first_level), world);
    }

    fn tick(&mut self, world: &mut World, inputs: [Input; MAX_PLAYERS]) {
        let stage = &mut self.stage;
        world.begin_tick(stage, inputs);
        stage.age_power_ups(world);
        stage.collect_power_ups(world);
        stage.update_enemies(world);
        world.update_missiles(stage);
        stage.update_gates(world);
        let has_ended = stage.advance_timers();
        self.respawn_players(world);

        let is_last = self.is_on_last_level(&world.rules);
        let stage = &mut self.stage;
        if has_ended && is_last {
            world.status = Status::Won;
        } else if has_ended {
            stage.load(self.levels.get(stage.level + 1), world);
        } else if stage.ends_in.is_none() {
            let lost_base = stage.base.is_some_and(|base| base.hp == 0);
            if lost_base || stage.crews.iter().all(|crew| crew.lives == 0) {
                world.status = Status::Over;
            } else if world.enemies_left(&stage.gates) == 0 {
                stage.begin_ending(world, Event::LevelCleared { level: stage.level });
            }
        }
    }

    fn hash_into(&self, world: &World, hasher: &mut StateHasher) {
        self.stage.hash_into(world, hasher);
    }

    fn largest_field(&self, _world: &World) -> Point {
        self.levels.largest_field()
    }

    fn is_round_over(&self, world: &World) -> bool {
        self.stage.ends_in == Some(0) && !self.is_on_last_level(&world.rules)
    }
}
