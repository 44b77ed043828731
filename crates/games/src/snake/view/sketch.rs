//! The board in outline, for a thumbnail.

use super::{brawl, colors, dos, skins::SKINS, state::Theme};
use crate::snake::{SnakeGame, Tile};
use coilfire_core::{Point, Rect};
use coilfire_scene::{Color, Sketch, palette};

const APPLE: Color = Color::hex(0x96f54e);

pub fn sketch(game: &SnakeGame, theme: Theme) -> Sketch {
    let (floor, wall) = match theme {
        Theme::Garden => (colors::LAWN, colors::wall(game)),
        Theme::Dos => (dos::BLUE, palette::MUTED),
        Theme::Brawl => (brawl::FLOOR, brawl::WALL),
    };
    let mut cells: Vec<_> = game.board().cells_of(Tile::Wall).map(|at| (at, wall)).collect();
    for portal in game.board().portals() {
        cells.extend(portal.ends.map(|at| (at, colors::portal(portal.number))));
    }
    cells.extend(game.apple().map(|at| (at, APPLE)));
    cells.extend(game.poison().map(|at| (at, palette::VIOLET)));
    cells.extend(game.bonus().map(|(at, _)| (at, palette::RED)));
    for (snake, skin) in game.snakes().iter().zip(&SKINS).filter(|(snake, _)| !snake.out) {
        cells.extend(snake.body.iter().map(|&at| (at, skin.color)));
        cells.push((snake.head(), palette::RED));
    }
    let boxes = cells.into_iter().map(|(at, color)| (Rect::square(at, 1), color)).collect();
    Sketch { size: Point::new(game.board().width(), game.board().height()), floor, boxes }
}
