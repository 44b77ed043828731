//! The player's files.
//!
//! Each score is a file of its own, its replay. So no two running copies ever write the same
//! record, and there is no index that could be lost.

mod archive;
mod drafts;
mod games;
mod ghosts;
mod history;
mod io_worker;
mod level_file;
mod official;
mod progress;
mod scores;
mod table;

pub use archive::Archive;
pub use drafts::DraftFile;
pub(crate) use drafts::{DraftSlot, Origin};
pub use games::Record;
pub(crate) use games::{game_id, is_trivial, takes_over};
pub(crate) use ghosts::rank;
pub(crate) use history::{History, Run, Totals};
pub(crate) use io_worker::IoWorker;
pub use level_file::LevelFile;
pub(crate) use official::own_day;
pub use progress::Progress;
pub use table::{TABLE_LENGTH, Table};

use std::{
    any::Any,
    collections::BTreeMap,
    io,
    sync::{Mutex, MutexGuard, PoisonError},
};

/// What a mutex holds is sound even if a holder has panicked: each change to it is one step.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Named files. A name is a path with `/` between its parts.
pub trait Store: Send + Sync {
    /// A file's bytes, or its first `limit + 1`; none if there is no such file.
    fn read(&self, name: &str, limit: usize) -> io::Result<Option<Vec<u8>>>;

    /// Afterwards the file is the old one or the new one, whole, whatever happens.
    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()>;

    fn rename(&self, from: &str, to: &str) -> io::Result<()>;

    fn remove(&self, name: &str) -> io::Result<()>;

    /// The full names of the files in a folder, in any order.
    fn list(&self, folder: &str) -> io::Result<Vec<String>>;

    /// Keeps other processes from their writes until it is dropped, as far as the platform can.
    fn lock(&self) -> Box<dyn Any> {
        Box::new(())
    }

    /// Where a person finds the file.
    fn place(&self, name: &str) -> String {
        name.into()
    }
}

/// A store that lasts as long as the program.
#[derive(Debug, Default)]
pub struct MemoryStore(Mutex<BTreeMap<String, Vec<u8>>>);

impl MemoryStore {
    pub fn files(&self) -> MutexGuard<'_, BTreeMap<String, Vec<u8>>> {
        lock(&self.0)
    }
}

impl Store for MemoryStore {
    fn read(&self, name: &str, limit: usize) -> io::Result<Option<Vec<u8>>> {
        Ok(self.files().get(name).map(|bytes| bytes[..bytes.len().min(limit + 1)].to_vec()))
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.files().insert(name.into(), bytes.into());
        Ok(())
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        let bytes = self.files().remove(from).ok_or(io::ErrorKind::NotFound)?;
        self.write(to, &bytes)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.files().remove(name);
        Ok(())
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        let inside = |name: &&String| name.rsplit_once('/').map_or("", |(own, _)| own) == folder;
        Ok(self.files().keys().filter(inside).cloned().collect())
    }
}
