//! What a member may ask for.

use super::{ConnectionId, Room};
use crate::{
    MemberId, Seat,
    game::{ConfirmedGame, read_log},
    protocol::{Reply, Request},
};
use coilfire_replay::About;
use std::time::Duration;

impl Room {
    /// A connection's first request must be its hello. Nothing in a later one says whose it is.
    pub fn receive(&mut self, from: ConnectionId, request: Request, now: Duration) {
        match (self.member_at(from), request) {
            (None, Request::Hello(hello)) => self.greet(from, *hello, now),
            (None, _) | (_, Request::Hello(_)) => self.hang_up(from),
            (Some(id), request) => {
                if let Err(reason) = self.serve(from, id, request, now) {
                    self.send(from, &Reply::Notice(reason));
                }
            }
        }
    }

    fn serve(
        &mut self,
        from: ConnectionId,
        id: MemberId,
        request: Request,
        now: Duration,
    ) -> Result<(), String> {
        let name = match &request {
            Request::Rename(wanted) => self.lobby.unique_name(id, wanted),
            _ => String::new(),
        };
        let (Some(guest), Some(member)) = (self.guests.get_mut(&id), self.lobby.member_mut(id))
        else {
            return Ok(());
        };
        guest.heard_at = now;
        match request {
            Request::Ping { sent_ms, round_trip_ms } => {
                member.ping_ms = round_trip_ms;
                self.send(from, &Reply::Time { sent_ms, room_ms: now.as_millis() as u32 });
                return Ok(());
            }
            Request::Input { round, tick, keys } => {
                self.schedule(id, round, tick, keys);
                return Ok(());
            }
            Request::Away(is_away) => guest.is_away = is_away,
            Request::Resync => guest.needs_snapshot = true,
            Request::Ready(is_ready) => member.is_ready = is_ready,
            Request::WantSeat(wants_seat) => member.wants_seat = wants_seat,
            Request::Rename(_) => member.name = name,
            Request::Leave => self.remove(id),
            _ => self.obey_host(id, request, now)?,
        }
        self.active_at = now;
        self.lobby.reseat();
        self.lobby_changed();
        Ok(())
    }

    fn obey_host(&mut self, id: MemberId, request: Request, now: Duration) -> Result<(), String> {
        if !self.lobby.is_host(id) {
            return Err("only the host can do that".into());
        } else if self.restoring.is_some() {
            return Err("the room is waiting for the others to come back".into());
        }
        match request {
            Request::Stop if self.lobby.is_playing => self.end_match(),
            // A double tap, or one that crossed with the match's start.
            _ if self.lobby.is_playing => {}
            Request::Start => self.start_match(now),
            Request::Assign(index, seat @ (Seat::Open | Seat::Computer(_))) => {
                let place = self.lobby.seats.get_mut(usize::from(index));
                let place = place.filter(|own| !matches!(own, Seat::Person(_)));
                *place.ok_or("somebody has that seat")? = seat;
            }
            Request::Choose { game, keeps_seed } => self
                .choose(&game, keeps_seed)
                .map_err(|cause| format!("the server cannot play this game: {cause}"))?,
            _ => {}
        }
        Ok(())
    }

    fn choose(&mut self, game: &[u8], keeps_seed: bool) -> Result<(), String> {
        let mut log = read_log(game, self.catalogue)?;
        log.inputs.truncate(0);
        log.about = About::default();
        self.game = ConfirmedGame::new(log, self.catalogue)?;
        let lobby = &mut self.lobby;
        // People come before computer players, if there are fewer seats now.
        let people = lobby.seats.iter().filter(|seat| matches!(seat, Seat::Person(_)));
        lobby.seats = people.copied().collect();
        lobby.seats.resize(self.game.game().players(), Seat::Open);
        lobby.keeps_seed = keeps_seed;
        lobby.revision = lobby.revision.wrapping_add(1);
        for member in &mut lobby.members {
            member.is_ready = false;
        }
        self.game_changed();
        Ok(())
    }
}
