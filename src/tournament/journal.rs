//! The file from which an interrupted tournament goes on: a line that says which tournament it is,
//! and then a line for each finished round. It is only added to, so a kill can tear only its end.

use super::schedule::Schedule;
use crate::matches::GameResult;
use anyhow::{Context, Result, bail, ensure};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::{
    collections::BTreeMap,
    fs::{File, TryLockError},
    io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write},
    path::{Path, PathBuf},
};

/// Goes up when the same flags would give other games.
const VERSION: u32 = 1;
/// How the first line begins.
const MAGIC: &[u8] = br#"{"coilfire_tournament":"#;
/// Several times what the largest round takes.
const MAX_LINE_BYTES: u64 = 8 << 20;

/// The games of each finished round.
pub type Rounds = BTreeMap<usize, Vec<GameResult>>;

#[derive(Serialize, Deserialize)]
pub struct Header {
    coilfire_tournament: u32,
    seed: u64,
    terms: BTreeMap<String, Value>,
}

pub struct Contents {
    pub seed: u64,
    pub rounds: Rounds,
}

/// It is locked for as long as it is open.
pub struct Journal {
    path: PathBuf,
    file: File,
    /// That of its whole lines.
    length: u64,
}

impl Header {
    pub fn new(seed: u64, terms: BTreeMap<String, Value>) -> Self {
        Self { coilfire_tournament: VERSION, seed, terms }
    }

    fn differences(&self, other: &Self) -> Vec<&str> {
        let changed = self.terms.iter().filter(|&(name, it)| other.terms.get(name) != Some(it));
        let version = self.coilfire_tournament != other.coilfire_tournament;
        changed
            .map(|(name, _)| name.as_str())
            .chain(version.then_some("Coilfire's version"))
            .collect()
    }
}

impl Journal {
    /// Begins it with `header`, or reads what the same tournament wrote. Any other is left as it is.
    pub fn open(path: &Path, header: &Header, schedule: &Schedule) -> Result<(Self, Contents)> {
        let name = path.display();
        let mut options = File::options();
        // It holds the seed, which a bot that runs as another user must not read.
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        let file = options.read(true).write(true).create(true).truncate(false).open(path);
        let file = file.with_context(|| format!("cannot write {name}"))?;
        ensure!(file.metadata()?.is_file(), "{name} is not a plain file");
        // On a file system that has no locks, the tournament goes ahead.
        if let Err(TryLockError::WouldBlock) = file.try_lock() {
            bail!(
                "another tournament is running on {name}; wait for it, or give --out another folder"
            );
        }
        let mut journal = Self { path: path.into(), file, length: 0 };
        let earlier =
            journal.read(header, schedule).with_context(|| format!("cannot go on from {name}"))?;
        if earlier.is_none() {
            journal.add_line(header)?;
        }
        Ok((journal, earlier.unwrap_or(Contents { seed: header.seed, rounds: Rounds::new() })))
    }

    /// None if it has no whole line yet.
    fn read(&mut self, wanted: &Header, schedule: &Schedule) -> Result<Option<Contents>> {
        const ADVICE: &str = "give --out another folder";
        let (mut reader, mut line) = (BufReader::new(&self.file), Vec::new());
        let is_whole = read_line(&mut reader, &mut line)?;
        let is_ours = line.starts_with(MAGIC) || MAGIC.starts_with(&line);
        ensure!(is_ours, "it is not a tournament's journal; {ADVICE}");
        if !is_whole {
            return Ok(None);
        }
        let damaged = |number: usize| format!("line {number} is damaged; {ADVICE}");
        let header: Header = serde_json::from_slice(&line).ok().with_context(|| damaged(1))?;
        let differences = wanted.differences(&header).join(", ");
        ensure!(
            differences.is_empty(),
            "it is of another tournament, which differs in {differences}; repeat that one's command, or {ADVICE}"
        );
        let mut rounds = Rounds::new();
        self.length = line.len() as u64;
        while read_line(&mut reader, &mut line)? {
            let entry = serde_json::from_slice::<(usize, Vec<GameResult>)>(&line).ok();
            let entry = entry.filter(|(round, games)| {
                fits(*round, games, schedule) && !rounds.contains_key(round)
            });
            let (round, games) = entry.with_context(|| damaged(rounds.len() + 2))?;
            rounds.insert(round, games);
            self.length += line.len() as u64;
        }
        Ok(Some(Contents { seed: header.seed, rounds }))
    }

    pub fn add_round(&mut self, round: usize, games: &[GameResult]) -> Result<()> {
        self.add_line(&(round, games))
    }

    fn add_line(&mut self, value: &impl Serialize) -> Result<()> {
        let line = serde_json::to_string(value)? + "\n";
        self.append(line.as_bytes())
            .with_context(|| format!("cannot write {}", self.path.display()))
    }

    /// First drops what a kill or a failed write left of a line.
    fn append(&mut self, line: &[u8]) -> io::Result<()> {
        self.file.set_len(self.length)?;
        self.file.seek(SeekFrom::Start(self.length))?;
        self.file.write_all(line)?;
        self.file.sync_data()?;
        self.length += line.len() as u64;
        Ok(())
    }
}

/// Whether there was a whole line.
fn read_line(reader: &mut impl BufRead, line: &mut Vec<u8>) -> Result<bool> {
    line.clear();
    let read = reader.take(MAX_LINE_BYTES).read_until(b'\n', line)? as u64;
    ensure!(read < MAX_LINE_BYTES, "a line is over the limit of {MAX_LINE_BYTES} bytes");
    Ok(line.ends_with(b"\n"))
}

/// Whether the reports can index it without a fault.
fn fits(round: usize, games: &[GameResult], schedule: &Schedule) -> bool {
    let is_sound = |game: &GameResult| {
        [game.scores.len(), game.places.len(), game.setbacks.len()] == [schedule.seats; 3]
            && game.places.iter().all(|place| (1..=schedule.seats).contains(place))
    };
    round < schedule.rounds()
        && games.len() == schedule.games_per_round()
        && games.iter().all(is_sound)
}
