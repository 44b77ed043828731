//! The observations that are pictures of the board: the view and the grid.

use super::crop::{border, code_of, crop};
use super::{Code, Visible};
use crate::learning::{Grid, VIEW_SIDE, ViewCells, view_corner, view_index};
use crate::snake::Tile;
use coilfire_core::{Point, Rect};
use std::array;

/// A channel for each code but `Empty`, and one for the player's own tail.
pub const CHANNELS: usize = Code::OwnHead as usize + 1;
const OWN_TAIL: usize = CHANNELS - 1;
/// A snake up to this long is quicker to draw than its surroundings are to copy.
const SHORT: usize = 16;

#[inline(always)]
pub fn view(visible: &Visible, seat: usize, cells: &mut ViewCells) {
    let (board, own) = (visible.board, &visible.snakes[seat]);
    let corner = view_corner(own.head());
    if board.has_open_edges() {
        wrapped_view(visible, seat, corner, cells);
    } else {
        let draw = |cells: &mut ViewCells, at, code| {
            if let Some(index) = view_index(corner, at) {
                cells[index] = code as u8;
            }
        };
        if board.is_bare() && !own.out && own.body.len() <= SHORT {
            border(board, corner, cells);
            own.body.iter().for_each(|&at| draw(cells, at, Code::OwnBody));
        } else {
            crop(board, corner, cells);
        }
        draw_food_and_rivals(visible, seat, |at, code| draw(cells, at, code));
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
