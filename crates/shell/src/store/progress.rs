//! How far the player has come in each campaign.
//!
//! A cleared level is a file whose name says it all, such as `07-score-1230-ms-45250.cleared`.
//! So two running copies cannot lose each other's results, and there is nothing in it to damage.

use super::Archive;
use coilfire_core::ClearedLevel;
use coilfire_games::{Course, Mode};
use std::{collections::BTreeMap, time::Duration};

const EXTENSION: &str = ".cleared";

/// The best score and the best time of each level that was cleared, by its number.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress(BTreeMap<u32, ClearedLevel>);

impl Progress {
    pub fn best(&self, level: u32) -> Option<ClearedLevel> {
        self.0.get(&level).copied()
    }

    pub fn has_reached(&self, level: u32) -> bool {
        level == 1 || self.0.contains_key(&level) || self.0.contains_key(&(level - 1))
    }
}

fn folder(mode: &Mode) -> String {
    format!("progress/{}-{}", mode.game, mode.id)
}

fn parse(name: &str) -> Option<ClearedLevel> {
    let parts: Vec<_> = name.rsplit('/').next()?.strip_suffix(EXTENSION)?.split('-').collect();
    let [level, "score", score, "ms", time] = parts[..] else { return None };
    let time = Duration::from_millis(time.parse().ok()?);
    Some(ClearedLevel { level: level.parse().ok()?, score: score.parse().ok()?, time })
}

impl Archive {
    fn results(&self, mode: &Mode) -> impl Iterator<Item = (ClearedLevel, String)> {
        let names = self.list(&folder(mode), EXTENSION);
        names.into_iter().filter_map(|name| Some((parse(&name)?, name)))
    }

    pub fn progress(&self, mode: &Mode) -> Progress {
        let mut bests = BTreeMap::new();
        for (result, _) in self.results(mode) {
            let best = bests.entry(result.level).or_insert(result);
            best.score = best.score.max(result.score);
            best.time = best.time.min(result.time);
        }
        Progress(bests)
    }

    /// The level to go on with: the first that is not cleared.
    pub fn next_level(&self, mode: &Mode) -> u32 {
        let cleared =
            if mode.course == Course::Campaign { self.progress(mode).0 } else { BTreeMap::new() };
        (1..=mode.levels.len() as u32).find(|level| !cleared.contains_key(level)).unwrap_or(1)
    }

    /// Notes a result, and drops those of its level that hold neither record.
    pub fn note_cleared(
        &self,
        mode: &Mode,
        ClearedLevel { level, score, time }: ClearedLevel,
    ) -> bool {
        let name = format!("{level:02}-score-{score}-ms-{}{EXTENSION}", time.as_millis());
        let is_written = self.write(&format!("{}/{name}", folder(mode)), &[]);
        let Some(best) = self.progress(mode).best(level) else { return is_written };
        for (result, name) in self.results(mode) {
            if result.level == level && result.score < best.score && result.time > best.time {
                self.remove(&name);
            }
        }
        is_written
    }
}
