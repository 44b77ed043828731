//! The observations that are pictures of the board: the view and the grid.

use super::{Code, Visible};
use crate::learning::{Grid, VIEW_SIDE, ViewCells, view_corner, view_index};
use crate::snake::{Board, Tile};
use coilfire_core::{Point, Rect};
use std::array;

/// A channel for each code but `Empty`, and one for the player's own tail.
pub const CHANNELS: usize = Code::OwnHead as usize + 1;
const OWN_TAIL: usize = CHANNELS - 1;
/// The bytes that a processor copies or compares at once.
const CHUNK: usize = 16;

/// Every snake counts as the player's own, until the rivals are drawn over it.
#[inline]
fn code_of(tile: Tile) -> u8 {
    const _: () = assert!(Tile::Snake as u8 == Code::OwnBody as u8);
    const _: () = assert!(Tile::Portal as u8 == Code::Portal as u8);
    const _: () = assert!(Tile::Wall as u8 == Code::Wall as u8);
    if tile == Tile::Sealed { Code::Empty as u8 } else { tile as u8 }
}

#[inline(always)]
pub fn view(visible: &Visible, seat: usize, cells: &mut ViewCells) {
    let (board, own) = (visible.board, &visible.snakes[seat]);
    let corner = view_corner(own.head());
    if board.has_open_edges() {
        wrapped_view(visible, seat, corner, cells);
    } else {
        crop(board, corner, cells);
        draw_food_and_rivals(visible, seat, |at, code| {
            if let Some(index) = view_index(corner, at) {
                cells[index] = code as u8;
            }
        });
    }
    cells[cells.len() / 2] = Code::OwnHead as u8 + own.heading as u8 / 2;
}

#[inline(always)]
fn draw_food_and_rivals(visible: &Visible, seat: usize, mut draw: impl FnMut(Point, Code)) {
    visible.for_each_food(&mut draw);
    for rival in visible.rivals(seat) {
        rival.body.iter().for_each(|&cell| draw(cell, Code::RivalBody));
        draw(rival.head(), Code::RivalHead);
    }
}

/// A view that goes on over open edges. On a small board it shows a cell more than once.
#[inline(never)]
fn wrapped_view(visible: &Visible, seat: usize, corner: Point, cells: &mut ViewCells) {
    let board = visible.board;
    let shown = |x: usize, y: usize| board.wrapped(corner + Point::new(x as i32, y as i32));
    let columns: [i32; VIEW_SIDE] = array::from_fn(|x| shown(x, 0).x);
    let rows: [i32; VIEW_SIDE] = array::from_fn(|y| shown(0, y).y);
    *cells = array::from_fn(|index| {
        let cell = Point::new(columns[index % VIEW_SIDE], rows[index / VIEW_SIDE]);
        board.tile(cell).map_or(Code::Wall as u8, code_of)
    });
    draw_food_and_rivals(visible, seat, |at, code| {
        for y in (0..VIEW_SIDE).filter(|&y| rows[y] == at.y) {
            for x in (0..VIEW_SIDE).filter(|&x| columns[x] == at.x) {
                cells[y * VIEW_SIDE + x] = code as u8;
            }
        }
    });
}

/// Copies the tiles of a view, with walls beyond the border. Much of a training step is spent
/// here, so each row is read as one chunk, and what that takes from another row is masked out.
#[inline(never)]
fn crop(board: &Board, corner: Point, cells: &mut ViewCells) {
    const WALL: u8 = Code::Wall as u8;
    let (from, to) = (first_bytes(-corner.x), first_bytes(board.width() - corner.x));
    let mask: [u8; CHUNK] = array::from_fn(|x| to[x] & !from[x]);
    cells.fill(WALL);
    let top = corner.y.max(0);
    let rows = &mut cells.as_chunks_mut::<VIEW_SIDE>().0[(top - corner.y) as usize..];
    for (row, y) in rows.iter_mut().zip(top..board.height()) {
        let left = Point::new(corner.x, y);
        match board.tile_slice().get(board.index(left)..).and_then(<[_]>::first_chunk::<CHUNK>) {
            Some(tiles) => {
                let codes: [u8; CHUNK] =
                    array::from_fn(|x| (code_of(tiles[x]) & mask[x]) | (WALL & !mask[x]));
                row.copy_from_slice(&codes[..VIEW_SIDE]);
            }
            None => copy_one_by_one(board, left, row),
        }
    }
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

#[inline(never)]
pub fn grid(visible: &Visible, seat: usize, mut grid: Grid) {
    grid.cells.fill(0);
    let area = Rect::new(0, 0, grid.size.x, grid.size.y);
    let mut draw = |at: Point, code: Code| grid.set(code as usize - 1, at, 1);
    for cell in area.points() {
        match visible.board.tile(cell) {
            None | Some(Tile::Wall) => draw(cell, Code::Wall),
            Some(Tile::Portal) => draw(cell, Code::Portal),
            _ => {}
        }
    }
    draw_food_and_rivals(visible, seat, &mut draw);
    let own = &visible.snakes[seat];
    if !own.out {
        own.body.iter().for_each(|&cell| draw(cell, Code::OwnBody));
        draw(own.head(), Code::OwnHead);
        grid.set(OWN_TAIL, own.tail(), 1);
    }
}
