//! The observations that are pictures of the board: the view and the grid.

use super::{Code, Visible};
use crate::learning::{Grid, VIEW_SIDE, ViewCells, view_corner, view_index};
use crate::snake::{Board, Tile};
use coilfire_core::{Point, Rect};
use std::array;

/// A channel for each code but `Empty`, and one for the player's own tail.
pub const CHANNELS: usize = Code::OwnHead as usize + 1;
const OWN_TAIL: usize = CHANNELS - 1;
/// A row of a view is worked on as this many bytes, which a processor does in one instruction.
const LANES: usize = 16;

/// Every snake counts as the player's own, until the rivals are drawn over it.
#[inline]
fn code_of(tile: Tile) -> u8 {
    const _: () = assert!(Tile::Snake as u8 == Code::OwnBody as u8);
    const _: () = assert!(Tile::Portal as u8 == Code::Portal as u8);
    const _: () = assert!(Tile::Wall as u8 == Code::Wall as u8);
    if tile == Tile::Sealed { Code::Empty as u8 } else { tile as u8 }
}

#[inline]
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

#[inline]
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

/// Copies the tiles of a view, with walls beyond the border. Most of a training step is spent
/// here, so each row is read whole, and what ran over into a neighbouring row is masked out.
#[inline]
fn crop(board: &Board, corner: Point, cells: &mut ViewCells) {
    let mask = |is_on: bool| if is_on { u8::MAX } else { 0 };
    let columns: [u8; LANES] = array::from_fn(|lane| {
        mask(((corner.x as i16 + lane as i16) as u16) < board.width() as u16)
    });
    for row in 0..VIEW_SIDE {
        let left = corner + Point::new(0, row as i32);
        let is_inside = (left.y as u32) < board.height() as u32;
        let start = if is_inside { board.index(left) } else { 0 };
        let tiles = match board.tile_slice().get(start..).and_then(<[Tile]>::first_chunk) {
            Some(&tiles) => tiles,
            None => tiles_one_by_one(board, left),
        };
        let codes: [u8; LANES] = array::from_fn(|lane| {
            let shown = columns[lane] & mask(is_inside);
            (code_of(tiles[lane]) & shown) | (Code::Wall as u8 & !shown)
        });
        // The next row covers what is written beyond this one's end.
        match cells[row * VIEW_SIDE..].first_chunk_mut() {
            Some(room) => *room = codes,
            None => cells[row * VIEW_SIDE..].copy_from_slice(&codes[..VIEW_SIDE]),
        }
    }
}

/// For a row that begins before the board's first cell, or ends after its last.
#[cold]
fn tiles_one_by_one(board: &Board, left: Point) -> [Tile; LANES] {
    array::from_fn(|lane| board.tile(left + Point::new(lane as i32, 0)).unwrap_or(Tile::Wall))
}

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
