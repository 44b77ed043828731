//! Saves, recent games and scores as files, and what to do about one that cannot be read.

use super::{Store, TABLE_LENGTH, Table};
use crate::{settings::MAX_NAME_LENGTH, text};
use coilfire_core::Status;
use coilfire_games::Catalogue;
use coilfire_replay::{MAX_FILE_BYTES, ReadError, Replay};
use std::{
    cmp::Reverse,
    collections::BTreeSet,
    fmt::Display,
    io,
    sync::{Arc, Mutex, PoisonError},
};

pub const RECENT_GAMES: usize = 50;
const EXTENSION: &str = ".replay";
const MAX_PROBLEM_LENGTH: usize = 400;

/// A stored game, as a row of a table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// The replay's name in the store.
    pub file: String,
    pub game: String,
    pub name: String,
    pub score: u32,
    pub seed: u64,
    pub started: u64,
    pub finished: bool,
}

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
}

/// What is behind a file's name.
enum Found {
    Whole(Box<Replay>),
    Nothing,
    /// A damaged file, which has now been moved out of the way.
    SetAside,
    /// A file that this version cannot read, and must leave as it is.
    Untouchable,
}

/// The same for every save of one game, and sorted by time.
fn id(replay: &Replay) -> String {
    dated_id(replay, replay.about.started)
}

fn dated_id(replay: &Replay, unix_time: u64) -> String {
    let Replay { setup, about, .. } = replay;
    let (date, time) = (text::date(unix_time), text::time_of_day(unix_time));
    format!("{date}-{time}-{}-{}-{:04x}", setup.game, setup.mode, about.tag)
}

/// Whether a game replaces a save. Practice never costs the player a real game, nor does a game
/// with other rules or levels cost one that can set a high score.
pub(crate) fn takes_over(game: &Replay, save: &Replay, catalogue: Catalogue) -> bool {
    let worth = |replay: &Replay| (!replay.about.practice, Table::of(replay, catalogue).is_some());
    save_name(game) == save_name(save) && (id(game) == id(save) || worth(game) >= worth(save))
}

fn save_name(replay: &Replay) -> String {
    format!("saves/{}-{}{EXTENSION}", replay.setup.game, replay.setup.mode)
}

impl Archive {
    pub fn new(store: Arc<dyn Store>, catalogue: Catalogue) -> Self {
        Self { store, catalogue, problems: Arc::default() }
    }

    /// The messages that the player has not seen yet.
    pub fn take_problems(&self) -> Vec<String> {
        std::mem::take(&mut self.problems.lock().unwrap_or_else(PoisonError::into_inner).unseen)
    }

    /// Reports a problem, unless there was one on this topic before.
    pub(crate) fn report(&self, topic: &str, message: String) {
        let mut problems = self.problems.lock().unwrap_or_else(PoisonError::into_inner);
        if problems.topics.insert(topic.into()) {
            problems.unseen.push(text::printable(&message, MAX_PROBLEM_LENGTH));
        }
    }

