//! The player that searches, for versus and ricochet, by rolling horizon evolution. It plays
//! plans for the next ticks on a copy of the game, against `hard` in the nearest rival's seat,
//! varies the best plan at random, and presses that plan's first keys.

use super::TankBot;
use crate::{
    Bot, Skill, Tricks,
    tanks::{Event, MAX_PLAYERS, TankWar},
};
use coilfire_core::{Direction, Game, Input, Rng, Status};

/// The ticks of a plan.
const HORIZON: usize = 12;
/// The ticks that it may play through for one move, and the further ones while `hard`'s plan
/// loses: by a hit, or in versus by keeping its distance.
const BUDGET: i32 = 72;
const EXTRA_BUDGET: i32 = 48;
/// With no rival within this many pixels and no shell about, it leaves the move to `hard`.
const NEAR: u32 = 300;
/// In versus it presses to within this many pixels, from where a shot cannot be dodged.
const POINT_BLANK: i32 = 70;

/// What a plan is worth: for a rival hit, for a hit taken, and for a power-up.
const HIT: i32 = 4000;
const HURT: i32 = -6000;
const POWER_UP: i32 = 800;
/// Shots that `hard` would not take must pay for themselves, the counted ones most.
const SHOT: i32 = -40;
const CHARGE: i32 = -1000;
/// For each pixel beyond point-blank range.
const DISTANCE: i32 = -10;
/// What another plan must gain over `hard`'s, which sees beyond the horizon.
const MARGIN: i32 = 30;

type Plan = [Input; HORIZON];

#[derive(Clone)]
pub struct Expert {
    seat: usize,
    rng: Rng,
    /// `hard` in every seat: what it does with no better idea, and what it expects of the others.
    models: [TankBot; MAX_PLAYERS],
    /// The rest of the last tick's plan, unless that was `hard`'s.
    plan: Option<Plan>,
    /// What is left of this move's budget.
    budget: i32,
}

impl Bot for Expert {
    fn input(&mut self, game: &dyn Game) -> Input {
        let Some(model) = self.models.get_mut(self.seat) else { return Input::NONE };
        let (usual, last_plan) = (model.input(game), self.plan.take());
        let Some(game) = game.downcast_ref() else { return usual };
        self.rival(game).map_or(usual, |rival| self.search(game, rival, last_plan))
    }

    fn boxed_clone(&self) -> Option<Box<dyn Bot>> {
        Some(Box::new(self.clone()))
    }

    fn set_tricks(&mut self, tricks: Tricks) {
        self.models.iter_mut().for_each(|model| model.set_tricks(tricks));
    }
}

impl Expert {
    pub fn new(seat: usize, rng: Rng) -> Self {
        let models = std::array::from_fn(|seat| TankBot::new(Skill::Hard, seat, rng.clone()));
        Self { seat, rng, models, plan: None, budget: 0 }
    }

    /// The seat of the nearest rival, if there is anything to search for.
    fn rival(&self, game: &TankWar) -> Option<usize> {
        let me = game.world.players().get(self.seat)?;
        let rivals = game.world.living_players().filter(|tank| tank.id != me.id);
        let rival = rivals.min_by_key(|tank| tank.at.steps_to(me.at))?;
        let has_shells = game.ricochet().is_some() && !game.missiles().is_empty();
        let is_tense = has_shells || rival.at.steps_to(me.at) < NEAR;
        rival.player.filter(|_| game.is_versus() && is_tense && self.is_fighting(game))
    }

    fn is_fighting(&self, game: &TankWar) -> bool {
        game.status() == Status::Playing
            && game.world.tanks[self.seat].hp > 0
            && game.stage().is_some_and(|stage| stage.ends_in.is_none())
    }

    fn search(&mut self, game: &TankWar, rival: usize, mut last_plan: Option<Plan>) -> Input {
        // This keeps the rival's model up to date with its route.
        self.models[rival].input(game);
        let start = game.forked(self.rng.next_u32().into());
        self.budget = BUDGET;
        let mut best = [Input::NONE; HORIZON];
        let own = self.models[self.seat].clone();
        let mut best_value = self.play(&start, rival, &mut best, Some(own)) + MARGIN;
        if best_value < 0 {
            self.budget += EXTRA_BUDGET;
        }
        while self.budget > 0 {
            let mut plan = last_plan.take().unwrap_or_else(|| self.vary(best));
            let value = self.play(&start, rival, &mut plan, None);
            if value > best_value {
                (best, best_value) = (plan, value);
                plan.copy_within(1.., 0);
                self.plan = Some(plan);
            }
        }
        best[0]
    }

    /// A plan that ends in up to three new stretches, each with its keys held down.
    fn vary(&mut self, mut plan: Plan) -> Plan {
        let mut from = if self.rng.odds(2, 3) { 0 } else { self.rng.below(8) as usize };
        for _ in 0..=self.rng.below(3) {
            let (way, fire) = (self.rng.below(9), self.rng.odds(1, 2));
            let input = Input::toward((way < 8).then(|| Direction::Up.turned(way)));
            plan[from..].fill(input.with_fire(fire).with_super_fire(fire && self.rng.odds(1, 3)));
            from = (from + 1 + self.rng.below(8) as usize).min(HORIZON);
        }
        plan
    }

    /// What a plan is worth. With an `author`, that player writes the plan as it goes.
    fn play(
        &mut self,
        start: &TankWar,
        rival: usize,
        plan: &mut Plan,
        mut author: Option<TankBot>,
    ) -> i32 {
        let (mut game, mut other) = (start.clone(), self.models[rival].clone());
        let (id, mut value) = (self.seat as u32, 0);
        for (tick, input) in (0..).zip(plan) {
            // A tick takes longer with many missiles, as changed rules can bring.
            self.budget -= 1 + game.missiles().len() as i32 / 16;
            if let Some(author) = &mut author {
                *input = author.react(&game);
            }
            let mut inputs = [Input::NONE; MAX_PLAYERS];
            (inputs[self.seat], inputs[rival]) = (*input, other.react(&game));
            game.tick(&inputs);
            for event in game.events() {
                let worth = match *event {
                    Event::Hit { tank, .. } if tank == id => HURT,
                    Event::Hit { .. } => HIT,
                    Event::PowerUpTaken { tank, .. } if tank == id => POWER_UP,
                    _ if author.is_some() => 0,
                    Event::Shot { tank, .. } if tank == id => SHOT,
                    Event::SuperShot { tank, .. } | Event::MineLaid { tank, .. } if tank == id => {
                        CHARGE
                    }
                    _ => 0,
                };
                // What comes later is less sure.
                value += worth * (40 - tick) / 40;
            }
            if !self.is_fighting(&game) {
                break;
            }
        }
        let shield = |seat: usize| start.world.tanks[seat].shield;
        if start.ricochet().is_none() && shield(rival) <= shield(self.seat) {
            let gap = game.world.tanks[self.seat].at - game.world.tanks[rival].at;
            value += DISTANCE * (gap.x * gap.x + gap.y * gap.y).isqrt().max(POINT_BLANK);
        }
        value
    }
}
