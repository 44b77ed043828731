//! A board of cells in a terminal. A cell is two columns wide, or a disc of dots where there is room.

use super::text::HEAD;
use crate::snake::Snake;
use crate::snake::view::{colors::LAWN, skins::Skin};
use coilfire_core::{Direction, Point, Rect};
use coilfire_scene::{TextRoom, TextScreen, Token, palette};

pub struct Canvas {
    pub screen: TextScreen,
    /// The first cell's corner, in dots.
    corner: Point,
    /// A cell's side, in dots.
    side: i32,
    /// Whether pieces are drawn in dots, and not as two letters.
    pub in_dots: bool,
}

impl Canvas {
    /// For a board of so many `cells`, under a HUD of `rows` and `columns`.
    pub fn new(cells: Point, room: TextRoom, rows: i32, columns: i32) -> Self {
        let fits = ((room.size.x - 4) / cells.x).min((room.size.y - rows - 2) * 2 / cells.y);
        let in_dots = room.rich && fits >= 4;
        let side = if in_dots { fits } else { (fits / 2 * 2).max(2) };
        let size = at((cells.x * side + 4).max(columns), (cells.y * side + 1) / 2 + rows + 2);
        let corner = at((size.x - cells.x * side) / 2, 2 * rows + 2);
        Self { screen: TextScreen::new(size, palette::NIGHT), corner, side, in_dots }
    }

    pub fn area_of(&self, cells: Rect) -> Rect {
        Rect { w: cells.w * self.side, h: cells.h * self.side, ..self.square(cells.corner()) }
    }

    pub fn square(&self, cell: Point) -> Rect {
        Rect::square(self.corner + cell * self.side, self.side)
    }

    pub fn token(&mut self, cell: Point, token: Token) {
        let square = self.square(cell);
        for at in Rect::new(0, 0, self.side / 2, self.side / 2).points() {
            self.screen.token(Point::new(square.x + 2 * at.x, square.y / 2 + at.y), token);
        }
    }

    /// Writes over the middle of a cell, or its second column if it has only two.
    pub fn label(&mut self, cell: Point, text: &str, token: Token) {
        let middle = self.square(cell).centre();
        self.screen.print(at(middle.x, middle.y / 2), text, token.ink, token.paper);
    }

    /// Bare letters, where every piece is a block.
    pub fn ghost(&mut self, cell: Point, text: &str) {
        let middle = self.square(cell).centre();
        self.screen.print(at(middle.x - 1, middle.y / 2), text, palette::MUTED, LAWN);
    }

    /// A piece as its token, or as a disc in the token's paper with `marks` in its ink.
    pub fn piece(&mut self, cell: Point, token: Token, marks: &[Point]) {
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

    pub fn snake(&mut self, snake: &Snake, skin: &Skin, facing: Direction) {
        for &cell in snake.body.iter().skip(1) {
            self.piece(cell, skin.body, skin.marks);
        }
        let (text, eyes) = match facing {
            Direction::Up => ("''", [at(0, 1), at(3, 1)]),
            Direction::Down => ("..", [at(0, 2), at(3, 2)]),
            Direction::Left => (": ", [at(1, 0), at(1, 3)]),
            _ => (HEAD.text, [at(2, 0), at(2, 3)]),
        };
        let ink = if skin.head_color == HEAD.paper { HEAD.ink } else { palette::NIGHT };
        self.piece(snake.head(), Token::new(text, ink, skin.head_color), &eyes);
    }
}

pub const fn at(x: i32, y: i32) -> Point {
    Point::new(x, y)
}
