use super::{Power, Upgrade};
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
    /// A tank fired in all eight directions, or a boss fired a volley.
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
    /// A player came back, or an enemy came through a gate.
    #[non_exhaustive]
    Arrival { tank: u32, at: Point },
    /// A tank's shield took a hit.
    #[non_exhaustive]
    Deflect { tank: u32, at: Point },
    /// Bricks broke.
    #[non_exhaustive]
    BrickBroken { at: Point },
    /// A missile left the base with `hp`. At 0 the game is lost.
    #[non_exhaustive]
    BaseHit { at: Point, hp: u32 },
    /// A power-up appeared.
    #[non_exhaustive]
    PowerUpLanded { power: Power, at: Point },
    /// A tank took a power-up.
    #[non_exhaustive]
    PowerUpTaken { tank: u32, power: Power, at: Point },
    /// A stage's last enemy was destroyed.
    #[non_exhaustive]
    LevelCleared { level: u32 },
    /// A round was decided. With no winner it counts for both in versus, and for none in ricochet.
    #[non_exhaustive]
    RoundOver { winner: Option<usize> },
    /// A missile bounced.
    #[non_exhaustive]
    Bounce { at: Point },
    /// Two missiles destroyed each other.
    #[non_exhaustive]
    Cancel { at: Point },
    /// A tank laid a mine.
    #[non_exhaustive]
    MineLaid { tank: u32, centre: Point },
    /// A mine or a missile blew up, and harmed what was within `reach`.
    #[non_exhaustive]
    Blast { centre: Point, reach: i32 },
    /// The maze fell, and the fire began to close in.
    SuddenDeath,
    /// In survival, a tank's camel fired from `at`.
    #[non_exhaustive]
    CamelShot { tank: u32, at: Point },
    /// In survival, a kill earned `points`, with the multiplier counted in.
    #[non_exhaustive]
    Points { tank: u32, points: u32, at: Point },
    /// In survival, a wave's last enemy was destroyed.
    #[non_exhaustive]
    WaveCleared { wave: u32 },
    /// In survival, a tank took an upgrade.
    #[non_exhaustive]
    UpgradeTaken { tank: u32, upgrade: Upgrade, at: Point },
}
