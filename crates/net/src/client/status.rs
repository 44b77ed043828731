//! What there is to show about a client.

use super::{Client, ClientEvent};
use crate::{Link, Lobby, Member, game::pace};
use coilfire_replay::Replay;
use coilfire_session::Session;
use std::time::Duration;

const POOR_ROUND_TRIP: Duration = Duration::from_millis(250);
const POOR_JITTER: Duration = Duration::from_millis(100);
/// A tick that is this far behind the prediction, and the round trip too, is overdue.
const POOR_DELAY: Duration = Duration::from_millis(300);
/// More ticks than this in one go are too many to hear.
const LONG_BACKLOG: u64 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Health {
    Good,
    Poor,
    Reconnecting,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Stats {
    pub round_trip: Duration,
    pub inputs: u32,
    /// Those that the room applied at a later tick than the player saw.
    pub late_inputs: u32,
    pub reconnects: u32,
}

impl Client {
    pub fn link(&self) -> &Link {
        &self.link
    }

    /// Why it is out of the room for good, if it is.
    pub fn failure(&self) -> Option<&str> {
        self.failure.as_deref()
    }

    pub fn take_events(&mut self) -> Vec<ClientEvent> {
        std::mem::take(&mut self.events)
    }

    /// None until the server has let it in.
    pub fn lobby(&self) -> Option<&Lobby> {
        self.replica.as_ref().map(|replica| &replica.lobby)
    }

    /// The confirmed game, or the chosen setup at its start.
    pub fn session(&self) -> Option<&Session> {
        self.replica.as_ref().map(|replica| &replica.confirmed.session)
    }

    /// Whether a match is running, or this copy has yet to reach its end.
    pub fn is_in_match(&self) -> bool {
        self.replica.as_ref().is_some_and(|replica| replica.is_following)
    }

    /// The match that is running, as far as it is confirmed.
    pub fn unfinished_match(&self) -> Option<Replay> {
        let replica = self.replica.as_ref().filter(|replica| replica.is_following)?;
        Some(replica.confirmed.session.recording())
    }

    pub fn me(&self) -> Option<&Member> {
        self.lobby()?.member(self.id)
    }

    pub fn seat(&self) -> Option<usize> {
        self.lobby()?.seat_of(self.id)
    }

    pub fn is_host(&self) -> bool {
        self.lobby().is_some_and(|lobby| lobby.is_host(self.id))
    }

    /// The level of a campaign at which the next match begins.
    pub fn next_level(&self) -> u32 {
        self.replica.as_ref().map_or(1, |replica| replica.confirmed.next_level)
    }

    /// Whether it is far behind, as just after joining a long match.
    pub fn is_loading(&self) -> bool {
        self.replica.as_ref().is_some_and(|replica| replica.confirmed.backlog() > LONG_BACKLOG)
    }

    /// The time to the next tick, while a round is yet to begin or a restored match to go on.
    pub fn countdown(&self) -> Option<Duration> {
        let confirmed = &self.replica.as_ref()?.confirmed;
        let left = confirmed.due.checked_sub(self.time?)?;
        (confirmed.is_between_rounds || left > pace(confirmed.game())).then_some(left)
    }

    /// The time until this player's next input is taken.
    pub fn until_next_tick(&self) -> Option<Duration> {
        self.replica.as_ref()?.predictor.due.checked_sub(self.time?)
    }

    pub fn health(&self) -> Health {
        let round_trip = self.clock.round_trip;
        let due = self.replica.as_ref().map(|replica| replica.confirmed.due);
        let is_overdue =
            self.time.zip(due).is_some_and(|(time, due)| time > due + round_trip + POOR_DELAY);
        if self.connection.lost_at.is_some() || !self.is_current {
            Health::Reconnecting
        } else if is_overdue || round_trip > POOR_ROUND_TRIP || self.clock.jitter > POOR_JITTER {
            Health::Poor
        } else {
            Health::Good
        }
    }

    pub fn stats(&self) -> Stats {
        Stats { round_trip: self.clock.round_trip, ..self.stats }
    }
}
