//! The players that `--bot` names: built in, or a program of the user's.

mod entrant;
mod external;
mod fault;
mod process;
mod program;
mod seats;
mod stop;

pub use entrant::Entrant;
pub use external::Venue;
pub use fault::Fault;
pub use seats::SeatArgs;
pub use stop::Stop;

use clap::Args;
use coilfire_core::Direction;
use coilfire_games::Skill;
use coilfire_session::Player;
use external::ExternalPlayer;
use program::Program;
use std::{str::FromStr, sync::Arc};

const HOUR_MS: u64 = 3_600_000;

/// A skill's name, or `cmd:` and a command. Only the command line makes one of these, so no file
/// can start a program.
#[derive(Clone, Debug)]
pub struct BotName(pub String);

/// How long a `cmd:` bot may take.
#[derive(Clone, Copy, Debug, Args)]
pub struct TimeLimits {
    /// The time that a cmd: bot has for each move, in milliseconds
    #[arg(long, value_name = "N", default_value_t = 1000)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=HOUR_MS))]
    pub move_ms: u64,
    /// The extra time that it has for its first move, to start up in
    #[arg(long, value_name = "N", default_value_t = 4000)]
    #[arg(value_parser = clap::value_parser!(u64).range(0..=HOUR_MS))]
    pub start_ms: u64,
}

impl FromStr for BotName {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text.strip_prefix("cmd:").map(str::trim) {
            Some("") => Err("a command must follow cmd:, as in \"cmd:python3 bot.py\"".into()),
            Some(command) => Ok(Self(format!("cmd:{command}"))),
            None if Skill::named(text).is_some() => Ok(Self(text.into())),
            None => {
                let names: Vec<_> = Skill::ALL.iter().map(|skill| skill.name()).collect();
                Err(format!("choose from: {} or cmd:COMMAND", names.join(", ")))
            }
        }
    }
}

impl BotName {
    /// None for a built-in player.
    pub fn command(&self) -> Option<&str> {
        self.0.strip_prefix("cmd:")
    }

    /// A name that gives away nothing of its command.
    pub fn plain_name(&self) -> &str {
        if self.command().is_some() { "program" } else { &self.0 }
    }

    pub fn player(&self, moves: &'static [Direction], limits: TimeLimits, venue: Venue) -> Player {
        if let Some(skill) = Skill::named(&self.0) {
            return Player::Computer(skill);
        }
        let command = self.0["cmd:".len()..].to_owned();
        Player::External(Arc::new(move |seat| {
            let program = Program::start(&command, seat, moves, limits);
            Box::new(ExternalPlayer { program, seat, venue: venue.clone(), note: None })
        }))
    }
}
