//! The folder of `--out`: whose it is, and what goes where in it.

use super::{
    TournamentArgs,
    journal::{Contents, Header, Journal},
    schedule::Schedule,
};
use crate::{disk, failure, matches::GameResult, replay, seeds::Seed};
use anyhow::{Context, Result, bail};
use coilfire_core::Setup;
use coilfire_replay::Replay;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};
use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
};

const JOURNAL: &str = "journal.jsonl";
const GAMES: &str = "games";
const RESULTS: &str = "results.json";
pub const REPORT: &str = "report.html";

pub struct Folder {
    path: PathBuf,
    journal: Journal,
}

/// Within the folder, as a link has it. Games count from 1 there.
pub fn replay_name(game: usize) -> String {
    format!("{GAMES}/{:04}.replay", game + 1)
}

impl Folder {
    /// Takes a new folder, or the one that this same tournament left, with what it has so far.
    pub fn open(
        path: &Path,
        args: &TournamentArgs,
        setup: &Setup,
        schedule: &Schedule,
    ) -> Result<(Self, Contents)> {
        let name = path.display();
        let make = |folder: &Path| {
            fs::create_dir_all(folder)
                .with_context(|| format!("cannot make the folder {}", folder.display()))
        };
        make(path)?;
        let is_there = |file: &&str| path.join(file).symlink_metadata().is_ok();
        let in_the_way = [GAMES, RESULTS, REPORT].into_iter().find(is_there);
        if let Some(file) = in_the_way.filter(|_| !is_there(&JOURNAL)) {
            bail!(
                "{name} already has {file}, and no {JOURNAL} to go on from; give --out another folder"
            );
        }
        let header = Header::new(setup.seed, terms(args, setup));
        let (journal, contents) = Journal::open(&path.join(JOURNAL), &header, schedule)?;
        make(&path.join(GAMES))?;
        disk::remove_partial_files(&path.join(GAMES));
        disk::check_writable(&path.join(REPORT))?;
        let games = contents.rounds.keys().flat_map(|&round| schedule.games_of(round));
        let missing = games.filter(|&game| !path.join(replay_name(game)).is_file()).count();
        if missing > 0 {
            failure::warn(&format!(
                "{name} has lost {missing} of its replays; their results stand"
            ));
        }
        Ok((Self { path: path.into(), journal }, contents))
    }

    /// The journal comes last, so that a round which it has is whole.
    pub fn write_round(
        &mut self,
        round: usize,
        results: &[GameResult],
        replays: impl Iterator<Item = (usize, Replay)>,
    ) -> Result<()> {
        for (game, recording) in replays {
            replay::write(&self.path.join(replay_name(game)), &recording)?;
        }
        self.journal.add_round(round, results)
    }

    pub fn write_reports(&self, html: &str, json: &str) -> Result<()> {
        for (name, text) in [(RESULTS, json), (REPORT, html)] {
            let path = self.path.join(name);
            disk::write_atomically(&path, text.as_bytes())
                .with_context(|| format!("cannot write {}", path.display()))?;
        }
        Ok(())
    }
}

/// All that the results depend on, by the name that an error gives it.
fn terms(args: &TournamentArgs, setup: &Setup) -> BTreeMap<String, Value> {
    // A digest, since levels are long, and a command may hold a password.
    let digest = |value: Value| json!(format!("{:x}", Sha256::digest(value.to_string())));
    let bots: Vec<_> = args.bot.iter().map(|it| json!([it.name, it.bot.0])).collect();
    let terms = [
        ("the game", json!(setup.game)),
        ("--mode", json!(setup.mode)),
        ("the rules", digest(json!(setup.rules))),
        ("the levels", digest(json!(setup.levels))),
        ("--bot", digest(json!(bots))),
        ("--games", json!(args.games)),
        ("--seed", json!((args.setup.seed != Some(Seed::Random)).then_some(setup.seed))),
        ("--max-ticks", json!(args.matches.max_ticks)),
        ("--stall-ticks", json!(args.stall_ticks)),
        ("--move-ms", json!(args.matches.limits.move_ms)),
        ("--start-ms", json!(args.matches.limits.start_ms)),
    ];
    terms.into_iter().map(|(name, value)| (name.into(), value)).collect()
}
