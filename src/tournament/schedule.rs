//! Who plays whom, and from which seat.
//!
//! A *table* is a group of bots that play together. A *round* is all the games on one seed: those of
//! one table, with its bots moving on by a seat each time, or without rivals one for each bot.

use crate::failure::usage;
use anyhow::Result;
use coilfire_core::Rng;
use std::ops::Range;

pub const MAX_BOTS: usize = 64;
pub const MAX_GAMES: usize = 100_000;
/// With three seats or more, every possible table plays if there are no more than this.
const MAX_FULL_TABLES: usize = 70;

pub struct Schedule {
    pub bots: usize,
    pub seats: usize,
    pub has_rivals: bool,
    /// The rounds that each table plays.
    pub seeds: usize,
    tables: Vec<Vec<usize>>,
}

impl Schedule {
    pub fn new(bots: usize, seats: usize, has_rivals: bool, seeds: usize) -> Result<Self> {
        let tables = match seats {
            _ if !has_rivals || bots <= seats => vec![(0..bots).collect()],
            2 => all_tables(bots, seats),
            _ if count_tables(bots, seats) <= MAX_FULL_TABLES as u64 => all_tables(bots, seats),
            _ => covering_tables(bots, seats),
        };
        let schedule = Self { bots, seats, has_rivals, seeds, tables };
        let games = schedule.games();
        if games > MAX_GAMES {
            let most = MAX_GAMES / (games / seeds);
            return Err(usage(format!(
                "--games {seeds} makes {games} games, over the limit of {MAX_GAMES}; with these bots it can be up to {most}"
            )));
        }
        Ok(schedule)
    }

    pub fn rounds(&self) -> usize {
        self.tables.len() * self.seeds
    }

    pub fn games_per_round(&self) -> usize {
        if self.has_rivals { self.seats } else { self.bots }
    }

    pub fn games(&self) -> usize {
        self.rounds() * self.games_per_round()
    }

    pub fn round_of(&self, game: usize) -> usize {
        game / self.games_per_round()
    }

    pub fn games_of(&self, round: usize) -> Range<usize> {
        round * self.games_per_round()..(round + 1) * self.games_per_round()
    }

    /// The bot in each seat of a game; none for a seat that is left over.
    pub fn lineup(&self, game: usize) -> Vec<Option<usize>> {
        let (round, turn) = (self.round_of(game), game % self.games_per_round());
        if !self.has_rivals {
            // A team is one bot and its copies, so that no partner decides its result.
            return vec![Some(turn); self.seats];
        }
        let table = &self.tables[round % self.tables.len()];
        let mut lineup: Vec<_> = (0..self.seats).map(|seat| table.get(seat).copied()).collect();
        // So that a bot does not have the same neighbours on every seed.
        Rng::new(round as u64).shuffle(&mut lineup[1..]);
        lineup.rotate_right(turn);
        lineup
    }
}

fn count_tables(bots: usize, seats: usize) -> u64 {
    (0..seats as u64).fold(1, |count, taken| count * (bots as u64 - taken) / (taken + 1))
}

fn all_tables(bots: usize, seats: usize) -> Vec<Vec<usize>> {
    if seats == 0 {
        return vec![Vec::new()];
    }
    let mut tables = Vec::new();
    for last in seats - 1..bots {
        for mut table in all_tables(last, seats - 1) {
            table.push(last);
            tables.push(table);
        }
    }
    tables
}

/// A cyclic covering design: every two bots meet, and all play equally often. With the bots in a
/// ring, a pattern of seats is turned all the way round, which pairs all bots that are as far apart
/// as two of its seats. Patterns are added until every distance has occurred.
fn covering_tables(bots: usize, seats: usize) -> Vec<Vec<usize>> {
    let distance = |a: usize, b: usize| a.abs_diff(b).min(bots - a.abs_diff(b));
    let mut meetings = vec![0_usize; bots / 2 + 1];
    let mut tables = Vec::new();
    while meetings[1..].contains(&0) {
        let mut pattern = vec![0];
        while pattern.len() < seats {
            let cost = |&new: &usize| {
                let mut distances: Vec<_> = pattern.iter().map(|&old| distance(old, new)).collect();
                let so_far: usize = distances.iter().map(|&it| meetings[it]).sum();
                distances.sort_unstable();
                distances.dedup();
                (seats - distances.iter().filter(|&&it| meetings[it] == 0).count(), so_far)
            };
            let free = (1..bots).filter(|bot| !pattern.contains(bot));
            let best = free.min_by_key(cost).expect("there are more bots than seats");
            for &old in &pattern {
                meetings[distance(old, best)] += 1;
            }
            pattern.push(best);
        }
        tables.extend((0..bots).map(|turn| pattern.iter().map(|it| (it + turn) % bots).collect()));
    }
    tables
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_two_bots_meet_and_each_has_every_seat_equally_often() {
        for (bots, seats) in (2..=MAX_BOTS).flat_map(|bots| (2..=8).map(move |seats| (bots, seats)))
        {
            let schedule = Schedule::new(bots, seats, true, 1).unwrap();
            let (mut met, mut sat) = (vec![false; bots * bots], vec![0; bots * seats]);
            for lineup in (0..schedule.games()).map(|game| schedule.lineup(game)) {
                assert_eq!(lineup.iter().flatten().count(), bots.min(seats));
                for (seat, bot) in lineup.iter().enumerate() {
                    let Some(bot) = bot else { continue };
                    assert!(!lineup[..seat].contains(&Some(*bot)));
                    sat[bot * seats + seat] += 1;
                    lineup.iter().flatten().for_each(|other| met[bot * bots + other] = true);
                }
            }
            assert!(met.iter().all(|&it| it), "{bots} bots, {seats} seats");
            assert!(sat.iter().all(|&it| it == sat[0]), "{bots} bots, {seats} seats");
            assert!(schedule.games() * 10 <= MAX_GAMES, "the default --games must fit");
        }
    }
}
