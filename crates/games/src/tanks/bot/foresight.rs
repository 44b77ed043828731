//! What a player expects of the next second: that everything keeps its heading until it is stopped.

use super::{Temper, foes, route::gives_way};
use crate::tanks::{Missile, Tank, TankWar};
use coilfire_core::{Direction, Point, Rect};

/// The longest horizon of any temper.
const MAX_HORIZON: usize = 16;
/// How many ticks of its own missile's flight a player judges.
const AIM_TICKS: i32 = 36;
/// What being hit costs, in pixels of the way.
const HIT_COST: i32 = 2000;
/// A missile fired from within this many ticks of flight is hard to dodge.
const POINT_BLANK_TICKS: i32 = 11;

/// A box that moves in a straight line for some ticks.
#[derive(Clone, Copy)]
struct Track {
    area: Rect,
    step: Point,
    ticks: i32,
}

impl Track {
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

struct Foe {
    track: Track,
    heading: Direction,
}

#[derive(Default)]
pub struct Foresight {
    missiles: Vec<Track>,
    foes: Vec<Foe>,
    /// Where it believes that its own shots must go.
    marks: Vec<Track>,
    partner: Option<Rect>,
    horizon: i32,
    wariness: i32,
}

impl Foresight {
    /// Takes in the field. Missiles with an id past `noticed` are too new to be seen.
    pub fn look(&mut self, war: &TankWar, me: &Tank, temper: &Temper, noticed: u32) {
        let rules = war.rules();
        (self.horizon, self.wariness) = (temper.horizon, temper.wariness);
        let reach = Rect::square(me.at, rules.tank_size).grown(rules.tank_speed * self.horizon);
        self.missiles.clear();
        let harms = |shot: &&Missile| shot.hostile || war.is_versus() && shot.owner != me.id;
        let minds =
            |shot: &&Missile| shot.id <= noticed && shot.id.wrapping_mul(3) % 8 >= temper.overlooks;
        let exposed = me.shield < self.horizon as u32;
        for missile in war.missiles().iter().filter(harms).filter(minds).filter(|_| exposed) {
            let area = Rect::square(missile.at, rules.missile_size);
            let step = missile.heading.step() * rules.missile_speed;
            if area.swept(step * self.horizon).overlaps(reach) {
                self.missiles
                    .push(Track::trace(area, step, self.horizon, |at| !war.stops_missile(at)));
            }
        }
        self.foes.clear();
        self.marks.clear();
        self.partner = war.living_players().find(|tank| tank.id != me.id).map(|it| war.hull(it));
        for foe in foes(war, me) {
            let area = war.hull(foe);
            let step = war.stage().map_or(foe.heading.step() * rules.tank_speed, |_| foe.velocity);
            let track = Track::trace(area, step, AIM_TICKS / 2, |at| war.has_room(at));
            let ticks = if temper.leads_shots { track.ticks } else { 0 };
            self.marks.push(Track { area: area.grown(temper.aim_slack), ticks, ..track });
            if area.grown(rules.missile_speed * POINT_BLANK_TICKS).overlaps(reach) {
                self.foes.push(Foe { track, heading: foe.heading });
            }
        }
    }

    /// Whether a missile fired from a tank at `from` should meet a foe, or
    /// if it `digs`, the bricks in front of one.
    pub fn would_hit(&self, war: &TankWar, from: Point, heading: Direction, digs: bool) -> bool {
        let is_open = |area| !war.stops_missile(area) || digs && gives_way(war, area, heading);
        let shot = shot_from(war, from, heading, AIM_TICKS);
        let lane = shot.swept();
        self.marks.iter().filter(|mark| mark.swept().overlaps(lane)).any(|mark| {
            let meets = (1..=AIM_TICKS).find(|&tick| shot.after(tick).overlaps(mark.after(tick)));
            meets.is_some_and(|ticks| (1..ticks).all(|tick| is_open(shot.after(tick))))
        })
    }

    /// The cost of setting off this way, if the tank then stops at the best moment.
    pub fn danger(&self, war: &TankWar, me: &Tank, heading: Option<Direction>) -> i32 {
        if self.missiles.is_empty() && self.foes.is_empty() {
            return 0;
        }
        let size = war.rules().tank_size;
        let mut path = [war.hull(me); MAX_HORIZON + 1];
        let skid = me.skid.filter(|_| war.is_on_ice(path[0]));
        for tick in 1..=self.horizon {
            let last = path[tick as usize - 1];
            let way = skid.filter(|&(_, ticks)| tick as u32 <= ticks).map(|(way, _)| way);
            let next = Rect::square(step(war, last.corner(), way.or(heading)), size);
            let rams = self.foes.iter().any(|foe| foe.track.after(tick - 1).overlaps(next));
            path[tick as usize] = if rams || self.bumps_partner(next) { last } else { next };
        }
        let stops = [1, 3, 6, 10, self.horizon].map(|stop| stop.min(self.horizon));
        let hits = stops.into_iter().map(|stop| self.hits(&path[..=stop as usize])).min();
        hits.unwrap_or(0) + self.wariness * self.exposure(war, path[2])
    }

    pub fn bumps_partner(&self, hull: Rect) -> bool {
        self.partner.is_some_and(|partner| partner.overlaps(hull))
    }

    /// The cost of the missiles that meet a tank which follows `path` and stays at its end.
    fn hits(&self, path: &[Rect]) -> i32 {
        let hull = |tick: i32| path[(tick as usize).min(path.len() - 1)];
        let cost = |missile: &Track| {
            // A missile hits a tank in the very tick that it reaches a wall.
            let flight = Track { ticks: missile.ticks + 1, ..*missile };
            let mut ticks = 1..=flight.ticks.min(self.horizon);
            let hit = ticks.find(|&tick| flight.after(tick).overlaps(hull(tick)));
            hit.map_or(0, |tick| HIT_COST - tick * HIT_COST / (2 * self.horizon))
        };
        // Of two safe moves, the one that is done sooner leaves more ways out.
        self.missiles.iter().map(cost).sum::<i32>() + 2 * path.len() as i32
    }

    /// How open `hull` lies to shots that are not yet fired and could not be dodged.
    fn exposure(&self, war: &TankWar, hull: Rect) -> i32 {
        let range = war.rules().missile_speed * POINT_BLANK_TICKS;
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

fn shot_from(war: &TankWar, tank: Point, heading: Direction, ticks: i32) -> Track {
    let rules = war.rules();
    let area = Rect::square(war.muzzle(Rect::square(tank, rules.tank_size)), rules.missile_size);
    Track { area, step: heading.step() * rules.missile_speed, ticks }
}

/// Where one tick of driving leads, other tanks and ice aside.
pub fn step(war: &TankWar, from: Point, heading: Option<Direction>) -> Point {
    let Some(heading) = heading else { return from };
    let (size, speed) = (war.rules().tank_size, war.rules().tank_speed);
    let whole = heading.step() * speed;
    let ways = [whole, Point::new(whole.x, 0), Point::new(0, whole.y)];
    let fits =
        |&way: &Point| way != Point::default() && war.has_room(Rect::square(from + way, size));
    let way = ways.into_iter().find(fits);
    from + way.or_else(|| war.slip(Rect::square(from, size), heading, speed)).unwrap_or_default()
}
