//! How far the player has come in each campaign.
//!
//! A cleared level is a file whose name says it all, such as `07-score-1230-ms-45250.cleared`.
//! So two running copies cannot lose each other's results, and there is nothing in it to damage.

use super::Archive;
use coilfire_games::Mode;
use coilfire_scene::Cleared;
use std::{collections::BTreeMap, time::Duration};

const EXTENSION: &str = ".cleared";

/// The best score and the best time of each level that was cleared, by its number.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress(BTreeMap<u32, Cleared>);

impl Progress {
    pub fn best(&self, level: u32) -> Option<Cleared> {
        self.0.get(&level).copied()
    }

    pub fn has_reached(&self, level: u32) -> bool {
        level == 1 || self.0.contains_key(&level) || self.0.contains_key(&(level - 1))
    }

    /// The level to go on with: the first of so many that is not cleared.
    pub fn next_level(&self, levels: usize) -> u32 {
        (1..=levels as u32).find(|level| !self.0.contains_key(level)).unwrap_or(1)
    }
}

fn folder(mode: &Mode) -> String {
    format!("progress/{}-{}", mode.game, mode.id)
}

fn parse(name: &str) -> Option<Cleared> {
    let parts: Vec<_> = name.rsplit('/').next()?.strip_suffix(EXTENSION)?.split('-').collect();
    let [level, "score", score, "ms", time] = parts[..] else { return None };
    Some(Cleared {
        level: level.parse().ok()?,
        score: score.parse().ok()?,
        time: Duration::from_millis(time.parse().ok()?),
    })
}

impl Archive {
    fn results(&self, mode: &Mode) -> impl Iterator<Item = (Cleared, String)> {
        self.list(&folder(mode), EXTENSION)
            .into_iter()
            .filter_map(|name| Some((parse(&name)?, name)))
    }

    pub fn progress(&self, mode: &Mode) -> Progress {
        let mut bests = BTreeMap::new();
        for (result, _) in self.results(mode) {
            let best = bests.entry(result.level).or_insert(result);
            (best.score, best.time) = (best.score.max(result.score), best.time.min(result.time));
        }
        Progress(bests)
    }

    /// Notes a result, and drops those of its level that hold neither record.
    pub fn note_cleared(&self, mode: &Mode, Cleared { level, score, time }: Cleared) {
        self.write(
            &format!(
                "{}/{level:02}-score-{score}-ms-{}{EXTENSION}",
                folder(mode),
                time.as_millis()
            ),
            &[],
        );
        let Some(best) = self.progress(mode).best(level) else { return };
        let outdone = |result: &Cleared| {
            result.level == level && result.score < best.score && result.time > best.time
        };
        self.results(mode)
            .filter(|(result, _)| outdone(result))
            .for_each(|(_, name)| self.remove(&name));
    }
}
