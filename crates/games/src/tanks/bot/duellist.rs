//! The player for Ricochet. It traces every shell that it has noticed and every shot that it
//! could take, and weighs the nine moves by those. Costs are in pixels of driving.

use super::situation::Situation;
use crate::{
    Skill, Tricks,
    tanks::{
        Ricochet, TILE, Tank,
        distance_field::{DistanceField, nearest_cell},
        shooting::is_within,
    },
};
use coilfire_core::{Direction, Input, Point, Rect, Rng};

/// The most ticks that it looks ahead at danger.
const MAX_HORIZON: usize = 16;
/// How many ticks of its own shell's flight it judges.
const AIM_TICKS: i32 = 50;
const HIT_COST: i32 = 4000;
const SHOT_VALUE: i32 = 60;
const REPLAN_TICKS: u32 = 10;

#[derive(Clone)]
struct SkillParams {
    /// Ticks before it notices that a rival's shell is fired.
    reaction_ticks: u32,
    /// How many ticks ahead it sees a shell coming.
    horizon: usize,
    /// The most ticks that it stays on a key after it should have let go.
    max_hold_ticks: u32,
    /// The most bounces of a shot that it can judge.
    bounces: u32,
    /// Pixels by which a shot may be off and still look good to it.
    aim_tolerance: i32,
    /// It takes a shot that it sees with odds of 1 in this many each tick.
    fire_odds: u32,
}

#[derive(Clone)]
pub struct Duellist {
    pub tricks: Tricks,
    skill: SkillParams,
    rng: Rng,
    /// The id of each shell in flight, and its age in ticks.
    sightings: Vec<(u32, u32)>,
    /// Where each shell that it minds will be, and in which tick.
    threats: Vec<(usize, Rect)>,
    to_rivals: DistanceField,
    replans_in: u32,
    /// How near to a rival it wants to be, for now.
    range: i32,
    held: Option<Direction>,
    held_ticks: u32,
}

impl Duellist {
    pub fn new(skill: Skill, rng: Rng) -> Self {
        let level = skill as usize;
        let skill = SkillParams {
            reaction_ticks: [11, 6, 3][level],
            horizon: [10, 13, MAX_HORIZON][level],
            max_hold_ticks: [7, 2, 0][level],
            bounces: [1, 1, 3][level],
            aim_tolerance: [22, 12, 8][level],
            fire_odds: [5, 3, 1][level],
        };
        Self {
            tricks: Tricks::Used,
            skill,
            rng,
            sightings: Vec::new(),
            threats: Vec::new(),
            to_rivals: DistanceField::default(),
            replans_in: 0,
            range: 0,
            held: None,
            held_ticks: 0,
        }
    }

    pub fn input(&mut self, now: &Situation, mode: &Ricochet) -> Input {
        if mode.stage.ends_in.is_some() {
            self.replans_in = 0;
            return Input::NONE;
        }
        self.watch_shells(now, mode);
        if self.replans_in == 0 {
            self.plan(now, mode);
        }
        self.replans_in -= 1;
        let can_fire = now.me.reload == 0 && mode.shells_left(now.world, now.me.id as usize) > 0;
        if self.held_ticks == 0 {
            self.held = self.best_move(now, mode, can_fire);
            self.held_ticks = 1 + self.rng.below(self.skill.max_hold_ticks + 1);
        }
        self.held_ticks -= 1;
        let (next, facing) = (now.step(now.me.at, self.held), self.held.unwrap_or(now.me.heading));
        let fire = can_fire
            && self.rng.odds(1, self.skill.fire_odds)
            && self.would_hit(now, mode, next, facing);
        // A mine is for a rival who follows, and not for one beside it.
        let gap = self.to_rivals.get(nearest_cell(next, TILE));
        let mines = next != now.me.at && (200..320).contains(&gap) && self.rng.odds(1, 120);
        Input::toward(self.held).with_fire(fire).with_super_fire(mines)
    }

    /// Puts off the next plan of its route.
    pub fn keep_plan(&mut self) {
        self.replans_in = REPLAN_TICKS;
    }

    fn watch_shells(&mut self, now: &Situation, mode: &Ricochet) {
        let (world, size) = (now.world, now.rules.missile_size);
        self.sightings.retain_mut(|(id, age)| {
            *age += 1;
            world.missiles.iter().any(|shell| shell.id == *id)
        });
        self.threats.clear();
        let reach = now.hull_at(now.me.at).grown(now.rules.tank_speed * MAX_HORIZON as i32 + size);
        for &shell in &world.missiles {
            let age = self.sightings.iter().find(|(id, _)| *id == shell.id).map(|&(_, age)| age);
            if age.is_none() {
                self.sightings.push((shell.id, 0));
            }
            let is_own = shell.owner == now.me.id;
            if !is_own && age.unwrap_or(0) < self.skill.reaction_ticks {
                continue;
            }
            for (tick, later) in (1..).zip(mode.trace(now.world, shell).take(self.skill.horizon)) {
                let area = Rect::square(later.at, size).grown(2);
                if area.overlaps(reach) && (!is_own || later.bounces > 0) {
                    self.threats.push((tick, area));
                }
            }
        }
    }

