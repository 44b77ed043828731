use crate::{Align, Color};
use coilfire_core::{Point, Rect};
use coilfire_locale::columns;

/// A cell with this glyph is two dots: the upper in its ink, the lower in its paper.
pub const HALF_BLOCK: char = '▀';

/// The glyph of the cell after a wide letter, which covers both.
pub const WIDE_TAIL: char = '\0';

/// A glyph for each column of `text`.
fn glyphs(text: &str) -> impl Iterator<Item = char> {
    let width = |glyph: char| columns(glyph.encode_utf8(&mut [0; 4]));
    text.chars().flat_map(move |glyph| [glyph, WIDE_TAIL].into_iter().take(width(glyph)))
}

/// What a terminal has to offer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TextRoom {
    /// Columns and rows.
    pub size: Point,
    /// Whether dots, arrows and colours all show. If not, letters must tell things apart.
    pub rich: bool,
    /// Whether there is more than ASCII. If not, the front end swaps each glyph for its twin.
    pub unicode: bool,
}

impl TextRoom {
    /// A terminal of this size that shows everything.
    pub const fn new(size: Point) -> Self {
        Self { size, rich: true, unicode: true }
    }
}

/// One character cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    pub glyph: char,
    pub ink: Color,
    pub paper: Color,
}

impl Cell {
    pub const fn new(glyph: char, ink: Color, paper: Color) -> Self {
        Self { glyph, ink, paper }
    }

    pub const fn blank(paper: Color) -> Self {
        Self::new(' ', paper, paper)
    }
}

/// A few characters in one ink, on one paper.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Token {
    #[doc(hidden)]
    pub text: &'static str,
    #[doc(hidden)]
    pub ink: Color,
    #[doc(hidden)]
    pub paper: Color,
}

impl Token {
    /// Each character must be one column wide.
    pub const fn new(text: &'static str, ink: Color, paper: Color) -> Self {
        Self { text, ink, paper }
    }
}

/// A grid of character cells, each of which can also be two square dots.
/// Drawing outside it does nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TextScreen {
    size: Point,
    cells: Vec<Cell>,
}

impl TextScreen {
    /// A blank screen of so many columns and rows.
    pub fn new(size: Point, paper: Color) -> Self {
        let size = Point::new(size.x.max(0), size.y.max(0));
        Self { size, cells: vec![Cell::blank(paper); (size.x * size.y) as usize] }
    }

    /// Columns and rows.
    #[doc(hidden)]
    pub fn size(&self) -> Point {
        self.size
    }

    #[doc(hidden)]
    pub fn rows(&self) -> impl Iterator<Item = &[Cell]> {
        self.cells.chunks(self.size.x.max(1) as usize)
    }

    #[doc(hidden)]
    pub fn cell_mut(&mut self, at: Point) -> Option<&mut Cell> {
        let inside = (0..self.size.x).contains(&at.x) && (0..self.size.y).contains(&at.y);
        inside.then(|| &mut self.cells[(at.y * self.size.x + at.x) as usize])
    }

    #[doc(hidden)]
    pub fn put(&mut self, at: Point, cell: Cell) {
        if let Some(old) = self.cell_mut(at) {
            *old = cell;
        }
    }

    #[doc(hidden)]
    pub fn heighten_contrast(&mut self) {
        for cell in &mut self.cells {
            cell.ink = cell.ink.heightened();
            cell.paper = cell.paper.heightened();
        }
    }

    #[doc(hidden)]
    pub fn fill(&mut self, area: Rect, cell: Cell) {
        for at in area.points() {
            self.put(at, cell);
        }
    }

    /// Writes a line over the paper that is there. `at` is its first, middle or last cell.
    pub fn write(&mut self, at: Point, align: Align, text: &str, ink: Color) {
        let length = glyphs(text).count() as i32;
        let first = match align {
            Align::Left => at.x,
            Align::Centre => at.x - length / 2,
            Align::Right => at.x + 1 - length,
        };
        for (x, glyph) in (first..).zip(glyphs(text)) {
            if let Some(cell) = self.cell_mut(Point::new(x, at.y)) {
                *cell = Cell::new(glyph, ink, cell.paper);
            }
        }
    }

    /// Writes a line with its own paper, from `at` to the right.
    #[doc(hidden)]
    pub fn print(&mut self, at: Point, text: &str, ink: Color, paper: Color) {
        for (x, glyph) in (at.x..).zip(glyphs(text)) {
            self.put(Point::new(x, at.y), Cell::new(glyph, ink, paper));
        }
    }

    #[doc(hidden)]
    pub fn token(&mut self, at: Point, token: Token) {
        self.print(at, token.text, token.ink, token.paper);
    }

    /// Copies another screen, with its top-left corner at `corner`.
    pub fn paste(&mut self, corner: Point, other: &Self) {
        for (at, &cell) in Rect::new(0, 0, other.size.x, other.size.y).points().zip(&other.cells) {
            self.put(corner + at, cell);
        }
    }

    /// Paints one dot. `at.y` counts half rows.
    #[doc(hidden)]
    pub fn dot(&mut self, at: Point, color: Color) {
        let Some(cell) = self.cell_mut(Point::new(at.x, at.y.div_euclid(2))) else { return };
        let upper = if cell.glyph == HALF_BLOCK { cell.ink } else { cell.paper };
        let (upper, lower) = if at.y % 2 == 0 { (color, cell.paper) } else { (upper, color) };
        *cell = Cell::new(if upper == lower { ' ' } else { HALF_BLOCK }, upper, lower);
    }

    /// Paints a box of dots. Its `y` and `h` count half rows.
    pub fn dots(&mut self, area: Rect, color: Color) {
        for at in area.points() {
            self.dot(at, color);
        }
    }

    /// The dots of the disc that just fits in a square.
    #[doc(hidden)]
    pub fn disc(&mut self, square: Rect, color: Color) {
        for at in square.points() {
            let from_centre = (at - square.corner()) * 2 + Point::new(1 - square.w, 1 - square.h);
            if from_centre.x.pow(2) + from_centre.y.pow(2) <= square.w * square.w {
                self.dot(at, color);
            }
        }
    }
}
