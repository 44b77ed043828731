//! The player's trophies, lifetime figures and latest runs.

use super::Archive;
use coilfire_games::Trophy;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

const FILE: &str = "history.json";
const VERSION: u32 = 1;
const MAX_BYTES: usize = 1 << 20;
const MAX_RUNS: usize = 200;

/// One game, as far as it has been played.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Run {
    pub id: String,
    pub game: String,
    pub mode: String,
    /// None unless it competes for a high score.
    pub score: Option<u32>,
    pub seconds: u64,
    /// Such as apples eaten.
    pub targets: u64,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Totals {
    pub games: u64,
    pub seconds: u64,
    pub targets: u64,
}

impl Totals {
    pub fn plus(self, other: Self) -> Self {
        Self {
            games: self.games.saturating_add(other.games),
            seconds: self.seconds.saturating_add(other.seconds),
            targets: self.targets.saturating_add(other.targets),
        }
    }

    fn plus_run(self, &Run { seconds, targets, .. }: &Run) -> Self {
        self.plus(Self { games: 1, seconds, targets })
    }
}

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct History {
    version: u32,
    /// What the runs that have left the list add up to, by their game.
    #[serde(default)]
    earlier: BTreeMap<String, Totals>,
    /// The latest last. A game that is continued replaces its entry, and so counts once.
    #[serde(default)]
    pub runs: Vec<Run>,
}

impl History {
    pub fn totals(&self, game: &str) -> Totals {
        let earlier = self.earlier.get(game).copied().unwrap_or_default();
        self.runs.iter().filter(|run| run.game == game).fold(earlier, Totals::plus_run)
    }

    fn add(&mut self, run: Run) {
        self.runs.retain(|other| other.id != run.id);
        self.runs.push(run);
        for old in self.runs.drain(..self.runs.len().saturating_sub(MAX_RUNS)) {
            let totals = self.earlier.entry(old.game.clone()).or_default();
            *totals = totals.plus_run(&old);
        }
    }
}

impl Archive {
    /// None if the file must be left as it is.
    pub fn history(&self) -> Option<History> {
        let Some(bytes) = self.read(FILE, MAX_BYTES)? else { return Some(History::default()) };
        match serde_json::from_slice::<History>(&bytes) {
            Ok(history) => (history.version <= VERSION).then_some(history),
            Err(damage) => self.set_aside(FILE, damage).then(History::default),
        }
    }

    pub(crate) fn note_run(&self, run: Run) -> bool {
        let Some(mut history) = self.history() else { return true };
        history.version = VERSION;
        history.add(run);
        self.write(FILE, &serde_json::to_vec(&history).expect("it is plain data"))
    }

    /// The ids of the trophies that the player has. Each is an empty file.
    pub fn trophies(&self) -> BTreeSet<String> {
        let id = |name: &String| Some(name.strip_prefix("trophies/")?.to_owned());
        self.list("trophies", "").iter().filter_map(id).collect()
    }

    pub(crate) fn note_trophy(&self, trophy: &Trophy) -> bool {
        self.write(&format!("trophies/{}", trophy.id), &[])
    }
}

#[test]
fn totals_outlast_their_runs_and_count_a_continued_game_once() {
    let mut history = History::default();
    for id in (0..3 * MAX_RUNS).flat_map(|id| [id, id]) {
        history.add(Run { id: id.to_string(), seconds: 2, ..Run::default() });
    }
    let Totals { games, seconds, .. } = history.totals("");
    assert_eq!((games, seconds, history.runs.len()), (600, 1200, MAX_RUNS));
}
