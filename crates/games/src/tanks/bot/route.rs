//! How far every place is from the nearest place worth being: one with a shot, or with a pickup.

use super::{Temper, foes};
use crate::tanks::{
    Kind, Power, Tank, TankWar, Tile,
    ways::{self, FAR, Ways},
};
use coilfire_core::{Direction, Point, Rect};

/// The nearest, the best and the farthest range to shoot from, in steps of the grid.
const RANGE: [i32; 3] = [3, 8, 17];

#[derive(Default)]
pub struct Route {
    pitch: i32,
    ways: Ways,
}

impl Route {
    pub fn plan(&mut self, war: &TankWar, me: &Tank, temper: &Temper) {
        self.survey(war);
        let hurt = me.hp * 100 <= war.rules().player_hp * temper.heals_at;
        if let Some(blood) = war.blood().filter(|_| hurt) {
            self.ways.offer(self.place(blood.at), 0);
        } else {
            for foe in foes(war, me) {
                self.offer_shots_at(war, war.hull(foe), temper.greed + can_wait(war, foe));
            }
        }
        if let Some(stage) = war.stage() {
            for power_up in stage.power_ups.iter().filter(|it| hurt || it.kind != Power::Repair) {
                self.ways.offer(self.place(power_up.at), 0);
            }
            // With nothing else to do it covers a gate, which also keeps it from blocking one.
            for gate in stage.gates.iter().filter(|it| it.reserves > 0 && war.enemies().is_empty())
            {
                self.offer_shots_at(war, Rect::square(gate.at, 2 * self.pitch), temper.greed);
            }
        }
        let (home, margin) = (self.place(me.at), 8 * self.pitch);
        self.ways.spread(|ways, left| left <= ways.left(home) + margin);
    }

    /// The way left from `at`, in pixels, blended from the four places around it.
    pub fn left_from(&self, at: Point) -> i32 {
        let (pitch, place) = (self.pitch, Point::new(at.x / self.pitch, at.y / self.pitch));
        let past = at - place * pitch;
        let corners = [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(x, y)| {
            let weight =
                (pitch - (x * pitch - past.x).abs()) * (pitch - (y * pitch - past.y).abs());
            (if weight > 0 { self.ways.left(place + Point::new(x, y)) } else { FAR }, weight)
        });
        let least = corners.iter().map(|&(left, _)| left).min().unwrap_or(FAR);
        let rise = corners.iter().map(|&(left, weight)| (left - least).min(4 * pitch) * weight);
        least + rise.sum::<i32>() / (pitch * pitch)
    }

    fn survey(&mut self, war: &TankWar) {
        let (rules, pitch) = (war.rules(), war.rules().tank_size / 2);
        let places = |side: i32| (side - rules.tank_size) / pitch + 1;
        self.pitch = pitch;
        self.ways.survey(Point::new(places(rules.width), places(rules.height)), |place| {
            let hull = Rect::square(place * pitch, rules.tank_size);
            match war.stage().map(|stage| stage.terrain.toll(place)) {
                Some(Some(toll)) if toll > pitch && guards_base(war, hull) => Some(8 * toll),
                Some(toll) => toll,
                None => (!war.hits_wall(hull)).then_some(pitch),
            }
        });
    }

    /// Offers the places with a line of fire at `target`, as if they were `delay` farther off.
    fn offer_shots_at(&mut self, war: &TankWar, target: Rect, delay: i32) {
        let ([nearest, best, farthest], size) = (RANGE, war.rules().tank_size);
        let middle = self.place(target.centre() - Point::new(size / 2, size / 2));
        for heading in Direction::ALL {
            let mut digging = 0;
            for range in 0..=farthest {
                let place = middle + heading.step() * range;
                let muzzle = war.muzzle(Rect::square(place * self.pitch, size));
                let shot = Rect::square(muzzle, war.rules().missile_size);
                if war.stops_missile(shot) {
                    if !gives_way(war, shot, heading) {
                        break;
                    }
                    digging += 2 * self.pitch;
                }
                let crowding = if range < nearest { 10 * self.pitch } else { 0 };
                let off_range = (range - best).abs() * self.pitch * 3 / 2;
                self.ways.offer(place, delay + digging + crowding + off_range);
            }
        }
    }

    fn place(&self, at: Point) -> Point {
        ways::nearest(at, self.pitch)
    }
}

/// How much less urgent a foe is than one at the base, in pixels of the way.
fn can_wait(war: &TankWar, foe: &Tank) -> i32 {
    let base = war.stage().and_then(|stage| stage.base);
    let distance = base.map_or(0, |base| base.at.steps_to(foe.at) as i32);
    if foe.kind == Some(Kind::Raider) { distance / 2 } else { distance.min(400) * 3 / 2 }
}

pub fn guards_base(war: &TankWar, area: Rect) -> bool {
    let base = war.stage().and_then(|stage| stage.base);
    base.is_some_and(|base| Rect::square(base.at, 40).grown(40).overlaps(area))
}

/// Whether what stops a missile in `area` is only brick that is worth shooting through.
pub fn gives_way(war: &TankWar, area: Rect, heading: Direction) -> bool {
    war.stage().is_some()
        && !heading.is_diagonal()
        && !war.has_tile(area, |tile| tile > Tile::Brick)
        && !guards_base(war, area)
}
