//! Reading and writing the player's files, and what to do about one that cannot be.

use super::{Store, lock};
use crate::text;
use coilfire_games::Catalogue;
use coilfire_locale::t;
use coilfire_replay::Replay;
use std::{
    collections::{BTreeMap, BTreeSet},
    fmt::Display,
    io,
    sync::{Arc, Mutex},
};

const MAX_PROBLEM_LENGTH: usize = 400;

#[derive(Default)]
struct Problems {
    unseen: Vec<String>,
    /// What has been reported, so that nothing is reported twice.
    topics: BTreeSet<String>,
}

/// Nothing here fails: what goes wrong becomes a message for the player, and play goes on.
#[derive(Clone)]
pub struct Archive {
    pub store: Arc<dyn Store>,
    pub catalogue: Catalogue,
    problems: Arc<Mutex<Problems>>,
    /// Saves that the store has refused so far, by name, so that they can still be continued.
    pub(super) unwritten_saves: Arc<Mutex<BTreeMap<String, Replay>>>,
}

impl Archive {
    pub fn new(store: Arc<dyn Store>, catalogue: Catalogue) -> Self {
        Self { store, catalogue, problems: Arc::default(), unwritten_saves: Arc::default() }
    }

    /// The messages that the player has not seen yet.
    pub fn take_problems(&self) -> Vec<String> {
        std::mem::take(&mut lock(&self.problems).unseen)
    }

    /// Reports a problem, unless there was one on this topic before.
    pub(crate) fn report(&self, topic: &str, message: String) {
        let mut problems = lock(&self.problems);
        if problems.topics.insert(topic.into()) {
            problems.unseen.push(text::printable(&message, MAX_PROBLEM_LENGTH));
        }
    }

    /// Says that no write is outstanding any more. A failure after that is news again.
    pub(super) fn report_recovery(&self) {
        let mut problems = lock(&self.problems);
        problems.topics.retain(|topic| !topic.starts_with("io "));
        problems.unseen.push(t!("file-files-can-be-written").into());
    }

    fn attempt<T>(&self, verb: &str, name: &str, result: io::Result<T>) -> Option<T> {
        let place = self.store.place(name);
        let result = result.inspect_err(|error| {
            // Another copy of the game may have tidied the file away.
            if error.kind() != io::ErrorKind::NotFound || verb == "write" {
                // Once for each cause, so that an unreadable file does not hide a full disk.
                let message = match verb {
                    "write" => t!("file-cannot-write", place, error),
                    "read" => t!("file-cannot-read", place, error),
                    "remove" => t!("file-cannot-remove", place, error),
                    _ => t!("file-cannot-list", place, error),
                };
                self.report(&format!("io {}", error.kind()), message);
            }
        });
        result.ok()
    }

    /// The outer none is a file that cannot be read; the inner, one that is not there.
    pub(crate) fn read(&self, name: &str, limit: usize) -> Option<Option<Vec<u8>>> {
        self.attempt("read", name, self.store.read(name, limit))
    }

    pub(crate) fn write(&self, name: &str, bytes: &[u8]) -> bool {
        self.attempt("write", name, self.store.write(name, bytes)).is_some()
    }

    pub(crate) fn remove(&self, name: &str) {
        self.attempt("remove", name, self.store.remove(name));
    }

    /// The files of a folder that end in `extension`, in order of their names.
    pub(crate) fn list(&self, folder: &str, extension: &str) -> Vec<String> {
        let mut names = self.attempt("list", folder, self.store.list(folder)).unwrap_or_default();
        names.retain(|name| name.ends_with(extension));
        names.sort();
        names
    }

    /// Moves a damaged file to a name that no other has, and says whether its own name is now free.
    pub(crate) fn set_aside(&self, name: &str, cause: impl Display) -> bool {
        let is_free = |aside: &String| matches!(self.store.read(aside, 0), Ok(None));
        let aside = (1..1000).map(|number| format!("{name}.damaged-{number}")).find(is_free);
        let moved = aside.filter(|aside| self.store.rename(name, aside).is_ok());
        let place = self.store.place(name);
        let message = match moved.as_ref().and_then(|aside| aside.rsplit('/').next()) {
            Some(name) => t!("file-damaged-kept", place, name, cause),
            None => t!("file-damaged-left", place, cause),
        };
        self.report(name, message);
        moved.is_some()
    }
}
