//! Level files on the command line: `--level`, `check` and `edit`.

use crate::{
    disk::{self, Disk},
    output,
};
use anyhow::{Context, Result, anyhow, bail};
use coilfire_core::level::LevelText;
use coilfire_games::{Catalogue, Entry, Level};
use coilfire_shell::{Shell, store::LevelFile, text};
use std::{
    io::Write,
    path::{self, Path},
    sync::Arc,
};

/// One wrong key in an editor can spoil every cell of a map.
const MAX_PROBLEMS: usize = 20;

fn read_text(path: &Path) -> Result<String> {
    let bytes = disk::read_up_to(path, LevelFile::MAX_BYTES)
        .with_context(|| format!("cannot read {}", path.display()))?;
    LevelFile::decode(&bytes).map_err(|fault| anyhow!("{}, {fault}", path.display()))
}

fn checked(path: &Path, text: &str, catalogue: Catalogue) -> Result<Level> {
    catalogue.read_level(text).map_err(|problems| {
        let mut lines: Vec<_> = problems
            .iter()
            .take(MAX_PROBLEMS)
            .map(|problem| format!("{}, {problem}", path.display()))
            .collect();
        if problems.len() > MAX_PROBLEMS {
            lines.push(format!("and {} more", problems.len() - MAX_PROBLEMS));
        }
        anyhow!(lines.join("\n       "))
    })
}

/// A sound level for `game`.
pub fn read(path: &Path, game: &Entry, catalogue: Catalogue) -> Result<Level> {
    let level = checked(path, &read_text(path)?, catalogue)?;
    if level.game().id != game.id {
        bail!("{} is a level for {}, not for {}", path.display(), level.game().id, game.id);
    }
    Ok(level)
}

pub fn check(path: &Path, catalogue: Catalogue) -> Result<()> {
    let text = read_text(path)?;
    let level = checked(path, &text, catalogue)?;
    let map = LevelText::parse(&text)?;
    let setup = level.setup(None);
    catalogue.start(&setup).with_context(|| path.display().to_string())?;
    let name = text::printable(level.name(), usize::MAX);
    let summary = format!(
        "\"{name}\", {} by {}, plays as {} --mode {}",
        map.width, map.height, setup.game, setup.mode
    );
    Ok(writeln!(output::open(), "ok: {summary}")?)
}

/// Opens the editor. A file that is not there yet begins as a level of `game`.
pub fn edit(path: &Path, game: &Entry, shell: &mut Shell) -> Result<()> {
    // For a read-only level, the editor offers to save a copy.
    if !path.is_file() {
        disk::check_writable(path)?;
    }
    let whole = path::absolute(path)?;
    let (Some(folder), Some(name)) =
        (whole.parent(), whole.file_name().and_then(|name| name.to_str()))
    else {
        bail!("{} is no name for a level file", path.display());
    };
    let file = LevelFile { store: Arc::new(Disk::at(folder)), name: name.into() };
    shell.edit(file, game).map_err(|fault| anyhow!("{}, {fault}", path.display()))
}
