//! A tournament's flags. The doc comments here are the text of `--help`.

use super::schedule::{MAX_BOTS, MAX_GAMES};
use crate::{bots::Entrant, cli::SetupArgs, failure::usage, matches::MatchArgs};
use anyhow::Result;
use clap::{Args, value_parser};
use coilfire_replay::MAX_TICKS;
use coilfire_shell::MAX_BOT_NAME_LENGTH;
use std::path::PathBuf;

#[derive(Debug, Args)]
#[command(after_help = "\
Every pairing plays each of its seeds from every seat. Without rivals, every bot plays the same
seeds. The seed is random unless given, and is shown at the end. A game that is stopped goes to its
leader, and a bot that forfeits comes last. The limits are 64 bots and 100,000 games.

Examples:
  coilfire tournament snake --mode duel --bot easy --bot normal --bot hard
  coilfire tournament snake --mode duel --bot 'ada=cmd:python3 ada.py' --bot hard --out cup
  coilfire tournament snake --bot 'cmd:./ada' --bot 'cmd:./bob' --games 50 --json")]
pub struct TournamentArgs {
    #[command(flatten)]
    pub setup: SetupArgs,
    /// easy, normal, hard, expert or cmd:COMMAND, with a name if you like. Give two or more
    #[arg(long, required = true, value_name = "[NAME=]BOT")]
    pub bot: Vec<Entrant>,
    /// How many seeds each pairing plays
    #[arg(long, value_name = "N", default_value_t = 10)]
    #[arg(value_parser = value_parser!(u32).range(1..=MAX_GAMES as i64))]
    pub games: u32,
    /// Stop a game in which no score, life or round has changed for this long
    #[arg(long, value_name = "N", default_value_t = 2000)]
    #[arg(value_parser = value_parser!(u64).range(1..=MAX_TICKS))]
    pub stall_ticks: u64,
    #[command(flatten)]
    pub matches: MatchArgs,
    /// Print the standings and every game, in one JSON object
    #[arg(long)]
    pub json: bool,
    /// Write the replays and report.html into this folder. An interrupted run goes on from there
    #[arg(long, value_name = "FOLDER")]
    pub out: Option<PathBuf>,
}

impl TournamentArgs {
    /// Each bot's name. One that had to be made up gets a number if it is taken.
    pub fn names(&self) -> Result<Vec<String>> {
        if !(2..=MAX_BOTS).contains(&self.bot.len()) {
            let advice = if self.bot.len() < 2 { "; add another, such as --bot hard" } else { "" };
            let count = self.bot.len();
            return Err(usage(format!(
                "a tournament takes 2 to {MAX_BOTS} bots, not {count}{advice}"
            )));
        }
        let mut names = Vec::new();
        for entrant in &self.bot {
            let mut name = entrant.telling_name().to_owned();
            if entrant.name.is_none() {
                let stem: String = name.chars().take(MAX_BOT_NAME_LENGTH - "-64".len()).collect();
                let mut number = 1;
                while names.contains(&name)
                    || self.bot.iter().any(|it| it.name.as_ref() == Some(&name))
                {
                    number += 1;
                    name = format!("{stem}-{number}");
                }
            } else if names.contains(&name) {
                return Err(usage(format!(
                    "--bot: two bots are named {name}; give each its own name"
                )));
            }
            names.push(name);
        }
        Ok(names)
    }
}
