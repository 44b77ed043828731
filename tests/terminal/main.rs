//! The real binary, played through a pseudo-terminal.
#![cfg(unix)]

mod bots;
mod colors;
mod driver;
mod editor;
mod exits;
mod games;
mod keeping;
mod keyboards;
mod pointer_and_noise;
mod screen;

const BINARY: &str = env!("CARGO_BIN_EXE_coilfire");
