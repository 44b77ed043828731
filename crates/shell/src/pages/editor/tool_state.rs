//! The cursor and the tools.

use super::draft::{Draft, line};
use coilfire_core::Point;
use coilfire_scene::Brush;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tool {
    #[default]
    Pen,
    Line,
    Fill,
}

impl Tool {
    pub const ALL: [Self; 3] = [Self::Pen, Self::Line, Self::Fill];
}

#[derive(Default)]
pub struct ToolState {
    pub cursor: Point,
    /// Where the keys last put the cursor. A map too large for the screen is shown around it, so
    /// that it holds still under a pointer.
    pub centre: Point,
    pub brush: usize,
    pub tool: Tool,
    /// Bit 0 mirrors left and right, and bit 1 top and bottom.
    pub mirrors: usize,
    /// Where the pen went down or the line began.
    pub anchor: Option<Point>,
}

impl ToolState {
    fn brush(&self, draft: &Draft) -> Brush {
        draft.brushes()[self.brush]
    }

    pub fn paint(&self, draft: &mut Draft, cells: impl IntoIterator<Item = Point>, brush: Brush) {
        for at in cells {
            draft.paint(at, brush, [self.mirrors & 1 != 0, self.mirrors & 2 != 0]);
        }
    }

    /// Keeps the cursor and the brush within a draft that may have changed.
    pub fn fit(&mut self, draft: &Draft) {
        let inside = |at: Point| {
            Point::new(at.x.clamp(0, draft.size.x - 1), at.y.clamp(0, draft.size.y - 1))
        };
        self.cursor = inside(self.cursor);
        self.centre = inside(self.centre);
        self.brush = self.brush.min(draft.brushes().len() - 1);
    }

    pub fn press(&mut self, draft: &mut Draft) {
        let brush = self.brush(draft);
        match self.tool {
            _ if brush.single => self.paint(draft, [self.cursor], brush),
            // Filling the floor with floor would erase every piece that stands on it.
            Tool::Fill if draft.glyph(self.cursor) == Some(brush.glyph) && self.brush == 0 => {
                self.paint(draft, [self.cursor], brush)
            }
            Tool::Fill => self.paint(draft, draft.region(self.cursor), brush),
            Tool::Line => self.anchor = Some(self.cursor),
            Tool::Pen => {
                self.anchor = Some(self.cursor);
                self.paint(draft, [self.cursor], brush);
            }
        }
    }

    pub fn move_to(&mut self, to: Point, draft: &mut Draft) {
        let from = std::mem::replace(&mut self.cursor, to);
        self.fit(draft);
        if self.tool == Tool::Pen && self.anchor.is_some() {
            // A quick pointer skips cells.
            self.paint(draft, line(from, self.cursor), self.brush(draft));
        }
    }

    pub fn lift(&mut self, draft: &mut Draft) {
        self.paint(draft, self.pending_line(), self.brush(draft));
        self.anchor = None;
    }

    pub fn is_drawing_line(&self) -> bool {
        self.tool == Tool::Line && self.anchor.is_some()
    }

    /// The cells that lifting the pen would paint.
    pub fn pending_line(&self) -> Vec<Point> {
        let start = self.anchor.filter(|_| self.tool == Tool::Line);
        start.map_or(Vec::new(), |from| line(from, self.cursor).collect())
    }
}
