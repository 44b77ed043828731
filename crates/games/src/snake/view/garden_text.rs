//! Snake's board in a terminal. A cell is two columns wide, or a disc of dots where there is room.

use super::{
    SnakeView,
    garden::LAWN,
    garden_ground::{self, OPENING},
    garden_text_hud,
    skins::{GRID, SKINS},
};
use crate::snake::{Snake, Tile};
use coilfire_core::{Direction, Point, Rect};
use coilfire_scene::{Align, Color, Moment, TextRoom, TextScreen, Token, palette, points};

pub const APPLE: Token = Token::new("●'", Color::hex(0x2c6b1e), Color::hex(0xc4f54e));
pub const TOADSTOOL: Token = Token::new("><", Color::WHITE, Color::hex(0x9a4fe0));
pub const HEAD: Token = Token::new(" :", Color::WHITE, palette::RED);
pub const CHERRIES: Token = Token::new("★ ", Color::hex(0x8f1430), palette::GOLD);
pub const OPEN_EDGE: Token = Token::new("←→", OPENING, LAWN);
const FENCE_COLOR: Color = Color::hex(0x5d7196);
const CRASH: Token = Token::new("XX", palette::NIGHT, palette::GOLD);

/// Its digit, twice.
pub const fn portal(number: u8) -> Token {
    const DIGITS: [&str; 9] = ["11", "22", "33", "44", "55", "66", "77", "88", "99"];
    Token::new(DIGITS[number as usize - 1], palette::NIGHT, garden_ground::glow(number))
}

struct Lawn {
    screen: TextScreen,
    /// The first cell's corner, in dots.
    corner: Point,
    /// A cell's side, in dots.
    side: i32,
    /// Whether pieces are drawn in dots, and not as two letters.
    in_dots: bool,
}

impl Lawn {
    fn square(&self, cell: Point) -> Rect {
        Rect::square(self.corner + cell * self.side, self.side)
    }

    fn token(&mut self, cell: Point, token: Token) {
        let square = self.square(cell);
        for at in points(Rect::new(0, 0, self.side / 2, self.side / 2)) {
            self.screen.token(Point::new(square.x + 2 * at.x, square.y / 2 + at.y), token);
        }
    }

    /// Writes over the middle of a cell, or its second column if it has only two.
    fn label(&mut self, cell: Point, text: &str, token: Token) {
        let middle = self.square(cell).centre();
        self.screen.print(at(middle.x, middle.y / 2), text, token.ink, token.paper);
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
            self.screen
                .dot(square.corner() + Point::new(scaled(mark.x), scaled(mark.y)), token.ink);
        }
    }
}

const fn at(x: i32, y: i32) -> Point {
    Point::new(x, y)
}

