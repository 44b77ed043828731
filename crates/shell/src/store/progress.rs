//! How far the player has come in each campaign.
//!
//! A cleared level is a file whose name says it all, such as `07-score-1230-ms-45250.cleared`.
//! So two running copies cannot lose each other's results, and there is nothing in it to damage.

use super::Archive;
use coilfire_core::ClearedLevel;
use coilfire_games::{Course, Medal, Mode};
use std::{
    collections::{BTreeMap, BTreeSet},
    time::Duration,
};

const EXTENSION: &str = ".cleared";
/// It ends the name of a level that two cleared together.
const TEAM: &str = "-team.cleared";

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    cleared: BTreeSet<u32>,
    /// The best score and the best time of a player alone, by level.
    bests: BTreeMap<u32, ClearedLevel>,
}

impl Progress {
    pub fn best(&self, level: u32) -> Option<ClearedLevel> {
        self.bests.get(&level).copied()
    }

    pub fn has_cleared(&self, level: u32) -> bool {
        self.cleared.contains(&level)
    }

    pub fn has_reached(&self, level: u32) -> bool {
        level == 1 || self.has_cleared(level) || self.has_cleared(level - 1)
    }

    /// How many of a campaign's levels are cleared.
    pub fn count(&self, mode: &Mode) -> usize {
        levels(mode).filter(|&level| self.has_cleared(level)).count()
    }

    pub fn medal(&self, mode: &Mode, level: u32) -> Option<Medal> {
        mode.campaign?.medal_for(self.best(level)?.time, level)
    }

    /// How many levels have each of [`Medal::ALL`] as their best.
    pub fn medals(&self, mode: &Mode) -> [usize; 3] {
        Medal::ALL
            .map(|medal| levels(mode).filter(|&it| self.medal(mode, it) == Some(medal)).count())
    }

    /// The level to go on with: the first that is not cleared, or else the first without gold.
    pub fn next_level(&self, mode: &Mode) -> u32 {
        let lacks_gold = |&level: &u32| self.medal(mode, level) != Some(Medal::Gold);
        let uncleared = levels(mode).find(|&level| !self.has_cleared(level));
        uncleared.or_else(|| levels(mode).find(lacks_gold)).unwrap_or(1)
    }

    /// A team's clear opens the next level, and sets no record.
    pub(crate) fn add(&mut self, result: ClearedLevel, is_team: bool) {
        self.cleared.insert(result.level);
        if !is_team {
            let best = self.bests.entry(result.level).or_insert(result);
            best.score = best.score.max(result.score);
            best.time = best.time.min(result.time);
        }
    }
}

fn levels(mode: &Mode) -> impl Iterator<Item = u32> + use<> {
    1..=if mode.course == Course::Campaign { mode.levels.len() as u32 } else { 0 }
}

fn folder(mode: &Mode) -> String {
    format!("progress/{}-{}", mode.game, mode.id)
}

fn parse(name: &str) -> Option<ClearedLevel> {
    let stem = name.strip_suffix(TEAM).or(name.strip_suffix(EXTENSION))?;
    let parts: Vec<_> = stem.rsplit('/').next()?.split('-').collect();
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
        let mut progress = Progress::default();
        if mode.course == Course::Campaign {
            for (result, name) in self.results(mode) {
                progress.add(result, name.ends_with(TEAM));
            }
        }
        progress
    }

    pub fn next_level(&self, mode: &Mode) -> u32 {
        self.progress(mode).next_level(mode)
    }

    /// Notes a result that is news, and drops those of its level that then hold neither record.
    pub fn note_cleared(&self, mode: &Mode, result: ClearedLevel, is_team: bool) -> bool {
        let before = self.progress(mode);
        let mut after = before.clone();
        after.add(result, is_team);
        if after == before {
            return true;
        }
        let ClearedLevel { level, score, time } = result;
        let end = if is_team { TEAM } else { EXTENSION };
        let name =
            format!("{}/{level:02}-score-{score}-ms-{}{end}", folder(mode), time.as_millis());
        if !self.write(&name, &[]) {
            return false;
        }
        let Some(best) = after.best(level) else { return true };
        for (old, old_name) in self.results(mode) {
            let is_beaten = old.score < best.score && old.time > best.time;
            let is_outdone = old.score <= score && old.time >= time && old_name != name;
            if old.level == level && (is_beaten || is_outdone) {
                self.remove(&old_name);
            }
        }
        true
    }
}
