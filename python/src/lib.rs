//! `coilfire._native`, which the Python package wraps. `coilfire/_native.pyi` has its types.

mod actions;
mod batch;
mod camera;
mod config;
mod env;
mod runner;
mod setup;
mod workers;

use pyo3::{exceptions::PyValueError, prelude::*};

pyo3::import_exception!(gymnasium.error, ResetNeeded);

fn value_error(cause: impl ToString) -> PyErr {
    PyValueError::new_err(cause.to_string())
}

/// A value for an error's message, cut short if it is long.
fn shown(value: &Bound<PyAny>) -> String {
    const MAX_LENGTH: usize = 60;
    let text = value.repr().map_or_else(|_| "that".into(), |text| text.to_string());
    match text.char_indices().nth(MAX_LENGTH) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text,
    }
}

#[pymodule]
mod _native {
    #[pymodule_export]
    use crate::{
        batch::Batch,
        env::Env,
        setup::{GameSetup, default_rewards, modes, skills},
    };
}
