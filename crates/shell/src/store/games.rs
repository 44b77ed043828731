//! Saves and recent games as files. A write never replaces a game that it does not contain.

use super::{Archive, Table, lock};
use crate::{settings::MAX_NAME_LENGTH, text};
use coilfire_core::Status;
use coilfire_games::{Catalogue, Mode};
use coilfire_locale::t;
use coilfire_replay::{MAX_FILE_BYTES, ReadError, Replay};
use std::fmt::Display;

pub const RECENT_GAMES: usize = 50;
/// A shorter game is trivial: it is given up without a question, and is the first to be dropped.
const LONG_GAME_TICKS: u64 = 200;
pub(super) const EXTENSION: &str = ".replay";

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

/// What is behind a file's name.
pub(super) enum Found {
    Whole(Box<Replay>),
    Nothing,
    /// A damaged file, which has now been moved out of the way.
    SetAside,
    /// A file that this version cannot read, and must leave as it is.
    Untouchable,
}

type Reader = fn(&[u8], Catalogue) -> Result<Replay, ReadError>;

/// The same for every save of one game.
pub fn game_id(Replay { setup, about, .. }: &Replay) -> String {
    let (date, time) = (text::date(about.started), text::time_of_day(about.started));
    format!("{date}-{time}-{}-{}-{:04x}", setup.game, setup.mode, about.tag)
}

pub fn is_trivial(ticks: u64) -> bool {
    ticks < LONG_GAME_TICKS
}

/// Whether `game` is `earlier`, or has gone on from it.
pub(super) fn contains(game: &Replay, earlier: &Replay) -> bool {
    game_id(game) == game_id(earlier)
        && game.setup == earlier.setup
        && game.inputs.starts_with(&earlier.inputs)
}

/// Whether a game of the same mode replaces a save. Practice never costs the player a real game,
/// nor does a game with other rules or levels cost one that counts.
pub fn takes_over(game: &Replay, save: &Replay, catalogue: Catalogue) -> bool {
    let worth =
        |replay: &Replay| (!replay.about.practice, Table::of_fair_game(replay, catalogue).is_ok());
    worth(game) >= worth(save)
}

fn save_name(game: &str, mode: &str) -> String {
    format!("saves/{game}-{mode}{EXTENSION}")
}

/// A recent game's place in the order of filing. Those without a number came first.
fn filing_number(name: &str) -> u64 {
    let number = || name.strip_suffix(EXTENSION)?.rsplit_once("-no-")?.1.parse().ok();
    number().unwrap_or(0)
}

impl Archive {
    pub(super) fn find(&self, name: &str, read: Reader) -> Found {
        let Some(bytes) = self.read(name, MAX_FILE_BYTES) else { return Found::Untouchable };
        let Some(bytes) = bytes else { return Found::Nothing };
        match read(&bytes, self.catalogue) {
            Ok(replay) => Found::Whole(replay.into()),
            // An arcade with more games shares the folder.
            Err(ReadError::UnknownGame(_)) => Found::Untouchable,
            Err(newer @ ReadError::Newer(_)) => {
                self.report(name, t!("file-is-left-as-it", place = self.store.place(name), newer));
                Found::Untouchable
            }
            Err(damage) if self.set_aside(name, &damage) => Found::SetAside,
            Err(_) => Found::Untouchable,
        }
    }

    pub fn load(&self, name: &str) -> Option<Replay> {
        let Found::Whole(replay) = self.find(name, Replay::from_bytes) else { return None };
        Some(*replay)
    }

    /// Lists read only this much, so that they are quick however long the games are.
    pub(super) fn load_header(&self, name: &str) -> Option<Replay> {
        let Found::Whole(replay) = self.find(name, Replay::header_from_bytes) else { return None };
        Some(*replay)
    }

    pub(super) fn put(&self, name: &str, replay: &Replay) -> bool {
        let bytes = replay.to_bytes();
        let report = |error: &_| self.report("length", t!("file-this-game-cannot-be", error));
        bytes.inspect_err(report).is_ok_and(|bytes| self.write(name, &bytes))
    }

    /// A mode's unfinished game without its inputs.
    pub fn save_header(&self, mode: &Mode) -> Option<Replay> {
        self.read_save(mode, Self::load_header)
    }

    pub fn load_save(&self, mode: &Mode) -> Option<Replay> {
        self.read_save(mode, Self::load)
    }

    fn read_save(&self, mode: &Mode, load: fn(&Self, &str) -> Option<Replay>) -> Option<Replay> {
        let name = save_name(mode.game, mode.id);
        let unwritten = lock(&self.unwritten_saves).get(&name).cloned();
        let is_of_mode = |save: &Replay| save_name(&save.setup.game, &save.setup.mode) == name;
        unwritten.or_else(|| load(self, &name)).filter(is_of_mode)
    }

