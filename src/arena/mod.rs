//! `coilfire arena`: many games between computer players, on all cores.

mod args;
mod game;
mod report;

pub use args::ArenaArgs;

use crate::{
    bots::{BotName, Stop, Venue},
    disk,
    failure::usage,
    replay,
};
use anyhow::{Context, Result, bail};
use coilfire_core::Setup;
use coilfire_games::Catalogue;
use coilfire_session::{Player, Session};
use game::Outcome;
use indicatif::{ProgressBar, ProgressStyle};
use std::{
    fs,
    num::NonZero,
    path::PathBuf,
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering},
    },
    thread,
};

struct Arena<'a> {
    args: &'a ArenaArgs,
    catalogue: Catalogue,
    /// That of the first game.
    setup: Setup,
    /// One for each seat, in the order of the flags.
    players: Vec<Player>,
    stop: Arc<Stop>,
}

pub fn run(args: &ArenaArgs, catalogue: Catalogue) -> Result<()> {
    let session = args.setup.start(catalogue)?;
    let setup = session.log().setup.clone();
    if setup.seed.checked_add(args.games - 1).is_none() {
        return Err(usage(format!("--seed and --games lead past the last seed, {}", u64::MAX)));
    }
    let bots = fill_seats(&args.bot, &session, catalogue)?;
    let stop = Arc::new(Stop::on_signals()?);
    let player =
        |bot: &BotName| bot.player(session.entry.moves, args.limits, Venue::Arena(stop.clone()));
    let arena = Arena { args, catalogue, setup, players: bots.iter().map(player).collect(), stop };
    if let Some((folder, first)) = args.record.as_ref().zip(arena.replay_path(arena.setup.seed)) {
        fs::create_dir_all(folder)
            .with_context(|| format!("cannot make the folder {}", folder.display()))?;
        disk::check_writable(&first)?;
    }
    let outcomes = arena.play_all();
    arena.stop.obey_signal()?;
    report::print(args, &arena.setup, &bots, &outcomes?)
}

/// One bot alone plays against itself.
fn fill_seats(bots: &[BotName], session: &Session, catalogue: Catalogue) -> Result<Vec<BotName>> {
    let (mode, seats) = (session.mode, session.players().len());
    if bots.len() == 1 || bots.len() == seats {
        return Ok(bots.iter().cycle().take(seats).cloned().collect());
    }
    let mut advice = match seats {
        1 => "one player; give one --bot".into(),
        _ => format!("{seats} players; give a --bot for each, or one for all"),
    };
    if mode.seats.contains(&bots.len()) {
        advice += &format!(", or add --players {}", bots.len());
    } else {
        let fitting = session.entry.modes.iter().find(|mode| {
            catalogue.start(&mode.setup()).is_ok_and(|game| game.players() == bots.len())
        });
        advice.extend(fitting.map(|mode| format!(", or choose --mode {}", mode.id)));
    }
    Err(usage(format!("{} bots, but {} {} has {advice}", bots.len(), mode.game, mode.id)))
}

impl Arena<'_> {
    fn replay_path(&self, seed: u64) -> Option<PathBuf> {
        let name = format!("{}-{}-{seed}.replay", self.setup.game, self.setup.mode);
        Some(self.args.record.as_ref()?.join(name))
    }

    /// The outcomes by seed, whichever thread played which.
    fn play_all(&self) -> Result<Vec<Outcome>> {
        let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} games, {eta} left")?;
        let progress = ProgressBar::new(self.args.games).with_style(style);
        progress.tick();
        let cores = || thread::available_parallelism().map_or(1, NonZero::get) as u64;
        let jobs = self.args.jobs.unwrap_or_else(cores).min(self.args.games);
        let begun = AtomicU64::new(0);
        let work = || self.take_games(&begun, &progress).inspect_err(|_| self.stop.request());
        let shares: Result<Vec<_>> = thread::scope(|scope| {
            // If the system refuses a thread, the others take its share.
            let helpers: Vec<_> =
                (1..jobs).flat_map(|_| thread::Builder::new().spawn_scoped(scope, work)).collect();
            let others = helpers.into_iter().map(|helper| helper.join().expect("a game panicked"));
            [work()].into_iter().chain(others).collect()
        });
        progress.finish_and_clear();
        let mut outcomes: Vec<_> = shares?.into_iter().flatten().collect();
        outcomes.sort_by_key(|outcome| outcome.seed);
        Ok(outcomes)
    }

    /// Plays one game after another, while any is left.
    fn take_games(&self, begun: &AtomicU64, progress: &ProgressBar) -> Result<Vec<Outcome>> {
        let mut session = Session::new(self.catalogue, self.setup.clone(), &[])?;
        session.keeps_log = self.args.record.is_some();
        let mut outcomes = Vec::new();
        loop {
            let number = begun.fetch_add(1, Ordering::Relaxed);
            if number >= self.args.games || self.stop.is_requested() {
                return Ok(outcomes);
            }
            let seed = self.setup.seed + number;
            let outcome =
                game::play(&mut session, seed, &self.players, self.args.max_ticks, &self.stop);
            let mut forfeits = outcome.iter().flat_map(|outcome| &outcome.forfeits);
            if let Some(forfeit) = forfeits.find(|forfeit| forfeit.fault.is_refusal) {
                let advice = "lower --jobs, or raise the system's limit";
                bail!("the system is short of room, and a bot {}; {advice}", forfeit.fault);
            }
            if let (Some(_), Some(path)) = (&outcome, self.replay_path(seed)) {
                replay::write(&path, &session.recording())?;
            }
            outcomes.extend(outcome);
            progress.inc(1);
        }
    }
}
