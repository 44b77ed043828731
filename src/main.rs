//! The `coilfire` command.

mod cli;
mod failure;
mod protocol;
mod rules_file;
mod setup;
mod sim;
mod text_input;

use anyhow::{Result, bail};
use clap::Parser;
use cli::{Cli, Command, FrontEnd};
use coilfire_shell::{Options, Shell};
use std::{
    hash::{BuildHasher, RandomState},
    io::{self, Write},
    process::ExitCode,
};

fn main() -> ExitCode {
    match Cli::try_parse() {
        Ok(cli) => run(cli).map_or_else(failure::report, |()| ExitCode::SUCCESS),
        Err(error) => failure::report_usage(&error),
    }
}

fn run(cli: Cli) -> Result<()> {
    match cli.command {
        None => play(&cli.front_end, Options::default()),
        Some(Command::Play { setup, front_end }) => {
            let (keep_seed, setup) = (setup.seed.is_some(), Some(setup.resolve()?));
            play(&front_end.or(&cli.front_end), Options { setup, keep_seed, ..Options::default() })
        }
        Some(Command::Sim { setup }) => sim::run(&setup.resolve()?),
        Some(Command::Rules { choice }) => {
            Ok(io::stdout().write_all(rules_file::describe(choice.resolve()?).as_bytes())?)
        }
    }
}

fn play(front_end: &FrontEnd, options: Options) -> Result<()> {
    // The standard library seeds each `RandomState` from the operating system.
    let entropy = RandomState::new().hash_one(());
    let mut shell = Shell::new(Options { entropy, muted: front_end.mute, ..options })?;
    match (front_end.terminal, front_end.window) {
        (true, true) => Err(failure::usage("choose either --terminal or --window")),
        (true, _) => coilfire_terminal::run(&mut shell),
        (_, true) => coilfire_window::run(&mut shell),
        _ if coilfire_window::has_display() => coilfire_window::run(&mut shell),
        _ if coilfire_terminal::has_terminal() => coilfire_terminal::run(&mut shell),
        _ => bail!(
            "no display and no terminal to play in; to run a game from a script, use `coilfire sim`"
        ),
    }
}
