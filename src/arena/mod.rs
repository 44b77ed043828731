//! `coilfire arena`: many games between the same computer players.

mod args;
mod game;
mod report;

pub use args::ArenaArgs;

use crate::{
    bots::{Entrant, Stop},
    disk,
    failure::usage,
    matches::{Referee, Runner},
    replay,
    seeds::Seed,
};
use anyhow::{Context, Result};
use coilfire_games::Catalogue;
use coilfire_session::{Player, Session};
use game::Outcome;
use std::{fs, path::PathBuf, sync::Arc};

struct Arena<'a> {
    args: &'a ArenaArgs,
    /// Its setup has the first game's seed, or the key to secret ones.
    runner: Runner<'a>,
    /// One for each seat, in the order of the flags.
    players: Vec<Player>,
    names: Vec<&'a str>,
}

pub fn run(args: &ArenaArgs, catalogue: Catalogue) -> Result<()> {
    let session = args.setup.start(catalogue)?;
    let setup = session.log().setup.clone();
    if setup.seed.checked_add(args.games - 1).is_none() {
        return Err(usage(format!("--seed and --games lead past the last seed, {}", u64::MAX)));
    }
    let bots = fill_seats(&args.bot, &session, catalogue)?;
    let runner = Runner {
        args: &args.matches,
        catalogue,
        setup,
        keeps_logs: args.record.is_some(),
        has_secret_seeds: args.setup.seed == Some(Seed::Random),
        stop: Arc::new(Stop::on_signals()?),
    };
    let players = bots.iter().map(|entrant| runner.player(&entrant.bot)).collect::<Result<_>>()?;
    let arena =
        Arena { args, runner, players, names: bots.iter().map(Entrant::plain_name).collect() };
    if let Some((folder, first)) = args.record.as_ref().zip(arena.replay_path(arena.seed_of(0))) {
        fs::create_dir_all(folder)
            .with_context(|| format!("cannot make the folder {}", folder.display()))?;
        disk::check_writable(&first)?;
    }
    let games: Vec<_> = (0..args.games as usize).collect();
    let outcomes = arena.runner.play_all(&games, |session, number| arena.play(session, number));
    arena.runner.stop.obey_signal()?;
    report::print(args, &arena.runner.setup, &bots, &outcomes?)
}

/// One bot alone plays against itself.
fn fill_seats(bots: &[Entrant], session: &Session, catalogue: Catalogue) -> Result<Vec<Entrant>> {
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
    fn seed_of(&self, number: u64) -> u64 {
        let seed = self.runner.setup.seed;
        if self.runner.has_secret_seeds {
            game::secret_seed(seed, number, self.players.len() as u64)
        } else {
            seed + number
        }
    }

    fn replay_path(&self, seed: u64) -> Option<PathBuf> {
        let (folder, setup) = (self.args.record.as_ref()?, &self.runner.setup);
        Some(folder.join(format!("{}-{}-{seed}.replay", setup.game, setup.mode)))
    }

    /// None if the arena was stopped meanwhile.
    fn play(&self, session: &mut Session, number: usize) -> Result<Option<Outcome>> {
        let seed = self.seed_of(number as u64);
        let seats = game::seats_for(seed, self.players.len());
        let (mut players, mut names) = (self.players.clone(), self.names.clone());
        players.rotate_right(seats[0]);
        names.rotate_right(seats[0]);
        let max_ticks = self.args.matches.max_ticks;
        let referee = Referee { max_ticks, stall_ticks: None, stop: &self.runner.stop };
        let Some(result) = referee.play(session, seed, &players, &names)? else { return Ok(None) };
        if let Some(path) = self.replay_path(seed) {
            replay::write(&path, &session.recording())?;
        }
        Ok(Some(Outcome::new(seed, seats, result, session.game())))
    }
}
