use crate::Point;
use Direction::*;
use serde::{Serialize, Serializer};

/// One of the eight headings, clockwise from up. `y` grows downward.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub enum Direction {
    Up,
    UpRight,
    Right,
    DownRight,
    Down,
    DownLeft,
    Left,
    UpLeft,
}

impl Direction {
    /// All eight, clockwise from up.
    pub const ALL: [Self; 8] = [Up, UpRight, Right, DownRight, Down, DownLeft, Left, UpLeft];

    /// The four that lie on one axis, clockwise from up.
    pub const STRAIGHT: [Self; 4] = [Up, Right, Down, Left];

    /// One step this way: -1, 0 or 1 on each axis.
    #[inline]
    pub const fn step(self) -> Point {
        const X: [i32; 8] = [0, 1, 1, 1, 0, -1, -1, -1];
        const Y: [i32; 8] = [-1, -1, 0, 1, 1, 1, 0, -1];
        Point::new(X[self as usize], Y[self as usize])
    }

    /// The heading whose step has the signs of `offset`; none for no offset.
    pub fn toward(offset: Point) -> Option<Self> {
        let step = Point::new(offset.x.signum(), offset.y.signum());
        Self::ALL.into_iter().find(|heading| heading.step() == step)
    }

    /// This heading turned clockwise by so many eighths of a circle.
    #[inline]
    pub const fn turned(self, eighths: u32) -> Self {
        Self::ALL[((self as u32 + eighths % 8) % 8) as usize]
    }

    /// The reverse heading.
    #[inline]
    pub const fn opposite(self) -> Self {
        self.turned(4)
    }

    /// Whether it moves on both axes.
    #[inline]
    pub const fn is_diagonal(self) -> bool {
        self as u8 % 2 == 1
    }

    /// Its name in JSON and in files, such as `up-left`.
    pub const fn name(self) -> &'static str {
        ["up", "up-right", "right", "down-right", "down", "down-left", "left", "up-left"]
            [self as usize]
    }

    /// The heading with this [`name`](Self::name).
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|heading| heading.name() == name)
    }
}

impl Serialize for Direction {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_steps_and_opposites_agree() {
        for heading in Direction::ALL {
            assert_eq!(Direction::named(heading.name()), Some(heading));
            assert_eq!(Direction::toward(heading.step() * 7), Some(heading));
            assert_eq!(heading.opposite().step(), heading.step() * -1);
            assert_eq!(heading.is_diagonal(), heading.name().contains('-'));
        }
        assert_eq!(Direction::UpLeft.step(), Point::new(-1, -1));
    }
}
