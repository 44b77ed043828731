//! From the command line to a [`Session`].

use crate::{
    cli::{GameChoice, SetupArgs},
    clock::OsClock,
    failure::{usage, warn},
    levels, rules_file,
    seeds::Seed,
};
use anyhow::{Result, anyhow};
use coilfire_core::Setup;
use coilfire_games::{Catalogue, Course, Entry, Mode};
use coilfire_session::Session;
use coilfire_shell::{SystemClock, text};
use std::path::{Path, PathBuf};

/// Without a player to surprise, the same command should give the same game.
const DEFAULT_SEED: u64 = 1;

impl GameChoice {
    pub fn resolve(&self, catalogue: Catalogue) -> Result<(&'static Entry, &'static Mode)> {
        let game = catalogue.find(&self.game).map_err(usage)?;
        let mode = self.mode.as_ref().map_or(Ok(game.default_mode()), |id| game.mode(id));
        Ok((game, mode.map_err(usage)?))
    }
}

impl SetupArgs {
    /// Whether it asks for a mode just as the menu offers it.
    pub fn is_plain(&self) -> bool {
        self.rules.is_none() && self.set.is_empty() && self.level.is_none()
    }

    /// The mode's own setup or the level's, before any rule is changed.
    fn base(&self, catalogue: Catalogue) -> Result<Setup> {
        let (game, mode) = self.choice.resolve(catalogue)?;
        let Some(path) = &self.level else { return Ok(mode.setup()) };
        let level = levels::read(path, game, catalogue)?;
        let setup = level.setup(self.choice.mode.as_ref().map(|_| mode));
        if self.choice.mode.is_some() && setup.mode != mode.id {
            warn(&format!("{} cannot use this level, so it is played in {}", mode.id, setup.mode));
        }
        Ok(setup)
    }

    pub fn start(&self, catalogue: Catalogue) -> Result<Session> {
        let mut setup = self.base(catalogue)?;
        let (game, mode) = catalogue.resolve(&setup)?;
        let default_seed = if mode.course == Course::Daily {
            text::daily_seed(OsClock::default().unix_time())
        } else {
            DEFAULT_SEED
        };
        let base = setup.rules.clone();
        setup.seed = self.seed.map_or(Ok(default_seed), Seed::resolve)?;
        if let Some(path) = &self.rules {
            // An unedited line must not undo what a level says, such as its size.
            let usual = mode.setup().rules;
            let values = rules_file::read(path, mode)?.into_iter();
            setup.rules.extend(values.filter(|(name, value)| usual.get(name) != Some(value)));
        }
        if let Some(players) = self.players {
            check_players(game, mode, players.into())?;
            setup = mode.with_players(setup, players.into());
        }
        for assignment in &self.set {
            let Some((name, value)) = assignment.split_once('=') else {
                return Err(usage(format!(
                    "--set {assignment}: write KEY=VALUE, such as width=30"
                )));
            };
            let (name, value) = (name.trim(), rules_file::parse_value(value.trim()));
            mode.check_rule(name, &value).map_err(|error| usage(format!("--set: {error}")))?;
            setup = setup.with_rule(name, value);
        }
        if !self.set.is_empty() || self.rules.is_some() {
            for rule in game.ignored_rules(&setup) {
                // A printed file holds every rule, and only those that were changed are meant.
                if setup.rules.get(rule) != base.get(rule) {
                    let place = format!("{} {}", game.id, mode.id);
                    warn(&format!("{rule} has no effect in {place}, with these rules"));
                }
            }
        }
        Session::new(catalogue, setup, &[]).map_err(|error| {
            let mut sources: Vec<_> = self.files().map(|path| path.display().to_string()).collect();
            if sources.is_empty() {
                return usage(error);
            }
            sources.extend((!self.set.is_empty()).then(|| "--set".into()));
            anyhow!("{}: {error}", sources.join(" with "))
        })
    }

    fn files(&self) -> impl Iterator<Item = &PathBuf> {
        self.level.iter().chain(&self.rules)
    }

    /// Refuses a recording that would replace the level or the rules.
    pub fn check_record(&self, record: Option<&Path>) -> Result<()> {
        let Some(record) = record.and_then(|path| path.canonicalize().ok()) else { return Ok(()) };
        match self.files().find(|path| path.canonicalize().is_ok_and(|own| own == record)) {
            Some(path) => Err(usage(format!(
                "--record would overwrite {}; name another file",
                path.display()
            ))),
            None => Ok(()),
        }
    }
}

fn check_players(game: &Entry, mode: &Mode, players: usize) -> Result<()> {
    if mode.seats.contains(&players) {
        return Ok(());
    }
    let (fewest, most) = (mode.seats.start(), mode.seats.end());
    let seats = if fewest == most { most.to_string() } else { format!("{fewest} to {most}") };
    let mut message = format!("--players {players}: the mode {} takes {seats}", mode.id);
    let modes = game.modes.iter().filter(|other| other.seats.contains(&players));
    let modes: Vec<_> = modes.map(|other| other.id).collect();
    if !modes.is_empty() {
        message += &format!("; for {players}, use --mode {}", modes.join(" or "));
    }
    Err(usage(message))
}
