//! One room: its people, its lobby and its match. It never waits for a player.
//!
//! Every `now` is the room's clock: the time since it was made.

mod members;
mod play;
mod requests;
mod restore;

use crate::{
    Lobby, MemberId,
    game::{ConfirmedGame, write_log},
    limits::{EMPTY_TIME, IDLE_TIME},
    protocol::{Reply, Snapshot},
};
use bytes::Bytes;
use coilfire_core::Rng;
use coilfire_games::Catalogue;
use coilfire_session::Session;
use members::Guest;
use play::Cover;
use restore::Restoring;
use std::{collections::BTreeMap, time::Duration};

/// The longest that a room sleeps.
const HOUSEKEEPING: Duration = Duration::from_millis(500);
/// Between matches the lobby is sent this often, for its pings. It also wakes a hidden page.
const LOBBY_INTERVAL: Duration = Duration::from_secs(2);

pub type ConnectionId = u64;

/// What the server must do for a room.
#[derive(Debug)]
pub enum Output {
    Send(ConnectionId, Bytes),
    Close(ConnectionId),
}

pub struct Room {
    catalogue: Catalogue,
    lobby: Lobby,
    game: ConfirmedGame,
    /// What only the room knows about each member.
    guests: BTreeMap<MemberId, Guest>,
    /// One for each seat.
    covers: Vec<Cover>,
    restoring: Option<Restoring>,
    outputs: Vec<Output>,
    rng: Rng,
    /// The seconds since 1970 when the room was made.
    unix_time: u64,
    next_lobby: Duration,
    next_hash: Duration,
    occupied_at: Duration,
    active_at: Duration,
    is_closed: bool,
}

impl Room {
    /// A new room, or one that another server had. The error is for the person who asked for it.
    pub fn new(
        catalogue: Catalogue,
        snapshot: &Snapshot,
        entropy: u64,
        unix_time: u64,
    ) -> Result<Self, String> {
        let (lobby, game) = restore::read(snapshot, catalogue)
            .map_err(|cause| format!("the server cannot play this game: {cause}"))?;
        let mut room = Self {
            catalogue,
            lobby: Lobby::default(),
            game,
            guests: BTreeMap::new(),
            covers: Vec::new(),
            restoring: None,
            outputs: Vec::new(),
            rng: Rng::new(entropy),
            unix_time,
            next_lobby: Duration::ZERO,
            next_hash: Duration::ZERO,
            occupied_at: Duration::ZERO,
            active_at: Duration::ZERO,
            is_closed: false,
        };
        room.adopt(lobby, Duration::ZERO);
        Ok(room)
    }

    pub fn lobby(&self) -> &Lobby {
        &self.lobby
    }

    pub fn session(&self) -> &Session {
        &self.game.session
    }

    pub fn take_outputs(&mut self) -> impl Iterator<Item = Output> {
        self.outputs.drain(..)
    }

    /// Whether it is playing a restored log through, which is slow.
    pub fn is_loading(&self) -> bool {
        self.game.backlog() > 0
    }

    /// Does what is due. Call it after any requests, and at the time that it returns. With none,
    /// the room has closed.
    pub fn update(&mut self, now: Duration) -> Option<Duration> {
        self.update_members(now);
        self.update_restoring(now);
        if self.is_loading() && !self.is_closed {
            return Some(now);
        }
        if !self.lobby.is_playing && self.restoring.is_none() && self.lobby.is_everyone_ready() {
            self.start_match(now);
        }
        self.send_snapshots();
        self.play_due_ticks(now);
        if now >= self.next_lobby {
            let is_ticking = self.lobby.is_playing && self.restoring.is_none();
            self.next_lobby = if is_ticking { Duration::MAX } else { now + LOBBY_INTERVAL };
            self.broadcast(&Reply::Lobby(self.lobby.clone()));
        }
        if now > self.occupied_at + EMPTY_TIME || now > self.active_at + IDLE_TIME {
            let minutes = IDLE_TIME.as_secs() / 60;
            self.close(&format!("the room has closed, after {minutes} minutes without a match"));
        }
        let wake = self.next_tick_at().unwrap_or(Duration::MAX).min(now + HOUSEKEEPING);
        (!self.is_closed).then_some(wake)
    }

    /// Tells everybody why the room ends.
    pub fn close(&mut self, reason: &str) {
        let connections: Vec<_> = self.guests.values().filter_map(|it| it.connection).collect();
        for connection in connections {
            self.refuse(connection, reason);
        }
        self.is_closed = true;
    }

    fn lobby_changed(&mut self) {
        self.next_lobby = Duration::ZERO;
    }

    /// Everybody needs the whole room again.
    fn game_changed(&mut self) {
        self.lobby_changed();
        for guest in self.guests.values_mut() {
            guest.needs_snapshot = true;
        }
    }

    fn send_snapshots(&mut self) {
        if !self.guests.values().any(|guest| guest.needs_snapshot && guest.connection.is_some()) {
            return;
        }
        let game = match write_log(&self.game.session.recording()) {
            Ok(game) => game,
            Err(cause) => return self.close(&format!("the match cannot be sent: {cause}")),
        };
        let message = Reply::Snapshot(Snapshot { lobby: self.lobby.clone(), game }).encode();
        for guest in self.guests.values_mut().filter(|guest| guest.needs_snapshot) {
            guest.needs_snapshot = false;
            self.outputs.extend(guest.connection.map(|to| Output::Send(to, message.clone())));
        }
    }

    fn send(&mut self, to: ConnectionId, reply: &Reply) {
        self.outputs.push(Output::Send(to, reply.encode()));
    }

    /// To all who have the room as it stands.
    fn broadcast(&mut self, reply: &Reply) {
        let message = reply.encode();
        for guest in self.guests.values().filter(|guest| !guest.needs_snapshot) {
            self.outputs.extend(guest.connection.map(|to| Output::Send(to, message.clone())));
        }
    }

    fn refuse(&mut self, connection: ConnectionId, reason: &str) {
        self.send(connection, &Reply::Refused(reason.into()));
        self.hang_up(connection);
    }

    fn hang_up(&mut self, connection: ConnectionId) {
        self.outputs.push(Output::Close(connection));
        self.disconnect(connection);
    }
}
