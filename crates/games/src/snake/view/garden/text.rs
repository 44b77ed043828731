//! Snake's board in a terminal. A cell is two columns wide, or a disc of dots where there is room.

use super::text_hud;
use crate::snake::view::colors::{self, LAWN};
use crate::snake::view::{frame::Frame, skins};
use crate::snake::{Snake, SnakeGame, Tile, controls::GRID};
use coilfire_core::{Direction, Point, Rect};
use coilfire_scene::{Align, Color, TextRoom, TextScreen, Token, palette};

pub const APPLE: Token = Token::new("●'", Color::hex(0x2c6b1e), Color::hex(0x96f54e));
pub const TOADSTOOL: Token = Token::new("><", Color::WHITE, Color::hex(0x9a4fe0));
pub const HEAD: Token = Token::new(" :", Color::WHITE, palette::RED);
pub const CHERRIES: Token = Token::new("★ ", Color::hex(0x8f1430), palette::GOLD);
pub const OPEN_EDGE: Token = Token::new("←→", Color::hex(0x6fd8c8), LAWN);
const FENCE_COLOR: Color = Color::hex(0x5d7196);
const CRASH: Token = Token::new("XX", palette::NIGHT, palette::GOLD);

/// Its digit, twice.
pub const fn portal(number: u8) -> Token {
    const DIGITS: [&str; 9] = ["11", "22", "33", "44", "55", "66", "77", "88", "99"];
    Token::new(DIGITS[number as usize - 1], palette::NIGHT, colors::portal(number))
}

struct Canvas {
    screen: TextScreen,
    /// The first cell's corner, in dots.
    corner: Point,
    /// A cell's side, in dots.
    side: i32,
    /// Whether pieces are drawn in dots, and not as two letters.
    in_dots: bool,
}

impl Canvas {
    fn square(&self, cell: Point) -> Rect {
        Rect::square(self.corner + cell * self.side, self.side)
    }

    fn token(&mut self, cell: Point, token: Token) {
        let square = self.square(cell);
        for at in Rect::new(0, 0, self.side / 2, self.side / 2).points() {
            self.screen.token(Point::new(square.x + 2 * at.x, square.y / 2 + at.y), token);
        }
    }

    /// Writes over the middle of a cell, or its second column if it has only two.
    fn label(&mut self, cell: Point, text: &str, token: Token) {
        let middle = self.square(cell).centre();
        self.screen.print(at(middle.x, middle.y / 2), text, token.ink, token.paper);
    }

    /// Bare letters, where every piece is a block.
    fn ghost(&mut self, cell: Point, text: &str) {
        let middle = self.square(cell).centre();
        self.screen.print(at(middle.x - 1, middle.y / 2), text, palette::MUTED, LAWN);
    }

    /// A piece as its token, or as a disc in the token's paper with `marks` in its ink.
    fn piece(&mut self, cell: Point, token: Token, marks: &[Point]) {
        if !self.in_dots {
            return self.token(cell, token);
        }
        let square = self.square(cell);
        self.screen.disc(square, token.paper);
        for &mark in marks {
            // Marks are given on a square of 4 dots.
            let scaled = |at: i32| {
                if at < 2 { at * self.side / 4 } else { self.side - 1 - (3 - at) * self.side / 4 }
            };
            self.screen.dot(square.corner() + at(scaled(mark.x), scaled(mark.y)), token.ink);
        }
    }
}

const fn at(x: i32, y: i32) -> Point {
    Point::new(x, y)
}

pub fn screen(frame: Frame, room: TextRoom) -> TextScreen {
    let (game, cells) = (frame.game, frame.board_size());
    let fits = ((room.size.x - 4) / cells.x).min((room.size.y - 3) * 2 / cells.y);
    let in_dots = room.rich && fits >= 4;
    let side = if in_dots { fits } else { (fits / 2 * 2).max(2) };
    let size = at((cells.x * side + 4).max(text_hud::width(frame)), (cells.y * side + 1) / 2 + 3);
    let corner = at((size.x - cells.x * side) / 2, 4);
    let screen = TextScreen::new(size, palette::NIGHT);
    let mut canvas = Canvas { screen, corner, side, in_dots };

    let area = Rect::new(corner.x, corner.y, cells.x * side, cells.y * side);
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
        draw_snake(&mut canvas, snake, frame.skin(player), frame.facing(player));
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

fn draw_snake(canvas: &mut Canvas, snake: &Snake, skin: &skins::Skin, facing: Direction) {
    for &cell in snake.body.iter().skip(1) {
        canvas.piece(cell, skin.body, skin.marks);
    }
    let (text, eyes) = match facing {
        Direction::Up => ("''", [at(0, 1), at(3, 1)]),
        Direction::Down => ("..", [at(0, 2), at(3, 2)]),
        Direction::Left => (": ", [at(1, 0), at(1, 3)]),
        _ => (HEAD.text, [at(2, 0), at(2, 3)]),
    };
    let ink = if skin.head_color == HEAD.paper { HEAD.ink } else { palette::NIGHT };
    canvas.piece(snake.head(), Token::new(text, ink, skin.head_color), &eyes);
}
