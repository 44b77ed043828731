//! A recorded game: its setup and its inputs. No state is ever stored, so none can be forged.
//!
//! This crate is internal to the `coilfire` binary: its API may change in any release. Its files
//! may not.

mod file;
mod inputs;
mod remark;
mod text;

pub use file::{MAX_FILE_BYTES, ReadError};
pub use inputs::{Inputs, MAX_TICKS, pack_input, unpack_input};
pub use remark::{MAX_NOTE_BYTES, MAX_NOTES, MAX_REMARK_LENGTH, Remark};
pub use text::printable;

use coilfire_core::{Game, Setup, SetupError, Status};
use coilfire_games::Mode;
use coilfire_locale::t;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Replay {
    pub setup: Setup,
    pub about: About,
    /// Where the inputs lead.
    pub outcome: Outcome,
    #[serde(skip)]
    pub inputs: Inputs,
}

/// What the rules do not need to know.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct About {
    /// The player's name, as found in the file. Clean it before showing it.
    pub name: String,
    /// When the game began, in seconds since 1970 UTC; 0 if unknown.
    pub started: u64,
    /// Tells apart games that began in the same second.
    pub tag: u16,
    /// It was played online or on from a replay, and so sets no high score.
    pub practice: bool,
    /// For each seat, the computer player that had it. This is a label, never a command.
    pub bots: Vec<Option<String>>,
    /// For each seat of an online game or a game of bots, who had it. Clean these too.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub names: Vec<Option<String>>,
    /// It was sent to be beaten, so opening it offers its board.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub challenge: bool,
    /// The challenge that it answers.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rival: Option<Rival>,
    /// What bots said with their moves, the earliest first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub notes: Vec<Remark>,
    /// Who forfeited, and why. From its tick on, such a seat has "no key".
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub forfeits: Vec<Remark>,
    /// Why the game was stopped before its end, and whom it went to. Clean it before showing it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ruling: Option<String>,
}

impl About {
    /// Forgets what was said in one game, for another that has the same setup.
    pub fn clear_remarks(&mut self) {
        self.notes.clear();
        self.forfeits.clear();
        self.ruling = None;
    }
}

/// Who sent a challenge, and what there was to beat.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Rival {
    /// Clean it before showing it.
    pub name: String,
    pub score: u32,
    /// The time of a time trial that was cleared.
    pub time_ms: Option<u64>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    pub ticks: u64,
    pub status: Status,
    pub scores: Vec<u32>,
    pub hash: String,
}

impl Outcome {
    fn of(game: &dyn Game) -> Self {
        let scores = (0..game.players()).map(|player| game.score(player)).collect();
        let hash = format!("{:016x}", game.hash());
        Self { ticks: game.ticks(), status: game.status(), scores, hash }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum VerifyError {
    #[error("{}", t!("file-its-setup-makes-no", detail = _0))]
    Setup(#[from] SetupError),
    #[error("it does not play out as recorded: it claims {}, but its inputs give {}", summary(.claimed), summary(.found))]
    Differs { claimed: Box<Outcome>, found: Box<Outcome> },
}

fn summary(Outcome { ticks, status, scores, hash }: &Outcome) -> String {
    format!("{status:?} at tick {ticks} with scores {scores:?} and hash {hash}").to_lowercase()
}

impl Replay {
    /// An empty recording of `game`, which `setup` has just started.
    pub fn begin(setup: Setup, game: &dyn Game) -> Self {
        let inputs = Inputs::new(game.players());
        Self { setup, about: About::default(), outcome: Outcome::of(game), inputs }
    }

    /// Notes where the inputs so far have led. It must come before [`to_bytes`](Self::to_bytes).
    pub fn seal(&mut self, game: &dyn Game) {
        self.outcome = Outcome::of(game);
    }

    /// Whether `game` is where this replay says that it ends.
    pub fn check(&self, game: &dyn Game) -> Result<(), VerifyError> {
        let found = Outcome::of(game);
        if found == self.outcome {
            return Ok(());
        }
        Err(VerifyError::Differs { claimed: self.outcome.clone().into(), found: found.into() })
    }

    /// The same game without the rules and levels that are its mode's own, for a link or a small
    /// file. A released mode never changes, so they can be put back.
    pub fn shortened(mut self, mode: &Mode) -> Self {
        let usual = mode.setup();
        self.setup.rules.retain(|name, value| usual.rules.get(name) != Some(value));
        if self.setup.levels == usual.levels {
            self.setup.levels.clear();
        }
        self
    }

    /// The same game with all of its rules and levels.
    pub fn spelled_out(mut self, mode: &Mode) -> Self {
        let mut usual = mode.setup();
        usual.rules.append(&mut self.setup.rules);
        self.setup.rules = usual.rules;
        if self.setup.levels.is_empty() {
            self.setup.levels = usual.levels;
        }
        self
    }

    /// The best score of the seats that people had.
    pub fn score(&self) -> u32 {
        let by_person = |seat: usize| self.about.bots.get(seat).is_none_or(Option::is_none);
        let scores = self.outcome.scores.iter().enumerate();
        scores.filter(|&(seat, _)| by_person(seat)).map(|(_, &score)| score).max().unwrap_or(0)
    }
}
