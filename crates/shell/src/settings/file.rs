//! The settings as TOML. A change rewrites only its own value, so a person's comments stay.

use super::{FULL_VOLUME, LONGEST_NAME, Settings};
use crate::{
    Key,
    keymap::{Keymap, Role},
    store::{Archive, Pace},
    text,
};
use toml_edit::{Array, Document, DocumentMut, Item, TableLike, Value};

const FILE: &str = "settings.toml";
const MAX_BYTES: usize = 64 * 1024;
const VERSION: i64 = 1;
const TEMPLATE: &str = include_str!("template.toml");

/// What a TOML file of ours turned out to be.
pub enum Opened {
    Whole(Box<Document<String>>),
    /// There is none, or there was a damaged one that is now set aside.
    Nothing,
    /// It cannot be read, or is from a newer version, and must be left as it is.
    Untouchable,
}

fn line_at(text: &str, span: Option<std::ops::Range<usize>>) -> usize {
    1 + text.bytes().take(span.map_or(0, |span| span.start)).filter(|&byte| byte == b'\n').count()
}

pub fn open(archive: &Archive, name: &str) -> Opened {
    let Some(bytes) = archive.read(name, MAX_BYTES) else { return Opened::Untouchable };
    let Some(bytes) = bytes else { return Opened::Nothing };
    // Text pasted from a web page has no-break spaces.
    let text = text::decode(&bytes).replace('\u{a0}', " ");
    let damage = match Document::parse(text.clone()) {
        _ if bytes.len() > MAX_BYTES => format!("it is over the limit of {MAX_BYTES} bytes"),
        _ if text.trim().is_empty() => "it is empty".into(),
        Err(error) => {
            format!("line {} is not valid TOML ({})", line_at(&text, error.span()), error.message())
        }
        Ok(document) if document.get("version").and_then(Item::as_integer) > Some(VERSION) => {
            let place = archive.store.place(name);
            archive.report(
                name,
                format!("{place} is from a newer version of Coilfire, and is left as it is."),
            );
            return Opened::Untouchable;
        }
        Ok(document) => return Opened::Whole(document.into()),
    };
    if archive.set_aside(name, damage) { Opened::Nothing } else { Opened::Untouchable }
}

impl Settings {
    /// A file with a fault is set aside, and what was right in it goes into a new one.
    pub fn load(archive: &Archive) -> Self {
        let mut settings = Self::default();
        if let Opened::Whole(document) = open(archive, FILE)
            && let Some(fault) = settings.read(&document).first()
            && archive.set_aside(FILE, fault)
        {
            settings.store(&settings, archive);
        }
        settings
    }

    /// Writes what differs from `before`, or all if there is no file yet.
    pub fn store(&self, before: &Self, archive: &Archive) {
        let (mut document, known) = match open(archive, FILE) {
            Opened::Whole(document) => (document.into_mut(), before.entries()),
            Opened::Nothing => (TEMPLATE.parse().unwrap_or_default(), Vec::new()),
            Opened::Untouchable => return,
        };
        for (index, (path, value)) in self.entries().into_iter().enumerate() {
            if known.get(index).is_none_or(|(_, old)| old.to_string() != value.to_string()) {
                assign(&mut document, &path, value);
            }
        }
        archive.write(FILE, document.to_string().as_bytes());
    }

    fn entries(&self) -> Vec<(String, Value)> {
        let plain: [(&str, Value); _] = [
            ("name", self.name.as_str().into()),
            ("volume", i64::from(self.volume).into()),
            ("snake_speed", self.pace.name().into()),
            ("high_contrast", self.high_contrast.into()),
            ("reduced_motion", self.reduced_motion.into()),
            ("grid", self.grid.into()),
        ];
        let keys = self.keymap.roles().map(|role| {
            let names: Array = self.keymap.keys(role).iter().map(Key::to_string).collect();
            (key_path(role), names.into())
        });
        plain.into_iter().map(|(path, value)| (path.into(), value)).chain(keys).collect()
    }

