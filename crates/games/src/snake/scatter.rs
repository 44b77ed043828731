//! A board that follows from a seed: a few shapes and their mirror images, edges and a portal.

use super::{Board, Portal, Rules, Tile, layout::Start};
use coilfire_core::{Point, Rng};

/// Rows are parted by spaces. None has a nook too narrow to turn in.
const SHAPES: [&str; 10] = [
    "## ##",
    "#####",
    "# # # #",
    "#### #... #...",
    "...# ...# ####",
    ".#. ### .#.",
    "##### ..#.. ..#..",
    "##.. .##. ..##",
    "..## .##. ##..",
    ".##. #### .##.",
];
/// Free cells between any two things, and between a thing and the border.
const LANE: i32 = 2;
const TRIES: u32 = 60;

/// Furnishes an open board. The rows of the starts stay clear.
pub fn scatter(rules: &mut Rules, starts: &[Start], seed: u64) -> Board {
    // Numbers of its own, so that the board says nothing of where the food will land.
    let mut rng = Rng::new(seed.rotate_left(32) ^ 0x5ca7);
    rules.wrap_across |= rng.odds(1, 2);
    rules.wrap_down |= rng.odds(1, 3);
    let mut board = Board::sealed(rules.width, rules.height, rules);
    let corner = Point::new(rules.width - 1, rules.height - 1);
    let with_portal = rng.odds(2, 3);
    let mut place = |board: &Board, shape: Option<&str>| {
        (0..TRIES).find_map(|_| {
            let shape = shape.unwrap_or(SHAPES[rng.below(SHAPES.len() as u32) as usize]);
            let at = Point::new(rng.between(0, corner.x), rng.between(0, corner.y));
            let cells: Vec<Point> = cells_of(shape).map(|cell| at + cell).collect();
            // Its image through the centre keeps the board balanced.
            let image: Vec<Point> = cells.iter().map(|&cell| corner - cell).collect();
            let suits = |&cell: &Point| {
                starts.iter().all(|start| start.head.y != cell.y)
                    && around(cell).all(|near| board.tile(near) == Some(Tile::Sealed))
            };
            let apart = cells.iter().flat_map(|&cell| around(cell)).all(|it| !image.contains(&it));
            (apart && cells.iter().chain(&image).all(suits)).then(|| [cells, image].concat())
        })
    };
    if let Some(ends) = place(&board, Some("#")).filter(|_| with_portal) {
        board.add_portal(Portal { number: 1, ends: [ends[0], ends[1]] });
    }
    for _ in 0..rules.scattered_walls {
        place(&board, None).into_iter().flatten().for_each(|cell| board.set(cell, Tile::Wall));
    }
    board
}

fn cells_of(shape: &str) -> impl Iterator<Item = Point> {
    (0..)
        .zip(shape.split(' '))
        .flat_map(|(y, row)| row.match_indices('#').map(move |(x, _)| Point::new(x as i32, y)))
}

fn around(cell: Point) -> impl Iterator<Item = Point> {
    (-LANE..=LANE).flat_map(move |y| (-LANE..=LANE).map(move |x| cell + Point::new(x, y)))
}
