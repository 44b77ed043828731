//! The real binary, as a person or a script meets it.

mod arena;
mod bad_input;
mod encodings;
mod export;
mod levels;
mod lifeline;
mod manuals;
mod online;
mod pipes;
mod programs;
mod replays;
mod rules;
mod sandbox;
mod sim;
mod stored;
mod usage;

const BINARY: &str = env!("CARGO_BIN_EXE_coilfire");
