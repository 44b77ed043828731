//! What never moves on Snake's board: the lawn, its edges, the walls and the portals.

use super::grid::Grid;
use crate::snake::view::{colors, frame::Frame};
use crate::snake::{Board, SnakeGame, Tile, controls::GRID};
use coilfire_core::{Point, Rect};
use coilfire_scene::{Area, Art, Color, Label, Scene, Vec2, palette, vec2};

const STRIPE: Color = Color::hex(0x1f3330);
const BORDER: f32 = 5.0;

pub static CHEVRON: Art = Art::new(include_str!("../art/chevron.svg"));

pub fn draw(scene: &mut Scene, frame: Frame, grid: Grid) {
    let board = frame.game.board();
    scene.fill(grid.area.grown(BORDER), 9.0, palette::EDGE);
    for (cell, dir) in frame.open_edges() {
        let out = Vec2::from(dir);
        scene.fill(grid.square(cell).moved(out * (BORDER + 1.0)).grown(0.3), 0.0, palette::NIGHT);
        let centre = grid.centre_of(cell) + out * (grid.cell / 2.0 + 6.0);
        scene.add(CHEVRON.at(centre, grid.cell.min(24.0) * 0.55).turned(dir as u8 as f32 / 8.0));
    }
    scene.fill(grid.area, 0.0, colors::LAWN);
    if frame.params.is_on(GRID.id) {
        // Crossed stripes, which need a shape for each row and column and not for each cell.
        for x in (1..board.width()).step_by(2) {
            let stripe = Area { h: grid.area.h, ..grid.square(Point::new(x, 0)) };
            scene.fill(stripe, 0.0, STRIPE);
        }
        for y in (1..board.height()).step_by(2) {
            let stripe = Area { w: grid.area.w, ..grid.square(Point::new(0, y)) };
            scene.fill(stripe, 0.0, Color::hex(0x9fe8c8).faded(0.04));
        }
    }
    for run in runs(board, Tile::Sealed, 1) {
        scene.fill(grid.area_of(run).grown(grid.cell * 0.2), 0.0, palette::NIGHT);
    }
    draw_walls(scene, frame.game, grid);
    for portal in board.portals() {
        for end in portal.ends {
            draw_portal(scene, grid.square(end), portal.number);
        }
    }
}

/// Walls that touch are one piece of masonry: a dark rim, a shaded face, and a top with joints.
fn draw_walls(scene: &mut Scene, game: &SnakeGame, grid: Grid) {
    let (stone, cell, board) = (colors::wall(game), grid.cell, game.board());
    let blocks = [runs(board, Tile::Wall, 1), runs(board, Tile::Wall, 2)].concat();
    let layers = [(0.0, 0.0, 0.8), (0.06, 0.0, 0.42), (0.06, 0.2, 0.0)];
    for (inset, face, shade) in layers {
        for block in blocks.iter().map(|&run| grid.area_of(run)) {
            let area = Area { h: block.h - face * cell, ..block }.grown(-inset * cell);
            scene.fill(area, (0.24 - inset) * cell, stone.mixed(palette::NIGHT, shade));
        }
    }
    // Too small to see on a huge board, where they would be many.
    for &wall in game.layout().walls.iter().filter(|_| cell >= 8.0) {
        let (nudge, tint) = match (wall.x + wall.y) % 2 {
            0 => (vec2(-0.08, -0.18), Color::WHITE),
            _ => (vec2(0.08, 0.0), palette::NIGHT),
        };
        let brick = Area::around(grid.centre_of(wall) + nudge * cell, vec2(0.46, 0.2) * cell);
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

pub fn draw_portal(scene: &mut Scene, area: Area, number: u8) {
    let (centre, color) = (area.centre(), colors::portal(number));
    scene.disc(centre, area.w * 0.78, color.faded(0.16));
    scene.disc(centre, area.w * 0.56, palette::NIGHT);
    scene.ring(centre, area.w * 0.58, area.w * 0.13, color);
    scene.add(Label::new(number.to_string(), centre, area.w * 0.62, color).bold().centred());
}
