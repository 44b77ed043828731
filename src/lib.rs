//! The whole arcade as one function: the menu, the window, the terminal and every command.
//!
//! To add a game of your own, see [`plugin`].

mod arcade;
mod arena;
mod bots;
mod cli;
mod clock;
mod disk;
mod export;
mod failure;
mod levels;
mod manuals;
mod matches;
mod online;
mod output;
pub mod plugin;
mod protocol;
mod replay;
mod retry;
mod rules_file;
mod scores;
mod seeds;
mod setup;
mod sharing;
mod sim;
mod tournament;

use anyhow::Result;
use cli::{Cli, Command};
use coilfire_games::Catalogue;
use coilfire_shell::Options;
use std::{io::Write, process::ExitCode};

/// Does what the command line asks, with these games. Call it from `main`.
pub fn run(catalogue: Catalogue) -> ExitCode {
    match Cli::parse_for(catalogue) {
        Ok(cli) => run_command(cli, catalogue).map_or_else(failure::report, |()| ExitCode::SUCCESS),
        Err(error) => failure::report_usage(&error),
    }
}

fn run_command(cli: Cli, catalogue: Catalogue) -> Result<()> {
    let options = Options { catalogue, ..Options::default() };
    match cli.command {
        None => arcade::run(&cli.front_end, options, |_| Ok(())),
        Some(Command::Play { setup, front_end, bots, record }) => {
            setup.check_record(record.as_deref())?;
            let session = setup.start(catalogue)?;
            let options = Options {
                players: bots.resolve(&session)?,
                setup: Some(session.log().setup.clone()),
                keep_seed: setup.seed.is_some(),
                follows_settings: setup.is_plain(),
                recorder: record.map(arcade::recorder).transpose()?,
                ..options
            };
            let outcome = arcade::run(&front_end.or(&cli.front_end), options, |_| Ok(()));
            bots.report_last_forfeit();
            outcome
        }
        Some(Command::Open { target, front_end }) => {
            arcade::run(&front_end.or(&cli.front_end), options, |shell| {
                arcade::open(&target, shell)
            })
        }
        Some(Command::Host(args)) => online::host(&args, &cli.front_end, catalogue),
        Some(Command::Join(args)) => online::join(&args, &cli.front_end, catalogue),
        Some(Command::Serve(args)) => online::serve(&args, catalogue),
        Some(Command::Sim { setup, bots, record }) => {
            setup.check_record(record.as_deref())?;
            sim::run(setup.start(catalogue)?, &bots, record.as_deref())
        }
        Some(Command::Arena(args)) => arena::run(&args, catalogue),
        Some(Command::Tournament(args)) => tournament::run(args, catalogue),
        Some(Command::Rules { choice, json }) => {
            let (game, mode) = choice.resolve(catalogue)?;
            let describe = if json { rules_file::describe_as_json } else { rules_file::describe };
            Ok(output::open().write_all(describe(game, mode).as_bytes())?)
        }
        Some(Command::Replay(args)) => {
            let Some(loader) = replay::run(&args, catalogue)? else { return Ok(()) };
            arcade::run(&args.front_end.or(&cli.front_end), options, |shell| {
                shell.open_viewer(loader);
                Ok(())
            })
        }
        Some(Command::Edit { file, game, front_end }) => {
            let game = catalogue.find(&game).map_err(failure::usage)?;
            arcade::run(&front_end.or(&cli.front_end), options, |shell| {
                levels::edit(&file, game, shell)
            })
        }
        Some(Command::Check { file }) => levels::check(&file, catalogue),
        Some(Command::Scores { json }) => scores::run(json, catalogue),
        Some(Command::Manuals { folder }) => manuals::run(&folder, catalogue),
    }
}