    /// Keeps a game in progress. Another game's save gives way, and is retired. If it cannot give
    /// way, this game joins the recent ones.
    pub fn save(&self, game: &Replay) -> bool {
        let is_noted = self.note_official(game);
        self.put_save(game) && is_noted
    }

    fn put_save(&self, game: &Replay) -> bool {
        let name = save_name(&game.setup.game, &game.setup.mode);
        let is_saved = match self.find(&name, Replay::from_bytes) {
            Found::Nothing | Found::SetAside => self.put(&name, game),
            Found::Whole(save) if contains(game, &save) => self.put(&name, game),
            // Another copy has gone further along the same way.
            Found::Whole(save) if contains(&save, game) => true,
            Found::Whole(save) if takes_over(game, &save, self.catalogue) => {
                self.file_away(&save) && self.put(&name, game)
            }
            Found::Whole(_) => return self.add_recent(game),
            Found::Untouchable => self.add_recent(game),
        };
        if is_saved {
            self.forget_unwritten(game);
        } else {
            lock(&self.unwritten_saves).insert(name, game.clone());
        }
        is_saved
    }

    fn forget_unwritten(&self, game: &Replay) {
        lock(&self.unwritten_saves).retain(|_, save| game_id(save) != game_id(game));
    }

    /// Keeps a game that has ended or was given up, and only then drops its save.
    pub fn retire(&self, game: &Replay) -> bool {
        self.forget_unwritten(game);
        let name = save_name(&game.setup.game, &game.setup.mode);
        let is_kept = self.file_away(game);
        if is_kept && self.load(&name).is_some_and(|save| contains(game, &save)) {
            self.remove(&name);
        }
        is_kept
    }

    fn file_away(&self, game: &Replay) -> bool {
        let steps = [Self::note_official, Self::add_score, Self::note_fastest, Self::add_recent];
        // Each is tried, whatever became of the others.
        steps.map(|step| step(self, game)) == [true; 4]
    }

    /// Sets a save aside, unless another has taken its place.
    pub(crate) fn set_save_aside(&self, save: &Replay, cause: impl Display) {
        let name = save_name(&save.setup.game, &save.setup.mode);
        if self.load(&name).as_ref() == Some(save) {
            self.set_aside(&name, cause);
        }
    }

    /// The latest first.
    pub(super) fn recent_files(&self) -> Vec<String> {
        let mut names = self.list("recent", EXTENSION);
        names.sort_by_key(|name| filing_number(name));
        names.reverse();
        names
    }

    /// The recent games with this id: one for each way that it was played on.
    pub(super) fn recent_copies(&self, id: &str) -> impl Iterator<Item = (Replay, String)> {
        let prefix = format!("recent/{id}");
        let names = self.recent_files().into_iter().filter(move |name| name.starts_with(&prefix));
        names.filter_map(|name| Some((self.load(&name)?, name)))
    }

    fn add_recent(&self, game: &Replay) -> bool {
        let id = game_id(game);
        let copies: Vec<_> = self.recent_copies(&id).collect();
        if copies.iter().any(|(copy, _)| contains(copy, game) && !contains(game, copy)) {
            return true;
        }
        let number = self.recent_files().first().map_or(0, |name| filing_number(name));
        let name = format!("recent/{id}-no-{}{EXTENSION}", number.saturating_add(1));
        if !self.put(&name, game) {
            return false;
        }
        for (_, file) in copies.iter().filter(|(copy, file)| contains(game, copy) && *file != name)
        {
            self.remove(file);
        }
        self.prune_recent(&name);
        true
    }

    /// Drops the earliest filed, trivial games first. A trivial game never costs a longer one.
    fn prune_recent(&self, newest: &str) {
        let names = self.recent_files();
        if names.len() <= RECENT_GAMES {
            return;
        }
        let ticks_of = |name: String| Some((self.load_header(&name)?.outcome.ticks, name));
        let games: Vec<_> = names.into_iter().filter_map(ticks_of).collect();
        let (trivial, long): (Vec<_>, Vec<_>) = games.iter().partition(|game| is_trivial(game.0));
        let room = RECENT_GAMES.saturating_sub(long.len());
        for (_, name) in trivial.iter().skip(room).chain(long.iter().skip(RECENT_GAMES)) {
            if name != newest {
                self.remove(name);
            }
        }
    }

    /// The recent games, the latest first.
    pub fn recent(&self) -> Vec<Record> {
        let names = self.recent_files().into_iter();
        names.filter_map(|name| Some(self.record(&self.load_header(&name)?, name))).collect()
    }

    pub(super) fn record(&self, replay: &Replay, file: String) -> Record {
        let title = |(game, mode)| Table { game, mode, choice: None, day: None }.title();
        Record {
            file,
            game: self.catalogue.resolve(&replay.setup).map(title).unwrap_or_default(),
            name: text::printable(&replay.about.name, MAX_NAME_LENGTH),
            score: replay.score(),
            seed: replay.setup.seed,
            started: replay.about.started,
            finished: replay.outcome.status != Status::Playing,
        }
    }
}
