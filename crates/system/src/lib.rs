//! The operating system's requests to end, and the console that Windows opens for a program.
//!
//! This crate is internal to the `coilfire` binary: its API may change in any release.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

pub use system::{close_own_console, on_end};