    fn plan(&mut self, now: &Situation, mode: &Ricochet) {
        self.replans_in = REPLAN_TICKS;
        // It presses harder as the round goes on.
        let patience = mode.ticks_to_sudden_death() * 400 / mode.rules.sudden_death_ticks;
        self.range = self.rng.between(100, 140) + patience as i32;
        let goals = rivals(now).map(|rival| nearest_cell(rival.at, TILE));
        mode.stage.terrain.search(&mut self.to_rivals, goals);
    }

    fn best_move(&mut self, now: &Situation, mode: &Ricochet, can_fire: bool) -> Option<Direction> {
        let moves = [None].into_iter().chain(Direction::ALL.map(Some));
        moves.min_by_key(|&heading| {
            let next = now.step(now.me.at, heading);
            let is_aimed =
                can_fire && self.would_hit(now, mode, next, heading.unwrap_or(now.me.heading));
            // Chance breaks ties, or two of a kind would mirror each other for ever.
            let tie_break = 3 * i32::from(heading != self.held) + self.rng.below(3) as i32;
            self.danger(now, mode, heading) + self.position_cost(now, mode, heading) + tie_break
                - SHOT_VALUE * i32::from(is_aimed)
        })?
    }

    /// How far from where it wants to be a few ticks of driving this way would leave it.
    fn position_cost(&self, now: &Situation, mode: &Ricochet, heading: Option<Direction>) -> i32 {
        let ticks = (TILE / now.rules.tank_speed).max(1);
        let at = (0..ticks).fold(now.me.at, |at, _| now.step(at, heading));
        match mode.safe_area_in(80).filter(|_| mode.safe_area.is_some()) {
            Some(safe) if !safe.encloses(now.hull_at(at)) => {
                3 * now.hull_at(at).centre().steps_to(safe.centre()) as i32
            }
            _ => (self.to_rivals.get(nearest_cell(at, TILE)).min(4000) - self.range).abs(),
        }
    }

    /// The cost of setting off this way, if the tank then stops at the best moment.
    fn danger(&self, now: &Situation, mode: &Ricochet, heading: Option<Direction>) -> i32 {
        if self.threats.is_empty() && now.world.mines.is_empty() {
            return 0;
        }
        let mut path = [now.hull_at(now.me.at); MAX_HORIZON + 1];
        for tick in 1..=MAX_HORIZON {
            path[tick] = now.hull_at(now.step(path[tick - 1].corner(), heading));
        }
        let cost = |stop: usize| {
            let hits =
                self.threats.iter().filter(|(tick, area)| area.overlaps(path[stop.min(*tick)]));
            let first = hits.map(|&(tick, _)| tick as i32).min();
            // Of two safe moves, the one that is done sooner leaves more ways out.
            first.map_or(0, |tick| HIT_COST - 100 * tick) + 8 * stop as i32
        };
        let mut danger = [1, 4, 8, MAX_HORIZON].map(cost).into_iter().min().unwrap_or(0);
        let hull = path[1 + self.skill.max_hold_ticks as usize / 2];
        for mine in &now.world.mines {
            let reach = mode.rules.mine_reach + if mine.owner == now.me.id { 0 } else { -8 };
            if is_within(hull, mine.centre, reach) {
                danger += 6 * (2 * reach + hull.w - hull.centre().steps_to(mine.centre) as i32);
            }
        }
        danger
    }

    /// Whether a shell from a tank at `from` should meet a rival, and not come back first.
    fn would_hit(&self, now: &Situation, mode: &Ricochet, from: Point, heading: Direction) -> bool {
        let (hull, size) = (now.hull_at(from), now.rules.missile_size);
        let bounces = if self.tricks == Tricks::Used { self.skill.bounces } else { 0 };
        let shell = now.world.missile_of(&Tank { at: from, ..*now.me }, heading);
        for later in mode.trace(now.world, shell).take(AIM_TICKS as usize) {
            let area = Rect::square(later.at, size);
            if later.bounces > bounces || later.bounces > 0 && hull.grown(size).overlaps(area) {
                return false;
            }
            let is_hit =
                |rival| now.world.hull(rival).grown(self.skill.aim_tolerance).overlaps(area);
            if rivals(now).any(is_hit) {
                return true;
            }
        }
        false
    }
}

fn rivals<'a>(now: &Situation<'a>) -> impl Iterator<Item = &'a Tank> + use<'a> {
    let me = now.me.id;
    now.world.living_players().filter(move |tank| tank.id != me)
}
