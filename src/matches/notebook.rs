//! What a referee notes as a game goes on.

use coilfire_core::{Flow, MAX_SEATS, Observer, Playable, Setback, Standing};
use std::{array, collections::HashSet};

type Standings = [Standing; MAX_SEATS];

#[derive(Default)]
pub struct Notebook {
    /// Each seat's latest in this round.
    pub setbacks: [Option<Setback>; MAX_SEATS],
    /// The last tick that brought standings never seen before. So a game that only goes to and fro,
    /// as with one drawn round after another, has no news.
    pub last_news: u64,
    latest: Standings,
    seen: HashSet<Standings>,
    /// The arena needs none of this, and is faster without.
    is_in_use: bool,
}

impl Notebook {
    pub fn new(game: &dyn Playable, is_in_use: bool) -> Self {
        let latest = standings(game);
        Self { latest, seen: HashSet::from([latest]), is_in_use, ..Self::default() }
    }
}

fn standings(game: &dyn Playable) -> Standings {
    let seats = game.players();
    array::from_fn(|seat| if seat < seats { game.standing(seat) } else { Standing::default() })
}

impl Observer for Notebook {
    fn after_tick(&mut self, game: &dyn Playable, flow: Flow) {
        if !self.is_in_use {
            return;
        }
        for (seat, setback) in self.setbacks[..game.players()].iter_mut().enumerate() {
            *setback = if flow == Flow::RoundOver { None } else { game.setback(seat).or(*setback) };
        }
        let now = standings(game);
        if now != self.latest && self.seen.insert(now) {
            self.last_news = game.ticks();
        }
        self.latest = now;
    }
}
