//! Who plays each seat, and where its input comes from.

use coilfire_core::{Game, Input};
use coilfire_games::{Bot, Entry, Skill};
use std::{error::Error, sync::Arc, task::Poll};

/// Why a player gave a game up.
pub type Forfeit = Box<dyn Error + Send + Sync>;

/// Chooses a seat's inputs in one game. Dropping it dismisses it.
pub trait InputSource: Send {
    /// Its input for the next tick. It is asked again until it has one, and the game waits.
    fn poll(&mut self, game: &dyn Game) -> Poll<Result<Input, Forfeit>>;

    /// Sees how the game ended.
    fn finish(self: Box<Self>, _game: &dyn Game) {}
}

impl InputSource for Box<dyn Bot> {
    fn poll(&mut self, game: &dyn Game) -> Poll<Result<Input, Forfeit>> {
        Poll::Ready(Ok(self.input(game)))
    }
}

/// Who has a seat.
#[derive(Clone, Default)]
pub enum Player {
    /// Its inputs come through [`Session::set_input`](crate::Session::set_input).
    #[default]
    Person,
    Computer(Skill),
    /// Such as another program. The function starts it for a seat, once for each game.
    External(Arc<dyn Fn(usize) -> Box<dyn InputSource> + Send + Sync>),
}

impl Player {
    pub fn is_person(&self) -> bool {
        matches!(self, Self::Person)
    }

    /// Starts it for one game. A person needs no starting.
    pub fn start(&self, game: &Entry, seat: usize, seed: u64) -> Option<Box<dyn InputSource>> {
        match self {
            Self::Person => None,
            Self::Computer(skill) => Some(Box::new(game.bot(*skill, seat, seed))),
            Self::External(start) => Some(start(seat)),
        }
    }

    /// What a replay notes about it. Replays get passed around, so no command is among it.
    pub fn id(&self) -> Option<&'static str> {
        match self {
            Self::Person => None,
            Self::Computer(skill) => Some(skill.name()),
            Self::External(_) => Some("program"),
        }
    }

    /// A file never starts a program: the computer takes such a seat.
    pub(crate) fn from_id(id: Option<&str>) -> Self {
        id.map_or(Self::Person, |id| Self::Computer(Skill::named(id).unwrap_or(Skill::Normal)))
    }
}

#[derive(Default)]
pub(crate) struct Seat {
    /// None for a person, and once the player has left.
    pub source: Option<Box<dyn InputSource>>,
    /// For the next tick.
    pub input: Option<Input>,
    pub forfeit: Option<Forfeit>,
}

impl Seat {
    pub fn new(player: &Player, game: &Entry, index: usize, seed: u64) -> Self {
        Self { source: player.start(game, index, seed), ..Self::default() }
    }

    /// Whether the next tick need not wait for it.
    pub fn poll(&mut self, game: &dyn Game) -> bool {
        if self.input.is_none()
            && let Some(source) = &mut self.source
        {
            match source.poll(game) {
                Poll::Pending => return false,
                Poll::Ready(Ok(input)) => self.input = Some(input),
                Poll::Ready(Err(cause)) => *self = Self { forfeit: Some(cause), ..Self::default() },
            }
        }
        self.forfeit.is_none()
    }
}
