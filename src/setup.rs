//! From the command line to a [`Setup`] that is known to start.

use crate::{
    arcade,
    cli::{GameChoice, SetupArgs},
    failure::usage,
    levels, rules_file,
};
use anyhow::{Result, anyhow};
use coilfire_core::Setup;
use coilfire_games::{Course, Mode};
use coilfire_shell::text;
use std::path::{Path, PathBuf};

/// Without a player to surprise, the same command should give the same game.
const DEFAULT_SEED: u64 = 1;

impl GameChoice {
    pub fn resolve(&self) -> Result<&'static Mode> {
        let game = coilfire_games::find(&self.game).map_err(usage)?;
        self.mode.as_ref().map_or(Ok(game.default_mode()), |id| game.mode(id)).map_err(usage)
    }
}

impl SetupArgs {
    /// Whether it asks for a mode just as the menu offers it.
    pub fn is_plain(&self) -> bool {
        self.rules.is_none() && self.set.is_empty() && self.level.is_none()
    }

    /// The mode's own setup or the level's, before any rule is changed.
    fn base(&self) -> Result<Setup> {
        let mode = self.choice.resolve()?;
        let Some(path) = &self.level else { return Ok(mode.setup()) };
        let level = levels::read(path, coilfire_games::find(mode.game)?)?;
        Ok(level.setup(self.choice.mode.as_ref().map(|_| mode)))
    }

    pub fn resolve(&self) -> Result<Setup> {
        let mut setup = self.base()?;
        let mode = Mode::of(&setup)?;
        let usual_seed = if mode.course == Course::Daily {
            text::daily_seed(arcade::unix_time())
        } else {
            DEFAULT_SEED
        };
        setup.seed = self.seed.unwrap_or(usual_seed);
        if let Some(path) = &self.rules {
            // An unedited line must not undo what a level says, such as its size.
            let usual = mode.setup().rules;
            let values = rules_file::read(path, mode)?.into_iter();
            setup.rules.extend(values.filter(|(name, value)| usual.get(name) != Some(value)));
        }
        if let Some(players) = self.players {
            setup = seated(setup, mode, players.into())?;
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
        let Err(error) = coilfire_games::start(&setup) else { return Ok(setup) };
        let mut sources: Vec<_> = self.files().map(|path| path.display().to_string()).collect();
        if sources.is_empty() {
            return Err(usage(error));
        }
        sources.extend((!self.set.is_empty()).then(|| "--set".into()));
        Err(anyhow!("{}: {error}", sources.join(" with ")))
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

fn seated(setup: Setup, mode: &Mode, players: usize) -> Result<Setup> {
    if !mode.seats.contains(&players) {
        let modes = coilfire_games::find(mode.game)?
            .modes
            .iter()
            .filter(|other| other.seats.contains(&players));
        let modes: Vec<_> = modes.map(|other| other.id).collect();
        let advice = if modes.is_empty() {
            String::new()
        } else {
            format!("; for {players}, use --mode {}", modes.join(" or "))
        };
        let (fewest, most) = (mode.seats.start(), mode.seats.end());
        let seats = if fewest == most { most.to_string() } else { format!("{fewest} to {most}") };
        return Err(usage(format!(
            "--players {players}: the mode {} takes {seats}{advice}",
            mode.id
        )));
    }
    Ok(if setup.rules.contains_key("players") {
        setup.with_rule("players", players as i32)
    } else {
        setup
    })
}
