//! Room tokens on disk, so that a program that was killed gets its seat back.

use crate::disk::Disk;
use coilfire_net::{RoomCode, Token};
use coilfire_shell::text::file_stem;
use std::{
    cell::Cell,
    fs::{self, File},
    io::{Read, Write},
    path::Path,
    time::Duration,
};

/// So many copies of one name can be in one room.
const MAX_COPIES: usize = 64;
const KEPT_FOR: Duration = Duration::from_secs(24 * 3600);

pub struct Tokens {
    name: String,
    /// Its lock tells another copy to take the next file.
    held: Cell<Option<File>>,
}

impl Tokens {
    pub fn new(name: &str) -> Self {
        Self {
            name: if name.is_empty() { "player".into() } else { file_stem(name) },
            held: Cell::new(None),
        }
    }

    /// The token that was kept for this room, or else `fresh`, which is then kept if it can be.
    pub fn get(&self, code: RoomCode, fresh: Token) -> Token {
        self.held.take();
        self.read_or_keep(code, fresh).unwrap_or(fresh)
    }

    fn read_or_keep(&self, code: RoomCode, fresh: Token) -> Option<Token> {
        let folder = Disk::of_player().ok()?.path("rooms");
        fs::create_dir_all(&folder).ok()?;
        remove_old(&folder);
        let mut options = File::options();
        options.read(true).write(true).create(true);
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        let paths =
            (1..=MAX_COPIES).map(|copy| folder.join(format!("{code}-{}-{copy}", self.name)));
        let mut files = paths.map_while(|path| options.open(path).ok());
        let mut file = files.find(|file| file.try_lock().is_ok())?;
        let mut token = fresh;
        if file.metadata().ok()?.len() == 0 {
            file.write_all(&fresh.0).ok()?;
        } else {
            file.read_exact(&mut token.0).ok()?;
        }
        self.held.set(Some(file));
        Some(token)
    }
}

fn remove_old(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let age = entry.metadata().ok().and_then(|file| file.modified().ok()?.elapsed().ok());
        if age.is_some_and(|age| age > KEPT_FOR) {
            fs::remove_file(entry.path()).ok();
        }
    }
}