pub fn text(view: &SnakeView, moment: &Moment, room: TextRoom) -> TextScreen {
    let round = view.round();
    let cells = at(round.board.width(), round.board.height());
    let fits = ((room.size.x - 4) / cells.x).min((room.size.y - 3) * 2 / cells.y);
    let in_dots = room.rich && fits >= 4;
    let side = if in_dots { fits } else { (fits / 2 * 2).max(2) };
    let size =
        at((cells.x * side + 4).max(garden_text_hud::width(view)), (cells.y * side + 1) / 2 + 3);
    let corner = at((size.x - cells.x * side) / 2, 4);
    let mut lawn = Lawn { screen: TextScreen::new(size, palette::NIGHT), corner, side, in_dots };

    let area = Rect::new(corner.x, corner.y, cells.x * side, cells.y * side);
    lawn.screen.dots(area.grown(if room.unicode { 1 } else { 2 }), FENCE_COLOR);
    lawn.screen.dots(area, LAWN);
    for cell in points(Rect::new(0, 0, cells.x, cells.y)).filter(|_| moment.grid) {
        let square = lawn.square(cell);
        if !in_dots {
            lawn.screen.print(at(square.x, square.y / 2), "·", GRID, LAWN);
        } else if (cell.x + cell.y) % 2 == 1 {
            lawn.screen.dots(square, Color::hex(0x213633));
        }
    }
    draw_walls(&mut lawn, view, room.rich);
    draw_openings(&mut lawn, view, if room.unicode { 1 } else { 2 });
    for pair in round.board.portals() {
        let token = portal(pair.number);
        for end in pair.ends {
            lawn.piece(end, token, &[]);
            lawn.label(end, &token.text[1..], token);
        }
    }
    if let Some((cell, seconds)) = view.bonus(moment) {
        lawn.piece(cell, CHERRIES, &[]);
        lawn.label(cell, &(seconds.ceil() as u32).clamp(1, 9).to_string(), CHERRIES);
    }
    round.apple.into_iter().for_each(|cell| lawn.piece(cell, APPLE, &[at(2, 0), at(3, 0)]));
    let spots = [at(1, 0), at(0, 2), at(2, 2), at(3, 1)];
    round.poison.into_iter().for_each(|cell| lawn.piece(cell, TOADSTOOL, &spots));
    for (player, snake) in round.snakes.iter().enumerate() {
        if view.presence(player, moment) == 1.0 {
            draw_snake(&mut lawn, snake, player, view.facing(player, moment));
        }
    }
    for site in (0..round.snakes.len()).filter_map(|player| view.crash_site(player)) {
        lawn.piece(site, CRASH, &[at(1, 1), at(2, 2), at(1, 2), at(2, 1)]);
    }
    garden_text_hud::draw(&mut lawn.screen, view, moment);
    lawn.screen
}

fn draw_walls(lawn: &mut Lawn, view: &SnakeView, rich: bool) {
    let (stone, board) = (garden_ground::stone(view), &view.round().board);
    for cell in board.cells_of(Tile::Sealed) {
        lawn.screen.dots(lawn.square(cell), palette::NIGHT);
    }
    for &wall in &view.layout().walls {
        if !rich {
            lawn.token(wall, Token::new("▒▒", stone, LAWN));
            continue;
        }
        let square = lawn.square(wall);
        lawn.screen.dots(square, stone);
        if board.tile(wall + at(0, 1)) != Some(Tile::Wall) {
            let face = Rect { y: square.y + square.h - 1, h: 1, ..square };
            lawn.screen.dots(face, stone.mixed(palette::NIGHT, 0.3));
        }
    }
}

/// Takes the fence, `thickness` dots of it, off the open edges, and points the way out.
fn draw_openings(lawn: &mut Lawn, view: &SnakeView, thickness: i32) {
    for (cell, way) in garden_ground::openings(&view.round().board) {
        let (square, step) = (lawn.square(cell), way.step());
        let beyond = |start: i32, step: i32| match step {
            0 => (start, square.w),
            1 => (start + square.w, thickness),
            _ => (start - thickness, thickness),
        };
        let ((x, w), (y, h)) = (beyond(square.x, step.x), beyond(square.y, step.y));
        lawn.screen.dots(Rect::new(x, y, w, h), palette::NIGHT);
        let arrow = ["↑", "→", "↓", "←"][way as usize / 2];
        let row = if step.x == 0 { (y + i32::from(step.y > 0)) / 2 } else { (y + h / 2) / 2 };
        lawn.screen.write(at(x + (w - 1) / 2, row), Align::Left, arrow, OPENING);
    }
}

fn draw_snake(lawn: &mut Lawn, snake: &Snake, player: usize, facing: Direction) {
    let skin = &SKINS[player];
    snake.body.iter().skip(1).for_each(|&cell| lawn.piece(cell, skin.body, skin.marks));
    let (text, eyes) = match facing {
        Direction::Up => ("''", [at(0, 1), at(3, 1)]),
        Direction::Down => ("..", [at(0, 2), at(3, 2)]),
        Direction::Left => (": ", [at(1, 0), at(1, 3)]),
        _ => (HEAD.text, [at(2, 0), at(2, 3)]),
    };
    let ink = if player == 0 { HEAD.ink } else { palette::NIGHT };
    lawn.piece(snake.head(), Token::new(text, ink, skin.head_color), &eyes);
}
