//! What the tasks run the arcade on.

mod arcade;
mod gamepad;
mod picture;
mod process;
mod pulse;
mod sandbox;
mod terminal;
pub mod usage;
mod window;
mod xvfb;

pub use arcade::Arcade;
pub use gamepad::{Gamepad, Umockdev};
pub use picture::Picture;
pub use process::{Process, wait_for, wait_until};
pub use pulse::{Pulse, SAMPLE_RATE};
pub use sandbox::Sandbox;
pub use terminal::Terminal;
pub use window::Window;
pub use xvfb::Xvfb;

/// Tank War with its one enemy unarmed and walled off, so that only the player makes a sound or
/// changes the top of the picture.
pub const QUIET_TANKS: &str =
    "play tanks --seed 1 --set enemies=1 --set enemy_fire_odds=0 --set walls=[[0,118,800,12]]";
