use coilfire_core::Point;
use serde::Serialize;

/// Something that happened in a tick. `tank` is an id, and `at` the top-left corner of a box.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Event {
    /// A tank fired one missile.
    #[non_exhaustive]
    Shot { tank: u32, at: Point },
    /// A tank fired in all eight directions.
    #[non_exhaustive]
    SuperShot { tank: u32, at: Point },
    /// A wall stopped a missile.
    #[non_exhaustive]
    WallHit { at: Point },
    /// A missile of the tank `by` left `tank` with `hp`. At 0 the tank is destroyed.
    #[non_exhaustive]
    Hit { tank: u32, by: u32, at: Point, hp: u32 },
    /// A tank took the blood, which lay at `at`.
    #[non_exhaustive]
    Heal { tank: u32, at: Point },
    /// The blood came back.
    #[non_exhaustive]
    BloodBack { at: Point },
    /// The player's HP fell low for the first time.
    CamelCall,
    /// New enemies arrived.
    #[non_exhaustive]
    Wave { wave: u32 },
}
