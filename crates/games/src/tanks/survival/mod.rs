//! Survival: waves without end, and an upgrade after each.

mod field;
mod hits;
mod rules;
mod upgrades;
mod waves;
mod weapons;

pub use rules::SurvivalRules;
pub use upgrades::{Gear, Offer, Upgrade};

use super::{Battlefield, GameMode, MAX_PLAYERS, Rules, Stage, World};
use coilfire_core::{Input, Rng, StateHasher, Status};
use educe::Educe;
use serde::Serialize;
use std::sync::Arc;

/// The state of a game of survival, beside its tanks, missiles and mines.
#[derive(Debug, Educe, Serialize)]
#[educe(Clone)]
#[non_exhaustive]
pub struct Survival {
    /// The rules in force.
    #[serde(skip)]
    pub rules: Arc<SurvivalRules>,
    /// What the next kill's points are multiplied by.
    pub multiplier: u32,
    /// Ticks until the multiplier is lost. They stand still from a wave's last enemy on.
    pub streak_ticks: u32,
    /// Between waves, the ticks since the last one ended.
    pub pause_ticks: Option<u32>,
    /// The upgrades that lie on the field.
    pub offers: Vec<Offer>,
    /// Each player's upgrades.
    #[serde(rename = "upgrades")]
    pub gear: Vec<Gear>,
    #[serde(skip)]
    pub(super) stage: Stage,
    #[serde(skip)]
    blank: Arc<Stage>,
    /// Kills since the multiplier was last lost.
    #[serde(skip)]
    streak: u32,
    /// The stage's ticks when this wave began.
    #[serde(skip)]
    began_at: u32,
    /// A plain enemy's, in this wave.
    #[serde(skip)]
    enemy_hp: u32,
    /// What each wave's `plan` is made from.
    #[serde(skip)]
    seed: u64,
    #[serde(skip)]
    plan: Rng,
}

impl Survival {
    pub(super) fn new(rules: SurvivalRules, base: &Rules) -> Self {
        let stage = Stage::blank(field::SIZE, field::STARTS, base);
        Self {
            rules: Arc::new(rules),
            multiplier: 1,
            streak_ticks: 0,
            pause_ticks: None,
            offers: Vec::new(),
            gear: Vec::new(),
            blank: Arc::new(stage.clone()),
            stage,
            streak: 0,
            began_at: 0,
            enemy_hp: 0,
            seed: 0,
            plan: Rng::new(0),
        }
    }

    fn update_wave(&mut self, world: &mut World) {
        self.update_gates(world);
        self.rouse_stragglers(world);
        let enemies_left = world.enemies_left(&self.stage.gates);
        // A long chase of the last one is no fault of the player's.
        self.streak_ticks = self.streak_ticks.saturating_sub(u32::from(enemies_left > 1));
        if self.streak_ticks == 0 {
            self.set_streak(0);
        }
        if world.living_players().next().is_none() {
            world.status = Status::Over;
        } else if enemies_left == 0 {
            self.begin_pause(world);
        }
    }
}

impl GameMode for Survival {
    fn field(&self) -> &dyn Battlefield {
        &self.stage
    }

    fn start(&mut self, world: &mut World) {
        self.stage.load(&self.blank, world);
        field::scatter_cover(&mut self.stage.terrain, self.rules.cover_percent, &mut world.rng);
        self.seed = u64::from(world.rng.next_u32());
        self.gear.clear();
        for seat in 0..world.seats() {
            self.gear.push(Gear::new(self.rules.start_levels(), world.tanks[seat].at));
            world.tanks[seat].hp = self.full_hp(seat);
            world.tanks[seat].full_hp = self.full_hp(seat);
            self.add_charges(seat, self.rules.extra_charges * self.rules.start_charges);
        }
        self.set_streak(0);
        self.begin_wave(world, self.rules.first_wave);
    }

    fn tick(&mut self, world: &mut World, inputs: [Input; MAX_PLAYERS]) {
        world.age_explosions();
        for seat in world.seats_in_turn() {
            if world.tanks[seat].hp > 0 {
                world.steer(&self.stage, seat, inputs[seat].heading);
                self.use_guns(world, seat, inputs[seat]);
                self.update_gear(world, seat);
            }
        }
        self.hasten_enemies(world);
        self.stage.update_enemies(world);
        self.move_missiles(world);
        self.update_mines(world);
        self.stage.advance_timers();
        match self.pause_ticks {
            None => self.update_wave(world),
            Some(ticks) => {
                if self.update_pause(world, ticks) {
                    self.begin_wave(world, world.wave + 1);
                }
            }
        }
    }

    fn hash_into(&self, world: &World, hasher: &mut StateHasher) {
        self.stage.hash_into(world, hasher);
        world.hash_ordnance(hasher);
        self.plan.hash_into(hasher);
        let pause_ticks = self.pause_ticks.map_or(0, |ticks| ticks + 1);
        hasher.numbers(&[self.streak, self.streak_ticks, self.began_at, pause_ticks]);
        for offer in &self.offers {
            hasher.numbers(&[offer.upgrade as u32]);
        }
        for gear in &self.gear {
            hasher.numbers(&gear.levels);
            hasher.numbers(&[gear.may_choose.into(), gear.shield_in, gear.mine_in, gear.camel_in]);
            hasher.point(gear.trail[0]);
        }
    }

    fn reseed(&mut self, seed: u64) {
        self.seed = !seed;
        self.plan = Rng::new(self.seed);
    }
}
