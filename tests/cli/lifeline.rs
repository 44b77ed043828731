//! Tells when a bot has started, and when it and all of its children are gone.
#![cfg(unix)]

use std::{
    fs::File,
    io::{BufRead, BufReader},
    process::Command,
    sync::mpsc::{self, Receiver, RecvTimeoutError},
    thread,
    time::Duration,
};
use tempfile::TempDir;

/// Only a hang takes this long.
const PATIENCE: Duration = Duration::from_secs(60);

/// A named pipe that each of them holds open. Unlike a process id, it takes no zombie for alive.
pub struct Lifeline {
    folder: TempDir,
    signs: Receiver<()>,
}

impl Lifeline {
    pub fn new() -> Self {
        let (folder, (sender, signs)) = (TempDir::new().unwrap(), mpsc::channel());
        let path = folder.path().join("alive");
        assert!(Command::new("mkfifo").arg(&path).status().unwrap().success());
        thread::spawn(move || {
            BufReader::new(File::open(path).unwrap()).lines().try_for_each(|_| sender.send(()))
        });
        Self { folder, signs }
    }

    /// A bot that ignores polite signals, starts a child and a grandchild, and then runs `script`.
    pub fn bot(&self, script: &str) -> String {
        let path = self.folder.path().join("alive");
        let family = "trap '' INT TERM HUP; (sleep 100 & sleep 100) >/dev/null &";
        format!("cmd:exec 3>'{}'; {family} echo >&3; {script}", path.display())
    }

    /// A bot gives a sign when it has started, and another with each `echo >&3`.
    #[track_caller]
    pub fn expect_sign(&self) {
        self.signs.recv_timeout(PATIENCE).expect("the bot gave no sign");
    }

    #[track_caller]
    pub fn expect_all_gone(&self) {
        let next = self.signs.recv_timeout(PATIENCE);
        assert_eq!(next, Err(RecvTimeoutError::Disconnected), "a process was left behind");
    }
}
