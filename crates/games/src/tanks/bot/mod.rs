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
use coilfire_core::{Direction, Game, Input, Point, Rect, Rng};
use foresight::Foresight;
use route::Route;
use std::collections::VecDeque;
use temper::Temper;

/// Ticks from one plan of the route to the next.
const ROUTE_TICKS: u64 = 6;
/// What a shot that should hit is worth, in pixels of the way.
const SHOT_WORTH: i32 = 40;

/// After this many ticks in one spot it tries any other way for a moment.
const PATIENCE_TICKS: u32 = 50;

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
        spot: Point::default(),
        ticks_there: 0,
        whim: (Direction::Up, 0),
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
    /// Where it has been lingering, and for how long.
    spot: Point,
    ticks_there: u32,
    /// A way out of that spot, and the ticks left to try it.
    whim: (Direction, u32),
}

impl Bot for Driver {
    fn input(&mut self, game: &dyn Game) -> Input {
        let Some(war) = game.downcast_ref::<TankWar>() else { return Input::NONE };
        let Some(me) = war.living_players().find(|tank| tank.player == Some(self.player)) else {
            return Input::NONE;
        };
        let noticed = self.newest_noticed(war);
        self.foresight.look(war, me, &self.temper, noticed);
        if self.routed_at.is_none_or(|tick| tick.abs_diff(war.ticks()) >= ROUTE_TICKS) {
            self.route.plan(war, me, &self.temper);
            self.routed_at = Some(war.ticks());
        }
        self.ticks_there += 1;
        if me.at.steps_to(self.spot) > war.rules().tank_size as u32 {
            (self.spot, self.ticks_there) = (me.at, 0);
        }
        if self.held_for == 0 {
            let whim = self.whim();
            self.held = self.best_move(war, me, whim);
            self.held_for = 1 + self.rng.below(self.temper.dither_ticks + 1);
        }
        self.held_for -= 1;
        self.pull_triggers(war, me)
    }
}

/// The tanks that `me` is out to destroy.
fn foes<'a>(war: &'a TankWar, me: &'a Tank) -> impl Iterator<Item = &'a Tank> {
    let rivals = war.living_players().filter(|tank| war.is_versus() && tank.id != me.id);
    war.enemies().iter().chain(rivals)
}

impl Driver {
    fn newest_noticed(&mut self, war: &TankWar) -> u32 {
        self.newest_ids.push_back(war.missiles().last().map_or(0, |missile| missile.id));
        if self.newest_ids.len() > self.temper.reaction_ticks + 1 {
            self.newest_ids.pop_front();
        }
        self.newest_ids[0]
    }

    /// The way that it takes instead of the route, while it is getting out of a rut.
    fn whim(&mut self) -> Option<Direction> {
        if self.ticks_there > PATIENCE_TICKS {
            self.whim = (Direction::Up.turned(self.rng.below(8)), 4 + self.rng.below(12));
            self.ticks_there = 0;
        }
        self.whim.1 = self.whim.1.checked_sub(1)?;
        Some(self.whim.0)
    }

    fn best_move(
        &mut self,
        war: &TankWar,
        me: &Tank,
        whim: Option<Direction>,
    ) -> Option<Direction> {
        let moves = [None].into_iter().chain(Direction::ALL.map(Some));
        moves.min_by_key(|&heading| {
            let next = foresight::step(war, me.at, heading);
            let facing = heading.unwrap_or(me.heading);
            let aimed = me.reload == 0 && self.foresight.would_hit(war, next, facing, true);
            let way_left = match whim {
                Some(_) => SHOT_WORTH * i32::from(heading != whim),
                None => self.route.left_from(self.headway(war, me, heading)),
            };
            // Chance breaks ties, or two of a kind would mirror each other for ever.
            let fidget = i32::from(heading != self.held) + self.rng.below(2) as i32;
            self.foresight.danger(war, me, heading) + way_left + fidget
                - SHOT_WORTH * i32::from(aimed)
        })?
    }

    /// Where a move gets it, if bricks in the way count as good as gone.
    fn headway(&self, war: &TankWar, me: &Tank, heading: Option<Direction>) -> Point {
        let next = foresight::step(war, me.at, heading);
        match heading {
            Some(way) if is_digging(war, me, way) => me.at + way.step() * war.rules().tank_speed,
            _ if self.foresight.bumps_partner(Rect::square(next, war.rules().tank_size)) => me.at,
            _ => next,
        }
    }

    fn pull_triggers(&mut self, war: &TankWar, me: &Tank) -> Input {
        let (next, facing) =
            (foresight::step(war, me.at, self.held), self.held.unwrap_or(me.heading));
        let digs = self.held.is_some_and(|way| is_digging(war, me, way));
        let fire = me.reload == 0 && (digs || self.foresight.would_hit(war, next, facing, true));
        // Counted charges are kept for two at a blow, and not spent on the base's own walls.
        let worth = match war.stage() {
            Some(_) if route::guards_base(war, war.hull(me).grown(80)) => 3,
            Some(stage) if stage.crews[self.player].charges < 3 && !war.is_versus() => 2,
            _ => 1,
        };
        let hits = Direction::ALL
            .into_iter()
            .filter(|&way| self.foresight.would_hit(war, next, way, false));
        let super_fire = me.super_reload == 0 && hits.take(worth).count() == worth;
        Input::toward(self.held)
            .with_fire(fire && self.rng.odds(1, self.temper.fire_odds))
            .with_super_fire(super_fire && self.rng.odds(1, self.temper.super_fire_odds))
    }
}

/// Whether going this way means shooting through bricks first.
fn is_digging(war: &TankWar, me: &Tank, way: Direction) -> bool {
    let reach = war.hull(me).swept(way.step() * (war.rules().tank_speed - 1));
    !way.is_diagonal()
        && war.faces_brick(reach, way)
        && foresight::step(war, me.at, Some(way)) == me.at
}
