use super::FoodKind;
use coilfire_core::Point;
use serde::Serialize;

/// Something that happened in a tick. `player` counts from 0, and `at` is a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Event {
    /// A snake ate the apple.
    #[non_exhaustive]
    Eat { player: usize, at: Point },
    /// A snake ate the poison.
    #[non_exhaustive]
    Poison { player: usize, at: Point },
    /// A bonus fruit has appeared.
    #[non_exhaustive]
    BonusAppeared { at: Point },
    /// A snake ate the bonus fruit.
    #[non_exhaustive]
    Bonus { player: usize, at: Point },
    /// The bonus fruit's time ran out.
    #[non_exhaustive]
    BonusExpired { at: Point },
    /// A head went into the portal at `at`.
    #[non_exhaustive]
    Portal { player: usize, at: Point },
    /// A round of a match has ended; with no winner it was drawn.
    #[non_exhaustive]
    RoundOver { winner: Option<usize> },
    /// A head tried to enter `at`, which may lie in the border.
    #[non_exhaustive]
    Crash { player: usize, at: Point, into: Obstacle },
    /// The level's clock ran out.
    TimeUp,
    /// The snakes are back at their starts, after a lost life or on a new level.
    Restart,
    /// The next move is faster.
    #[non_exhaustive]
    SpeedUp { speed: u32 },
    /// A snake reached the level's goal and earned `points`.
    #[non_exhaustive]
    LevelCleared { player: usize, level: u32, points: u32 },
    /// A player won the game.
    #[non_exhaustive]
    Win { player: usize },
    /// In a brawl, a snake paid for a boost.
    #[non_exhaustive]
    Boost { player: usize, at: Point },
    /// In a brawl, a snake took a crumb or a pickup.
    #[non_exhaustive]
    Take { player: usize, food: FoodKind, at: Point },
    /// In a brawl, `player` caused the crash of `victim`.
    #[non_exhaustive]
    Takedown { player: usize, victim: usize, at: Point },
    /// In a brawl, the walls took another ring of cells.
    WallsClosed,
}

/// What a head can crash into.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Obstacle {
    /// The edge of the board.
    Border,
    /// A wall or a hurdle.
    Wall,
    /// Its own body.
    Itself,
    /// Another snake's head or body.
    Snake,
}
