//! What never moves on Snake's board: the lawn, its edges, the walls and the portals.

use super::{
    SnakeView,
    garden::{LAWN, Lawn},
};
use crate::snake::{Board, Tile};
use coilfire_core::{Direction, Point, Rect};
use coilfire_scene::{Area, Art, Color, Label, Scene, Vec2, palette, points, vec2};

const MOWN: Color = Color::hex(0x1f3330);
const FRAME: f32 = 5.0;
pub const OPENING: Color = Color::hex(0x6fd8c8);
/// Slate, sandstone, heather and brick.
pub const STONES: [Color; 4] =
    [Color::hex(0x7186ad), Color::hex(0xa8946c), Color::hex(0x8d7cb0), Color::hex(0xad7468)];

pub static CHEVRON: Art = Art::new(include_str!("art/chevron.svg"));

/// The walls' colour, which changes with each quarter of the levels.
pub fn stone(view: &SnakeView) -> Color {
    STONES[(view.round().level as usize - 1) * STONES.len() / view.game.levels.len()]
}

/// A portal's colour. Its digit tells it apart too.
pub const fn glow(number: u8) -> Color {
    const GLOWS: [u32; 5] = [0x4fe0f0, 0xff9a5c, 0xf08cf0, 0xf0e68c, 0xe8eeff];
    Color::hex(GLOWS[(number as usize - 1) % GLOWS.len()])
}

/// Each cell from which a snake can leave over an edge, and the way out.
pub fn openings(board: &Board) -> impl Iterator<Item = (Point, Direction)> {
    let (w, h) = (board.width(), board.height());
    let edges = [(0, 0, w, 1), (w - 1, 0, 1, h), (0, h - 1, w, 1), (0, 0, 1, h)];
    let edges = edges.into_iter().zip(Direction::STRAIGHT);
    let cells = edges
        .flat_map(|((x, y, w, h), way)| points(Rect::new(x, y, w, h)).map(move |at| (at, way)));
    let is_floor = |at| matches!(board.tile(at), Some(Tile::Free | Tile::Snake));
    cells.filter(move |&(at, way)| is_floor(at) && is_floor(board.next(at, way)))
}

pub fn draw(scene: &mut Scene, view: &SnakeView, lawn: Lawn, grid: bool) {
    let board = &view.round().board;
    scene.fill(lawn.area.grown(FRAME), 9.0, palette::EDGE);
    for (cell, way) in openings(board) {
        let out = Vec2::from(way);
        scene.fill(lawn.square(cell).moved(out * (FRAME + 1.0)).grown(0.3), 0.0, palette::NIGHT);
        let centre = lawn.centre_of(cell) + out * (lawn.cell / 2.0 + 6.0);
        scene.add(CHEVRON.at(centre, lawn.cell.min(24.0) * 0.55).turned(way as u8 as f32 / 8.0));
    }
    scene.fill(lawn.area, 0.0, LAWN);
    if grid {
        // Crossed stripes, which need a shape for each row and column and not for each cell.
        for x in (1..board.width()).step_by(2) {
            let stripe = Area { h: lawn.area.h, ..lawn.square(Point::new(x, 0)) };
            scene.fill(stripe, 0.0, MOWN);
        }
        for y in (1..board.height()).step_by(2) {
            let stripe = Area { w: lawn.area.w, ..lawn.square(Point::new(0, y)) };
            scene.fill(stripe, 0.0, Color::hex(0x9fe8c8).faded(0.04));
        }
    }
    for run in runs(board, Tile::Sealed, 1) {
        scene.fill(cover(lawn, run).grown(lawn.cell * 0.2), 0.0, palette::NIGHT);
    }
    draw_walls(scene, view, lawn);
    for portal in board.portals() {
        portal.ends.into_iter().for_each(|end| draw_portal(scene, lawn.square(end), portal.number));
    }
}

/// Walls that touch are one piece of masonry: a dark rim, a shaded face, and a top with joints.
fn draw_walls(scene: &mut Scene, view: &SnakeView, lawn: Lawn) {
    let (stone, cell, board) = (stone(view), lawn.cell, &view.round().board);
    let blocks: Vec<Area> = [1, 2]
        .into_iter()
        .flat_map(|rows| runs(board, Tile::Wall, rows))
        .map(|run| cover(lawn, run))
        .collect();
    let layers = [(0.0, 0.0, 0.8), (0.06, 0.0, 0.42), (0.06, 0.2, 0.0)];
    for (inset, face, shade) in layers {
        for block in &blocks {
            let area = Area { h: block.h - face * cell, ..*block }.grown(-inset * cell);
            scene.fill(area, (0.24 - inset) * cell, stone.mixed(palette::NIGHT, shade));
        }
    }
    // Too small to see on a huge board, where they would be many.
    for &wall in view.layout().walls.iter().filter(|_| cell >= 8.0) {
        let (nudge, tint) = match (wall.x + wall.y) % 2 {
            0 => (vec2(-0.08, -0.18), Color::WHITE),
            _ => (vec2(0.08, 0.0), palette::NIGHT),
        };
        let brick = Area::around(lawn.centre_of(wall) + nudge * cell, vec2(0.46, 0.2) * cell);
        scene.fill(brick, 0.07 * cell, stone.mixed(tint, 0.16));
    }
}

/// The widest blocks, `rows` high, that `tile` covers.
fn runs(board: &Board, tile: Tile, rows: i32) -> Vec<Rect> {
    let mut runs: Vec<Rect> = Vec::new();
    let is_deep = |at: &Point| board.tile(*at + Point::new(0, rows - 1)) == Some(tile);
    for at in board.cells_of(tile).filter(is_deep) {
        match runs.last_mut() {
            Some(run) if (run.x + run.w, run.y) == (at.x, at.y) => run.w += 1,
            _ => runs.push(Rect::new(at.x, at.y, 1, rows)),
        }
    }
    runs
}

fn cover(lawn: Lawn, cells: Rect) -> Area {
    let (w, h) = (cells.w as f32 * lawn.cell, cells.h as f32 * lawn.cell);
    Area { w, h, ..lawn.square(cells.corner()) }
}

pub fn draw_portal(scene: &mut Scene, area: Area, number: u8) {
    let (centre, glow) = (area.centre(), glow(number));
    scene.disc(centre, area.w * 0.78, glow.faded(0.16));
    scene.disc(centre, area.w * 0.56, palette::NIGHT);
    scene.ring(centre, area.w * 0.58, area.w * 0.13, glow);
    scene.add(Label::new(number.to_string(), centre, area.w * 0.62, glow).bold().centred());
}
