//! Pong's own binary, through pipes and a pseudo-terminal, with the arcade's test rigs.

mod commands;
#[cfg(unix)]
#[allow(dead_code)]
#[path = "../../../../tests/terminal/driver.rs"]
mod driver;
mod rules;
#[allow(dead_code)]
#[path = "../../../../tests/cli/sandbox.rs"]
mod sandbox;
#[cfg(unix)]
mod screens;
mod source;

const BINARY: &str = env!("CARGO_BIN_EXE_coilfire-pong");
