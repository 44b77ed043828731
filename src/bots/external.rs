//! A `cmd:` bot in a seat of a session.

use super::{Fault, Program, Stop};
use crate::protocol::{self, Answer};
use coilfire_core::{Game, Input, Setup};
use coilfire_games::Mode;
use coilfire_session::{Forfeit, InputSource};
use std::{
    sync::{Arc, Mutex},
    task::Poll,
    time::Duration,
};

/// How often the arena's wait for a program looks to see whether it was stopped.
const STOP_CHECK: Duration = Duration::from_millis(50);

/// Where the game is played.
#[derive(Clone)]
pub enum Venue {
    /// It waits for each answer, so that no program loses time to a rival that is thinking.
    Arena { stop: Arc<Stop>, has_secret_seeds: bool },
    /// It never waits. The screen has room for a line only, so a forfeit is noted here in full.
    Screen(Arc<Mutex<Option<String>>>),
}

pub struct ExternalPlayer {
    pub program: Result<Program, Fault>,
    pub seat: usize,
    pub venue: Venue,
    /// That of its last answer.
    pub note: Option<String>,
}

impl ExternalPlayer {
    fn answer(&mut self, game: &dyn Game) -> Result<Option<Answer>, Fault> {
        let program = self.program.as_mut().map_err(|fault| fault.clone())?;
        let Venue::Arena { stop, .. } = &self.venue else {
            return program.answer(game, Duration::ZERO);
        };
        let mut answer = None;
        while answer.is_none() && !stop.is_requested() {
            answer = program.answer(game, STOP_CHECK)?;
        }
        Ok(answer)
    }
}

impl InputSource for ExternalPlayer {
    fn introduce(&mut self, mode: &Mode, setup: &Setup) {
        if let Ok(program) = &mut self.program {
            program.introduction = protocol::introduction(mode, setup);
            program.hides_hash = matches!(self.venue, Venue::Arena { has_secret_seeds: true, .. });
        }
    }

    fn poll(&mut self, game: &dyn Game) -> Poll<Result<Input, Forfeit>> {
        let answer = self.answer(game);
        if let (Err(fault), Venue::Screen(last_forfeit)) = (&answer, &self.venue)
            && let Ok(mut last) = last_forfeit.lock()
        {
            let (seat, tick, why) = (self.seat, game.ticks(), fault.in_full());
            *last = Some(format!("player {seat} forfeited at tick {tick}: {why}"));
        }
        let Some(Answer { input, note }) = answer? else { return Poll::Pending };
        self.note = note;
        Poll::Ready(Ok(input))
    }

    fn take_note(&mut self) -> Option<String> {
        self.note.take()
    }

    fn finish(self: Box<Self>, game: &dyn Game) {
        if let (Ok(program), Venue::Arena { .. }) = (self.program, self.venue) {
            program.finish(game);
        }
    }
}
