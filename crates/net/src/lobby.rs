//! Who is in a room, and who has which seat. Every member has a copy.

use crate::{
    MemberId,
    limits::{MAX_MEMBERS, MAX_NAME_LENGTH},
};
use coilfire_games::Skill;
use coilfire_replay::printable;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lobby {
    /// In the order of arrival. The first is the host.
    pub members: Vec<Member>,
    /// They do not change during a match.
    pub seats: Vec<Seat>,
    /// Whether every match has the setup's own seed.
    pub keeps_seed: bool,
    /// Goes up when a setup is chosen, and when a match begins or ends.
    pub revision: u32,
    pub is_playing: bool,
    /// The room's clock at the match's time zero. None while a restored match waits for its people.
    pub start_ms: Option<i32>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Member {
    pub id: MemberId,
    pub name: String,
    pub presence: Presence,
    pub is_ready: bool,
    /// Whether it takes a seat that comes free.
    pub wants_seat: bool,
    /// The round trip, as its client reports it.
    pub ping_ms: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Presence {
    Here,
    /// Connected, but looking at something else.
    Away,
    /// Not connected, or silent.
    Lost,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Seat {
    Open,
    Person(MemberId),
    /// With an index into [`Skill::ALL`].
    Computer(u8),
}

impl Seat {
    pub fn computer(skill: Skill) -> Self {
        Self::Computer(Skill::ALL.iter().position(|&own| own == skill).unwrap_or(0) as u8)
    }

    pub fn skill(self) -> Option<Skill> {
        let Self::Computer(index) = self else { return None };
        Some(Skill::ALL[usize::from(index).min(Skill::ALL.len() - 1)])
    }
}

impl Lobby {
    pub fn member(&self, id: MemberId) -> Option<&Member> {
        self.members.iter().find(|member| member.id == id)
    }

    pub(crate) fn member_mut(&mut self, id: MemberId) -> Option<&mut Member> {
        self.members.iter_mut().find(|member| member.id == id)
    }

    pub fn is_host(&self, id: MemberId) -> bool {
        self.members.first().is_some_and(|host| host.id == id)
    }

    pub fn seat_of(&self, id: MemberId) -> Option<usize> {
        self.seats.iter().position(|&seat| seat == Seat::Person(id))
    }

    /// The person in a seat, unless that person has left.
    pub fn occupant(&self, seat: usize) -> Option<&Member> {
        let Seat::Person(id) = *self.seats.get(seat)? else { return None };
        self.member(id)
    }

    pub fn spectators(&self) -> impl Iterator<Item = &Member> {
        self.members.iter().filter(|member| self.seat_of(member.id).is_none())
    }

    pub fn has_open_seat(&self) -> bool {
        self.seats.contains(&Seat::Open)
    }

    /// The seat that a newcomer would get. A computer player makes way for a person.
    pub(crate) fn free_seat(&self) -> Option<usize> {
        let open = self.seats.iter().position(|&seat| seat == Seat::Open);
        let computer = || self.seats.iter().position(|seat| seat.skill().is_some());
        open.or_else(computer).filter(|_| !self.is_playing)
    }

    /// The people in seats whom the next match waits for.
    pub fn unready(&self) -> impl Iterator<Item = &Member> {
        let players = (0..self.seats.len()).filter_map(|seat| self.occupant(seat));
        players.filter(|member| !member.is_ready || member.presence == Presence::Lost)
    }

    pub(crate) fn is_everyone_ready(&self) -> bool {
        let has_person = self.seats.iter().any(|seat| matches!(seat, Seat::Person(_)));
        has_person && !self.has_open_seat() && self.unready().next().is_none()
    }

    /// Opens the seats of those who have left or want to watch, and fills them from those who wait.
    pub(crate) fn reseat(&mut self) {
        if self.is_playing {
            return;
        }
        for seat in 0..self.seats.len() {
            let is_kept = self.occupant(seat).is_some_and(|member| member.wants_seat);
            if self.seats[seat].skill().is_none() && !is_kept {
                self.seats[seat] = Seat::Open;
            }
        }
        while let Some(seat) = self.free_seat() {
            let next = self.spectators().find(|member| member.wants_seat).map(|member| member.id);
            let Some(id) = next else { break };
            self.seats[seat] = Seat::Person(id);
        }
    }

    /// `wanted` as plain text, with a number if another member has it.
    pub(crate) fn unique_name(&self, id: MemberId, wanted: &str) -> String {
        let wanted = Some(printable(wanted, MAX_NAME_LENGTH)).filter(|name| !name.is_empty());
        let wanted = wanted.unwrap_or("PLAYER".into());
        let numbered = (2..).map(|n| format!("{} {n}", printable(&wanted, MAX_NAME_LENGTH - 3)));
        let is_free =
            |name: &String| self.members.iter().all(|other| other.id == id || other.name != *name);
        std::iter::once(wanted.clone()).chain(numbered).find(is_free).unwrap_or_default()
    }

    /// Checks one that came over the network, for a game of so many players.
    pub(crate) fn checked(mut self, players: usize) -> Result<Self, String> {
        if self.seats.len() != players || self.members.len() > MAX_MEMBERS {
            return Err("its seats or its members do not fit its game".into());
        }
        for member in &mut self.members {
            member.name = printable(&member.name, MAX_NAME_LENGTH);
        }
        Ok(self)
    }
}
