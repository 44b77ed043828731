//! `coilfire arena`: many games between computer players, on all cores.

mod args;
mod bout;
mod report;
mod stop;

pub use args::ArenaArgs;

use crate::{bots::Player, disk, failure::usage};
use anyhow::{Context, Result};
use bout::{Bout, Outcome};
use coilfire_core::Setup;
use indicatif::{ProgressBar, ProgressStyle};
use std::{
    fs,
    num::NonZero,
    path::PathBuf,
    sync::atomic::{AtomicU64, Ordering},
    thread,
};
use stop::Stop;

struct Arena<'a> {
    args: &'a ArenaArgs,
    /// That of the first game.
    setup: Setup,
    /// One for each seat, in the order of the flags.
    players: Vec<Player>,
    stop: Stop,
}

pub fn run(args: &ArenaArgs) -> Result<()> {
    let setup = args.setup.resolve()?;
    if setup.seed.checked_add(args.games - 1).is_none() {
        return Err(usage(format!("--seed and --games lead past the last seed, {}", u64::MAX)));
    }
    let players = fill_seats(&args.bot, &setup)?;
    let arena = Arena { args, setup, players, stop: Stop::on_signals()? };
    if let Some((folder, first)) = args.record.as_ref().zip(arena.replay_path(arena.setup.seed)) {
        fs::create_dir_all(folder)
            .with_context(|| format!("cannot make the folder {}", folder.display()))?;
        disk::check_writable(&first)?;
    }
    let outcomes = arena.play_all();
    arena.stop.obey_signal()?;
    report::print(&arena, &outcomes?)
}

/// One bot alone plays against itself.
fn fill_seats(bots: &[Player], setup: &Setup) -> Result<Vec<Player>> {
    let seats = coilfire_games::start(setup)?.players();
    if bots.len() == 1 || bots.len() == seats {
        return Ok(bots.iter().cycle().take(seats).cloned().collect());
    }
    let mut advice = match seats {
        1 => "one player; give one --bot".into(),
        _ => format!("{seats} players; give a --bot for each, or one for all"),
    };
    if coilfire_games::Mode::of(setup)?.seats.contains(&bots.len()) {
        advice += &format!(", or add --players {}", bots.len());
    } else {
        let fitting = coilfire_games::find(&setup.game)?.modes.iter().find(|mode| {
            coilfire_games::start(&mode.setup()).is_ok_and(|game| game.players() == bots.len())
        });
        advice.extend(fitting.map(|mode| format!(", or choose --mode {}", mode.id)));
    }
    Err(usage(format!("{} bots, but {} {} has {advice}", bots.len(), setup.game, setup.mode)))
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
        let mut outcomes = Vec::new();
        loop {
            let number = begun.fetch_add(1, Ordering::Relaxed);
            if number >= self.args.games || self.stop.is_requested() {
                return Ok(outcomes);
            }
            outcomes.extend(Bout::new(self, self.setup.seed + number)?.play()?);
            progress.inc(1);
        }
    }
}
