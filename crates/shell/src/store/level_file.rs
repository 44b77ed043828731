//! The player's own levels.

use super::{Archive, Store};
use crate::text;
use coilfire_core::level::MAX_BYTES;
use coilfire_locale::t;
use std::{collections::BTreeSet, io::ErrorKind, sync::Arc};

const FOLDER: &str = "levels";
const MAX_LEVELS: usize = 5000;
/// What file managers put in a folder, apart from files whose names begin with a dot.
const SYSTEM_FILES: [&str; 4] = ["desktop.ini", "thumbs.db", "ehthumbs.db", "icon\r"];

/// Whether a file is the work of a file manager, or a text editor's backup.
fn is_clutter(path: &str) -> bool {
    let name = path.rsplit('/').next().unwrap_or_default().to_lowercase();
    name.starts_with('.') || name.ends_with(['~', '#']) || SYSTEM_FILES.contains(&name.as_str())
}

/// Where a level's text is kept: in the levels folder, or in a file that a command named.
#[derive(Clone)]
pub struct LevelFile {
    pub store: Arc<dyn Store>,
    pub name: String,
}

impl LevelFile {
    /// UTF-16 takes two bytes for each of the text's.
    pub const MAX_BYTES: usize = 2 * MAX_BYTES + 2;

    pub fn place(&self) -> String {
        text::printable(&self.store.place(&self.name), usize::MAX)
    }

    /// Whether it is there, with just this text.
    pub fn holds(&self, text: &str) -> bool {
        self.read().is_ok_and(|own| own.as_deref() == Some(text))
    }

    /// Its name without any folder.
    pub fn short_name(&self) -> String {
        text::printable(self.name.rsplit('/').next().unwrap_or_default(), 40)
    }

    /// Its text; none if there is no such file yet.
    pub fn read(&self) -> Result<Option<String>, String> {
        let bytes = self.store.read(&self.name, Self::MAX_BYTES);
        let bytes = bytes.map_err(|error| t!("file-cannot-read-it", error))?;
        bytes.map(|bytes| Self::decode(&bytes)).transpose()
    }

    /// The text in what was read of a level's file.
    pub fn decode(bytes: &[u8]) -> Result<String, String> {
        if bytes.len() > Self::MAX_BYTES {
            return Err(t!("file-line-1-level-is", max_bytes = MAX_BYTES));
        }
        text::decode(bytes).map_err(|error| error.to_string())
    }
}

impl Archive {
    pub(super) fn level_files(
        &self,
        folder: &str,
        extension: &str,
    ) -> impl Iterator<Item = LevelFile> {
        let names = self.list(folder, extension).into_iter().filter(|name| !is_clutter(name));
        names.map(|name| LevelFile { store: self.store.clone(), name })
    }

    /// The files in the levels folder, in order of their names.
    pub fn own_levels(&self) -> Vec<LevelFile> {
        let mut files: Vec<_> = self.level_files(FOLDER, "").collect();
        if files.len() > MAX_LEVELS {
            let place = self.store.place(FOLDER);
            self.report(FOLDER, t!("file-only-first-files-in", max_levels = MAX_LEVELS, place));
            files.truncate(MAX_LEVELS);
        }
        files
    }

    /// Adds a level to the player's own, unless it is among them. Returns false to be tried again.
    pub fn add_level(&self, title: &str, text: &str) -> bool {
        if self.own_levels().iter().any(|file| file.holds(text)) {
            return true;
        }
        match self.new_level_file(title) {
            Ok(file) => self.write(&file.name, text.as_bytes()),
            Err(cause) => {
                self.report(title, t!("file-level-is-not-added", cause));
                true
            }
        }
    }

    /// Copies a file, as it is, into the levels folder.
    pub fn copy_level(&self, file: &LevelFile, title: &str) -> Result<LevelFile, String> {
        let failure = |cause: String| t!("file-cannot-copy", place = file.place(), cause);
        let limit = 2 * MAX_BYTES + 2;
        let bytes =
            file.store.read(&file.name, limit).map_err(|error| failure(error.to_string()))?;
        let bytes = bytes.unwrap_or_default();
        if bytes.len() > limit {
            return Err(failure(t!("file-it-is-too-large").into()));
        }
        let copy = self.new_level_file(title)?;
        copy.store.write(&copy.name, &bytes).map_err(|error| failure(error.to_string()))?;
        Ok(copy)
    }

    /// A file that does not exist yet, named after a level. It stays free under the store's lock.
    pub fn new_level_file(&self, title: &str) -> Result<LevelFile, String> {
        let place = self.store.place(FOLDER);
        let names = match self.store.list(FOLDER) {
            Err(error) if error.kind() == ErrorKind::NotFound => Vec::new(),
            names => names.map_err(|error| t!("file-cannot-write-to", place, error))?,
        };
        if names.iter().filter(|name| !is_clutter(name)).count() >= MAX_LEVELS {
            return Err(t!("file-is-full-with-levels", place, max_levels = MAX_LEVELS));
        }
        let stem = text::file_stem(title);
        let taken: BTreeSet<_> = names.iter().map(|name| name.to_lowercase()).collect();
        // A folder is not listed, but has its name all the same.
        let is_free =
            |name: &String| !taken.contains(name) && matches!(self.store.read(name, 0), Ok(None));
        let mut names = (1..=MAX_LEVELS).map(|number| format!("{FOLDER}/{stem}-{number}.txt"));
        let name = names.find(is_free).ok_or(t!("file-cannot-find-free-name", place))?;
        Ok(LevelFile { store: self.store.clone(), name })
    }
}