    /// Takes every value that is right, and returns the faults.
    fn read(&mut self, document: &Document<String>) -> Vec<String> {
        let mut leaves = Vec::new();
        collect_leaves(document.as_table(), "", &mut leaves);
        let mut faults = Vec::new();
        for (path, item) in leaves {
            if let Err(cause) = self.set(&path, item) {
                faults
                    .push(format!("line {}: {path} {cause}", line_at(document.raw(), item.span())));
            }
        }
        if let Some(clash) = self.keymap.clash() {
            self.keymap = Keymap::default();
            faults.push(clash);
        }
        faults
    }

    fn set(&mut self, path: &str, item: &Item) -> Result<(), String> {
        let flag = || item.as_bool().ok_or("takes true or false");
        match path {
            "version" => drop(item.as_integer().ok_or("takes a whole number")?),
            "name" => {
                let name =
                    text::printable(item.as_str().ok_or("takes text in quotes")?, LONGEST_NAME);
                if !name.is_empty() {
                    self.name = name;
                }
            }
            "volume" => {
                let volume = item.as_integer().and_then(|volume| u8::try_from(volume).ok());
                self.volume = volume
                    .filter(|&volume| volume <= FULL_VOLUME)
                    .ok_or("takes a whole number from 0 to 100")?;
            }
            "snake_speed" => {
                let named = |pace: &Pace| {
                    item.as_str().is_some_and(|name| name.trim().eq_ignore_ascii_case(pace.name()))
                };
                self.pace = Pace::ALL
                    .into_iter()
                    .find(named)
                    .ok_or(r#"takes "slow", "normal" or "fast""#)?;
            }
            "high_contrast" => self.high_contrast = flag()?,
            "reduced_motion" => self.reduced_motion = flag()?,
            "grid" => self.grid = flag()?,
            _ => {
                let role = self
                    .keymap
                    .roles()
                    .find(|&role| key_path(role) == path)
                    .ok_or("is no setting")?;
                self.keymap.bind(role, read_keys(item)?)?;
            }
        }
        Ok(())
    }
}

fn key_path(role: Role) -> String {
    format!("keys.{}.{}", role.owner(), role.name()).to_lowercase().replace([' ', '-'], "_")
}

fn read_keys(item: &Item) -> Result<Vec<Key>, &'static str> {
    let values: Vec<&Value> = item
        .as_array()
        .map_or_else(|| item.as_value().into_iter().collect(), |all| all.iter().collect());
    let keys: Option<Vec<Key>> =
        values.iter().map(|value| value.as_str().and_then(Key::named)).collect();
    let keys = keys.filter(|keys| (1..=4).contains(&keys.len()));
    keys.ok_or(r#"takes one to four keys, such as ["W", "Up", "Space", "Ctrl"]"#)
}

/// Every value with its dotted path, in lower case.
fn collect_leaves<'a>(
    table: &'a dyn TableLike,
    prefix: &str,
    leaves: &mut Vec<(String, &'a Item)>,
) {
    for (key, item) in table.iter() {
        let path = format!("{prefix}{}", key.to_lowercase());
        match item.as_table_like() {
            Some(inner) => collect_leaves(inner, &format!("{path}."), leaves),
            None => leaves.push((path, item)),
        }
    }
}

/// Sets the value at a dotted path, whatever its case, and keeps the comment beside it.
fn assign(document: &mut DocumentMut, path: &str, mut value: Value) {
    let mut item = document.as_item_mut();
    for part in path.split('.') {
        if !item.is_table_like() {
            let mut table = toml_edit::Table::new();
            table.set_implicit(true);
            *item = table.into();
        }
        let mut keys =
            item.as_table_like().into_iter().flat_map(|table| table.iter().map(|(key, _)| key));
        let key = keys.find(|key| key.eq_ignore_ascii_case(part)).unwrap_or(part).to_owned();
        drop(keys);
        item = &mut item[&key];
    }
    if let Some(old) = item.as_value() {
        *value.decor_mut() = old.decor().clone();
    }
    *item = value.into();
}
