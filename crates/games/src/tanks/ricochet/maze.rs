//! A new maze for each round. It is mirrored both ways, so all four corners are alike.

use super::{RicochetRules, rules::MAX_ROOMS};
use crate::tanks::{Terrain, Tile};
use coilfire_core::{Point, Rect, Rng};
use std::array;

const ROOMS: usize = (MAX_ROOMS * MAX_ROOMS) as usize;

/// The wall between two rooms that are neighbours.
type Wall = [Point; 2];

/// Which rooms are joined so far: a disjoint-set forest.
struct Groups([usize; ROOMS]);

impl Groups {
    fn root(&self, room: Point) -> usize {
        let mut index = (room.y * MAX_ROOMS + room.x) as usize;
        while self.0[index] != index {
            index = self.0[index];
        }
        index
    }
}

/// Kruskal's algorithm on the upper left quarter, with every wall's three images following it.
pub fn build(terrain: &mut Terrain, rules: &RicochetRules, rng: &mut Rng) {
    let (across, down, pitch) = (rules.rooms_across, rules.rooms_down, rules.room_tiles + 1);
    // An array, so that a new round allocates nothing.
    let (mut walls, mut count) = ([Wall::default(); ROOMS], 0);
    for room in Rect::new(0, 0, (across + 1) / 2, (down + 1) / 2).points() {
        for next in [room + Point::new(1, 0), room + Point::new(0, 1)] {
            if room.x + next.x < across && room.y + next.y < down {
                walls[count] = [room, next];
                count += 1;
            }
        }
    }
    rng.shuffle(&mut walls[..count]);
    // The last walls mostly stay. With one along each edge, no corner looks straight into another.
    let along_edges = [|wall: &Wall| wall[1].y == 0, |wall: &Wall| wall[1].x == 0];
    for is_on_edge in along_edges {
        if let Some(index) = walls[..count].iter().position(is_on_edge) {
            walls[index..count].rotate_left(1);
        }
    }

    raze(terrain);
    let mut groups = Groups(array::from_fn(|index| index));
    for (index, wall) in walls[..count].iter().enumerate() {
        let is_needless = groups.root(wall[0]) == groups.root(wall[1]);
        let stays = is_needless
            && (index + along_edges.len() >= count || !rng.odds(rules.open_percent, 100));
        for (flips_x, flips_y) in [(false, false), (true, false), (false, true), (true, true)] {
            let [one, other] = wall.map(|Point { x, y }| {
                Point::new(
                    if flips_x { across - 1 - x } else { x },
                    if flips_y { down - 1 - y } else { y },
                )
            });
            if stays {
                let corner = Point::new(one.x.max(other.x), one.y.max(other.y)) * pitch;
                let (w, h) = if one.y == other.y { (1, pitch + 1) } else { (pitch + 1, 1) };
                terrain.fill(Rect::new(corner.x, corner.y, w, h), Tile::Steel);
            } else {
                groups.0[groups.root(one)] = groups.root(other);
            }
        }
    }
}

/// Leaves only the outer wall.
pub fn raze(terrain: &mut Terrain) {
    let all = Rect::new(0, 0, terrain.size().x, terrain.size().y);
    terrain.fill(all, Tile::Steel);
    terrain.fill(all.grown(-1), Tile::Ground);
}
