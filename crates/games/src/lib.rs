//! Snake, Snake Sprint and Tank War, with no clock, window or I/O.
//!
//! ```
//! use coilfire_core::{Direction, Input, Status};
//!
//! let setup = coilfire_games::find("snake")?.default_mode().setup().with_seed(7);
//! let mut game = coilfire_games::start(&setup)?;
//! while game.status() == Status::Playing {
//!     game.tick(&[Input::toward(Direction::Up)]);
//! }
//! assert_eq!(game.ticks(), 5);
//! # Ok::<(), coilfire_core::SetupError>(())
//! ```

#![warn(missing_docs)]

mod bot;
mod catalogue;
mod effects;
mod levels;
pub mod snake;
pub mod tanks;

pub use bot::{Bot, Skill};
pub use catalogue::{Course, Entry, GAMES, Mode, find, start};
pub use levels::Level;
