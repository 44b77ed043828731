//! The players that `--bot` names: built in, or a program of the user's.

mod fault;
mod process;
mod program;
mod seats;

pub use fault::Fault;
pub use program::Program;
pub use seats::SeatArgs;

use clap::Args;
use coilfire_games::Skill;
use std::{fmt, str::FromStr};

const HOUR_MS: u64 = 3_600_000;

/// Only the command line makes one of these, so no file can start a command.
#[derive(Clone, Debug)]
pub enum Player {
    BuiltIn(Skill),
    Command(String),
}

/// How long a `cmd:` bot may take.
#[derive(Clone, Copy, Debug, Args)]
pub struct Patience {
    /// The time that a cmd: bot has for each move, in milliseconds
    #[arg(long, value_name = "N", default_value_t = 1000)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=HOUR_MS))]
    pub move_ms: u64,
    /// The extra time that it has for its first move, to start up in
    #[arg(long, value_name = "N", default_value_t = 4000)]
    #[arg(value_parser = clap::value_parser!(u64).range(0..=HOUR_MS))]
    pub start_ms: u64,
}

impl Player {
    /// Its name in a replay. Replays get passed around, so the command stays out of it.
    pub fn label(&self) -> &'static str {
        match self {
            Self::BuiltIn(skill) => skill.name(),
            Self::Command(_) => "program",
        }
    }
}

impl FromStr for Player {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text.strip_prefix("cmd:").map(str::trim) {
            Some("") => Err("a command must follow cmd:, as in \"cmd:python3 bot.py\"".into()),
            Some(command) => Ok(Self::Command(command.into())),
            None => Skill::named(text).map(Self::BuiltIn).ok_or_else(|| {
                let names: Vec<_> = Skill::ALL.iter().map(|skill| skill.name()).collect();
                format!("choose from: {} or cmd:COMMAND", names.join(", "))
            }),
        }
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::BuiltIn(skill) => f.write_str(skill.name()),
            Self::Command(command) => write!(f, "cmd:{command}"),
        }
    }
}
