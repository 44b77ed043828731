//! `--bot [NAME=]BOT`, in the arena and in a tournament.

use super::BotName;
use coilfire_shell::MAX_BOT_NAME_LENGTH;
use std::{path::Path, str::FromStr};

#[derive(Clone, Debug)]
pub struct Entrant {
    pub name: Option<String>,
    pub bot: BotName,
}

impl FromStr for Entrant {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        // A command may have an `=` of its own.
        match text.split_once('=').filter(|_| !text.starts_with("cmd:")) {
            None => Ok(Self { name: None, bot: text.parse()? }),
            Some((name, bot)) if is_name(name) => {
                Ok(Self { name: Some(name.into()), bot: bot.parse()? })
            }
            Some(_) => Err(format!(
                "a name is 1 to {MAX_BOT_NAME_LENGTH} letters, digits, - and _, as in \"ada=cmd:python3 ada.py\""
            )),
        }
    }
}

fn is_name(text: &str) -> bool {
    let is_allowed = |letter: char| letter.is_alphanumeric() || matches!(letter, '-' | '_');
    (1..=MAX_BOT_NAME_LENGTH).contains(&text.chars().count()) && text.chars().all(is_allowed)
}

impl Entrant {
    pub fn plain_name(&self) -> &str {
        self.name.as_deref().unwrap_or(self.bot.plain_name())
    }

    /// Its own name, or that of the last file in its command: `ada` for `python3 bots/ada.py`,
    /// and also for `python3 ada/bot.py`.
    pub fn telling_name(&self) -> &str {
        let words = self.bot.command().unwrap_or_default().split_whitespace();
        let files = words.filter(|word| word.contains(['.', '/']) && !word.contains('>'));
        let stems = files.filter_map(|file| telling_stem(Path::new(file)));
        let stem = stems.rev().find(|stem| is_name(stem) && stem.starts_with(char::is_alphabetic));
        stem.filter(|_| self.name.is_none()).unwrap_or(self.plain_name())
    }
}

fn telling_stem(file: &Path) -> Option<&str> {
    let stem = file.file_stem()?.to_str()?;
    let folder = file.parent().and_then(|folder| folder.file_name()?.to_str());
    Some(folder.filter(|_| ["bot", "main"].contains(&stem)).unwrap_or(stem))
}
