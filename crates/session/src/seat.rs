//! Who plays each seat, and where its input comes from.

use coilfire_core::{Game, Input, Setup};
use coilfire_games::{Bot, Entry, Mode, Skill};
use coilfire_replay::{MAX_NOTE_BYTES, MAX_NOTES, MAX_REMARK_LENGTH, printable};
use std::{
    error::Error,
    sync::Arc,
    task::{Poll, ready},
};

/// Why a player gave a game up.
pub type Forfeit = Box<dyn Error + Send + Sync>;

/// Chooses a seat's inputs in one game. Dropping it dismisses it.
pub trait InputSource: Send {
    /// Learns what is being played, before it is first asked.
    fn introduce(&mut self, _mode: &Mode, _setup: &Setup) {}

    /// Its input for the next tick. It is asked again until it has one, and the game waits.
    fn poll(&mut self, game: &dyn Game) -> Poll<Result<Input, Forfeit>>;

    /// What it said with its last input.
    fn take_note(&mut self) -> Option<String> {
        None
    }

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
    /// How many of its notes the log has, and their bytes.
    notes: usize,
    note_bytes: usize,
}

impl Seat {
    pub fn new(player: &Player, game: &Entry, mode: &Mode, setup: &Setup, index: usize) -> Self {
        let mut source = player.start(game, index, setup.seed);
        if let Some(source) = &mut source {
            source.introduce(mode, setup);
        }
        Self { source, ..Self::default() }
    }

    /// Asks for its input, unless that is there. It is pending while the player thinks, and an
    /// error at the moment when the player forfeits.
    pub fn poll(&mut self, game: &dyn Game) -> Poll<Result<(), &Forfeit>> {
        if self.input.is_none()
            && let Some(source) = &mut self.source
        {
            match ready!(source.poll(game)) {
                Ok(input) => self.input = Some(input),
                Err(cause) => {
                    self.source = None;
                    return Poll::Ready(Err(self.forfeit.insert(cause)));
                }
            }
        }
        Poll::Ready(Ok(()))
    }

    /// A note as the log keeps it; none if it is empty, or this seat has used up its share.
    pub fn admit_note(&mut self, note: &str, seats: usize) -> Option<String> {
        let text = printable(note, MAX_REMARK_LENGTH);
        let fits = self.notes < MAX_NOTES / seats
            && self.note_bytes + text.len() <= MAX_NOTE_BYTES / seats;
        if text.is_empty() || !fits {
            return None;
        }
        self.notes += 1;
        self.note_bytes += text.len();
        Some(text)
    }
}
