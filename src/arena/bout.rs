//! One game of the arena.

use super::{Arena, stop::Stop};
use crate::{
    bots::{Fault, Player, Program},
    replay,
};
use anyhow::Result;
use coilfire_core::{Game, Input, Status};
use coilfire_games::Bot;
use coilfire_replay::Replay;
use serde::Serialize;
use std::time::Duration;

/// How often the wait for a program looks up to see whether the arena was stopped.
const GLANCE: Duration = Duration::from_millis(50);

/// A game as `--json` prints it. Bots go by the order of the flags.
#[derive(Serialize)]
pub struct Outcome {
    pub seed: u64,
    pub status: Status,
    pub ticks: u64,
    pub scores: Vec<u32>,
    pub winner: Option<usize>,
    pub seats: Vec<usize>,
    pub forfeits: Vec<Forfeit>,
}

#[derive(Serialize)]
pub struct Forfeit {
    pub bot: usize,
    #[serde(flatten)]
    pub fault: Fault,
}

enum Contestant {
    BuiltIn(Box<dyn Bot>),
    Program(Program),
    Out(Fault),
}

impl Contestant {
    /// Its keys, unless it forfeits or the arena is stopped first.
    fn input(&mut self, game: &dyn Game, stop: &Stop) -> Option<Input> {
        while !stop.is_requested() {
            match self {
                Self::BuiltIn(bot) => return Some(bot.input(game)),
                Self::Program(program) => match program.answer(GLANCE) {
                    Ok(None) => {}
                    Ok(input) => return input,
                    Err(fault) => *self = Self::Out(fault),
                },
                Self::Out(_) => break,
            }
        }
        None
    }
}

pub struct Bout<'a> {
    arena: &'a Arena<'a>,
    game: Box<dyn Game>,
    recording: Replay,
    /// Each bot's seat.
    seats: Vec<usize>,
    contestants: Vec<Contestant>,
}

impl<'a> Bout<'a> {
    pub fn new(arena: &'a Arena, seed: u64) -> Result<Self> {
        let setup = arena.setup.clone().with_seed(seed);
        let (entry, game) = (coilfire_games::find(&setup.game)?, coilfire_games::start(&setup)?);
        let count = arena.players.len();
        // By the seed alone, so that one game can be played again by itself. Seed 1 is unswapped.
        let shift = (seed % count as u64) as usize + count - 1;
        let seats: Vec<_> = (0..count).map(|bot| (bot + shift) % count).collect();
        let mut recording = Replay::begin(setup, &*game);
        recording.about.bots = vec![None; count];
        let mut contestants = Vec::new();
        for (player, &seat) in arena.players.iter().zip(&seats) {
            recording.about.bots[seat] = Some(player.label().into());
            contestants.push(match player {
                Player::BuiltIn(skill) => Contestant::BuiltIn(entry.bot(*skill, seat, seed)),
                Player::Command(command) => {
                    Program::start(command, seat, entry.moves, arena.args.patience)
                        .map_or_else(Contestant::Out, Contestant::Program)
                }
            });
        }
        Ok(Self { arena, game, recording, seats, contestants })
    }

    /// None if the arena was stopped meanwhile.
    pub fn play(mut self) -> Result<Option<Outcome>> {
        let mut inputs = vec![Input::NONE; self.seats.len()];
        while self.game.status() == Status::Playing
            && self.game.ticks() < self.arena.args.max_ticks
            && self.gather(&mut inputs)
        {
            self.game.tick(&inputs);
            self.recording.inputs.push(&inputs);
        }
        if self.arena.stop.is_requested() {
            return Ok(None);
        }
        if let Some(path) = self.arena.replay_path(self.recording.setup.seed) {
            self.recording.seal(&*self.game);
            replay::write(&path, &self.recording)?;
        }
        Ok(Some(self.finish()))
    }

    /// Whether everyone gave an input. All are heard out, so two can forfeit in the same tick.
    fn gather(&mut self, inputs: &mut [Input]) -> bool {
        let mut complete = true;
        for (contestant, &seat) in self.contestants.iter_mut().zip(&self.seats) {
            // One at a time, so that no program loses time to a rival that is thinking.
            if let Contestant::Program(program) = contestant {
                program.ask(&*self.game);
            }
            match contestant.input(&*self.game, &self.arena.stop) {
                Some(input) => inputs[seat] = input,
                None => complete = false,
            }
        }
        complete
    }

    fn finish(self) -> Outcome {
        let Self { game, seats, .. } = self;
        let mut forfeits = Vec::new();
        for (bot, contestant) in self.contestants.into_iter().enumerate() {
            match contestant {
                Contestant::BuiltIn(_) => {}
                Contestant::Program(program) => program.finish(&*game),
                Contestant::Out(fault) => forfeits.push(Forfeit { bot, fault }),
            }
        }
        let (status, winner) = if forfeits.is_empty() {
            (game.status(), seats.iter().position(|&seat| game.winner() == Some(seat)))
        } else {
            let mut left = (0..seats.len()).filter(|&bot| forfeits.iter().all(|f| f.bot != bot));
            (Status::Over, left.next().filter(|_| left.next().is_none()))
        };
        let scores = seats.iter().map(|&seat| game.score(seat)).collect();
        let (seed, ticks) = (self.recording.setup.seed, game.ticks());
        Outcome { seed, status, ticks, scores, winner, seats, forfeits }
    }
}
