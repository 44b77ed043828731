//! A match as far as it is confirmed, with the time of each tick. Both ends work it out from the log.

use crate::{
    Lobby,
    limits::{MAX_GAME_BYTES, MAX_MESSAGE_BYTES, MAX_TICKS, MIN_TICK_LENGTH},
    protocol::Round,
    schedule::Schedule,
};
use coilfire_core::{Flow, Observer, Playable, Status};
use coilfire_games::{Catalogue, Course};
use coilfire_replay::Replay;
use coilfire_session::Session;
use std::time::Duration;

/// Before each round.
pub const COUNTDOWN: Duration = Duration::from_millis(2400);
/// How long the board shows how a round ended, before that.
const ROUND_END: Duration = Duration::from_secs(1);
/// What a message needs for its lobby, beside a game.
const LOBBY_BYTES: usize = 8 << 10;

/// How long the next tick takes online.
pub fn pace(game: &dyn Playable) -> Duration {
    game.tick_length().max(MIN_TICK_LENGTH)
}

pub fn read_log(bytes: &[u8], catalogue: Catalogue) -> Result<Replay, String> {
    let log = Replay::from_bytes_within(bytes, catalogue, MAX_GAME_BYTES);
    let log = log.map_err(|error| error.to_string())?;
    if log.inputs.ticks() > MAX_TICKS {
        return Err(format!("it is over the limit of {MAX_TICKS} ticks"));
    }
    Ok(log)
}

pub fn write_log(log: &Replay) -> Result<Vec<u8>, String> {
    const LIMIT: usize = MAX_MESSAGE_BYTES - LOBBY_BYTES;
    let bytes = log.to_bytes().ok().filter(|bytes| bytes.len() <= LIMIT);
    bytes.ok_or_else(|| format!("it is over the limit of {LIMIT} bytes"))
}

/// Whether a log is of a match, and not of a setup that waits for one.
pub fn is_match(log: &Replay) -> bool {
    !log.about.names.is_empty()
}

pub fn is_same_match(one: &Replay, other: &Replay) -> bool {
    let id = |log: &Replay| (log.about.started, log.about.tag);
    is_match(one) && is_match(other) && id(one) == id(other)
}

/// Whether `log` is `earlier`, or has gone on from it.
pub fn goes_on_from(log: &Replay, earlier: &Replay) -> bool {
    log.setup == earlier.setup && log.inputs.starts_with(&earlier.inputs)
}

pub struct ConfirmedGame {
    pub session: Session,
    /// When the next tick falls, from the match's start.
    pub due: Duration,
    /// Whether the next tick is the first of a round.
    pub is_between_rounds: bool,
    pub schedules: Vec<Schedule>,
    /// The level of a campaign at which the next match begins: the one that this match came to.
    pub next_level: u32,
    rounds: u8,
}

impl ConfirmedGame {
    /// At the start of a log.
    pub fn new(log: Replay, catalogue: Catalogue) -> Result<Self, String> {
        let players = log.outcome.scores.len();
        let session = Session::from_replay(catalogue, log).map_err(|error| error.to_string())?;
        if session.game().players() != players {
            return Err("its inputs do not match its players".into());
        }
        let schedules = vec![Schedule::new(session.controls().steering); players];
        let next_level = session.mode.first_level(&session.log().setup);
        let (due, is_between_rounds) = (COUNTDOWN, true);
        Ok(Self { session, due, is_between_rounds, schedules, next_level, rounds: 0 })
    }

    /// Goes back to the start, after the session has restarted.
    pub fn reset(&mut self) {
        self.due = COUNTDOWN;
        self.is_between_rounds = true;
        self.rounds = 0;
        self.schedules.iter_mut().for_each(Schedule::clear);
    }

    pub fn game(&self) -> &dyn Playable {
        self.session.game()
    }

    pub fn round(&self, lobby: &Lobby) -> Round {
        Round { revision: lobby.revision as u8, number: self.rounds }
    }

    pub fn is_over(&self) -> bool {
        self.game().status() != Status::Playing || self.game().ticks() >= MAX_TICKS
    }

    /// How many ticks of the log are yet to be played.
    pub fn backlog(&self) -> u64 {
        if self.is_over() { 0 } else { self.session.log().inputs.ticks() - self.game().ticks() }
    }

    /// Plays the next tick, from the log or else from the session's seats.
    pub fn tick(&mut self, observer: &mut impl Observer) -> Option<Flow> {
        let tick = self.game().ticks();
        let flow = self.session.tick(observer)?;
        let is_campaign = self.session.mode.course == Course::Campaign;
        if let Some(cleared) = self.game().cleared_level().filter(|_| is_campaign) {
            let is_last = cleared.level as usize >= self.session.log().setup.levels.len();
            self.next_level = if is_last { 1 } else { cleared.level + 1 };
        }
        let inputs = self.session.log().inputs.after(tick)?;
        for (schedule, input) in self.schedules.iter_mut().zip(inputs) {
            schedule.confirm(tick, input);
        }
        self.is_between_rounds = flow == Flow::RoundOver;
        if self.is_between_rounds {
            self.due += ROUND_END + COUNTDOWN;
            self.rounds = self.rounds.wrapping_add(1);
            self.schedules.iter_mut().for_each(Schedule::clear);
        } else {
            self.due += pace(self.game());
        }
        Some(flow)
    }
}