    fn attempt<T>(&self, verb: &str, name: &str, result: io::Result<T>) -> Option<T> {
        let place = self.store.place(name);
        let result = result.inspect_err(|error| {
            // Another copy of the game may have tidied the file away.
            if error.kind() != io::ErrorKind::NotFound || verb == "write" {
                // Once for each cause, so that an unreadable file does not hide a full disk.
                let message = format!("Cannot {verb} {place}: {error}. Play goes on.");
                self.report(&error.kind().to_string(), message);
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
        let fate = match &moved {
            Some(aside) => format!("kept as {}", aside.rsplit('/').next().unwrap_or(aside)),
            None => "left as it is".into(),
        };
        self.report(
            name,
            format!("{} is damaged, and is {fate}: {cause}.", self.store.place(name)),
        );
        moved.is_some()
    }

    fn find(&self, name: &str) -> Found {
        let Some(bytes) = self.read(name, MAX_FILE_BYTES) else { return Found::Untouchable };
        let Some(bytes) = bytes else { return Found::Nothing };
        match Replay::from_bytes(&bytes, self.catalogue) {
            Ok(replay) => Found::Whole(replay.into()),
            // An arcade with more games shares the folder.
            Err(ReadError::UnknownGame(_)) => Found::Untouchable,
            Err(newer @ ReadError::Newer(_)) => {
                self.report(name, format!("{} is left as it is: {newer}.", self.store.place(name)));
                Found::Untouchable
            }
            Err(damage) if self.set_aside(name, &damage) => Found::SetAside,
            Err(_) => Found::Untouchable,
        }
    }

    pub fn load(&self, name: &str) -> Option<Replay> {
        if let Found::Whole(replay) = self.find(name) { Some(*replay) } else { None }
    }

    fn put(&self, name: &str, replay: &Replay) -> bool {
        match replay.to_bytes() {
            Ok(bytes) => self.write(name, &bytes),
            Err(error) => {
                self.report("length", format!("This game cannot be kept: {error}."));
                false
            }
        }
    }

    /// The unfinished games, one at most for each mode.
    pub fn saves(&self) -> Vec<Replay> {
        self.list("saves", EXTENSION).iter().filter_map(|name| self.load(name)).collect()
    }

    /// Keeps a game in progress. Another game's save gives way, and joins the recent games.
    /// If it cannot give way, this game joins them.
    pub fn save(&self, replay: &Replay) {
        let name = save_name(replay);
        let free = match self.find(&name) {
            Found::Whole(older) if !takes_over(replay, &older, self.catalogue) => false,
            Found::Whole(older) => self.make_way(&older, replay),
            Found::Nothing | Found::SetAside => true,
            Found::Untouchable => false,
        };
        if free {
            self.put(&name, replay);
        } else {
            self.keep_recent(replay);
        }
    }

    /// Keeps a game that has ended or was given up, and only then drops its mode's save.
    pub fn retire(&self, replay: &Replay) {
        let table = Table::of(replay, self.catalogue)
            .filter(|_| replay.outcome.status != Status::Playing && replay.score() > 0);
        let scored = table.is_none_or(|table| {
            let name = format!("{}/{}-{}{EXTENSION}", table.folder(), id(replay), replay.score());
            let kept = self.put(&name, replay);
            for record in self.ranking(&table).iter().skip(TABLE_LENGTH) {
                self.remove(&record.file);
            }
            kept
        });
        let save = save_name(replay);
        let is_kept = |saved: Replay| {
            takes_over(replay, &saved, self.catalogue) && self.make_way(&saved, replay)
        };
        if self.keep_recent(replay) && scored && self.load(&save).is_some_and(is_kept) {
            self.remove(&save);
        }
    }

    pub(crate) fn set_save_aside(&self, replay: &Replay, cause: impl Display) {
        self.set_aside(&save_name(replay), cause);
    }

    /// Files a save among the recent games, under the date of the game that replaces it. Under its
    /// own, an old one would be the next to be dropped.
    fn make_way(&self, save: &Replay, game: &Replay) -> bool {
        let date = save.about.started.max(game.about.started.saturating_sub(1));
        id(save) == id(game) || self.keep_recent_as(save, &dated_id(save, date))
    }

    fn keep_recent(&self, replay: &Replay) -> bool {
        self.keep_recent_as(replay, &id(replay))
    }

    fn keep_recent_as(&self, replay: &Replay, id: &str) -> bool {
        let name = format!("recent/{id}{EXTENSION}");
        let kept = self.put(&name, replay);
        // A game that was begun long ago and only now ended is recent too.
        let others =
            self.list("recent", EXTENSION).into_iter().rev().filter(|other| *other != name);
        for old in others.skip(RECENT_GAMES - 1).filter(|old| self.load(old).is_some()) {
            self.remove(&old);
        }
        kept
    }

    /// The recent games, the latest first.
    pub fn recent(&self) -> Vec<Record> {
        let names = self.list("recent", EXTENSION).into_iter().rev();
        names.filter_map(|name| Some(self.record(&self.load(&name)?, name))).collect()
    }

    /// The best games of a table. Of equal scores the earlier comes first.
    pub fn scores(&self, table: &Table) -> Vec<Record> {
        self.ranking(table).into_iter().take(TABLE_LENGTH).collect()
    }

    fn ranking(&self, table: &Table) -> Vec<Record> {
        let names = self.list(&table.folder(), EXTENSION).into_iter();
        let belongs = |replay: &Replay| {
            replay.setup.game == table.game.id && replay.setup.mode == table.mode.id
        };
        let mut records: Vec<_> = names
            .filter_map(|name| Some(self.record(&self.load_score(&name).filter(belongs)?, name)))
            .collect();
        records.sort_by_key(|record| Reverse(record.score));
        records
    }

    /// A damaged score is rebuilt from its copy among the recent games, while that lasts.
    fn load_score(&self, name: &str) -> Option<Replay> {
        match self.find(name) {
            Found::Whole(replay) => Some(*replay),
            // One that is gone since it was listed was dropped by another copy of the game.
            Found::Nothing | Found::Untouchable => None,
            Found::SetAside => {
                let (id, score) =
                    name.rsplit('/').next()?.strip_suffix(EXTENSION)?.rsplit_once('-')?;
                let copy = self.load(&format!("recent/{id}{EXTENSION}"))?;
                (copy.score().to_string() == score && self.put(name, &copy)).then_some(copy)
            }
        }
    }

    fn record(&self, replay: &Replay, file: String) -> Record {
        let names = self.catalogue.resolve(&replay.setup);
        Record {
            file,
            game: names
                .map(|(game, mode)| Table { game, mode, choice: None }.title())
                .unwrap_or_default(),
            name: text::printable(&replay.about.name, MAX_NAME_LENGTH),
            score: replay.score(),
            seed: replay.setup.seed,
            started: replay.about.started,
            finished: replay.outcome.status != Status::Playing,
        }
    }
}
