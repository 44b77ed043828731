//! Ricochet: one hit kills, shells bounce, and each round has a new maze.

mod maze;
mod ordnance;
mod rules;

pub use rules::RicochetRules;

use super::{Battlefield, Event, GameMode, MAX_PLAYERS, Rules, Stage, TILE, World};
use coilfire_core::{Input, Point, Rect, StateHasher, Status};
use educe::Educe;
use serde::Serialize;
use std::sync::Arc;

/// The state of a match of ricochet, beside its tanks, shells and mines.
#[derive(Debug, Educe, Serialize)]
#[educe(Clone)]
#[non_exhaustive]
pub struct Ricochet {
    /// The rules in force.
    #[serde(skip)]
    pub rules: Arc<RicochetRules>,
    /// The round, from 1.
    pub round: u32,
    /// In sudden death, what the fire has left. A tank whose middle is outside it is destroyed.
    pub safe_area: Option<Rect>,
    #[serde(skip)]
    pub(super) stage: Stage,
    #[serde(skip)]
    blank: Arc<Stage>,
    /// By how many seats the corners are passed on in the first round.
    #[serde(skip)]
    rotation: u32,
    /// The latest kill of this round.
    #[serde(skip)]
    pub(super) last_kill: Option<Kill>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Kill {
    pub victim: usize,
    pub by: usize,
    pub weapon: Weapon,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Weapon {
    Shell { id: u32, bounces: u32 },
    Mine,
    Fire,
}

impl Ricochet {
    pub(super) fn new(rules: RicochetRules, base: &Rules) -> Self {
        let stage = Stage::blank(rules.tiles(), [Point::default(); 2], base);
        Self {
            rules: Arc::new(rules),
            round: 0,
            safe_area: None,
            blank: Arc::new(stage.clone()),
            stage,
            rotation: 0,
            last_kill: None,
        }
    }

    fn start_round(&mut self, world: &mut World, round: u32) {
        self.round = round;
        self.safe_area = None;
        self.last_kill = None;
        self.stage.load(&self.blank, world);
        maze::build(&mut self.stage.terrain, &self.rules, &mut world.rng);
        // The corners go round, since of three tanks one has both others beside it.
        let inset = TILE + (self.rules.room_tiles * TILE - world.rules.tank_size) / 2;
        let far = Point::new(world.rules.width, world.rules.height)
            - Point::new(1, 1) * (inset + world.rules.tank_size);
        let corners = [(inset, inset), (far.x, far.y), (far.x, inset), (inset, far.y)];
        for seat in 0..world.seats() {
            let (x, y) = corners[(seat + (self.rotation + round) as usize) % world.seats()];
            world.tanks[seat] = Stage::new_player(&world.rules, seat, Point::new(x, y));
            // The key that starts a round also fires, and such a shot would come straight back.
            world.tanks[seat].reload = self.rules.first_shot_ticks;
        }
    }

    pub(super) fn is_before_first_shot(&self) -> bool {
        self.stage.ticks < self.rules.first_shot_ticks
    }

    /// Ticks until sudden death; 0 once it has begun.
    pub fn ticks_to_sudden_death(&self) -> u32 {
        self.rules.sudden_death_ticks.saturating_sub(self.stage.ticks)
    }

    /// What the fire will have left so many ticks from now; none until sudden death.
    pub fn safe_area_in(&self, ticks: u32) -> Option<Rect> {
        let burnt =
            self.stage.ticks.saturating_add(ticks).checked_sub(self.rules.sudden_death_ticks)?;
        let size = self.rules.tiles() * TILE;
        let inset = |side: i32| {
            (side / 2 - TILE) * burnt.min(self.rules.fire_ticks) as i32
                / self.rules.fire_ticks as i32
        };
        let (x, y) = (TILE + inset(size.x), TILE + inset(size.y));
        Some(Rect::new(x, y, size.x - 2 * x, size.y - 2 * y))
    }

    fn spread_fire(&mut self, world: &mut World) {
        let Some(safe) = self.safe_area_in(0) else { return };
        if self.safe_area.replace(safe).is_none() {
            maze::raze(&mut self.stage.terrain);
            world.events.push(Event::SuddenDeath);
        }
        for seat in 0..world.seats() {
            // A box of two pixels has its middle where the tank does, from every side alike.
            let middle = Rect::square(world.hull(&world.tanks[seat]).centre(), 0).grown(1);
            if !safe.encloses(middle) {
                self.kill(world, Kill { victim: seat, by: seat, weapon: Weapon::Fire });
            }
        }
    }

    fn kill(&mut self, world: &mut World, kill: Kill) {
        if world.tanks[kill.victim].hp > 0 {
            world.harm(kill.victim, kill.by as u32, u32::MAX);
            self.stage.crews[kill.victim].lives = 0;
            self.last_kill = Some(kill);
        }
    }

    fn check_round_end(&mut self, world: &mut World) {
        if world.living_players().count() > 1 {
            return;
        }
        let winner = world.living_players().next().and_then(|tank| tank.player);
        if let Some(seat) = winner {
            world.scores[seat] += 1;
        }
        self.stage.begin_ending(world, Event::RoundOver { winner });
        if self.last_kill.is_some_and(|kill| kill.weapon == Weapon::Fire) {
            // There is no shot to show.
            self.stage.ends_in = Some(self.rules.replay_ticks / 3);
        }
    }

    fn is_match_over(&self, world: &World) -> bool {
        world.scores.contains(&self.rules.rounds_to_win) || self.round == self.rules.max_rounds
    }
}

impl GameMode for Ricochet {
    fn field(&self) -> &dyn Battlefield {
        &self.stage
    }

    fn start(&mut self, world: &mut World) {
        self.rotation = world.rng.below(world.rules.players);
        self.start_round(world, 1);
    }

    fn tick(&mut self, world: &mut World, inputs: [Input; MAX_PLAYERS]) {
        world.age_explosions();
        if let Some(ticks) = self.stage.ends_in {
            self.stage.ends_in = Some(ticks.saturating_sub(1));
            if ticks == 0 && self.is_match_over(world) {
                world.status = Status::Over;
            } else if ticks == 0 {
                self.start_round(world, self.round + 1);
            }
            return;
        }
        for seat in world.seats_in_turn() {
            if world.tanks[seat].hp > 0 {
                world.steer(&self.stage, seat, inputs[seat].heading);
                self.use_guns(world, seat, inputs[seat]);
            }
        }
        self.move_shells(world);
        self.update_mines(world);
        self.stage.advance_timers();
        self.spread_fire(world);
        self.check_round_end(world);
    }

    fn hash_into(&self, world: &World, hasher: &mut StateHasher) {
        self.stage.hash_into(world, hasher);
        world.hash_ordnance(hasher);
        hasher.numbers(&world.scores);
        hasher.numbers(&[self.round, self.rotation]);
    }

    fn is_round_over(&self, world: &World) -> bool {
        self.stage.ends_in == Some(0) && !self.is_match_over(world)
    }

    fn is_versus(&self) -> bool {
        true
    }
}
