//! From the command line to a [`Setup`] that is known to start.

use crate::{
    cli::{GameChoice, SetupArgs},
    failure::usage,
    rules_file,
};
use anyhow::{Result, anyhow};
use coilfire_core::Setup;
use coilfire_games::Mode;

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
        self.rules.is_none() && self.set.is_empty()
    }
    pub fn resolve(&self) -> Result<Setup> {
        let mode = self.choice.resolve()?;
        let mut setup = mode.setup().with_seed(self.seed.unwrap_or(DEFAULT_SEED));
        if let Some(path) = &self.rules {
            setup.rules.extend(rules_file::read(path, mode)?);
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
        match (coilfire_games::start(&setup), &self.rules) {
            (Ok(_), _) => Ok(setup),
            (Err(error), Some(path)) => Err(anyhow!("{}: {error}", path.display())),
            (Err(error), None) => Err(usage(error)),
        }
    }
}
