//! The tables of high scores. A score is its replay, so there is no index that could be lost.

use super::{
    Archive, Record, TABLE_LENGTH, Table,
    games::{EXTENSION, Found, game_id},
};
use crate::Day;
use coilfire_core::Status;
use coilfire_games::Course;
use coilfire_replay::Replay;
use std::{cmp::Reverse, collections::BTreeMap};

/// The parts of a score's file name, `[DAY.]ID-SCORE.replay`.
fn parts(name: &str) -> Option<(Option<Day>, &str, u32)> {
    let (rest, score) = name.rsplit('/').next()?.strip_suffix(EXTENSION)?.rsplit_once('-')?;
    let (day, id) = rest.split_once('.').map_or((None, rest), |(day, id)| (day.parse().ok(), id));
    Some((day, id, score.parse().ok()?))
}

impl Archive {
    /// A game is on its table once, with the best score that any copy of the arcade reached in it.
    pub(super) fn add_score(&self, game: &Replay) -> bool {
        let table = Table::of(game, self.catalogue).filter(|_| game.score() > 0);
        let Some(table) = table else { return true };
        let id = game_id(game);
        let name = format!("{}{id}-{}{EXTENSION}", table.prefix(), game.score());
        let is_own = |record: &Record| record.file.contains(&id) && record.seed == game.setup.seed;
        let is_better = |own: &Record| {
            let is_left = game.outcome.status == Status::Playing;
            own.score > game.score() || (own.score == game.score() && own.finished && is_left)
        };
        if self.ranking(&table).iter().any(|record| is_own(record) && is_better(record)) {
            return true;
        }
        // There is no end to the days, so their scores must be small.
        let short = table.day.map(|_| game.clone().shortened(table.mode));
        if !self.put(&name, short.as_ref().unwrap_or(game)) {
            return false;
        }
        let (outdone, others): (Vec<_>, Vec<_>) = self
            .ranking(&table)
            .into_iter()
            .partition(|record| is_own(record) && record.file != name);
        for record in outdone.iter().chain(others.iter().skip(TABLE_LENGTH)) {
            self.remove(&record.file);
        }
        true
    }

    /// The place of a game that is on its table, from 1. To equal a score is not to beat it.
    pub fn place_of(&self, game: &Replay) -> Option<usize> {
        let suffix = format!("{}-{}{EXTENSION}", game_id(game), game.score());
        let records = self.scores(&Table::of(game, self.catalogue)?);
        let place = records.partition_point(|record| record.score >= game.score());
        records.iter().any(|record| record.file.ends_with(&suffix)).then_some(place)
    }

    /// The best games of a table. Of equal scores the earlier comes first.
    pub fn scores(&self, table: &Table) -> Vec<Record> {
        self.ranking(table).into_iter().take(TABLE_LENGTH).collect()
    }

    /// The top score of a table without a day, by the files' names alone.
    pub(crate) fn top_score(&self, table: &Table) -> Option<u32> {
        let names = self.list(&format!("scores/{}", table.id()), EXTENSION);
        names.iter().filter_map(|name| Some(parts(name)?.2)).max()
    }

    /// `table` and its like on the days that are `wanted`, if they have scores. The latest is first.
    pub fn scores_by_day(
        &self,
        table: &Table,
        wanted: impl Fn(Option<Day>) -> bool,
    ) -> Vec<(Table, Vec<Record>)> {
        let mut tables = Vec::new();
        for (day, mut records) in self.rankings(table, true, wanted).into_iter().rev() {
            records.truncate(TABLE_LENGTH);
            tables.push((Table { day, ..*table }, records));
        }
        tables
    }

    fn ranking(&self, table: &Table) -> Vec<Record> {
        let mut rankings = self.rankings(table, table.day.is_some(), |day| day == table.day);
        rankings.remove(&table.day).unwrap_or_default()
    }

    /// Version 0.1 kept all days in one folder. Its files stay there, and count for their seed's day.
    fn rankings(
        &self,
        table: &Table,
        wants_days: bool,
        wanted: impl Fn(Option<Day>) -> bool,
    ) -> BTreeMap<Option<Day>, Vec<Record>> {
        let mut names = self.list(&format!("scores/{}", table.id()), EXTENSION);
        if wants_days && table.mode.course == Course::Daily {
            let dated = self.list(&format!("scores/{}/days", table.id()), EXTENSION).into_iter();
            names.extend(dated.filter(|name| parts(name).is_some_and(|(day, ..)| wanted(day))));
        }
        let mut rankings = BTreeMap::<_, Vec<_>>::new();
        for name in names {
            if let Some(game) = self.load_score(&name)
                && (table.game.id, table.mode.id) == (&game.setup.game, &game.setup.mode)
                && let day = table.for_seed(game.setup.seed).day
                && wanted(day)
            {
                rankings.entry(day).or_default().push(self.record(&game, name));
            }
        }
        for records in rankings.values_mut() {
            records.sort_by_key(|record| Reverse(record.score));
        }
        rankings
    }

    /// A damaged score is rebuilt from its copy among the recent games, while that lasts.
    pub(super) fn load_score(&self, name: &str) -> Option<Replay> {
        match self.find(name, Replay::header_from_bytes) {
            Found::Whole(replay) => Some(*replay),
            // One that is gone since it was listed was dropped by another copy of the game.
            Found::Nothing | Found::Untouchable => None,
            Found::SetAside => {
                let (_, id, score) = parts(name)?;
                let mut copies = self.recent_copies(id).map(|(copy, _)| copy);
                copies.find(|copy| copy.score() == score && self.put(name, copy))
            }
        }
    }
}
