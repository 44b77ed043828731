//! The ground of a view. Much of a training step is spent here.

use super::Code;
use crate::learning::{VIEW_SIDE, ViewCells};
use crate::snake::{Board, Tile};
use coilfire_core::Point;
use std::array;

const WALL: u8 = Code::Wall as u8;
/// The cells between a view's middle and its edge.
const REACH: usize = VIEW_SIDE / 2;
/// The bytes that a processor copies or compares at once.
const CHUNK: usize = 16;

/// Every snake counts as the player's own, until the rivals are drawn over it.
#[inline]
pub fn code_of(tile: Tile) -> u8 {
    const _: () = assert!(Tile::Snake as u8 == Code::OwnBody as u8);
    const _: () = assert!(Tile::Portal as u8 == Code::Portal as u8);
    const _: () = assert!(Tile::Wall as u8 == Code::Wall as u8);
    if tile == Tile::Sealed { Code::Empty as u8 } else { tile as u8 }
}

/// For the left, top, right and bottom, the views with 0 to `REACH` lines of wall on that side.
static BORDERS: [[ViewCells; REACH + 1]; 4] = {
    let mut views = [[[Code::Empty as u8; _]; _]; _];
    let mut cell = 0;
    while cell < VIEW_SIDE * VIEW_SIDE {
        let (x, y) = (cell % VIEW_SIDE, cell / VIEW_SIDE);
        let depths = [x, y, VIEW_SIDE - 1 - x, VIEW_SIDE - 1 - y];
        let mut side = 0;
        while side < depths.len() {
            let mut lines = depths[side] + 1;
            while lines <= REACH {
                views[side][lines][cell] = WALL;
                lines += 1;
            }
            side += 1;
        }
        cell += 1;
    }
    views
};

/// An empty view, with walls beyond the border.
#[inline(never)]
pub fn border(board: &Board, corner: Point, cells: &mut ViewCells) {
    let side = |side: usize, lines: i32| &BORDERS[side][lines.clamp(0, REACH as i32) as usize];
    let (left, top) = (side(0, -corner.x), side(1, -corner.y));
    let right = side(2, corner.x + VIEW_SIDE as i32 - board.width());
    let bottom = side(3, corner.y + VIEW_SIDE as i32 - board.height());
    for (index, cell) in cells.iter_mut().enumerate() {
        *cell = left[index] | top[index] | right[index] | bottom[index];
    }
}

/// Copies the tiles of a view, with walls beyond the border. Each row is read as one chunk, and
/// what that takes from another row is masked out.
#[inline(never)]
pub fn crop(board: &Board, corner: Point, cells: &mut ViewCells) {
    /// A power of two, so that `%` can stand in for a bounds check.
    const PLACES: usize = (VIEW_SIDE * VIEW_SIDE).next_power_of_two();
    let (from, to) = (first_bytes(-corner.x), first_bytes(board.width() - corner.x));
    let mask: [u8; CHUNK] = array::from_fn(|x| to[x] & !from[x]);
    // Each row covers what the one before wrote beyond its end.
    let mut codes = [WALL; PLACES + CHUNK];
    let (top, bottom) = (corner.y.max(0), board.height().min(corner.y + VIEW_SIDE as i32));
    let (tiles, width) = (board.tile_slice(), board.width() as usize);
    let starts = tiles.len().saturating_sub(CHUNK - 1);
    let mut start = board.index(Point::new(corner.x, top));
    let mut place = (top - corner.y) as usize * VIEW_SIDE;
    for y in top..bottom {
        let row = &mut codes[place % PLACES..][..CHUNK];
        if start < starts {
            for (x, &tile) in tiles[start..start + CHUNK].iter().enumerate() {
                row[x] = (code_of(tile) & mask[x]) | (WALL & !mask[x]);
            }
        } else {
            copy_one_by_one(board, Point::new(corner.x, y), row);
        }
        start = start.wrapping_add(width);
        place += VIEW_SIDE;
    }
    cells.copy_from_slice(&codes[..VIEW_SIDE * VIEW_SIDE]);
}

/// A mask with every bit set in its first bytes, but in no more than a view's row has.
#[inline]
fn first_bytes(count: i32) -> &'static [u8] {
    static STEP: [[u8; CHUNK]; 2] = [[u8::MAX; CHUNK], [0; CHUNK]];
    &STEP.as_flattened()[CHUNK - count.clamp(0, VIEW_SIDE as i32) as usize..][..CHUNK]
}

/// For a row that begins before the board's first cell, or ends after its last.
#[cold]
fn copy_one_by_one(board: &Board, left: Point, row: &mut [u8]) {
    for (x, code) in (0..VIEW_SIDE as i32).zip(row) {
        *code = board.tile(left + Point::new(x, 0)).map_or(Code::Wall as u8, code_of);
    }
}

#[test]
fn a_border_is_a_crop_of_an_empty_board_wherever_the_head_is() {
    for (width, height) in [(2, 2), (7, 30), (24, 16)] {
        let board = Board::sealed(width, height, &Default::default());
        for head in coilfire_core::Rect::new(0, 0, width, height).points() {
            let corner = crate::learning::view_corner(head);
            let [mut quick, mut copied] = [[u8::MAX; _]; 2];
            border(&board, corner, &mut quick);
            crop(&board, corner, &mut copied);
            assert_eq!(quick, copied, "{head:?} on {width}x{height}");
        }
    }
}
