//! `coilfire tournament`: every pairing of some bots, for ratings and a report.

mod args;
mod folder;
mod html;
mod journal;
mod rating;
mod results;
mod schedule;
mod text;

pub use args::TournamentArgs;

use crate::{
    bots::Stop,
    failure,
    matches::{GameResult, Referee, Runner},
    output,
    seeds::{self, Seed},
};
use anyhow::Result;
use coilfire_games::{Catalogue, Skill};
use coilfire_replay::Replay;
use coilfire_session::{Player, Session};
use folder::Folder;
use journal::Rounds;
use results::Results;
use schedule::Schedule;
use std::{
    collections::BTreeMap,
    io::Write,
    sync::{Arc, Mutex},
};

/// It takes the seats that are left over, and is not rated. No bot can have its name.
const FILLER: Skill = Skill::Normal;
const FILLER_NAME: &str = "(normal)";

struct Tournament<'a> {
    args: &'a TournamentArgs,
    /// The seed of its setup is the key to the games' seeds.
    runner: Runner<'a>,
    schedule: Schedule,
    names: Vec<String>,
    players: Vec<Player>,
}

/// What the threads share.
struct Progress {
    folder: Option<Folder>,
    finished: Rounds,
    /// Games whose round is still being played. Nothing of them is written until it ends, since a
    /// replay would give its seed away to a bot that has yet to play on it.
    waiting: BTreeMap<usize, (GameResult, Option<Replay>)>,
}

pub fn run(mut args: TournamentArgs, catalogue: Catalogue) -> Result<()> {
    let names = args.names()?;
    args.setup.seed.get_or_insert(Seed::Random);
    let session = start(&args, catalogue)?;
    let (game, mut setup) = (session.game(), session.log().setup.clone());
    let schedule =
        Schedule::new(names.len(), game.players(), game.has_rivals(), args.games as usize)?;
    let mut progress = Progress { folder: None, finished: Rounds::new(), waiting: BTreeMap::new() };
    if let Some(path) = &args.out {
        let (folder, earlier) = Folder::open(path, &args, &setup, &schedule)?;
        (progress.folder, progress.finished) = (Some(folder), earlier.rounds);
        setup.seed = earlier.seed;
    }
    let runner = Runner {
        args: &args.matches,
        catalogue,
        setup,
        keeps_logs: args.out.is_some(),
        has_secret_seeds: true,
        stop: Arc::new(Stop::on_signals()?),
    };
    let players =
        args.bot.iter().map(|entrant| runner.player(&entrant.bot)).collect::<Result<_>>()?;
    let tournament = Tournament { args: &args, runner, schedule, names, players };
    let Progress { folder, finished, .. } = tournament.play_the_rest(progress)?;

    let results = Results::new(&tournament, finished);
    results.warn_of_forfeits();
    let json = serde_json::to_string(&results)? + "\n";
    if let Some(folder) = &folder {
        folder.write_reports(&html::report(&results, session.entry, session.mode), &json)?;
    }
    let shown = if args.json { json } else { text::report(&results) };
    Ok(output::open().write_all(shown.as_bytes())?)
}

/// Too few bots for a mode's usual seats play with fewer, unless a number was asked for.
fn start(args: &TournamentArgs, catalogue: Catalogue) -> Result<Session> {
    let session = args.setup.start(catalogue)?;
    let (mode, seats, bots) = (session.mode, session.players().len(), args.bot.len());
    let is_chosen = args.setup.players.is_some()
        || args.setup.set.iter().any(|assignment| assignment.trim_start().starts_with("players"))
        || (seats != mode.usual_players() && args.setup.level.is_none());
    if is_chosen || bots >= seats || !mode.seats.contains(&bots) {
        return Ok(session);
    }
    Ok(Session::new(catalogue, mode.with_players(session.log().setup.clone(), bots), &[])?)
}

impl Tournament<'_> {
    fn seed_of(&self, game: usize) -> u64 {
        seeds::derive(self.runner.setup.seed, self.schedule.round_of(game) as u64)
    }

    fn names_in(&self, lineup: &[Option<usize>]) -> Vec<&str> {
        lineup.iter().map(|bot| bot.map_or(FILLER_NAME, |bot| &self.names[bot])).collect()
    }

    fn play_the_rest(&self, progress: Progress) -> Result<Progress> {
        let (schedule, stop) = (&self.schedule, &self.runner.stop);
        let is_left = |&game: &usize| !progress.finished.contains_key(&schedule.round_of(game));
        let games: Vec<_> = (0..schedule.games()).filter(is_left).collect();
        if games.is_empty() {
            failure::say(
                "This tournament was finished before. To play anew, give --out another folder.",
            );
        } else if !progress.finished.is_empty() {
            let (left, all) = (games.len(), schedule.games());
            failure::say(&format!("Going on, with {left} of {all} games left to play."));
        }
        let progress = Mutex::new(progress);
        let outcome =
            self.runner.play_all(&games, |session, game| self.play(session, game, &progress));
        if stop.is_requested() && self.args.out.is_some() {
            failure::say(
                "The tournament has stopped. Run the same command again to go on with it.",
            );
        }
        stop.obey_signal()?;
        outcome?;
        Ok(progress.into_inner().expect("a game panicked"))
    }

    /// None if the tournament was stopped meanwhile.
    fn play(
        &self,
        session: &mut Session,
        game: usize,
        progress: &Mutex<Progress>,
    ) -> Result<Option<()>> {
        let lineup = self.schedule.lineup(game);
        let player = |bot: &Option<usize>| {
            bot.map_or(Player::Computer(FILLER), |bot| self.players[bot].clone())
        };
        let players: Vec<_> = lineup.iter().map(player).collect();
        let referee = Referee {
            max_ticks: self.args.matches.max_ticks,
            stall_ticks: Some(self.args.stall_ticks),
            stop: &self.runner.stop,
        };
        let result =
            referee.play(session, self.seed_of(game), &players, &self.names_in(&lineup))?;
        let Some(result) = result else { return Ok(None) };
        let replay = session.keeps_log.then(|| session.recording());
        let mut progress = progress.lock().expect("a game panicked");
        progress.waiting.insert(game, (result, replay));
        progress.close_round(self.schedule.round_of(game), &self.schedule).map(Some)
    }
}

impl Progress {
    /// Does nothing until all of the round's games are there.
    fn close_round(&mut self, round: usize, schedule: &Schedule) -> Result<()> {
        let games = schedule.games_of(round);
        if self.waiting.range(games.clone()).count() < games.len() {
            return Ok(());
        }
        let (results, replays): (Vec<_>, Vec<_>) =
            games.clone().filter_map(|game| self.waiting.remove(&game)).unzip();
        if let Some(folder) = &mut self.folder {
            folder.write_round(round, &results, games.zip(replays.into_iter().flatten()))?;
        }
        self.finished.insert(round, results);
        Ok(())
    }
}
