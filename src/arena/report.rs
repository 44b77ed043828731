//! The arena's results, as a table or as JSON.

use super::{ArenaArgs, game::Outcome};
use crate::{bots::Entrant, matches, output, seeds::Seed};
use anyhow::Result;
use coilfire_core::{Setup, Status};
use coilfire_shell::text::printable;
use serde::Serialize;
use std::io::{self, BufWriter, Write};

const MAX_NAME_LENGTH: usize = 40;

#[derive(Serialize)]
struct Report<'a> {
    games: &'a [Outcome],
}

pub fn print(args: &ArenaArgs, setup: &Setup, bots: &[Entrant], games: &[Outcome]) -> Result<()> {
    let name = |it: &Entrant| printable(it.name.as_ref().unwrap_or(&it.bot.0), MAX_NAME_LENGTH);
    let names: Vec<_> = bots.iter().map(name).collect();
    for (bot, name) in names.iter().enumerate() {
        let forfeits = games.iter().filter_map(|game| {
            Some((game.seed, &game.forfeits.iter().find(|forfeit| forfeit.bot == bot)?.details))
        });
        matches::warn_of_forfeits(name, games.len(), &forfeits.collect::<Vec<_>>());
    }
    let mut output = BufWriter::new(output::open());
    if args.json {
        writeln!(output, "{}", serde_json::to_string(&Report { games })?)?;
    } else {
        write_table(&mut output, &names, games)?;
        write_summary(&mut output, args, setup, games)?;
    }
    Ok(output.flush()?)
}

fn write_table(output: &mut impl Write, names: &[String], games: &[Outcome]) -> io::Result<()> {
    let width = names.iter().map(|name| name.chars().count()).max().unwrap_or(0);
    writeln!(
        output,
        "{:width$}    wins         mean score    spread  lowest  highest  forfeits",
        "bot"
    )?;
    for (bot, name) in names.iter().enumerate() {
        let has_won = |game: &&Outcome| game.winner == Some(bot) || game.status == Status::Won;
        let wins = games.iter().filter(has_won).count();
        let share = 100.0 * wins as f64 / games.len() as f64;
        let scores = games.iter().map(|game| game.scores[bot]);
        let (mean, spread) = mean_and_spread(scores.clone().map(f64::from));
        let [lowest, highest] = [scores.clone().min(), scores.max()].map(|s| s.unwrap_or(0));
        let forfeits =
            games.iter().flat_map(|game| &game.forfeits).filter(|f| f.bot == bot).count();
        write!(output, "{name:width$} {wins:>7} {share:>5.1}% {mean:>12.1} {spread:>9.1}")?;
        writeln!(output, " {lowest:>7} {highest:>8} {forfeits:>9}")?;
    }
    Ok(())
}

fn write_summary(
    output: &mut impl Write,
    args: &ArenaArgs,
    setup: &Setup,
    games: &[Outcome],
) -> io::Result<()> {
    let seeds = match args.setup.seed {
        Some(Seed::Random) => "random seeds, which --json lists".into(),
        _ => format!("seeds {} to {}", setup.seed, setup.seed + (args.games - 1)),
    };
    let (mean, spread) = mean_and_spread(games.iter().map(|game| game.ticks as f64));
    write!(output, "\n{} {}, {seeds}: ", setup.game, setup.mode)?;
    writeln!(output, "{mean:.1} ticks a game, with a spread of {spread:.1}.")?;
    match games.iter().filter(|game| game.status == Status::Playing).count() {
        0 => Ok(()),
        count => {
            writeln!(output, "{count} still playing at --max-ticks {}.", args.matches.max_ticks)
        }
    }
}

/// The spread is the sample's standard deviation.
fn mean_and_spread(values: impl ExactSizeIterator<Item = f64> + Clone) -> (f64, f64) {
    let count = values.len() as f64;
    let mean = values.clone().sum::<f64>() / count;
    let squares: f64 = values.map(|value| (value - mean).powi(2)).sum();
    (mean, (squares / (count - 1.0).max(1.0)).sqrt())
}
