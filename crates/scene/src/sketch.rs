use crate::{Color, TextScreen};
use coilfire_core::{Point, Rect};

/// A board as plain boxes, for a picture too small for any detail.
#[derive(Clone, Debug)]
pub struct Sketch {
    /// The board's size, in the units of the boxes.
    pub size: Point,
    /// The colour under the boxes.
    pub floor: Color,
    /// They are drawn first to last.
    pub boxes: Vec<(Rect, Color)>,
}

impl Sketch {
    /// Stretched over `room` character cells. No box shrinks to nothing.
    pub fn in_dots(&self, room: Point) -> TextScreen {
        let mut screen = TextScreen::new(room, self.floor);
        let span = |start: i32, length: i32, whole: i32, dots: i32| {
            let [from, to] =
                [start, start + length].map(|edge| (2 * edge * dots + whole) / (2 * whole));
            (from.min(dots - 1), (to - from).max(1))
        };
        for &(area, color) in &self.boxes {
            let (x, w) = span(area.x, area.w, self.size.x, room.x);
            let (y, h) = span(area.y, area.h, self.size.y, room.y * 2);
            screen.dots(Rect::new(x, y, w, h), color);
        }
        screen
    }
}
