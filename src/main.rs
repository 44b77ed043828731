//! The `coilfire` command.

mod arcade;
mod arena;
mod bots;
mod cli;
mod disk;
mod export;
mod failure;
mod levels;
mod manuals;
mod output;
mod protocol;
mod replay;
mod rules_file;
mod scores;
mod setup;
mod sim;
mod text_input;

use anyhow::Result;
use clap::Parser;
use cli::{Cli, Command};
use coilfire_shell::Options;
use std::{io::Write, process::ExitCode};

fn main() -> ExitCode {
    match Cli::try_parse() {
        Ok(cli) => run(cli).map_or_else(failure::report, |()| ExitCode::SUCCESS),
        Err(error) => failure::report_usage(&error),
    }
}

fn run(cli: Cli) -> Result<()> {
    match cli.command {
        None => arcade::run(&cli.front_end, Options::default(), |_| Ok(())),
        Some(Command::Play { setup, front_end, bots, record }) => {
            setup.check_record(record.as_deref())?;
            let game = setup.resolve()?;
            let options = Options {
                seats: bots.resolve(&game)?,
                setup: Some(game),
                keep_seed: setup.seed.is_some(),
                paced: setup.is_plain(),
                recorder: record.map(arcade::recorder).transpose()?,
                ..Options::default()
            };
            let outcome = arcade::run(&front_end.or(&cli.front_end), options, |_| Ok(()));
            bots.report_last_forfeit();
            outcome
        }
        Some(Command::Sim { setup, record }) => {
            setup.check_record(record.as_deref())?;
            sim::run(setup.resolve()?, record.as_deref())
        }
        Some(Command::Arena(args)) => arena::run(&args),
        Some(Command::Rules { choice }) => {
            Ok(output::open().write_all(rules_file::describe(choice.resolve()?).as_bytes())?)
        }
        Some(Command::Replay(args)) => match replay::run(&args)? {
            Some(reel) => {
                arcade::run(&args.front_end.or(&cli.front_end), Options::default(), |shell| {
                    shell.watch_reel(reel);
                    Ok(())
                })
            }
            None => Ok(()),
        },
        Some(Command::Edit { file, game, front_end }) => {
            let game = coilfire_games::find(&game).map_err(failure::usage)?;
            arcade::run(&front_end.or(&cli.front_end), Options::default(), |shell| {
                levels::edit(&file, game, shell)
            })
        }
        Some(Command::Check { file }) => levels::check(&file),
        Some(Command::Scores { json }) => scores::run(json),
        Some(Command::Manuals { folder }) => manuals::run(&folder),
    }
}
