//! A board that follows from a seed: a few shapes and their mirror images, edges and a portal.

use super::{Layout, Portal, Tile};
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

/// Adds them to an open board. The lanes keep every free cell within reach.
pub fn scatter(layout: &mut Layout, seed: u64) {
    // Numbers of its own, so that the board says nothing of where the food will land.
    let mut rng = Rng::new(seed.rotate_left(32) ^ 0x5ca7);
    layout.rules.wrap_across |= rng.odds(1, 2);
    layout.rules.wrap_down |= rng.odds(1, 3);
    layout.board.open_edges(&layout.rules);
    let with_portal = rng.odds(2, 3);
    let ends = find_place(layout, Some("#"), &mut rng).and_then(|mut pairs| pairs.next());
    if let Some(ends) = ends.filter(|_| with_portal) {
        layout.board.add_portal(Portal { number: 1, ends });
    }
    for _ in 0..layout.rules.scattered_walls {
        let Some(pairs) = find_place(layout, None, &mut rng) else { continue };
        for cell in pairs.flatten() {
            layout.board.set(cell, Tile::Wall);
        }
    }
    layout.walls.extend(layout.board.cells_of(Tile::Wall));
    layout.reachable_cells = layout.board.cells_of(Tile::Free).count() as u32;
}

/// The cells of this shape, or of a random one, at a random place off the rows of the starts.
/// Each is paired with its image through the centre, which keeps the board balanced.
fn find_place(
    layout: &Layout,
    shape: Option<&'static str>,
    rng: &mut Rng,
) -> Option<impl Iterator<Item = [Point; 2]> + use<>> {
    let corner = Point::new(layout.board.width() - 1, layout.board.height() - 1);
    let has_room = |cell: Point| {
        layout.starts.iter().all(|start| start.head.y != cell.y)
            && around(cell).all(|near| layout.board.tile(near) == Some(Tile::Free))
    };
    (0..TRIES).find_map(|_| {
        let shape = shape.unwrap_or(SHAPES[rng.below(SHAPES.len() as u32) as usize]);
        let at = Point::new(rng.between(0, corner.x), rng.between(0, corner.y));
        let pairs = cells_of(shape).map(move |cell| [at + cell, corner - (at + cell)]);
        let is_image = |near| pairs.clone().any(|[_, image]| image == near);
        let fits = pairs.clone().flatten().all(has_room)
            && !pairs.clone().any(|[cell, _]| around(cell).any(is_image));
        fits.then_some(pairs)
    })
}

fn cells_of(shape: &str) -> impl Iterator<Item = Point> + Clone {
    (0..)
        .zip(shape.split(' '))
        .flat_map(|(y, row)| row.match_indices('#').map(move |(x, _)| Point::new(x as i32, y)))
}

fn around(cell: Point) -> impl Iterator<Item = Point> {
    (-LANE..=LANE).flat_map(move |y| (-LANE..=LANE).map(move |x| cell + Point::new(x, y)))
}
