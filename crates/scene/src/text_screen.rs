use crate::{Align, Color};
use coilfire_core::Point;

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

/// A grid of character cells. Drawing outside it does nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TextScreen {
    size: Point,
    cells: Vec<Cell>,
}

impl TextScreen {
    pub fn new(size: Point, paper: Color) -> Self {
        let size = Point::new(size.x.max(0), size.y.max(0));
        Self { size, cells: vec![Cell::blank(paper); (size.x * size.y) as usize] }
    }

    /// Columns and rows.
    pub fn size(&self) -> Point {
        self.size
    }

    pub fn rows(&self) -> impl Iterator<Item = &[Cell]> {
        self.cells.chunks(self.size.x.max(1) as usize)
    }

    pub fn cell_mut(&mut self, at: Point) -> Option<&mut Cell> {
        let inside = (0..self.size.x).contains(&at.x) && (0..self.size.y).contains(&at.y);
        inside.then(|| &mut self.cells[(at.y * self.size.x + at.x) as usize])
    }

    pub fn put(&mut self, at: Point, cell: Cell) {
        if let Some(old) = self.cell_mut(at) {
            *old = cell;
        }
    }

    /// Writes a line over the paper that is there. `at` is its first, middle or last cell.
    pub fn write(&mut self, at: Point, align: Align, text: &str, ink: Color) {
        let length = text.chars().count() as i32;
        let first = match align {
            Align::Left => at.x,
            Align::Centre => at.x - length / 2,
            Align::Right => at.x + 1 - length,
        };
        for (x, glyph) in (first..).zip(text.chars()) {
            if let Some(cell) = self.cell_mut(Point::new(x, at.y)) {
                *cell = Cell::new(glyph, ink, cell.paper);
            }
        }
    }
}
