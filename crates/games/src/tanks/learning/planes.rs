//! The observations that are pictures of the field, with a cell for each tile: the view and the grid.

use super::Visible;
use crate::learning::{Grid, VIEW_SIDE, ViewCells, view_corner, view_index};
use crate::tanks::{TILE, Tile, stage::cells_under};
use coilfire_core::{Direction, Point, Rect};

/// A cell's value in a view, where a higher one covers a lower. Less 1, it is a grid's channel.
#[derive(Clone, Copy)]
enum Code {
    Ice = 1,
    Bush,
    Water,
    Brick,
    Wall,
    Base,
    Fire,
    Pickup,
    Mine,
    Partner,
    Foe,
    Own,
    HarmlessMissile,
    HarmfulMissile,
}

pub const CHANNELS: usize = Code::HarmfulMissile as usize;
pub const VIEW_MAX: u8 = Code::HarmfulMissile as u8;
/// In a grid, a piece that has a heading is 1 to 8, clockwise from up.
pub const GRID_MAX: u8 = 8;

pub fn view(visible: &Visible, seat: usize, cells: &mut ViewCells) {
    let corner = view_corner(cell_of(visible.hull(&visible.tanks[seat]).centre()));
    cells.fill(0);
    draw(visible, seat, Rect::square(corner, VIEW_SIDE as i32), |cell, code, _| {
        if let Some(index) = view_index(corner, cell) {
            cells[index] = cells[index].max(code as u8);
        }
    });
}

pub fn grid(visible: &Visible, seat: usize, mut grid: Grid) {
    grid.cells.fill(0);
    draw(visible, seat, Rect::new(0, 0, grid.size.x, grid.size.y), |cell, code, heading| {
        grid.set(code as usize - 1, cell, heading.map_or(1, |heading| heading as u8 + 1));
    });
}

fn cell_of(pixel: Point) -> Point {
    Point::new(pixel.x.div_euclid(TILE), pixel.y.div_euclid(TILE))
}

/// Names what is on each of `cells`, and perhaps on some beyond them.
fn draw(
    visible: &Visible,
    seat: usize,
    cells: Rect,
    mut put: impl FnMut(Point, Code, Option<Direction>),
) {
    for cell in cells.points() {
        let middle = Rect::square(cell * TILE, TILE).centre();
        let ground = match visible.field.terrain.tile(cell) {
            _ if !visible.rules.field().contains(cell * TILE) => Some(Code::Wall),
            Tile::Ground => None,
            Tile::Ice => Some(Code::Ice),
            Tile::Bush => Some(Code::Bush),
            Tile::Water => Some(Code::Water),
            Tile::Brick => Some(Code::Brick),
            Tile::Steel => Some(Code::Wall),
            Tile::Base => Some(Code::Base),
        };
        if let Some(code) = ground {
            put(cell, code, None);
        }
        if visible.safe_area.is_some_and(|safe| !safe.contains(middle)) {
            put(cell, Code::Fire, None);
        }
    }
    let pixels = Rect::new(cells.x * TILE, cells.y * TILE, cells.w * TILE, cells.h * TILE);
    let mut cover = |area: Rect, code, heading| {
        if area.overlaps(pixels) {
            cells_under(area).for_each(|cell| put(cell, code, heading));
        }
    };
    for wall in visible.field.walls {
        cover(wall.area, Code::Wall, None);
    }
    for area in visible.pickups() {
        cover(area, Code::Pickup, None);
    }
    for centre in visible.rival_mines(seat) {
        cover(Rect::square(centre, 1), Code::Mine, None);
    }
    for tank in visible.tanks.iter().filter(|tank| tank.hp > 0) {
        let code = match tank.player {
            Some(player) if player == seat => Code::Own,
            _ if visible.is_foe(seat, tank) => Code::Foe,
            _ => Code::Partner,
        };
        cover(visible.hull(tank), code, Some(tank.heading));
    }
    for missile in visible.missiles {
        let can_harm = visible.can_harm(seat, missile);
        let code = if can_harm { Code::HarmfulMissile } else { Code::HarmlessMissile };
        let middle = Rect::square(missile.at, visible.rules.missile_size).centre();
        cover(Rect::square(middle, 1), code, Some(missile.heading));
    }
}
