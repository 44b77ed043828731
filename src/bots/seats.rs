//! `--bot PLAYER=BOT`, in `play` and `sim`: computer players in some seats of one game.

use super::{BotName, TimeLimits, Venue};
use crate::failure::{self, usage};
use anyhow::Result;
use clap::Args;
use coilfire_games::Skill;
use coilfire_session::{Player, Session};
use std::sync::{Arc, Mutex};

#[derive(Debug, Args)]
pub struct SeatArgs {
    /// Give a player, counted from 0, to easy, normal, hard, expert or cmd:COMMAND. Repeatable
    #[arg(long, value_name = "PLAYER=BOT", value_parser = parse_seat)]
    bot: Vec<(usize, BotName)>,
    #[command(flatten)]
    limits: TimeLimits,
    #[arg(skip)]
    last_forfeit: Arc<Mutex<Option<String>>>,
}

fn parse_seat(text: &str) -> Result<(usize, BotName), String> {
    let parts = text.split_once('=').and_then(|(seat, bot)| Some((seat.parse().ok()?, bot)));
    let (seat, bot) = parts.ok_or("write a player's number and a bot, such as 0=hard")?;
    Ok((seat, bot.parse()?))
}

impl SeatArgs {
    /// Who has each seat of the session's game: a person, unless a flag says otherwise.
    pub fn players(&self, session: &Session, venue: &Venue) -> Result<Vec<Player>> {
        let mut players = session.players().to_vec();
        for (seat, bot) in &self.bot {
            match players.get_mut(*seat) {
                Some(free @ Player::Person) => {
                    *free = bot.player(session.entry.moves, self.limits, venue.clone())
                }
                Some(_) => return Err(usage(format!("--bot: player {seat} is given twice"))),
                None => {
                    let known: Vec<_> = (0..players.len()).map(|seat| seat.to_string()).collect();
                    let (game, mode, known) = (session.entry.id, session.mode.id, known.join(", "));
                    return Err(usage(format!(
                        "--bot: {game} {mode} has no player {seat}; choose from: {known}"
                    )));
                }
            }
        }
        Ok(players)
    }

    /// None if no flag gives this seat to a bot.
    pub fn name_of(&self, seat: usize) -> Option<&str> {
        self.bot.iter().find(|(own, _)| *own == seat).map(|(_, bot)| bot.plain_name())
    }

    /// Who has each seat of a game on screen.
    pub fn resolve(&self, session: &Session) -> Result<Vec<Player>> {
        let mut players = self.players(session, &Venue::Screen(self.last_forfeit.clone()))?;
        // The computer plays for the people that one keyboard has no keys for.
        let people = players.iter_mut().filter(|player| player.is_person());
        for player in people.skip(session.controls().shared_keys.len().max(1)) {
            *player = Player::Computer(Skill::Normal);
        }
        Ok(players)
    }

    /// Call this once the terminal is given back.
    pub fn report_last_forfeit(&self) {
        if let Some(forfeit) = self.last_forfeit.lock().ok().and_then(|mut last| last.take()) {
            failure::warn(&forfeit);
        }
    }
}
