//! The real binary, as a person or a script meets it.

mod bad_input;
mod encodings;
mod pipes;
mod rules;
mod sandbox;
mod sim;
mod usage;
