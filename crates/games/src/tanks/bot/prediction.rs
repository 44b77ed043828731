//! What a player expects of the next second: that everything keeps its heading until it is stopped.

use super::{situation::Situation, skill::SkillParams};
use coilfire_core::{Direction, Point, Rect};

/// The longest horizon of any skill.
const MAX_HORIZON: usize = 16;
/// How many ticks of its own missile's flight a player judges.
const AIM_TICKS: i32 = 36;
/// What being hit costs.
const HIT_COST: i32 = 2000;
/// A missile fired from within this many ticks of flight is hard to dodge.
const POINT_BLANK_TICKS: i32 = 11;

/// A box that moves in a straight line for some ticks.
#[derive(Clone, Copy)]
struct Trajectory {
    area: Rect,
    step: Point,
    ticks: i32,
}

impl Trajectory {
    /// Follows `area` for at most `limit` ticks, while the way is `open`.
    fn trace(area: Rect, step: Point, limit: i32, open: impl Fn(Rect) -> bool) -> Self {
        let whole = Self { area, step, ticks: limit };
        if open(area.swept(step * limit)) {
            return whole;
        }
        let ticks = (1..=limit).take_while(|&tick| open(whole.after(tick))).count() as i32;
        Self { ticks, ..whole }
    }

    fn after(&self, ticks: i32) -> Rect {
        Rect::square(self.area.corner() + self.step * ticks.min(self.ticks), self.area.w)
    }

    fn swept(&self) -> Rect {
        self.area.swept(self.step * self.ticks)
    }
}

#[derive(Clone)]
struct Foe {
    track: Trajectory,
    heading: Direction,
}

#[derive(Clone, Default)]
pub struct Prediction {
    missiles: Vec<Trajectory>,
    foes: Vec<Foe>,
    /// Where it believes that its own shots must go.
    targets: Vec<Trajectory>,
    partner: Option<Rect>,
    horizon: i32,
    caution: i32,
}

impl Prediction {
    /// Takes in the field. Missiles with an id past `newest_seen` are too new to be noticed.
    pub fn update(&mut self, now: &Situation, skill: &SkillParams, newest_seen: u32) {
        let Situation { me, world, rules, field, .. } = *now;
        self.horizon = skill.horizon;
        self.caution = skill.caution;
        let reach = now.hull_at(me.at).grown(rules.tank_speed * self.horizon);
        self.missiles.clear();
        let exposed = me.shield < self.horizon as u32;
        for shot in &world.missiles {
            let harms = exposed && (shot.hostile || now.is_versus && shot.owner != me.id);
            let seen =
                shot.id <= newest_seen && shot.id.wrapping_mul(3) % 8 >= skill.missed_per_eight;
            let area = Rect::square(shot.at, rules.missile_size);
            let step = shot.heading.step() * rules.missile_speed;
            if harms && seen && area.swept(step * self.horizon).overlaps(reach) {
                let is_open = |area| !field.blocks_missile(area);
                self.missiles.push(Trajectory::trace(area, step, self.horizon, is_open));
            }
        }
        self.foes.clear();
        self.targets.clear();
        self.partner = now.other_player().map(|tank| world.hull(tank));
        for foe in now.foes() {
            let area = world.hull(foe);
            // An enemy of no kind never stops of its own accord.
            let is_plain = foe.is_enemy() && foe.kind.is_none();
            let step = if is_plain { foe.heading.step() * rules.tank_speed } else { foe.velocity };
            let track =
                Trajectory::trace(area, step, AIM_TICKS / 2, |at| field.has_room(rules, at));
            let ticks = if skill.leads_shots { track.ticks } else { 0 };
            self.targets.push(Trajectory { area: area.grown(skill.aim_tolerance), ticks, ..track });
            if area.grown(rules.missile_speed * POINT_BLANK_TICKS).overlaps(reach) {
                self.foes.push(Foe { track, heading: foe.heading });
            }
        }
    }

