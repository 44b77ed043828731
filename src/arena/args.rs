//! The arena's flags. The doc comments here are the text of `--help`.

use crate::{bots::Entrant, cli::SetupArgs, matches::MatchArgs};
use clap::{Args, value_parser};
use std::path::PathBuf;

#[derive(Debug, Args)]
#[command(after_help = "\
A cmd: bot reads a state on each line, as `sim` prints it with \"you\" added, and answers each with
one line like {\"move\": \"up\"}. The bots move on by one seat from each seed to the next.
A bot can work out the seeds 1, 2, 3 and foresee the game: against others' bots, use --seed random.

Examples:
  coilfire arena snake --mode duel --bot hard --bot normal --games 100
  coilfire arena snake --mode endless --bot 'cmd:python3 bot.py' --record games
  coilfire arena tanks --bot hard --max-ticks 12000 --json")]
pub struct ArenaArgs {
    #[command(flatten)]
    pub setup: SetupArgs,
    /// easy, normal, hard, expert or cmd:COMMAND. Give one for each player, or one for all
    #[arg(long, required = true, value_name = "[NAME=]BOT")]
    pub bot: Vec<Entrant>,
    /// How many games to play, on the seeds from --seed upward, or with --seed random on secret ones
    #[arg(long, value_name = "N", default_value_t = 10)]
    #[arg(value_parser = value_parser!(u64).range(1..=1_000_000))]
    pub games: u64,
    #[command(flatten)]
    pub matches: MatchArgs,
    /// Print every game, in one JSON object
    #[arg(long)]
    pub json: bool,
    /// Write a replay of each game into this folder
    #[arg(long, value_name = "FOLDER")]
    pub record: Option<PathBuf>,
}
