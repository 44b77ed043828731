//! Tank War's computer players: one driver in three tempers.
//!
//! It weighs the nine things that the arrow keys can do by the danger that it foresees, the way
//! left to its goal and the shot that each would line up. It reads only what the screen shows.

mod foresight;
mod route;
mod temper;
#[cfg(test)]
mod tests;

use super::{Tank, TankWar};
use crate::{Bot, Skill};
use coilfire_core::{Direction, Game, Input, Rng};
use foresight::Foresight;
use route::Route;
use std::collections::VecDeque;
use temper::Temper;

/// Ticks from one plan of the route to the next.
const ROUTE_TICKS: u64 = 6;
/// What a shot that should hit is worth, in pixels of the way.
const SHOT_WORTH: i32 = 40;

pub fn new(skill: Skill, player: usize, rng: Rng) -> Box<dyn Bot> {
    Box::new(Driver {
        temper: Temper::of(skill),
        player,
        rng,
        newest_ids: VecDeque::new(),
        foresight: Foresight::default(),
        route: Route::default(),
        routed_at: None,
        held: None,
        held_for: 0,
    })
}

struct Driver {
    temper: Temper,
    player: usize,
    rng: Rng,
    /// The newest missile's id in each of the last few ticks. Newer ones are not yet noticed.
    newest_ids: VecDeque<u32>,
    foresight: Foresight,
    route: Route,
    routed_at: Option<u64>,
    /// The heading that its fingers are on, and for how many more ticks.
    held: Option<Direction>,
    held_for: u32,
}

impl Bot for Driver {
    fn input(&mut self, game: &dyn Game) -> Input {
        let Some(war) = game.downcast_ref::<TankWar>() else { return Input::NONE };
        let Some(me) = war.tanks().iter().find(|tank| tank.player == Some(self.player)) else {
            return Input::NONE;
        };
        let noticed = self.newest_noticed(war);
        self.foresight.look(war, me, &self.temper, noticed);
        if self.routed_at.is_none_or(|tick| tick.abs_diff(war.ticks()) >= ROUTE_TICKS) {
            self.route.plan(war, me, &self.temper);
            self.routed_at = Some(war.ticks());
        }
        if self.held_for == 0 {
            self.held = self.best_move(war, me);
            self.held_for = 1 + self.rng.below(self.temper.dither_ticks + 1);
        }
        self.held_for -= 1;
        self.pull_triggers(war, me)
    }
}

impl Driver {
    fn newest_noticed(&mut self, war: &TankWar) -> u32 {
        self.newest_ids.push_back(war.missiles().last().map_or(0, |missile| missile.id));
        if self.newest_ids.len() > self.temper.reaction_ticks + 1 {
            self.newest_ids.pop_front();
        }
        self.newest_ids[0]
    }

    fn best_move(&self, war: &TankWar, me: &Tank) -> Option<Direction> {
        let moves = [None].into_iter().chain(Direction::ALL.map(Some));
        moves.min_by_key(|&heading| {
            let next = foresight::step(war, me.at, heading);
            let aimed = me.reload == 0
                && self.foresight.would_hit(war, next, heading.unwrap_or(me.heading));
            let fidget = i32::from(heading != self.held);
            self.foresight.danger(war, me.at, heading) + self.route.left_from(next) + fidget
                - SHOT_WORTH * i32::from(aimed)
        })?
    }

    fn pull_triggers(&mut self, war: &TankWar, me: &Tank) -> Input {
        let next = foresight::step(war, me.at, self.held);
        let would_hit = |heading| self.foresight.would_hit(war, next, heading);
        let fire = me.reload == 0 && would_hit(self.held.unwrap_or(me.heading));
        let super_fire = me.super_reload == 0 && Direction::ALL.into_iter().any(would_hit);
        Input::toward(self.held)
            .with_fire(fire && self.rng.odds(1, self.temper.fire_odds))
            .with_super_fire(super_fire && self.rng.odds(1, self.temper.super_fire_odds))
    }
}