    /// Whether a missile fired from a tank at `from` should meet a foe, or
    /// if it `digs`, the bricks in front of one.
    pub fn would_hit(&self, now: &Situation, from: Point, heading: Direction, digs: bool) -> bool {
        let is_open =
            |area| !now.field.blocks_missile(area) || digs && now.can_shoot_through(area, heading);
        let area = now.world.muzzle(now.hull_at(from));
        let shot =
            Trajectory { area, step: heading.step() * now.rules.missile_speed, ticks: AIM_TICKS };
        let lane = shot.swept();
        self.targets.iter().filter(|foe| foe.swept().overlaps(lane)).any(|foe| {
            let meets = (1..=AIM_TICKS).find(|&tick| shot.after(tick).overlaps(foe.after(tick)));
            meets.is_some_and(|ticks| (1..ticks).all(|tick| is_open(shot.after(tick))))
        })
    }

    /// The cost of setting off this way, if the tank then stops at the best moment.
    pub fn danger(&self, now: &Situation, heading: Option<Direction>) -> i32 {
        if self.missiles.is_empty() && self.foes.is_empty() {
            return 0;
        }
        let mut path = [now.hull_at(now.me.at); MAX_HORIZON + 1];
        let skid = now.features.terrain.skid(now.me, path[0]);
        for tick in 1..=self.horizon {
            let last = path[tick as usize - 1];
            let forced = skid.filter(|&(_, ticks)| tick as u32 <= ticks).map(|(to, _)| to);
            let next = now.hull_at(now.step(last.corner(), forced.or(heading)));
            let rams = self.foes.iter().any(|foe| foe.track.after(tick - 1).overlaps(next));
            path[tick as usize] = if rams || self.bumps_partner(next) { last } else { next };
        }
        let stops = [1, 3, 6, 10, self.horizon].map(|stop| stop.min(self.horizon));
        let hits = stops.into_iter().map(|stop| self.hit_cost(&path[..=stop as usize])).min();
        hits.unwrap_or(0) + self.caution * self.exposure(now, path[2])
    }

    pub fn bumps_partner(&self, hull: Rect) -> bool {
        self.partner.is_some_and(|partner| partner.overlaps(hull))
    }

    /// The cost of the missiles that meet a tank which follows `path` and stays at its end.
    fn hit_cost(&self, path: &[Rect]) -> i32 {
        let hull = |tick: i32| path[(tick as usize).min(path.len() - 1)];
        let cost = |missile: &Trajectory| {
            // A missile hits a tank in the very tick that it reaches a wall.
            let flight = Trajectory { ticks: missile.ticks + 1, ..*missile };
            let mut ticks = 1..=flight.ticks.min(self.horizon);
            let hit = ticks.find(|&tick| flight.after(tick).overlaps(hull(tick)));
            hit.map_or(0, |tick| HIT_COST - tick * HIT_COST / (2 * self.horizon))
        };
        // Of two safe moves, the one that is done sooner leaves more ways out.
        self.missiles.iter().map(cost).sum::<i32>() + 2 * path.len() as i32
    }

    /// How open `hull` lies to shots that are not yet fired and could not be dodged.
    fn exposure(&self, now: &Situation, hull: Rect) -> i32 {
        let range = now.rules.missile_speed * POINT_BLANK_TICKS;
        let threat = |foe: &Foe| {
            let offset = hull.centre() - foe.track.after(2).centre();
            let nearness = (range + hull.w - offset.x.abs().max(offset.y.abs())).max(0);
            let aim = foe.heading.step();
            let ahead = offset.x * aim.x + offset.y * aim.y > 0;
            let aside = (offset.x * aim.y - offset.y * aim.x).abs();
            let lane = if foe.heading.is_diagonal() { hull.w * 3 / 2 } else { hull.w * 7 / 8 };
            let in_lane = if ahead { (lane - aside).max(0) * 100 / lane } else { 0 };
            nearness * (nearness + 2 * in_lane) / 400
        };
        self.foes.iter().map(threat).sum()
    }
}
