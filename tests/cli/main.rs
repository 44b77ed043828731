//! The real binary, as a person or a script meets it.

mod arena;
mod bad_input;
mod encodings;
mod export;
mod forfeits;
mod levels;
mod lifeline;
mod manuals;
mod notes;
mod online;
mod pipes;
mod programs;
mod replays;
mod resuming;
mod rules;
mod sandbox;
mod secrets;
mod sim;
mod sim_bots;
mod stored;
mod tournament;
mod usage;

const BINARY: &str = env!("CARGO_BIN_EXE_coilfire");
