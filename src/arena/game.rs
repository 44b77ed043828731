//! One game of the arena.

use crate::bots::{Fault, Stop};
use coilfire_core::Status;
use coilfire_session::{Player, Session};
use serde::Serialize;

/// A game as `--json` prints it. Bots go by the order of the flags.
#[derive(Serialize)]
pub struct Outcome {
    pub seed: u64,
    pub status: Status,
    pub ticks: u64,
    pub scores: Vec<u32>,
    pub winner: Option<usize>,
    pub seats: Vec<usize>,
    pub forfeits: Vec<Forfeit>,
}

#[derive(Serialize)]
pub struct Forfeit {
    pub bot: usize,
    #[serde(flatten)]
    pub fault: Fault,
}

/// Restarts the session, and plays it. None if the arena was stopped meanwhile.
pub fn play(
    session: &mut Session,
    seed: u64,
    bots: &[Player],
    max_ticks: u64,
    stop: &Stop,
) -> Option<Outcome> {
    // By the seed alone, so that one game can be played again by itself. Seed 1 is unswapped.
    let count = bots.len();
    let shift = ((seed % count as u64) as usize + count - 1) % count;
    let seats: Vec<_> = (0..count).map(|bot| (bot + shift) % count).collect();
    let mut players = bots.to_vec();
    players.rotate_right(shift);

    session.restart(seed, &players);
    while session.game().ticks() < max_ticks
        && !stop.is_requested()
        && session.tick(&mut ()).is_some()
    {}
    if stop.is_requested() {
        return None;
    }
    session.finish();

    let forfeit = |(bot, &seat)| {
        Some(Forfeit { bot, fault: session.forfeit(seat)?.downcast_ref::<Fault>()?.clone() })
    };
    let forfeits: Vec<_> = seats.iter().enumerate().filter_map(forfeit).collect();
    let game = session.game();
    let (status, winner) = if forfeits.is_empty() {
        (game.status(), seats.iter().position(|&seat| game.winner() == Some(seat)))
    } else {
        let mut left = (0..count).filter(|&bot| session.forfeit(seats[bot]).is_none());
        (Status::Over, left.next().filter(|_| left.next().is_none()))
    };
    let scores = seats.iter().map(|&seat| game.score(seat)).collect();
    Some(Outcome { seed, status, ticks: game.ticks(), scores, winner, seats, forfeits })
}
