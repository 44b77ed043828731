//! Many games between bots, on all cores: what the arena and a tournament have in common.

mod notebook;
mod places;
mod referee;

pub use places::rank;
pub use referee::{Ending, Forfeit, GameResult, Referee};

use crate::{
    bots::{BotName, Stop, TimeLimits, Venue},
    failure,
};
use anyhow::Result;
use clap::{Args, value_parser};
use coilfire_core::Setup;
use coilfire_games::Catalogue;
use coilfire_replay::MAX_TICKS;
use coilfire_session::{Player, Session};
use indicatif::{ProgressBar, ProgressStyle};
use std::{
    num::NonZero,
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering},
    },
    thread,
};

/// The doc comments here are the text of `--help`.
#[derive(Debug, Args)]
pub struct MatchArgs {
    /// Stop a game that lasts this long
    #[arg(long, value_name = "N", default_value_t = 100_000)]
    #[arg(value_parser = value_parser!(u64).range(1..=MAX_TICKS))]
    pub max_ticks: u64,
    /// How many games to play at a time [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=256))]
    pub jobs: Option<u16>,
    #[command(flatten)]
    pub limits: TimeLimits,
}

pub struct Runner<'a> {
    pub args: &'a MatchArgs,
    pub catalogue: Catalogue,
    /// That of every game, but for its seed.
    pub setup: Setup,
    pub keeps_logs: bool,
    pub has_secret_seeds: bool,
    pub stop: Arc<Stop>,
}

impl Runner<'_> {
    pub fn player(&self, bot: &BotName) -> Result<Player> {
        let moves = self.catalogue.find(&self.setup.game)?.moves;
        let venue =
            Venue::Arena { stop: self.stop.clone(), has_secret_seeds: self.has_secret_seeds };
        Ok(bot.player(moves, self.args.limits, venue))
    }

    /// Calls `play` for each of `games`, and returns the results in that order, whichever thread
    /// played which. After a signal some are missing; `play` then gives none.
    pub fn play_all<T: Send>(
        &self,
        games: &[usize],
        play: impl Fn(&mut Session, usize) -> Result<Option<T>> + Sync,
    ) -> Result<Vec<T>> {
        let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} games, {eta} left")?;
        let progress = ProgressBar::new(games.len() as u64).with_style(style);
        progress.tick();
        let begun = AtomicUsize::new(0);
        let take_games = || -> Result<Vec<(usize, T)>> {
            let mut session = Session::new(self.catalogue, self.setup.clone(), &[])?;
            session.keeps_log = self.keeps_logs;
            let mut results = Vec::new();
            while !self.stop.is_requested()
                && let Some(&game) = games.get(begun.fetch_add(1, Ordering::Relaxed))
            {
                results.extend(play(&mut session, game)?.map(|result| (game, result)));
                progress.inc(1);
            }
            Ok(results)
        };
        let work = || take_games().inspect_err(|_| self.stop.request());
        let cores = || thread::available_parallelism().map_or(1, NonZero::get);
        let jobs = self.args.jobs.map_or_else(cores, usize::from).min(games.len());
        let shares: Result<Vec<_>> = thread::scope(|scope| {
            // If the system refuses a thread, the others take its share.
            let helpers: Vec<_> =
                (1..jobs).flat_map(|_| thread::Builder::new().spawn_scoped(scope, work)).collect();
            let others = helpers.into_iter().map(|helper| helper.join().expect("a game panicked"));
            [work()].into_iter().chain(others).collect()
        });
        progress.finish_and_clear();
        let mut results: Vec<_> = shares?.into_iter().flatten().collect();
        results.sort_by_key(|&(game, _)| game);
        Ok(results.into_iter().map(|(_, result)| result).collect())
    }
}

/// A broken bot tends to fail alike in every game, so only its first forfeit is spelled out. Each
/// comes with its game's seed.
pub fn warn_of_forfeits(name: &str, games: usize, forfeits: &[(u64, &Forfeit)]) {
    if let Some((seed, Forfeit { tick, fault, .. })) = forfeits.first() {
        let (count, why) = (forfeits.len(), fault.in_full());
        failure::warn(&format!(
            "{name} forfeited {count} of {games} games, first on seed {seed} at tick {tick}: {why}"
        ));
    }
}
