//! The program on disk.

use super::figure::Figure;
use crate::rig::Sandbox;
use anyhow::Result;
use std::fs;

pub fn measure(sandbox: &Sandbox) -> Result<Vec<Figure>> {
    let bytes = fs::metadata(sandbox.coilfire("").get_program())?.len();
    Ok(vec![Figure::new("The stripped program", bytes as f64 / 1e6, "MB").at_most(10.0)])
}
