//! Snake, Snake Sprint and Tank War, with no clock, window or I/O. The types that all games share
//! are in [`coilfire_core`].
//!
//! # Make a game, and tick it
//!
//! A [`Mode`] gives a setup, [`start`] makes its game, and each tick takes one input a player. The
//! same setup and inputs give the same game on every platform.
//!
//! ```
//! use coilfire_core::{Direction, Input, Status};
//!
//! let setup = coilfire_games::find("snake")?.default_mode().setup().with_seed(7);
//! let mut game = coilfire_games::start(&setup.with_rule("width", 30))?;
//! while game.status() == Status::Playing {
//!     game.tick(&[Input::toward(Direction::Up)]);
//! }
//! assert_eq!(game.ticks(), 5);
//! # Ok::<(), coilfire_core::SetupError>(())
//! ```
//!
//! # Read the state, and look ahead
//!
//! [`snake::SnakeGame`] and [`tanks::TankWar`] show all that a player sees. Make one directly, or
//! downcast a `dyn Game`. A [`fork`](coilfire_core::Game::fork) is a copy with other random numbers:
//! it tells what a move leads to, but not where the next apple will fall.
//!
//! ```
//! use coilfire_core::{Direction, Game, Input};
//! use coilfire_games::snake::SnakeGame;
//!
//! let game = SnakeGame::new(&coilfire_games::find("snake")?.default_mode().setup())?;
//! let head = game.snakes()[0].head();
//!
//! let mut future = game.fork(1);
//! future.tick(&[Input::toward(Direction::Down)]);
//! let future = future.downcast_ref::<SnakeGame>().unwrap();
//! assert_eq!(future.snakes()[0].head(), head + Direction::Down.step());
//! assert_eq!(game.ticks(), 0);
//! # Ok::<(), coilfire_core::SetupError>(())
//! ```
//!
//! The example `look_ahead` plays Tank War in this way. [`snake::Reach`] finds paths and territories,
//! and [`tanks::TankWar::distances_to`] and the methods after it do the like for tanks and missiles.
//!
//! # Go back, and start again
//!
//! A game from a [`Catalogue`] is [`Playable`](coilfire_core::Playable): it can be copied exactly,
//! and restarted without reading its setup again.
//!
//! ```
//! use coilfire_core::Input;
//!
//! let setup = coilfire_games::find("tanks")?.default_mode().setup();
//! let mut game = coilfire_games::Catalogue::default().start(&setup)?;
//! let before = game.snapshot();
//! game.tick(&[Input::NONE.with_fire(true)]);
//! game.restore(&*before);
//! assert_eq!(game.hash(), before.hash());
//!
//! game.restart(7);
//! assert_eq!(game.hash(), coilfire_games::start(&setup.with_seed(7))?.hash());
//! # Ok::<(), coilfire_core::SetupError>(())
//! ```
//!
//! # Play against the built-in players
//!
//! ```
//! use coilfire_core::{Input, Status};
//! use coilfire_games::Skill;
//!
//! let snake = coilfire_games::find("snake")?;
//! let mut game = coilfire_games::start(&snake.mode("duel")?.setup())?;
//! let mut rival = snake.bot(Skill::Hard, 1, 7);
//! while game.status() == Status::Playing {
//!     game.tick(&[Input::NONE, rival.input(&*game)]);
//! }
//! assert_eq!(game.winner(), Some(1));
//! # Ok::<(), coilfire_core::SetupError>(())
//! ```

#![warn(missing_docs)]

mod bot;
mod campaign;
mod catalogue;
#[cfg(feature = "view")]
mod effects;
mod entry;
#[doc(hidden)]
pub mod learning;
mod levels;
mod mode;
mod options;
#[cfg(feature = "view")]
mod prediction;
#[cfg(feature = "view")]
mod presentation;
pub mod snake;
pub mod tanks;
mod trophy;

#[doc(hidden)]
pub use bot::Tricks;
pub use bot::{Bot, Skill};
#[doc(hidden)]
pub use campaign::{Campaign, Medal};
pub use catalogue::{Catalogue, GAMES, find, start};
pub use entry::Entry;
pub use levels::Level;
pub use mode::{Course, Mode};
pub use options::{Choice, RuleOption, ViewOption};
#[cfg(feature = "view")]
pub use presentation::Presentation;
#[doc(hidden)]
pub use trophy::{Rewards, Tracker, Trophy};
