use serde::{Serialize, Serializer};
use std::ops::{Add, Mul, Sub};

/// A cell or a pixel, or the offset between two. In JSON it is `[x, y]`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Point {
    /// Grows to the right.
    pub x: i32,
    /// Grows downward.
    pub y: i32,
}

impl Point {
    /// The point at `x`, `y`.
    #[inline]
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// How many one-axis steps lead to `other`.
    #[inline]
    pub const fn steps_to(self, other: Self) -> u32 {
        self.x.abs_diff(other.x) + self.y.abs_diff(other.y)
    }
}

impl Add for Point {
    type Output = Self;
    #[inline]
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;
    #[inline]
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<i32> for Point {
    type Output = Self;
    #[inline]
    fn mul(self, factor: i32) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

impl Serialize for Point {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        [self.x, self.y].serialize(serializer)
    }
}

/// A box, by its top-left corner and its size. In JSON it is `[x, y, w, h]`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub struct Rect {
    pub x: i32,
    pub y: i32,
    pub w: i32,
    pub h: i32,
}

impl Rect {
    /// The box of `w` by `h` whose top-left corner is at `x`, `y`.
    #[inline]
    pub const fn new(x: i32, y: i32, w: i32, h: i32) -> Self {
        Self { x, y, w, h }
    }

    /// A square by its top-left corner.
    #[inline]
    pub const fn square(corner: Point, side: i32) -> Self {
        Self::new(corner.x, corner.y, side, side)
    }

    /// The top-left corner.
    #[inline]
    pub const fn corner(self) -> Point {
        Point::new(self.x, self.y)
    }

    /// The middle, rounded toward the top left.
    #[inline]
    pub const fn centre(self) -> Point {
        Point::new(self.x + self.w / 2, self.y + self.h / 2)
    }

    /// Whether the two share a pixel. Boxes that only touch do not.
    #[inline]
    pub const fn overlaps(self, other: Self) -> bool {
        // `&` keeps this hot test free of branches.
        (self.x < other.x + other.w)
            & (other.x < self.x + self.w)
            & (self.y < other.y + other.h)
            & (other.y < self.y + self.h)
    }

    /// Whether `point` is one of its [`points`](Self::points).
    #[inline]
    pub const fn contains(self, point: Point) -> bool {
        self.encloses(Self::square(point, 1))
    }

    /// Whether all of `other` lies within this box.
    #[inline]
    pub const fn encloses(self, other: Self) -> bool {
        self.x <= other.x
            && self.y <= other.y
            && other.x + other.w <= self.x + self.w
            && other.y + other.h <= self.y + self.h
    }

    /// This box with `margin` added on every side.
    #[inline]
    pub const fn grown(self, margin: i32) -> Self {
        Self::new(self.x - margin, self.y - margin, self.w + 2 * margin, self.h + 2 * margin)
    }

    /// Every point in it, in reading order.
    pub fn points(self) -> impl Iterator<Item = Point> {
        let Self { x, y, w, h } = self;
        (y..y + h).flat_map(move |row| (x..x + w).map(move |column| Point::new(column, row)))
    }

    /// The smallest box that holds this one both before and after it moves by `offset`.
    #[inline]
    pub fn swept(self, offset: Point) -> Self {
        let (x, y) = (self.x + offset.x.min(0), self.y + offset.y.min(0));
        Self::new(x, y, self.w + offset.x.abs(), self.h + offset.y.abs())
    }
}

impl Serialize for Rect {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        [self.x, self.y, self.w, self.h].serialize(serializer)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn boxes_that_only_touch_do_not_overlap() {
        let tank = Rect::new(0, 0, 40, 40);
        assert!(!tank.overlaps(Rect::new(40, 0, 40, 40)));
        assert!(!tank.overlaps(Rect::new(0, 40, 40, 40)));
        assert!(tank.overlaps(Rect::new(39, 39, 40, 40)));
    }
}
