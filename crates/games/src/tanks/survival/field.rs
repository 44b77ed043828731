//! The field: cover from the seed, and the places of the players, the gates and the upgrades.

use crate::tanks::{TILE, Terrain, Tile};
use coilfire_core::{Point, Rect, Rng};

/// In tiles, as are all places here.
pub const SIZE: Point = Point::new(40, 30);
pub const STARTS: [Point; 2] = [Point::new(17, 18), Point::new(21, 18)];
pub const OFFERS: [Point; 3] = [Point::new(19, 13), Point::new(10, 13), Point::new(28, 13)];

/// Where cover may stand in the upper left quarter. A boss fits round the edge of them all.
const COVER: [Rect; 4] =
    [Rect::new(5, 5, 4, 2), Rect::new(14, 5, 2, 4), Rect::new(4, 11, 2, 2), Rect::new(9, 7, 2, 2)];
const MATERIALS: [Tile; 4] = [Tile::Brick, Tile::Brick, Tile::Steel, Tile::Water];

/// Mirrored both ways, so that neither of two players is better off.
pub fn scatter_cover(terrain: &mut Terrain, percent: u32, rng: &mut Rng) {
    for place in COVER {
        let material = MATERIALS[rng.below(MATERIALS.len() as u32) as usize];
        let tile = if rng.odds(percent, 100) { material } else { Tile::Ground };
        for x in [place.x, SIZE.x - place.x - place.w] {
            for y in [place.y, SIZE.y - place.y - place.h] {
                terrain.fill(Rect { x, y, ..place }, tile);
            }
        }
    }
}

/// A place along the edge for a tank of `span` tiles, in pixels.
pub fn random_edge(span: i32, rng: &mut Rng) -> Point {
    let last = SIZE - Point::new(span, span);
    let along = Point::new(rng.between(0, last.x), rng.between(0, last.y));
    let cell = match rng.below(4) {
        0 => Point { y: 0, ..along },
        1 => Point { y: last.y, ..along },
        2 => Point { x: 0, ..along },
        _ => Point { x: last.x, ..along },
    };
    cell * TILE
}
