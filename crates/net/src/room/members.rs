//! Arriving, falling silent, coming back and leaving.

use super::{ConnectionId, Room};
use crate::{
    Member, MemberId, Presence,
    limits::{COVER_TIME, MAX_MEMBERS},
    protocol::{Hello, Role},
};
use std::time::Duration;

/// After so long without a word, a computer player steps in.
const SILENCE_IN_MATCH: Duration = Duration::from_secs(1);
/// A hidden page speaks less often.
const SILENCE_IN_LOBBY: Duration = Duration::from_secs(5);

#[derive(Default)]
pub struct Guest {
    pub connection: Option<ConnectionId>,
    /// The instance and the attempt of its last hello.
    caller: Option<(u32, u32)>,
    pub heard_at: Duration,
    pub is_away: bool,
    pub needs_snapshot: bool,
}

impl Guest {
    /// One who is expected, but has not connected yet.
    pub fn absent(now: Duration) -> Self {
        Self { heard_at: now, ..Self::default() }
    }
}

impl Room {
    pub(super) fn member_at(&self, connection: ConnectionId) -> Option<MemberId> {
        let found = self.guests.iter().find(|(_, guest)| guest.connection == Some(connection));
        found.map(|(&id, _)| id)
    }

    pub(super) fn greet(&mut self, connection: ConnectionId, hello: Hello, now: Duration) {
        let id = hello.token.id();
        let known = self.guests.get(&id).map(|guest| (guest.caller, guest.connection));
        let (caller, old_connection) = known.unwrap_or_default();
        let last_attempt = caller.filter(|&(own, _)| own == hello.instance).map(|(_, it)| it);
        if last_attempt.is_some_and(|attempt| attempt > hello.attempt) {
            return self.hang_up(connection);
        }
        if let Some(snapshot) = &hello.room {
            self.consider(id, snapshot, now);
        }
        if let Err(reason) = self.admit(id, &hello) {
            return self.refuse(connection, &reason);
        }
        match old_connection {
            Some(old) if last_attempt.is_some() => self.hang_up(old),
            Some(old) => self.refuse(old, "you have opened this room somewhere else"),
            None => {}
        }
        let guest = Guest {
            connection: Some(connection),
            caller: Some((hello.instance, hello.attempt)),
            needs_snapshot: true,
            ..Guest::absent(now)
        };
        self.guests.insert(id, guest);
        self.lobby_changed();
    }

    fn admit(&mut self, id: MemberId, hello: &Hello) -> Result<(), String> {
        let lobby = &mut self.lobby;
        if lobby.member(id).is_some() {
            return Ok(());
        }
        let has_seat = lobby.seat_of(id).is_some();
        if lobby.members.len() >= MAX_MEMBERS {
            return Err(format!("the room is full: it takes {MAX_MEMBERS} people"));
        } else if hello.role == Role::Play && !has_seat && lobby.free_seat().is_none() {
            return Err("the room is full: every seat is taken, but you can --watch".into());
        }
        lobby.members.push(Member {
            id,
            name: lobby.unique_name(id, &hello.name),
            presence: Presence::Here,
            is_ready: false,
            wants_seat: hello.role != Role::Watch,
            ping_ms: 0,
        });
        lobby.reseat();
        Ok(())
    }

    /// The connection has closed. Its member may come back.
    pub fn disconnect(&mut self, connection: ConnectionId) {
        for guest in self.guests.values_mut() {
            guest.connection.take_if(|own| *own == connection);
        }
    }

    /// In a match, the seat stays theirs to come back to.
    pub(super) fn remove(&mut self, id: MemberId) {
        if let Some(connection) = self.guests.remove(&id).and_then(|guest| guest.connection) {
            self.hang_up(connection);
        }
        self.lobby.members.retain(|member| member.id != id);
        self.lobby.reseat();
        self.lobby_changed();
    }

    pub(super) fn update_members(&mut self, now: Duration) {
        let silence = if self.lobby.is_playing { SILENCE_IN_MATCH } else { SILENCE_IN_LOBBY };
        let mut gone = Vec::new();
        let mut has_changed = false;
        for member in &mut self.lobby.members {
            let guest = self.guests.entry(member.id).or_insert_with(|| Guest::absent(now));
            let presence = if guest.connection.is_none() || now > guest.heard_at + silence {
                Presence::Lost
            } else if guest.is_away {
                Presence::Away
            } else {
                Presence::Here
            };
            has_changed |= std::mem::replace(&mut member.presence, presence) != presence;
            if guest.connection.is_some() {
                self.occupied_at = now;
            }
            if now > guest.heard_at + COVER_TIME {
                gone.push(member.id);
            }
        }
        if has_changed {
            self.lobby_changed();
        }
        for id in gone {
            self.remove(id);
        }
    }
}
