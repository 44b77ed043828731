//! The arena's flags. The doc comments here are the text of `--help`.

use crate::{
    bots::{BotName, TimeLimits},
    cli::SetupArgs,
};
use clap::{Args, value_parser};
use coilfire_replay::MAX_TICKS;
use std::path::PathBuf;

#[derive(Debug, Args)]
#[command(after_help = "\
A cmd: bot reads a state on each line, as `sim` prints it with \"you\" added, and answers each with
one line like {\"move\": \"up\"}. The bots move on by one seat from each seed to the next.

Examples:
  coilfire arena snake --mode duel --bot hard --bot normal --games 100
  coilfire arena snake --mode endless --bot 'cmd:python3 bot.py' --record games
  coilfire arena tanks --bot hard --max-ticks 12000 --json")]
pub struct ArenaArgs {
    #[command(flatten)]
    pub setup: SetupArgs,
    /// easy, normal, hard, expert or cmd:COMMAND. Give one for each player, or one for all
    #[arg(long, required = true)]
    pub bot: Vec<BotName>,
    /// How many games to play, on the seeds from --seed upward
    #[arg(long, value_name = "N", default_value_t = 10)]
    #[arg(value_parser = value_parser!(u64).range(1..=1_000_000))]
    pub games: u64,
    /// Stop a game that lasts this long
    #[arg(long, value_name = "N", default_value_t = 100_000)]
    #[arg(value_parser = value_parser!(u64).range(1..=MAX_TICKS))]
    pub max_ticks: u64,
    /// How many games to play at a time [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..=256))]
    pub jobs: Option<u64>,
    #[command(flatten)]
    pub limits: TimeLimits,
    /// Print every game, in one JSON object
    #[arg(long)]
    pub json: bool,
    /// Write a replay of each game into this folder
    #[arg(long, value_name = "FOLDER")]
    pub record: Option<PathBuf>,
}
