//! Plays one game between bots, says when it is over, and who came where.

use super::{notebook::Notebook, places::places};
use crate::bots::{Fault, Stop};
use anyhow::{Result, bail};
use coilfire_core::{Playable, Status};
use coilfire_session::{Player, Session};
use serde::{Deserialize, Serialize};

pub struct Referee<'a> {
    pub max_ticks: u64,
    /// A tournament's. With it, the referee also notes setbacks, and gives a stopped game to its
    /// leader.
    pub stall_ticks: Option<u64>,
    pub stop: &'a Stop,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Ending {
    /// By the game's own rules.
    Finished,
    /// Too few were left to play on.
    Forfeit,
    TickLimit,
    Stalled,
}

/// Its lists go by seat.
#[derive(Serialize, Deserialize)]
pub struct GameResult {
    pub ending: Ending,
    pub status: Status,
    pub ticks: u64,
    pub scores: Vec<u32>,
    pub places: Vec<usize>,
    /// What ended each seat's last round.
    pub setbacks: Vec<Option<String>>,
    pub forfeits: Vec<Forfeit>,
}

#[derive(Serialize, Deserialize)]
pub struct Forfeit {
    pub seat: usize,
    pub tick: u64,
    #[serde(flatten)]
    pub fault: Fault,
}

impl GameResult {
    pub fn forfeit_of(&self, seat: usize) -> Option<&Forfeit> {
        self.forfeits.iter().find(|forfeit| forfeit.seat == seat)
    }

    /// The seat that came first, if it did so alone.
    pub fn leader(&self) -> Option<usize> {
        let mut firsts = (0..self.places.len()).filter(|&seat| self.places[seat] == 1);
        firsts.next().filter(|&seat| firsts.next().is_none() && self.forfeit_of(seat).is_none())
    }
}

impl Referee<'_> {
    /// Restarts the session, and plays it. None if we were stopped meanwhile.
    pub fn play(
        &self,
        session: &mut Session,
        seed: u64,
        players: &[Player],
        names: &[&str],
    ) -> Result<Option<GameResult>> {
        session.plays_past_forfeits = true;
        session.restart(seed, players);
        let mut notebook = Notebook::new(session.game(), self.stall_ticks.is_some());
        let Some(ending) = self.play_out(session, &mut notebook) else { return Ok(None) };
        session.finish();

        let (game, forfeits) = (session.game(), forfeits_in(session)?);
        let has_forfeited: Vec<_> =
            (0..names.len()).map(|it| session.forfeit(it).is_some()).collect();
        let setbacks = notebook.setbacks[..names.len()].iter();
        let result = GameResult {
            ending,
            // Nobody wins with a partner that has forfeited.
            status: match ending {
                Ending::Finished | Ending::Forfeit if !forfeits.is_empty() => Status::Over,
                _ => game.status(),
            },
            ticks: game.ticks(),
            scores: (0..names.len()).map(|seat| game.score(seat)).collect(),
            places: places(game, &has_forfeited),
            setbacks: setbacks.map(|it| it.map(|setback| setback.describe(names))).collect(),
            forfeits,
        };
        let ruling = self.ruling(&result, game, names);
        let about = session.about_mut();
        about.names = names.iter().map(|&name| Some(name.into())).collect();
        about.ruling = ruling;
        Ok(Some(result))
    }

    fn play_out(&self, session: &mut Session, notebook: &mut Notebook) -> Option<Ending> {
        let fewest = if session.game().has_rivals() { 2 } else { 1 };
        let seats = session.players().len();
        loop {
            let game = session.game();
            let quiet_ticks = game.ticks() - notebook.last_news;
            if game.status() != Status::Playing {
                return Some(Ending::Finished);
            } else if game.ticks() >= self.max_ticks {
                return Some(Ending::TickLimit);
            } else if self.stall_ticks.is_some_and(|limit| quiet_ticks >= limit) {
                return Some(Ending::Stalled);
            }
            session.poll();
            let forfeits = session.log().about.forfeits.len();
            if self.stop.is_requested() {
                return None;
            } else if forfeits > 0 && seats - forfeits < fewest {
                return Some(Ending::Forfeit);
            }
            session.tick(notebook)?;
        }
    }

    /// What the replay says at its end, where the board alone does not tell the result.
    fn ruling(&self, result: &GameResult, game: &dyn Playable, names: &[&str]) -> Option<String> {
        let leader = result.leader().filter(|_| game.has_rivals());
        let why = match result.ending {
            Ending::Finished if !game.has_rivals() || leader == game.winner() => return None,
            Ending::Finished | Ending::Forfeit => "Ended with a forfeit",
            Ending::TickLimit => "Stopped at the tick limit",
            Ending::Stalled => "Stopped for lack of progress",
        };
        let is_decided = result.status != Status::Playing || self.stall_ticks.is_some();
        Some(match leader {
            Some(seat) if is_decided => format!("{why}: {} wins", names[seat]),
            _ => why.into(),
        })
    }
}

fn forfeits_in(session: &Session) -> Result<Vec<Forfeit>> {
    let mut forfeits = Vec::new();
    for remark in &session.log().about.forfeits {
        match session.forfeit(remark.seat).and_then(|cause| cause.downcast_ref::<Fault>()) {
            Some(fault) if fault.is_refusal => {
                let advice = "lower --jobs, or raise the system's limit";
                bail!("the system is short of room, and a bot {fault}; {advice}");
            }
            Some(fault) => forfeits.push(Forfeit {
                seat: remark.seat,
                tick: remark.tick,
                fault: fault.clone(),
            }),
            None => {}
        }
    }
    Ok(forfeits)
}
