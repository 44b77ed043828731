use super::file::open;
use crate::store::Archive;
use coilfire_locale::t;
use std::collections::BTreeMap;
use toml_edit::{Array, Document, DocumentMut, Item, value};

/// Apart from the settings, so that playing never rewrites a file that a person edits.
const FILE: &str = "last.toml";
const WINDOW_SIDES: std::ops::RangeInclusive<u32> = 200..=8192;

/// How the arcade was left.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Last {
    pub game: String,
    pub mode: String,
    pub window: Option<(u32, u32)>,
    pub muted: bool,
    /// Who has each seat, by `GAME-MODE`, where the player has chosen that.
    pub seats: BTreeMap<String, Vec<String>>,
}

/// An error is a file that must be left as it is.
fn open_or_set_aside(archive: &Archive) -> Result<Option<Document<String>>, ()> {
    let damage = match open(archive, FILE) {
        Ok(Some(document)) if document.raw().trim().is_empty() => t!("file-it-is-empty").into(),
        Ok(document) => return Ok(document),
        Err(damage) => damage.ok_or(())?,
    };
    if archive.set_aside(FILE, damage) { Ok(None) } else { Err(()) }
}

impl Last {
    pub fn load(archive: &Archive) -> Self {
        let Ok(Some(document)) = open_or_set_aside(archive) else { return Self::default() };
        let text = |key| document.get(key).and_then(Item::as_str).unwrap_or_default().to_owned();
        let side = |key| u32::try_from(document.get(key)?.as_integer()?).ok();
        let side = |key| side(key).filter(|side| WINDOW_SIDES.contains(side));
        let window = side("window_width").zip(side("window_height"));
        let muted = document.get("muted").and_then(Item::as_bool).unwrap_or(false);
        let modes = document.get("seats").and_then(Item::as_table_like);
        let seats =
            modes.into_iter().flat_map(|modes| modes.iter()).filter_map(|(mode, players)| {
                let players =
                    players.as_array()?.iter().filter_map(|it| Some(it.as_str()?.to_owned()));
                Some((mode.to_owned(), players.collect()))
            });
        Self { game: text("game"), mode: text("mode"), window, muted, seats: seats.collect() }
    }

    pub fn store(&self, archive: &Archive) {
        if open_or_set_aside(archive).is_err() {
            return;
        }
        let mut document = DocumentMut::new();
        document["version"] = value(1);
        document["game"] = value(&self.game);
        document["mode"] = value(&self.mode);
        if let Some((width, height)) = self.window {
            document["window_width"] = value(i64::from(width));
            document["window_height"] = value(i64::from(height));
        }
        document["muted"] = value(self.muted);
        for (mode, players) in &self.seats {
            document.entry("seats").or_insert(toml_edit::table())[mode] =
                value(Array::from_iter(players));
        }
        archive.write(FILE, document.to_string().as_bytes());
    }
}
