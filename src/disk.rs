//! The player's files on disk, and writing any file atomically.

use crate::retry::patiently;
use anyhow::{Context, Result};
use coilfire_shell::store::Store;
use etcetera::BaseStrategy;
use std::{
    any::Any,
    env,
    fs::{self, File, TryLockError},
    io::{self, ErrorKind, Read, Write},
    path::{Path, PathBuf},
    thread,
    time::{Duration, Instant},
};

const PARTIAL: &str = ".coilfire-partial-";
/// A partial file this old was left by a process that was killed.
const ABANDONED: Duration = Duration::from_secs(3600);
const LOCK_TIMEOUT: Duration = Duration::from_millis(300);

pub struct Disk {
    config: PathBuf,
    data: PathBuf,
}

impl Disk {
    /// `$COILFIRE_HOME`, or the platform's usual folders.
    pub fn of_player() -> Result<Self> {
        if let Some(home) = env::var_os("COILFIRE_HOME").filter(|home| !home.is_empty()) {
            return Ok(Self::at(home.as_ref()));
        }
        let folders = etcetera::base_strategy::choose_native_strategy().context(
            "there is no home folder; set COILFIRE_HOME to a folder for the game's files",
        )?;
        let config =
            if cfg!(target_os = "macos") { folders.data_dir() } else { folders.config_dir() };
        Ok(Self { config: config.join("coilfire"), data: folders.data_dir().join("coilfire") })
    }

    pub fn at(folder: &Path) -> Self {
        Self { config: folder.into(), data: folder.into() }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        if name.starts_with("settings.") { &self.config } else { &self.data }.join(name)
    }
}

impl Store for Disk {
    fn read(&self, name: &str, limit: usize) -> io::Result<Option<Vec<u8>>> {
        let path = self.path(name);
        match fs::metadata(&path) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            // Opening a pipe would wait for ever.
            Ok(found) if !found.is_file() => Err(io::Error::other("it is not a plain file")),
            _ => read_up_to(&path, limit).map(Some),
        }
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let path = self.path(name);
        fs::create_dir_all(folder_of(&path))?;
        write_atomically(&path, bytes)
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        patiently(|| fs::rename(self.path(from), self.path(to)))
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        patiently(|| fs::remove_file(self.path(name)))
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        let mut names = Vec::new();
        for entry in fs::read_dir(self.path(folder))? {
            let entry = entry?;
            let name = entry.file_name().to_string_lossy().into_owned();
            // Only a link needs a look at the disk, and a folder may have thousands of files.
            let kind = entry.file_type()?;
            if kind.is_dir() || kind.is_symlink() && entry.path().is_dir() {
                continue;
            }
            if !name.starts_with(PARTIAL) {
                names.push(format!("{folder}/{name}"));
            } else if entry
                .metadata()
                .and_then(|file| file.modified())
                .is_ok_and(|at| at.elapsed().is_ok_and(|age| age > ABANDONED))
            {
                fs::remove_file(entry.path()).ok();
            }
        }
        Ok(names)
    }

    fn lock(&self) -> Box<dyn Any> {
        // Where a folder cannot be locked, or its holder is suspended, the write goes ahead.
        let folder = File::open(&self.data).ok();
        let deadline = Instant::now() + LOCK_TIMEOUT;
        while folder
            .as_ref()
            .is_some_and(|folder| matches!(folder.try_lock(), Err(TryLockError::WouldBlock)))
            && Instant::now() < deadline
        {
            thread::sleep(Duration::from_millis(2));
        }
        Box::new(folder)
    }

    fn place(&self, name: &str) -> String {
        self.path(name).display().to_string()
    }
}

/// A file's bytes, or its first `limit + 1`.
pub fn read_up_to(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

fn partial_file_beside(path: &Path) -> io::Result<tempfile::NamedTempFile> {
    // A plain `create_new`, so that it has the permissions of any other new file.
    tempfile::Builder::new().prefix(PARTIAL).make_in(folder_of(path), |name| File::create_new(name))
}

/// A rename would replace it all the same.
fn check_not_read_only(path: &Path) -> io::Result<()> {
    if fs::metadata(path).is_ok_and(|file| file.permissions().readonly()) {
        return Err(io::Error::new(ErrorKind::PermissionDenied, "it is read-only"));
    }
    Ok(())
}

/// Fills a new file beside `path`, and only then puts it in its place.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // A device or a pipe is written to, not replaced.
    if fs::metadata(path).is_ok_and(|found| !found.is_file()) {
        return fs::write(path, bytes);
    }
    // A link stays a link.
    let dangling = |_| fs::read_link(path).map(|target| folder_of(path).join(target));
    let path = &fs::canonicalize(path).or_else(dangling).unwrap_or_else(|_| path.into());
    check_not_read_only(path)?;
    let mut partial = partial_file_beside(path)?;
    if let Ok(old) = fs::metadata(path) {
        // Not every file system has them.
        partial.as_file().set_permissions(old.permissions()).ok();
    }
    partial.as_file_mut().write_all(bytes)?;
    partial.as_file().sync_all()?;
    let mut partial = partial.into_temp_path();
    patiently(|| fs::rename(&partial, path))?;
    partial.disable_cleanup(true);
    // So that after a power cut no later step, such as dropping a save, is found without this one.
    // Not every system can do it.
    File::open(folder_of(path)).and_then(|folder| folder.sync_all()).ok();
    Ok(())
}

/// Clears away what killed writes have left in a folder that nobody else is writing to.
pub fn remove_partial_files(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if entry.file_name().to_string_lossy().starts_with(PARTIAL) {
            fs::remove_file(entry.path()).ok();
        }
    }
}

/// Fails now if a write to `path` would fail later, when there is something to lose.
pub fn check_writable(path: &Path) -> Result<()> {
    let outcome = match fs::metadata(path) {
        Ok(found) if found.is_dir() => Err(ErrorKind::IsADirectory.into()),
        Ok(found) if !found.is_file() => Ok(()),
        _ => check_not_read_only(path).and_then(|()| partial_file_beside(path).map(drop)),
    };
    outcome.with_context(|| format!("cannot write {}", path.display()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_folder_is_not_listed_among_files() {
        let home = tempfile::tempdir().unwrap();
        let disk = Disk::at(home.path());
        disk.write("levels/mine.txt", b"").unwrap();
        disk.write("levels/__MACOSX/mine.txt", b"").unwrap();
        assert_eq!(disk.list("levels").unwrap(), ["levels/mine.txt"]);
    }
}
