//! The real binary, as a person or a script meets it.

mod arena;
mod bad_input;
mod encodings;
mod lifeline;
mod pipes;
mod programs;
mod rules;
mod sandbox;
mod sim;
mod usage;
