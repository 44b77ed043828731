//! Tank War's computer players: one bot at three levels of skill, and an expert that builds on it.
//!
//! It weighs the nine things that the arrow keys can do by the danger that it predicts, the
//! distance to its goal and the shot that each would line up. Costs are in pixels of driving.

mod duellist;
mod expert;
mod prediction;
mod route;
mod situation;
mod skill;
#[cfg(test)]
mod tests;

use crate::{Bot, Skill, Tricks, tanks::TankWar};
use coilfire_core::{Direction, Game, Input, Point, Rng};
use duellist::Duellist;
use expert::Expert;
use prediction::Prediction;
use route::Route;
use situation::Situation;
use skill::SkillParams;
use std::collections::VecDeque;

/// Ticks from one plan of the route to the next.
const REPLAN_TICKS: u64 = 6;
/// What a shot that should hit is worth.
const SHOT_VALUE: i32 = 40;
/// After this many ticks in one spot it tries any other way for a moment.
const STUCK_TICKS: u32 = 50;

pub fn new(skill: Skill, seat: usize, rng: Rng) -> Box<dyn Bot> {
    match skill {
        Skill::Expert => Box::new(Expert::new(seat, rng)),
        _ => Box::new(TankBot::new(skill, seat, rng)),
    }
}

#[derive(Clone)]
struct TankBot {
    /// It plays ricochet, which is another game.
    duellist: Duellist,
    skill: SkillParams,
    seat: usize,
    rng: Rng,
    /// The newest missile's id in each of the last few ticks. Newer ones are not yet noticed.
    newest_ids: VecDeque<u32>,
    prediction: Prediction,
    route: Route,
    planned_at: Option<u64>,
    /// The heading that it holds, and for how many more ticks.
    held: Option<Direction>,
    held_ticks: u32,
    /// Where it has been lingering, and for how long.
    spot: Point,
    ticks_at_spot: u32,
    /// A way out of that spot, and the ticks left to try it.
    escape: Direction,
    escape_ticks: u32,
}

impl Bot for TankBot {
    fn input(&mut self, game: &dyn Game) -> Input {
        let now = game.downcast_ref().and_then(|game| Situation::new(game, self.seat));
        let Some(now) = &now else { return Input::NONE };
        if let Some(ricochet) = now.ricochet {
            return self.duellist.input(now, ricochet);
        }
        self.newest_ids.push_back(now.world.missiles.last().map_or(0, |missile| missile.id));
        if self.newest_ids.len() > self.skill.reaction_ticks + 1 {
            self.newest_ids.pop_front();
        }
        self.prediction.update(now, &self.skill, self.newest_ids[0]);
        if self.planned_at.is_none_or(|tick| tick.abs_diff(game.ticks()) >= REPLAN_TICKS) {
            self.route.plan(now, &self.skill);
            self.planned_at = Some(game.ticks());
        }
        self.ticks_at_spot += 1;
        if now.me.at.steps_to(self.spot) > now.rules.tank_size as u32 {
            self.spot = now.me.at;
            self.ticks_at_spot = 0;
        }
        if self.held_ticks == 0 {
            self.held = self.best_move(now);
            self.held_ticks = 1 + self.rng.below(self.skill.max_hold_ticks + 1);
        }
        self.held_ticks -= 1;
        self.choose_shots(now)
    }

    fn boxed_clone(&self) -> Option<Box<dyn Bot>> {
        Some(Box::new(self.clone()))
    }

    fn set_tricks(&mut self, tricks: Tricks) {
        self.duellist.tricks = tricks;
    }
}

impl TankBot {
    fn new(skill: Skill, seat: usize, rng: Rng) -> Self {
        Self {
            duellist: Duellist::new(skill, rng.clone()),
            skill: SkillParams::of(skill),
            seat,
            rng,
            newest_ids: VecDeque::new(),
            prediction: Prediction::default(),
            route: Route::default(),
            planned_at: None,
            held: None,
            held_ticks: 0,
            spot: Point::default(),
            ticks_at_spot: 0,
            escape: Direction::Up,
            escape_ticks: 0,
        }
    }

    /// Its keys without a new plan of the route, which is too slow for a search.
    fn react(&mut self, game: &TankWar) -> Input {
        self.planned_at = Some(game.ticks());
        self.duellist.keep_plan();
        self.input(game)
    }

    /// The way that it takes instead of the route, while it is getting unstuck.
    fn escape_heading(&mut self) -> Option<Direction> {
        if self.ticks_at_spot > STUCK_TICKS {
            self.escape = Direction::Up.turned(self.rng.below(8));
            self.escape_ticks = 4 + self.rng.below(12);
            self.ticks_at_spot = 0;
        }
        self.escape_ticks = self.escape_ticks.checked_sub(1)?;
        Some(self.escape)
    }

    fn best_move(&mut self, now: &Situation) -> Option<Direction> {
        let (me, escape) = (now.me, self.escape_heading());
        let moves = [None].into_iter().chain(Direction::ALL.map(Some));
        moves.min_by_key(|&heading| {
            let next = now.step(me.at, heading);
            let facing = heading.unwrap_or(me.heading);
            let aimed = me.reload == 0 && self.prediction.would_hit(now, next, facing, true);
            // Bricks in the way count as good as gone.
            let reached = match heading {
                Some(to) if now.must_dig(to) => me.at + to.step() * now.rules.tank_speed,
                _ if self.prediction.bumps_partner(now.hull_at(next)) => me.at,
                _ => next,
            };
            let distance = match escape {
                Some(_) => SHOT_VALUE * i32::from(heading != escape),
                None => self.route.distance(reached),
            };
            // Chance breaks ties, or two of a kind would mirror each other for ever.
            let tie_break = i32::from(heading != self.held) + self.rng.below(2) as i32;
            self.prediction.danger(now, heading) + distance + tie_break
                - SHOT_VALUE * i32::from(aimed)
        })?
    }

    fn choose_shots(&mut self, now: &Situation) -> Input {
        let (me, next) = (now.me, now.step(now.me.at, self.held));
        let would_hit = |heading, digs| self.prediction.would_hit(now, next, heading, digs);
        let digs = self.held.is_some_and(|heading| now.must_dig(heading));
        // In survival the upgrades make a stray shot count, so it keeps the key down.
        let sprays = now.survival.is_some() && now.foes().next().is_some();
        let fire =
            me.reload == 0 && (sprays || digs || would_hit(self.held.unwrap_or(me.heading), true));
        // Counted charges are kept for two at a blow, and not spent on the base's own walls.
        let needed = match now.features.crews.get(self.seat) {
            _ if now.is_near_base(now.hull_at(me.at).grown(80)) => 3,
            Some(crew) if crew.charges < 3 && !now.is_versus => 2,
            _ => 1,
        };
        let hits = Direction::ALL.into_iter().filter(|&heading| would_hit(heading, false));
        let super_fire = me.super_reload == 0 && hits.take(needed).count() == needed;
        Input::toward(self.held)
            .with_fire(fire && self.rng.odds(1, self.skill.fire_odds))
            .with_super_fire(super_fire && self.rng.odds(1, self.skill.super_fire_odds))
    }
}
