//! The *official try* of each day: the first game on a daily board that was begun on its own day.

use super::{
    Archive, Table,
    games::{EXTENSION, Found, contains},
};
use crate::Day;
use coilfire_games::{Catalogue, Course, Mode};
use coilfire_replay::Replay;
use std::collections::BTreeSet;

/// The days that have an official try.
pub struct PlayedDays(pub BTreeSet<Day>);

impl PlayedDays {
    /// The days in a row up to `today`. Until today is played, yesterday's streak stands.
    pub fn streak(&self, today: Day) -> usize {
        let last = if self.0.contains(&today) { today } else { today.plus(-1) };
        let back = self.0.range(..=last).rev().zip(0..);
        back.take_while(|&(&day, ago)| day == last.plus(-ago)).count()
    }

    pub fn longest_streak(&self) -> usize {
        let days: Vec<_> = self.0.iter().collect();
        days.chunk_by(|day, next| day.plus(1) == **next).map(<[_]>::len).max().unwrap_or(0)
    }
}

/// The day of a fair game on a daily board, if it was begun on that day.
pub fn own_day(game: &Replay, catalogue: Catalogue) -> Option<(&'static Mode, Day)> {
    let table = Table::of(game, catalogue)?;
    Some((table.mode, table.day.filter(|&day| day == Day::at(game.about.started))?))
}

fn folder(mode: &Mode) -> String {
    format!("official/{}-{}", mode.game, mode.id)
}

fn name(mode: &Mode, day: Day) -> String {
    format!("{}/{day}{EXTENSION}", folder(mode))
}

impl Archive {
    /// Keeps `game` as its day's official try, unless another game is that.
    pub(super) fn note_official(&self, game: &Replay) -> bool {
        let Some((mode, day)) = own_day(game, self.catalogue) else { return true };
        let (name, game) = (name(mode, day), game.clone().shortened(mode));
        match self.find(&name, Replay::from_bytes) {
            Found::Whole(first) if !contains(&game, &first) => true,
            Found::Untouchable => true,
            _ => self.put(&name, &game),
        }
    }

    pub fn official(&self, mode: &Mode, day: Day) -> Option<Replay> {
        self.load(&name(mode, day))
    }

    /// The official try without its inputs.
    pub fn official_header(&self, mode: &Mode, day: Day) -> Option<Replay> {
        self.load_header(&name(mode, day))
    }

    pub fn played_days(&self, mode: &Mode) -> PlayedDays {
        let day = |name: &String| name.rsplit('/').next()?.strip_suffix(EXTENSION)?.parse().ok();
        PlayedDays(self.list(&folder(mode), EXTENSION).iter().filter_map(day).collect())
    }

    /// Version 0.1 knew no official try. Of its scores, each day's earliest becomes that.
    pub(crate) fn adopt_old_dailies(&self) {
        let tables = Table::all(self.catalogue).filter(|table| table.mode.course == Course::Daily);
        let names =
            tables.flat_map(|table| self.list(&format!("scores/{}", table.id()), EXTENSION));
        let mut games: Vec<_> =
            names.filter_map(|name| Some((self.load_score(&name)?, name))).collect();
        games.sort_by_key(|(game, _)| game.about.started);
        for (header, name) in games {
            if let Some((mode, day)) = own_day(&header, self.catalogue)
                && self.official_header(mode, day).is_none()
                && let Some(game) = self.load(&name)
            {
                self.note_official(&game);
            }
        }
    }
}
