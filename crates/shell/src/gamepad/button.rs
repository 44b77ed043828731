//! A pad's buttons by their places, and what each maker prints on them.

use coilfire_core::Direction;
use coilfire_locale::t;
use std::ops::{BitAnd, BitOr, Sub};

/// In the order of the W3C's standard gamepad. The four under the right thumb go by the compass.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PadButton {
    South,
    East,
    West,
    North,
    LeftBumper,
    RightBumper,
    LeftTrigger,
    RightTrigger,
    Select,
    Start,
    LeftStick,
    RightStick,
    Up,
    Down,
    Left,
    Right,
}

use PadButton::*;

/// The names in the settings file. The D-pad has none, since it always steers.
const IDS: [&str; 12] = ["A", "B", "X", "Y", "LB", "RB", "LT", "RT", "Select", "Start", "LS", "RS"];

impl PadButton {
    #[rustfmt::skip]
    pub const ALL: [Self; 16] = [
        South, East, West, North, LeftBumper, RightBumper, LeftTrigger, RightTrigger,
        Select, Start, LeftStick, RightStick, Up, Down, Left, Right,
    ];

    pub(crate) fn id(self) -> Option<&'static str> {
        IDS.get(self as usize).copied()
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        IDS.iter().position(|id| id.eq_ignore_ascii_case(name.trim())).map(|at| Self::ALL[at])
    }

    pub(crate) fn direction(self) -> Option<Direction> {
        match self {
            Up => Some(Direction::Up),
            Down => Some(Direction::Down),
            Left => Some(Direction::Left),
            Right => Some(Direction::Right),
            _ => None,
        }
    }
}

/// A set of buttons, as a bit for each of [`PadButton::ALL`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PadButtons(pub u16);

impl PadButtons {
    pub fn of(buttons: impl IntoIterator<Item = PadButton>) -> Self {
        Self(buttons.into_iter().fold(0, |bits, button| bits | 1 << button as u16))
    }

    pub fn has(self, button: PadButton) -> bool {
        self.0 & 1 << button as u16 != 0
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn iter(self) -> impl Iterator<Item = PadButton> {
        PadButton::ALL.into_iter().filter(move |&button| self.has(button))
    }
}

impl BitOr for PadButtons {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for PadButtons {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for PadButtons {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

/// Whose names the buttons have. A pad of any other maker gets Xbox's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Brand {
    #[default]
    Xbox,
    PlayStation,
    Nintendo,
}

impl Brand {
    /// By the maker's USB vendor id.
    pub fn of_vendor(vendor: u16) -> Self {
        match vendor {
            0x054c => Self::PlayStation,
            0x057e => Self::Nintendo,
            _ => Self::Xbox,
        }
    }

    pub(crate) fn label(self, button: PadButton) -> &'static str {
        const PLAYSTATION: [&str; 8] = ["L1", "R1", "L2", "R2", "Share", "Options", "L3", "R3"];
        const NINTENDO: [&str; 12] =
            ["B", "A", "Y", "X", "L", "R", "ZL", "ZR", "−", "+", "LS", "RS"];
        let index = button as usize;
        match (self, button) {
            (_, Up | Down | Left | Right) => t!("pad-dpad"),
            (Self::Xbox, _) => IDS[index],
            (Self::Nintendo, _) => NINTENDO[index],
            // The fonts lack the four shapes.
            (Self::PlayStation, South) => t!("pad-cross"),
            (Self::PlayStation, East) => t!("pad-circle"),
            (Self::PlayStation, West) => t!("pad-square"),
            (Self::PlayStation, North) => t!("pad-triangle"),
            (Self::PlayStation, _) => PLAYSTATION[index - LeftBumper as usize],
        }
    }
}
