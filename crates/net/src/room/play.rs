//! A match, from its countdown to its last tick.

use super::Room;
use crate::{
    MemberId, Presence, Seat,
    game::ConfirmedGame,
    limits::COVER_TIME,
    protocol::{Reply, Round},
};
use coilfire_core::Input;
use coilfire_games::{Bot, Skill};
use coilfire_replay::{About, pack_input, unpack_input};
use coilfire_session::Player;
use std::time::Duration;

const HASH_INTERVAL: Duration = Duration::from_secs(1);
/// After a longer stall of the server, the match goes on from where it was, without a rush of ticks.
const MAX_CATCH_UP: Duration = Duration::from_millis(500);
const STAND_IN: Skill = Skill::Normal;
/// A fresh seed is short enough to read out, as in a local game.
const SEEDS: u32 = 1_000_000;

/// The computer player that stands in for a person.
pub struct Cover {
    attended_at: Duration,
    bot: Option<Box<dyn Bot>>,
}

impl Room {
    pub(super) fn reset_covers(&mut self, now: Duration) {
        let cover = |_| Cover { attended_at: now, bot: None };
        self.covers = self.lobby.seats.iter().map(cover).collect();
    }

    /// A campaign goes on from the level that the last match came to.
    fn go_to_next_level(&mut self) -> Result<(), String> {
        let session = &self.game.session;
        if self.game.next_level != session.mode.first_level(&session.log().setup) {
            let mut log = session.log().clone();
            log.setup = session.mode.with_first_level(log.setup, self.game.next_level);
            log.inputs.truncate(0);
            self.game = ConfirmedGame::new(log, self.catalogue)?;
        }
        Ok(())
    }

    pub(super) fn start_match(&mut self, now: Duration) {
        if let Err(cause) = self.go_to_next_level() {
            return self.close(&format!("the server cannot play the next level: {cause}"));
        }
        let (lobby, session) = (&mut self.lobby, &mut self.game.session);
        for seat in lobby.seats.iter_mut().filter(|seat| **seat == Seat::Open) {
            *seat = Seat::computer(STAND_IN);
        }
        let player = |seat: &Seat| seat.skill().map_or(Player::Person, Player::Computer);
        let name = |seat| lobby.occupant(seat).map(|member| member.name.clone());
        let fresh_seed = self.rng.below(SEEDS).into();
        let seed = if lobby.keeps_seed { session.log().setup.seed } else { fresh_seed };
        *session.about_mut() = About {
            names: (0..lobby.seats.len()).map(name).collect(),
            started: self.unix_time + now.as_secs(),
            tag: self.rng.next_u32() as u16,
            practice: true,
            ..About::default()
        };
        session.restart(seed, &lobby.seats.iter().map(player).collect::<Vec<_>>());
        self.game.reset();
        self.next_hash = Duration::ZERO;
        self.set_playing(true);
        self.resume(now + self.game.due);
        self.game_changed();
    }

    pub(super) fn end_match(&mut self) {
        self.set_playing(false);
        self.lobby.reseat();
    }

    fn set_playing(&mut self, is_playing: bool) {
        self.lobby.is_playing = is_playing;
        self.lobby.revision = self.lobby.revision.wrapping_add(1);
        for member in &mut self.lobby.members {
            member.is_ready = false;
        }
        self.lobby_changed();
    }

    /// Sets the match's clock so that its next tick falls at `at`.
    pub(super) fn resume(&mut self, at: Duration) {
        let start_ms = at.as_millis() as i64 - self.game.due.as_millis() as i64;
        self.lobby.start_ms = Some(start_ms as i32);
        self.reset_covers(at);
        self.lobby_changed();
    }

    /// When the next tick falls, if a match is running.
    pub fn next_tick_at(&self) -> Option<Duration> {
        let start_ms = self.lobby.start_ms.filter(|_| self.lobby.is_playing)?;
        let start = Duration::from_millis(start_ms.unsigned_abs().into());
        Some(if start_ms < 0 { self.game.due.saturating_sub(start) } else { self.game.due + start })
    }

    /// Gives an input its tick, and passes it on at once.
    pub(super) fn schedule(&mut self, id: MemberId, round: Round, wanted: u32, keys: u8) {
        let Some(seat) = self.lobby.seat_of(id) else { return };
        if self.next_tick_at().is_none() || round != self.game.round(&self.lobby) {
            return;
        }
        let mut input = unpack_input(keys);
        input.heading = input.heading.filter(|way| self.game.session.entry.moves.contains(way));
        let next_tick = self.game.game().ticks();
        let tick = self.game.schedules[seat].push(wanted.into(), input, next_tick) as u32;
        self.broadcast(&Reply::Input { seat: seat as u8, tick, keys: pack_input(&input) });
    }

    pub(super) fn play_due_ticks(&mut self, now: Duration) {
        if self.next_tick_at().is_some_and(|at| at + MAX_CATCH_UP < now) {
            self.resume(now);
        }
        // One at a time, so that the server can stop a room whose ticks are too slow.
        if self.next_tick_at().is_some_and(|at| at <= now) {
            self.active_at = now;
            self.play_tick(now);
        }
        if self.lobby.is_playing && self.game.is_over() {
            self.end_match();
        }
    }

    fn play_tick(&mut self, now: Duration) {
        let tick = self.game.game().ticks();
        for seat in 0..self.lobby.seats.len() {
            if self.lobby.seats[seat].skill().is_none() {
                let input = self.input_of_person(seat, now);
                self.game.session.set_input(seat, input);
            }
        }
        let is_hashed = self.game.due >= self.next_hash;
        if is_hashed {
            self.next_hash = self.game.due + HASH_INTERVAL;
        }
        self.game.tick(&mut ());
        let Some(inputs) = self.game.session.log().inputs.after(tick) else { return };
        let keys = inputs[..self.lobby.seats.len()].iter().map(pack_input).collect();
        let hash = (is_hashed || self.game.is_over()).then(|| self.game.game().hash());
        self.broadcast(&Reply::Tick { keys, hash });
    }

    fn input_of_person(&mut self, seat: usize, now: Duration) -> Input {
        let (cover, session) = (&mut self.covers[seat], &self.game.session);
        if self.lobby.occupant(seat).is_some_and(|member| member.presence == Presence::Here) {
            *cover = Cover { attended_at: now, bot: None };
            return self.game.schedules[seat].input_at(session.game().ticks());
        } else if now > cover.attended_at + COVER_TIME {
            return Input::NONE;
        }
        let new_bot = || session.entry.bot(STAND_IN, seat, session.log().setup.seed);
        cover.bot.get_or_insert_with(new_bot).input(session.game())
    }
}
