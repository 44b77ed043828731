//! Snake's board in a terminal.

use super::{
    canvas::{Canvas, at},
    text_hud,
};
use crate::snake::view::colors::{self, LAWN};
use crate::snake::view::{frame::Frame, skins};
use crate::snake::{SnakeGame, Tile, controls::GRID};
use coilfire_core::Rect;
use coilfire_scene::{Align, Color, TextRoom, TextScreen, Token, palette};

pub const APPLE: Token = Token::new("●'", Color::hex(0x2c6b1e), Color::hex(0x96f54e));
pub const TOADSTOOL: Token = Token::new("><", Color::WHITE, Color::hex(0x9a4fe0));
pub const HEAD: Token = Token::new(" :", Color::WHITE, palette::RED);
pub const CHERRIES: Token = Token::new("★ ", Color::hex(0x8f1430), palette::GOLD);
pub const OPEN_EDGE: Token = Token::new("←→", Color::hex(0x6fd8c8), LAWN);
const FENCE_COLOR: Color = Color::hex(0x5d7196);
pub const CRASH: Token = Token::new("XX", palette::NIGHT, palette::GOLD);

/// Its digit, twice.
pub const fn portal(number: u8) -> Token {
    const DIGITS: [&str; 9] = ["11", "22", "33", "44", "55", "66", "77", "88", "99"];
    Token::new(DIGITS[number as usize - 1], palette::NIGHT, colors::portal(number))
}

pub fn screen(frame: Frame, room: TextRoom) -> TextScreen {
    let (game, cells) = (frame.game, frame.board_size());
    let mut canvas = Canvas::new(cells, room, 1, text_hud::width(frame));
    let (area, in_dots) = (canvas.area_of(Rect::new(0, 0, cells.x, cells.y)), canvas.in_dots);
    let fence = if room.unicode { 1 } else { 2 };
    canvas.screen.dots(area.grown(fence), FENCE_COLOR);
    canvas.screen.dots(area, LAWN);
    let show_grid = frame.params.is_on(GRID.id);
    for cell in Rect::new(0, 0, cells.x, cells.y).points().filter(|_| show_grid) {
        let square = canvas.square(cell);
        if !in_dots {
            canvas.screen.print(at(square.x, square.y / 2), "·", skins::GRID, LAWN);
        } else if (cell.x + cell.y) % 2 == 1 {
            canvas.screen.dots(square, Color::hex(0x213633));
        }
    }
    draw_walls(&mut canvas, game, room.rich);
    draw_open_edges(&mut canvas, frame, fence);
    for pair in game.board().portals() {
        let token = portal(pair.number);
        for end in pair.ends {
            canvas.piece(end, token, &[]);
            canvas.label(end, &token.text[1..], token);
        }
    }
    for (index, cell) in frame.ghost_cells().enumerate() {
        canvas.ghost(cell, if index == 0 { "oo" } else { "~~" });
    }
    if let Some((cell, seconds)) = frame.bonus() {
        canvas.piece(cell, CHERRIES, &[]);
        canvas.label(cell, &(seconds.ceil() as u32).clamp(1, 9).to_string(), CHERRIES);
    }
    if let Some(cell) = game.apple() {
        canvas.piece(cell, APPLE, &[at(2, 0), at(3, 0)]);
    }
    if let Some(cell) = game.poison() {
        canvas.piece(cell, TOADSTOOL, &[at(1, 0), at(0, 2), at(2, 2), at(3, 1)]);
    }
    for (player, snake) in frame.opaque_snakes() {
        canvas.snake(snake, frame.skin(player), frame.facing(player));
    }
    for site in (0..game.snakes().len()).filter_map(|player| frame.crash_site(player)) {
        canvas.piece(site, CRASH, &[at(1, 1), at(2, 2), at(1, 2), at(2, 1)]);
    }
    text_hud::draw(&mut canvas.screen, frame);
    canvas.screen
}

fn draw_walls(canvas: &mut Canvas, game: &SnakeGame, rich: bool) {
    let (stone, board) = (colors::wall(game), game.board());
    for cell in board.cells_of(Tile::Sealed) {
        canvas.screen.dots(canvas.square(cell), palette::NIGHT);
    }
    for &wall in &game.layout().walls {
        if !rich {
            canvas.token(wall, Token::new("▒▒", stone, LAWN));
            continue;
        }
        let square = canvas.square(wall);
        canvas.screen.dots(square, stone);
        if board.tile(wall + at(0, 1)) != Some(Tile::Wall) {
            let face = Rect { y: square.y + square.h - 1, h: 1, ..square };
            canvas.screen.dots(face, stone.mixed(palette::NIGHT, 0.3));
        }
    }
}

/// Takes the fence, `thickness` dots of it, off the open edges, and points the way out.
fn draw_open_edges(canvas: &mut Canvas, frame: Frame, thickness: i32) {
    for (cell, dir) in frame.open_edges() {
        let (square, step) = (canvas.square(cell), dir.step());
        let beyond = |start: i32, step: i32| match step {
            0 => (start, square.w),
            1 => (start + square.w, thickness),
            _ => (start - thickness, thickness),
        };
        let ((x, w), (y, h)) = (beyond(square.x, step.x), beyond(square.y, step.y));
        canvas.screen.dots(Rect::new(x, y, w, h), palette::NIGHT);
        let arrow = ["↑", "→", "↓", "←"][dir as usize / 2];
        let row = if step.x == 0 { (y + i32::from(step.y > 0)) / 2 } else { (y + h / 2) / 2 };
        canvas.screen.write(at(x + (w - 1) / 2, row), Align::Left, arrow, OPEN_EDGE.ink);
    }
}
