use coilfire_core::{Direction, Point, Rect};
use std::ops::{Add, Mul, Sub};

/// A position, an offset or a size, in a scene's own units.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Vec2 {
    pub x: f32,
    pub y: f32,
}

/// The vector `x`, `y`. `x` grows to the right, and `y` downward.
pub const fn vec2(x: f32, y: f32) -> Vec2 {
    Vec2 { x, y }
}

impl Vec2 {
    #[doc(hidden)]
    pub const fn splat(side: f32) -> Self {
        vec2(side, side)
    }

    /// The unit vector that lies `turns` of a circle clockwise from up.
    pub fn pointing(turns: f32) -> Self {
        let (sin, cos) = (turns * std::f32::consts::TAU).sin_cos();
        vec2(sin, -cos)
    }

    #[doc(hidden)]
    pub fn length(self) -> f32 {
        self.x.hypot(self.y)
    }

    /// The point `share` of the way from this one to `to`.
    pub fn lerp(self, to: Self, share: f32) -> Self {
        self + (to - self) * share
    }

    /// The largest scale at which this size fits in `room`.
    #[doc(hidden)]
    pub fn scale_to_fit(self, room: Self) -> f32 {
        (room.x / self.x).min(room.y / self.y)
    }
}

impl From<Point> for Vec2 {
    fn from(point: Point) -> Self {
        vec2(point.x as f32, point.y as f32)
    }
}

impl From<Direction> for Vec2 {
    fn from(heading: Direction) -> Self {
        Self::pointing(heading as u8 as f32 / 8.0)
    }
}

impl Add for Vec2 {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        vec2(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Vec2 {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        vec2(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Vec2 {
    type Output = Self;
    fn mul(self, factor: f32) -> Self {
        vec2(self.x * factor, self.y * factor)
    }
}

/// A rectangle in a scene's own units.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Area {
    pub x: f32,
    pub y: f32,
    pub w: f32,
    pub h: f32,
}

impl Area {
    /// The area of `w` by `h` whose top-left corner is at `x`, `y`.
    pub const fn new(x: f32, y: f32, w: f32, h: f32) -> Self {
        Self { x, y, w, h }
    }

    /// An area of this size at the origin.
    #[doc(hidden)]
    pub const fn of(size: Vec2) -> Self {
        Self::new(0.0, 0.0, size.x, size.y)
    }

    /// An area by its middle.
    pub fn around(centre: Vec2, size: Vec2) -> Self {
        Self::of(size).moved(centre - size * 0.5)
    }

    #[doc(hidden)]
    pub fn corner(self) -> Vec2 {
        vec2(self.x, self.y)
    }

    #[doc(hidden)]
    pub fn size(self) -> Vec2 {
        vec2(self.w, self.h)
    }

    /// The middle.
    pub fn centre(self) -> Vec2 {
        self.corner() + self.size() * 0.5
    }

    #[doc(hidden)]
    pub fn right(self) -> f32 {
        self.x + self.w
    }

    #[doc(hidden)]
    pub fn bottom(self) -> f32 {
        self.y + self.h
    }

    /// This area, shifted.
    pub fn moved(self, by: Vec2) -> Self {
        Self { x: self.x + by.x, y: self.y + by.y, ..self }
    }

    /// This area with `margin` added on every side.
    pub fn grown(self, margin: f32) -> Self {
        Self::around(self.centre(), self.size() + Vec2::splat(2.0 * margin))
    }

    #[doc(hidden)]
    pub fn contains(self, point: Vec2) -> bool {
        (self.x..self.right()).contains(&point.x) && (self.y..self.bottom()).contains(&point.y)
    }

    /// The part that it shares with `other`. With none, a side is 0 or less.
    #[doc(hidden)]
    pub fn intersection(self, other: Self) -> Self {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        Self::new(x, y, self.right().min(other.right()) - x, self.bottom().min(other.bottom()) - y)
    }

    #[doc(hidden)]
    pub fn overlaps(self, other: Self) -> bool {
        let shared = self.intersection(other);
        shared.w > 0.0 && shared.h > 0.0
    }

    /// The largest area with the proportions of `size` that is centred in this one.
    #[doc(hidden)]
    pub fn fitting(self, size: Vec2) -> Self {
        Self::around(self.centre(), size * size.scale_to_fit(self.size()))
    }
}

impl From<Rect> for Area {
    fn from(rect: Rect) -> Self {
        Self::new(rect.x as f32, rect.y as f32, rect.w as f32, rect.h as f32)
    }
}

/// Runs from 0 to 1 as `share` does, fast at first and gently at the end.
pub fn ease_out(share: f32) -> f32 {
    1.0 - (1.0 - share.clamp(0.0, 1.0)).powi(3)
}
