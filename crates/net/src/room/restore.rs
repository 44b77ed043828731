//! Bringing back a room that a server has lost, from what its clients have confirmed.

use super::Room;
use crate::{
    Lobby, MemberId, Presence,
    game::{ConfirmedGame, goes_on_from, is_same_match, read_log},
    protocol::Snapshot,
};
use coilfire_games::Catalogue;
use std::time::Duration;

/// The longest wait for the others, one of whom may have seen more ticks.
const GRACE: Duration = Duration::from_secs(4);
/// The players' time to find their pieces again.
const RESUME_DELAY: Duration = Duration::from_secs(1);
/// The log is played in slices of this many ticks, so that the server can stop a heavy one.
const TICKS_PER_SLICE: u64 = 32;

pub struct Restoring {
    deadline: Duration,
    /// Those who were connected when the room was lost.
    expected: Vec<MemberId>,
}

pub fn read(snapshot: &Snapshot, catalogue: Catalogue) -> Result<(Lobby, ConfirmedGame), String> {
    let game = ConfirmedGame::new(read_log(&snapshot.game, catalogue)?, catalogue)?;
    Ok((snapshot.lobby.clone().checked(game.game().players())?, game))
}

impl Room {
    /// Takes a client's lobby for its own. Those who are connected stay.
    pub(super) fn adopt(&mut self, mut lobby: Lobby, now: Duration) {
        let present = lobby.members.iter().filter(|member| member.presence != Presence::Lost);
        let expected: Vec<_> = present.map(|member| member.id).collect();
        if !expected.is_empty() || lobby.is_playing || self.is_loading() {
            let deadline = self.restoring.as_ref().map_or(now + GRACE, |it| it.deadline);
            self.restoring = Some(Restoring { deadline, expected });
        }
        self.guests.retain(|_, guest| guest.connection.is_some());
        for member in std::mem::take(&mut self.lobby.members) {
            if self.guests.contains_key(&member.id) && lobby.member(member.id).is_none() {
                lobby.members.push(member);
            }
        }
        self.lobby = Lobby { start_ms: None, ..lobby };
        self.lobby.reseat();
        self.game_changed();
    }

    /// Takes a returning member's snapshot if it goes further than the room, and agrees with it.
    pub(super) fn consider(&mut self, id: MemberId, snapshot: &Snapshot, now: Duration) {
        if self.restoring.is_none() || snapshot.lobby.member(id).is_none() {
            return;
        }
        let Ok((lobby, game)) = read(snapshot, self.catalogue) else { return };
        let (theirs, ours) = (game.session.log(), self.game.session.log());
        let is_further =
            (lobby.revision, theirs.inputs.ticks()) > (self.lobby.revision, ours.inputs.ticks());
        let agrees = if is_same_match(theirs, ours) {
            goes_on_from(theirs, ours) && (!lobby.is_playing || lobby.seats == self.lobby.seats)
        } else {
            lobby.revision > self.lobby.revision
        };
        if is_further && agrees {
            self.game = game;
            self.adopt(lobby, now);
        }
    }

    pub(super) fn update_restoring(&mut self, now: Duration) {
        let Some(Restoring { deadline, expected }) = &self.restoring else { return };
        let is_back = |id| self.guests.get(id).is_some_and(|guest| guest.connection.is_some());
        let is_complete = now >= *deadline || expected.iter().all(is_back);
        for _ in 0..self.game.backlog().min(TICKS_PER_SLICE) {
            self.game.tick(&mut ());
        }
        if self.is_loading() {
            return;
        }
        if let Err(error) = self.game.session.log().check(self.game.game()) {
            self.close(&format!("the match cannot be brought back: {error}"));
        } else if is_complete {
            self.restoring = None;
            self.resume(now + RESUME_DELAY);
        }
    }
}
