//! What the arcade needs of a game beyond [`Game`]: restarts, rounds and exact copies.

use crate::{Direction, Game, Input, Setback, Setup, SetupError, Standing, Status};
use std::{any::Any, time::Duration};

/// The most players in one game.
pub const MAX_SEATS: usize = 8;

/// A game that can join the arcade. It must also be [`Clone`], which gives it [`Snapshot`].
pub trait Playable: Game + Snapshot {
    /// Checks a setup, and starts its game.
    fn new(setup: &Setup) -> Result<Self, SetupError>
    where
        Self: Sized;

    /// Becomes the game that its setup starts with this seed, without reading the setup again.
    fn restart(&mut self, seed: u64);

    /// Plays a tick like [`Game::tick`], but if the tick ends a round, stops at the board as the
    /// round ended. [`start_next_round`](Self::start_next_round) must then finish the tick.
    fn step(&mut self, inputs: &[Input]) -> Flow {
        self.tick(inputs);
        Flow::Continue
    }

    /// Lays out the round that follows a [`Flow::RoundOver`].
    fn start_next_round(&mut self) {}

    /// The level that the last tick cleared, if it did.
    fn cleared_level(&self) -> Option<ClearedLevel> {
        None
    }

    /// Whether the last tick cost a player a life or decided something, though the round goes on.
    /// Online, such a tick is shown only once the server has confirmed it.
    fn was_decisive(&self) -> bool {
        false
    }

    /// Whether a player has no more part in this round, though it goes on.
    fn is_out(&self, _player: usize) -> bool {
        false
    }

    /// Where a player's piece is going. A tapped key for that way, or its reverse, is dropped.
    fn heading(&self, _player: usize) -> Option<Direction> {
        None
    }

    /// Whether the next tick would act on [`Input::fire`]. Until then a press is kept.
    fn can_fire(&self, _player: usize) -> bool {
        true
    }

    /// The same for [`Input::super_fire`].
    fn can_super_fire(&self, _player: usize) -> bool {
        true
    }

    /// Whether the players play against each other, and not alone or as a team.
    fn has_rivals(&self) -> bool {
        self.players() > 1
    }

    /// How a player is doing. It places those who did not win, and decides a game that a
    /// tournament has to stop.
    fn standing(&self, player: usize) -> Standing {
        [self.score(player), 0, 0]
    }

    /// What the last [`step`](Self::step) cost a player, if that was a life, a round or the game.
    fn setback(&self, _player: usize) -> Option<Setback> {
        None
    }
}

/// Exact copies, random numbers and all. Every [`Playable`] that is [`Clone`] has them.
pub trait Snapshot {
    /// A copy that goes on exactly as this game would.
    fn snapshot(&self) -> Box<dyn Playable>;

    /// Becomes a copy of `other`. It is [`Clone::clone_from`], so it can reuse its memory.
    ///
    /// # Panics
    /// If `other` is a game of another type.
    fn restore(&mut self, other: &dyn Playable);
}

impl<G: Playable + Clone> Snapshot for G {
    fn snapshot(&self) -> Box<dyn Playable> {
        Box::new(self.clone())
    }

    fn restore(&mut self, other: &dyn Playable) {
        self.clone_from(other.downcast_ref().expect("a snapshot of the same game"));
    }
}

impl Clone for Box<dyn Playable> {
    fn clone(&self) -> Self {
        self.snapshot()
    }
}

/// What follows a tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flow {
    /// The next tick, or the end of the game.
    Continue,
    /// Another round. The arcade shows how this one ended, and then waits for the player.
    RoundOver,
}

/// How a level of a campaign went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ClearedLevel {
    /// From 1.
    pub level: u32,
    /// The points that all players made in this level alone.
    pub score: u32,
    /// The game time that this level took, lost lives included.
    pub time: Duration,
}

/// Watches ticks, and cannot change them. `()` is the observer that does nothing.
pub trait Observer {
    /// Sees the game just before a tick.
    fn before_tick(&mut self, _game: &dyn Playable) {}

    /// Sees the game just after it. At a round's end, that is the board as the round ended.
    fn after_tick(&mut self, _game: &dyn Playable, _flow: Flow) {}
}

impl Observer for () {}

impl dyn Playable {
    /// The game as its own type, to read its state.
    pub fn downcast_ref<G: Playable>(&self) -> Option<&G> {
        (self as &dyn Any).downcast_ref()
    }

    /// Plays a whole tick, as [`Game::tick`] does, and shows it to `observer`.
    #[inline]
    pub fn tick_observed(&mut self, inputs: &[Input], observer: &mut impl Observer) -> Flow {
        if self.status() != Status::Playing {
            return Flow::Continue;
        }
        observer.before_tick(self);
        let flow = self.step(inputs);
        observer.after_tick(self, flow);
        if flow == Flow::RoundOver {
            self.start_next_round();
        }
        flow
    }
}
