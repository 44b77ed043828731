//! The player's own levels.

use super::{Archive, Store};
use crate::text;
use coilfire_core::level::MAX_BYTES;
use std::sync::Arc;

const FOLDER: &str = "levels";
const MAX_LEVELS: usize = 400;

/// Where a level's text is kept: in the levels folder, or in a file that a command named.
#[derive(Clone)]
pub struct LevelFile {
    pub store: Arc<dyn Store>,
    pub name: String,
}

impl LevelFile {
    pub fn place(&self) -> String {
        text::printable(&self.store.place(&self.name), usize::MAX)
    }

    /// Its name without any folder.
    pub fn short_name(&self) -> String {
        text::printable(self.name.rsplit('/').next().unwrap_or_default(), 40)
    }

    /// Its text; none if there is no such file yet.
    pub fn read(&self) -> Result<Option<String>, String> {
        // UTF-16 takes two bytes for each of the text's.
        let bytes = self
            .store
            .read(&self.name, 2 * MAX_BYTES + 2)
            .map_err(|error| format!("cannot read it: {error}"))?;
        Ok(bytes.map(|bytes| text::decode(&bytes)))
    }
}

impl Archive {
    /// The files in the levels folder, in order of their names.
    pub fn own_levels(&self) -> Vec<LevelFile> {
        let names = self
            .list(FOLDER, "")
            .into_iter()
            .filter(|name| !name.contains("/.") && !name.ends_with('~'));
        names.take(MAX_LEVELS).map(|name| LevelFile { store: self.store.clone(), name }).collect()
    }

    /// Adds a level to the player's own, unless it is among them.
    pub fn add_level(&self, title: &str, text: &str) {
        let has_it = |file: &LevelFile| file.read().is_ok_and(|own| own.as_deref() == Some(text));
        if !self.own_levels().iter().any(has_it) {
            self.write(&self.new_level_file(title).name, text.as_bytes());
        }
    }

    /// A file that does not exist yet, named after a level.
    pub fn new_level_file(&self, title: &str) -> LevelFile {
        let stem = text::file_stem(title);
        let taken: Vec<_> = self.list(FOLDER, "").iter().map(|name| name.to_lowercase()).collect();
        let mut names = (1..).map(|number| format!("{FOLDER}/{stem}-{number}.txt"));
        let name = names.find(|name| !taken.contains(name)).unwrap_or_default();
        LevelFile { store: self.store.clone(), name }
    }
}
