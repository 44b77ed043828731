//! `play --bot`: computer players in the seats of a game on screen.

use super::{Fault, Patience, Player, Program};
use crate::failure::{self, usage};
use anyhow::Result;
use clap::Args;
use coilfire_core::{Game, Input, Setup};
use coilfire_shell::{Outsider, Seating};
use std::{
    sync::{Arc, Mutex},
    task::Poll,
    time::Duration,
};

#[derive(Debug, Args)]
pub struct SeatArgs {
    /// Give a player, counted from 0, to easy, normal, hard or cmd:COMMAND. Repeatable
    #[arg(long, value_name = "PLAYER=BOT", value_parser = parse_seat)]
    bot: Vec<(usize, Player)>,
    #[command(flatten)]
    patience: Patience,
    #[arg(skip)]
    last_forfeit: Arc<Mutex<Option<String>>>,
}

fn parse_seat(text: &str) -> Result<(usize, Player), String> {
    let parts = text.split_once('=').and_then(|(seat, bot)| Some((seat.parse().ok()?, bot)));
    let (seat, bot) = parts.ok_or("write a player's number and a bot, such as 0=hard")?;
    Ok((seat, bot.parse()?))
}

impl SeatArgs {
    /// Who has each seat; nothing if no bot was asked for.
    pub fn resolve(&self, setup: &Setup) -> Result<Vec<Seating>> {
        let (count, mut seats) = (coilfire_games::start(setup)?.players(), Vec::new());
        for &(seat, ref player) in &self.bot {
            seats.resize(count, Seating::Person);
            match seats.get_mut(seat) {
                Some(free @ Seating::Person) => *free = self.seating(player, setup)?,
                Some(_) => return Err(usage(format!("--bot: player {seat} is given twice"))),
                None => {
                    let known: Vec<_> = (0..count).map(|seat| seat.to_string()).collect();
                    let (Setup { game, mode, .. }, known) = (setup, known.join(", "));
                    return Err(usage(format!(
                        "--bot: {game} {mode} has no player {seat}; choose from: {known}"
                    )));
                }
            }
        }
        Ok(seats)
    }

    /// The screen has room for only a line about it. Call this once the terminal is given back.
    pub fn report_last_forfeit(&self) {
        if let Some(forfeit) = self.last_forfeit.lock().ok().and_then(|mut last| last.take()) {
            failure::warn(&forfeit);
        }
    }

    fn seating(&self, player: &Player, setup: &Setup) -> Result<Seating> {
        let command = match player {
            Player::BuiltIn(skill) => return Ok(Seating::Computer(*skill)),
            Player::Command(command) => command.clone(),
        };
        let (moves, patience) = (coilfire_games::find(&setup.game)?.moves, self.patience);
        let last_forfeit = self.last_forfeit.clone();
        Ok(Seating::Outside(Arc::new(move |seat| {
            let program = Program::start(&command, seat, moves, patience);
            Box::new(Seated {
                program,
                seat,
                is_thinking: false,
                last_forfeit: last_forfeit.clone(),
            })
        })))
    }
}

struct Seated {
    program: Result<Program, Fault>,
    seat: usize,
    is_thinking: bool,
    last_forfeit: Arc<Mutex<Option<String>>>,
}

impl Seated {
    fn answer(&mut self, game: &dyn Game) -> Result<Option<Input>, Fault> {
        let program = self.program.as_mut().map_err(|fault| fault.clone())?;
        if !self.is_thinking {
            program.ask(game);
        }
        program.answer(Duration::ZERO).inspect(|answer| self.is_thinking = answer.is_none())
    }
}

impl Outsider for Seated {
    fn poll(&mut self, game: &dyn Game) -> Poll<Result<Input, String>> {
        let answer = self.answer(game).map_err(|fault| {
            if let Ok(mut last) = self.last_forfeit.lock() {
                let (seat, tick, why) = (self.seat, game.ticks(), fault.in_full());
                *last = Some(format!("player {seat} forfeited at tick {tick}: {why}"));
            }
            fault.message
        });
        answer.transpose().map_or(Poll::Pending, Poll::Ready)
    }
}
