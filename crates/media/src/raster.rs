//! Rectangles of pixels, and small pictures that fill one.

/// A rectangle of pixels. `right` and `bottom` lie just outside it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct PixelRect {
    pub left: i32,
    pub top: i32,
    pub right: i32,
    pub bottom: i32,
}

impl PixelRect {
    pub fn new(left: i32, top: i32, width: i32, height: i32) -> Self {
        Self { left, top, right: left + width, bottom: top + height }
    }

    pub fn width(self) -> i32 {
        self.right - self.left
    }

    pub fn height(self) -> i32 {
        self.bottom - self.top
    }

    pub fn is_empty(self) -> bool {
        self.width() <= 0 || self.height() <= 0
    }

    pub fn intersection(self, other: Self) -> Self {
        Self {
            left: self.left.max(other.left),
            top: self.top.max(other.top),
            right: self.right.min(other.right),
            bottom: self.bottom.min(other.bottom),
        }
    }
}

/// Packed and premultiplied pixels, without the clear ones at the ends of each row.
#[derive(Debug, Default)]
pub struct Raster {
    /// Where it lies, relative to its anchor.
    pub bounds: PixelRect,
    /// For each row: its first column, and where its pixels end.
    rows: Vec<(i32, usize)>,
    pub pixels: Vec<u32>,
}

impl Raster {
    pub fn new(mut bounds: PixelRect, all: &[u32]) -> Self {
        let mut rows = Vec::new();
        let mut pixels = Vec::new();
        for row in all.chunks(bounds.width().max(1) as usize) {
            let start = row.iter().position(|&pixel| pixel != 0).unwrap_or(0);
            let end = row.iter().rposition(|&pixel| pixel != 0).map_or(0, |last| last + 1);
            if pixels.is_empty() && end == 0 {
                bounds.top += 1;
            } else {
                pixels.extend(&row[start..end]);
                rows.push((start as i32, pixels.len()));
            }
        }
        let last_row = rows.iter().position(|&(_, end)| end == pixels.len());
        rows.truncate(last_row.map_or(0, |last| last + 1));
        bounds.bottom = bounds.top + rows.len() as i32;
        Self { bounds, rows, pixels }
    }

    /// A row's first column and its pixels.
    pub fn row(&self, y: i32) -> (i32, &[u32]) {
        let begin = if y == 0 { 0 } else { self.rows[y as usize - 1].1 };
        let (column, end) = self.rows[y as usize];
        (column, &self.pixels[begin..end])
    }
}
