//! A client's copy of its room.

use super::{User, predictor::Predictor};
use crate::{
    Lobby,
    game::{ConfirmedGame, goes_on_from, is_same_match, write_log},
    limits::MAX_TICKS,
    protocol::Snapshot,
};
use coilfire_core::Flow;
use coilfire_games::Catalogue;
use coilfire_replay::{Replay, unpack_input};
use std::collections::VecDeque;

pub struct Replica {
    pub lobby: Lobby,
    pub confirmed: ConfirmedGame,
    pub predictor: Predictor,
    /// The room's hashes, each with the ticks after which it must hold.
    hashes: VecDeque<(u64, String)>,
    /// A hash did not match, so nothing of this copy is to be trusted.
    pub is_faulty: bool,
    /// Whether this client has seen the match run, and has yet to report its end.
    pub is_following: bool,
}

impl Replica {
    pub fn new(lobby: Lobby, log: Replay, catalogue: Catalogue) -> Result<Self, String> {
        let hashes = [(log.outcome.ticks, log.outcome.hash.clone())].into();
        let confirmed = ConfirmedGame::new(log, catalogue)?;
        Ok(Self {
            is_following: lobby.is_playing,
            lobby: lobby.checked(confirmed.game().players())?,
            predictor: Predictor::new(&confirmed),
            confirmed,
            hashes,
            is_faulty: false,
        })
    }

    pub fn log(&self) -> &Replay {
        self.confirmed.session.log()
    }

    /// What a server needs to bring the room back.
    pub fn snapshot(&self) -> Option<Snapshot> {
        let game = write_log(&self.confirmed.session.recording()).ok()?;
        (!self.is_faulty).then(|| Snapshot { lobby: self.lobby.clone(), game })
    }

    /// Whether a room with this lobby and log would undo something that has been confirmed.
    pub fn is_contradicted_by(&self, lobby: &Lobby, log: &Replay) -> bool {
        if self.is_faulty {
            false
        } else if is_same_match(log, self.log()) {
            let is_reseated = lobby.is_playing && lobby.seats != self.lobby.seats;
            !goes_on_from(log, self.log()) || (self.lobby.is_playing && is_reseated)
        } else {
            let has_begun = self.lobby.is_playing && self.log().inputs.ticks() > 0;
            has_begun && lobby.revision <= self.lobby.revision
        }
    }

    pub fn set_lobby(&mut self, lobby: Lobby) -> Result<(), String> {
        self.lobby = lobby.checked(self.confirmed.game().players())?;
        self.is_following |= self.lobby.is_playing;
        Ok(())
    }

    /// Adds the ticks that were missed, from a log that goes on from this one.
    pub fn extend(&mut self, log: &Replay) {
        while let Some(inputs) = log.inputs.after(self.log().inputs.ticks()) {
            self.confirmed.session.extend_log(&inputs);
        }
        self.hashes.push_back((log.outcome.ticks, log.outcome.hash.clone()));
        self.predictor.forget_inputs();
    }

    pub fn add_tick(&mut self, keys: &[u8], hash: Option<u64>) -> Result<(), String> {
        let ticks = self.log().inputs.ticks() + 1;
        let is_expected = self.lobby.is_playing && ticks <= MAX_TICKS;
        if !is_expected || keys.len() != self.lobby.seats.len() {
            return Err("a tick does not fit the match".into());
        }
        let inputs: Vec<_> = keys.iter().map(|&keys| unpack_input(keys)).collect();
        self.confirmed.session.extend_log(&inputs);
        self.hashes.extend(hash.map(|hash| (ticks, format!("{hash:016x}"))));
        Ok(())
    }

    /// Plays what the log has while there is time. Returns false at a hash that does not match.
    pub fn catch_up(&mut self, user: &mut impl User, has_time: &impl Fn() -> bool) -> bool {
        while !self.is_faulty {
            let game = self.confirmed.game();
            let is_over = self.confirmed.is_over();
            while self.hashes.front().is_some_and(|&(ticks, _)| ticks <= game.ticks() || is_over) {
                let own = (game.ticks(), format!("{:016x}", game.hash()));
                if self.hashes.pop_front() != Some(own) {
                    self.is_faulty = true;
                    return false;
                }
            }
            // A tick that has just come is always played, so that it keeps its place among inputs.
            let backlog = self.confirmed.backlog();
            if backlog == 0 || (backlog > 1 && !has_time()) {
                break;
            }
            if self.confirmed.tick(user) == Some(Flow::RoundOver) {
                self.predictor.forget_inputs();
            }
            self.predictor.invalidate();
        }
        true
    }
}
