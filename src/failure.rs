//! How an error reaches the user, and with which exit status.

use std::{
    fmt,
    io::{self, Write},
    process::ExitCode,
};

const BAD_INPUT: u8 = 1;
const BAD_USAGE: u8 = 2;
/// A message may quote what the user gave, but not pages of it.
const MAX_LINE_LENGTH: usize = 1200;

/// A mistake on the command line, as opposed to one in a file or on standard input.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Usage(String);

pub fn usage(message: impl fmt::Display) -> anyhow::Error {
    Usage(message.to_string()).into()
}

pub fn report(error: anyhow::Error) -> ExitCode {
    // Whoever read our output has seen enough, as with `| head`.
    if error.downcast_ref::<io::Error>().is_some_and(|e| e.kind() == io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    say(&format!("error: {error:#}"));
    ExitCode::from(if error.is::<Usage>() { BAD_USAGE } else { BAD_INPUT })
}

/// clap's errors, which include the answers to `--help` and `--version`.
pub fn report_usage(error: &clap::Error) -> ExitCode {
    if error.use_stderr() {
        say(error.to_string().trim_end());
        ExitCode::from(BAD_USAGE)
    } else {
        error.print().ok();
        ExitCode::SUCCESS
    }
}

pub fn warn(problem: &str) {
    say(&format!("warning: {problem}"));
}

/// Writes to standard error, with control characters spelled out so that they stay text.
pub fn say(message: &str) {
    for line in message.split('\n') {
        let mut shown = String::new();
        for letter in line.chars().take(MAX_LINE_LENGTH) {
            if letter.is_control() {
                shown.extend(letter.escape_debug());
            } else {
                shown.push(letter);
            }
        }
        let cut = if line.chars().nth(MAX_LINE_LENGTH).is_some() { "..." } else { "" };
        // There is nowhere left to report a closed standard error.
        writeln!(io::stderr(), "{shown}{cut}").ok();
    }
}
