//! One game of the arena.

use crate::{
    matches::{self, GameResult},
    seeds::{self, SEED_LIMIT},
};
use coilfire_core::{Playable, Status};
use serde::Serialize;

/// A game as `--json` prints it. Bots go by the order of the flags.
#[derive(Serialize)]
pub struct Outcome {
    pub seed: u64,
    pub status: Status,
    pub ticks: u64,
    pub scores: Vec<u32>,
    pub winner: Option<usize>,
    pub places: Vec<usize>,
    pub seats: Vec<usize>,
    pub forfeits: Vec<Forfeit>,
}

#[derive(Serialize)]
pub struct Forfeit {
    pub bot: usize,
    #[serde(flatten)]
    pub details: matches::Forfeit,
}

/// Each bot's seat. By the seed alone, so that one game can be played again by itself. Seed 1 is
/// unswapped.
pub fn seats_for(seed: u64, count: usize) -> Vec<usize> {
    let shift = ((seed % count as u64) as usize + count - 1) % count;
    (0..count).map(|bot| (bot + shift) % count).collect()
}

/// A seed that cannot be foreseen, yet moves the bots on by one seat from each game to the next.
pub fn secret_seed(key: u64, number: u64, seats: u64) -> u64 {
    seeds::derive(key, number) % (SEED_LIMIT / seats) * seats + (number + 1) % seats
}

impl Outcome {
    pub fn new(seed: u64, seats: Vec<usize>, result: GameResult, game: &dyn Playable) -> Self {
        let winner = match result.status {
            Status::Playing => None,
            _ if game.has_rivals() => result.leader(),
            _ => game.winner().filter(|_| result.forfeits.is_empty()),
        };
        let bot_in = |seat: usize| seats.iter().position(|&it| it == seat);
        let forfeit =
            |details: matches::Forfeit| Some(Forfeit { bot: bot_in(details.seat)?, details });
        let mut forfeits: Vec<_> = result.forfeits.into_iter().filter_map(forfeit).collect();
        forfeits.sort_by_key(|forfeit| forfeit.bot);
        Self {
            seed,
            status: result.status,
            ticks: result.ticks,
            scores: seats.iter().map(|&seat| result.scores[seat]).collect(),
            winner: winner.and_then(bot_in),
            places: seats.iter().map(|&seat| result.places[seat]).collect(),
            seats,
            forfeits,
        }
    }
}
