//! What matters to a tank, as a flat vector. Offsets go from its middle to the other's.

use super::Visible;
use crate::learning::{FeatureWriter, flag};
use crate::tanks::{TILE, Tile};
use coilfire_core::{Direction, Point, Rect};

pub const COUNT: usize = 18 + 2 * 5 * NEAREST + 5 * 3;
/// How many foes and how many missiles are listed.
const NEAREST: usize = 4;
/// The offset, in pixels, that is written as 1. It is the same on every field.
const RANGE: f32 = 800.0;

pub fn write(visible: &Visible, seat: usize, values: &mut [f32]) {
    let (rules, own) = (visible.rules, &visible.tanks[seat]);
    let hull = visible.hull(own);
    let middle = hull.centre();
    let crew = visible.field.crews.get(seat);
    let has_charge = crew.is_none_or(|crew| crew.charges > 0);
    let offset = |to: Point| [to.x - middle.x, to.y - middle.y].map(|gap| gap as f32 / RANGE);
    let step = |heading: Direction| [heading.step().x as f32, heading.step().y as f32];

    let mut writer = FeatureWriter(values);
    writer.push([middle.x as f32 / rules.width as f32, middle.y as f32 / rules.height as f32]);
    writer.push(step(own.heading));
    writer.push([own.hp as f32 / rules.player_hp as f32]);
    writer.push([crew.map_or(1.0, |crew| crew.lives as f32 / rules.lives as f32)]);
    writer.push([own.reload == 0, own.super_reload == 0 && has_charge, own.shield > 0].map(flag));
    writer.push([flag(visible.safe_area.is_some_and(|safe| !safe.encloses(hull)))]);
    writer.push(blocked_ways(visible, hull).map(flag));

    let foes = nearest(visible.tanks, middle, |tank| {
        let counts = tank.hp > 0 && visible.is_foe(seat, tank);
        counts.then(|| (visible.hull(tank).centre(), tank.heading))
    });
    let missiles = nearest(visible.missiles, middle, |missile| {
        let middle = || Rect::square(missile.at, rules.missile_size).centre();
        visible.can_harm(seat, missile).then(|| (middle(), missile.heading))
    });
    for piece in foes.into_iter().chain(missiles) {
        let ([x, y], [dx, dy]) = piece.map(|(at, way)| (offset(at), step(way))).unwrap_or_default();
        writer.push([flag(piece.is_some()), x, y, dx, dy]);
    }

    let distance = |at: &Point| at.steps_to(middle);
    let players = visible.tanks.iter().take_while(|tank| !tank.is_enemy());
    let mut partners = players.filter(|it| it.id != own.id && it.hp > 0 && !visible.is_versus);
    for place in [
        visible.pickups().map(Rect::centre).min_by_key(distance),
        visible.rival_mines(seat).min_by_key(distance),
        partners.next().map(|tank| visible.hull(tank).centre()),
        visible.field.base.map(|base| base.at + Point::new(TILE, TILE)),
        visible.safe_area.map(Rect::centre),
    ] {
        let [x, y] = place.map(offset).unwrap_or_default();
        writer.push([flag(place.is_some()), x, y]);
    }
    debug_assert!(writer.0.is_empty());
}

/// For each heading, whether the edge, a wall or the ground stops a tank's next move.
fn blocked_ways(visible: &Visible, hull: Rect) -> [bool; 8] {
    let (rules, field) = (visible.rules, &visible.field);
    let is_blocked = |area: Rect| {
        !rules.field().encloses(area)
            || field.walls.iter().any(|wall| wall.area.overlaps(area))
            || (field.terrain.size().x > 0 && field.terrain.any(area, Tile::stops_tanks))
    };
    // In the open, one test answers for all eight.
    if !is_blocked(hull.grown(rules.tank_speed)) {
        return [false; 8];
    }
    Direction::ALL.map(|way| is_blocked(hull.swept(way.step() * rules.tank_speed)))
}

/// The middles and headings of the pieces that are nearest to `to`, the nearest first. `locate`
/// gives them, for a piece that counts.
#[inline(always)]
fn nearest<T>(
    pieces: &[T],
    to: Point,
    locate: impl Fn(&T) -> Option<(Point, Direction)>,
) -> [Option<(Point, Direction)>; NEAREST] {
    // An insertion sort on keys that end in the piece's index. It has no branch to mispredict.
    let mut keys = [u64::MAX; NEAREST];
    for (index, piece) in (0..).zip(pieces) {
        let Some((at, _)) = locate(piece) else { continue };
        let mut key = u64::from(at.steps_to(to)) << 32 | index;
        for slot in &mut keys {
            (*slot, key) = (key.min(*slot), key.max(*slot));
        }
    }
    keys.map(|key| locate(pieces.get(key as u32 as usize)?))
}
