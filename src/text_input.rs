//! Text from files and pipes, however an editor saved it, up to a stated size.

use anyhow::{Context, Result, ensure};
use encoding_rs_io::DecodeReaderBytesBuilder;
use std::{fs::File, io::Read, path::Path};

/// Drops a byte-order mark, and turns UTF-16 that has one into UTF-8.
pub fn decoded(bytes: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(bytes)
}

pub fn read_file(path: &Path, limit: u64) -> Result<String> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| decoded(file).take(limit + 1).read_to_end(&mut bytes))
        .with_context(|| format!("cannot read {}", path.display()))?;
    ensure!(bytes.len() as u64 <= limit, "{} is over the limit of {limit} bytes", path.display());
    // A stray byte in a comment does no harm, and anywhere else the parser points at it.
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
