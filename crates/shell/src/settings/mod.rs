//! What the player has chosen, and what is remembered without being chosen.

mod file;
mod last;

pub use last::Last;

use crate::{keymap::Keymap, store::Pace};

pub const LONGEST_NAME: usize = 12;
pub const FULL_VOLUME: u8 = 100;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    /// For the high scores. It is always printable.
    pub name: String,
    pub volume: u8,
    pub pace: Pace,
    pub high_contrast: bool,
    pub reduced_motion: bool,
    pub grid: bool,
    pub keymap: Keymap,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            name: "PLAYER".into(),
            volume: FULL_VOLUME,
            pace: Pace::Normal,
            high_contrast: false,
            reduced_motion: false,
            grid: true,
            keymap: Keymap::default(),
        }
    }
}

impl Settings {
    /// The factor on every sound. The ear hears its square root.
    pub fn gain(&self) -> f32 {
        (f32::from(self.volume) / f32::from(FULL_VOLUME)).powi(2)
    }
}
