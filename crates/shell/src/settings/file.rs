//! The settings as TOML. A change rewrites only its own value, so a person's comments stay.

use super::{FULL_VOLUME, MAX_NAME_LENGTH, Settings};
use crate::{
    Key,
    input::{Keymap, Role, settings_path},
    store::Archive,
    text,
};
use coilfire_games::{Catalogue, RuleOption};
use toml_edit::{Array, Document, DocumentMut, Item, TableLike, Value};

const FILE: &str = "settings.toml";
const MAX_BYTES: usize = 64 * 1024;
const VERSION: i64 = 1;
/// Where games from outside keep theirs. What is unknown there belongs to another arcade.
const ADDED_GAMES: &str = "games.";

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
        let mut settings = Self::new(archive.catalogue);
        if let Opened::Whole(document) = open(archive, FILE)
            && let Some(fault) = settings.read(&document, archive.catalogue).first()
            && archive.set_aside(FILE, fault)
        {
            settings.store(&settings, archive);
        }
        settings
    }

    /// Writes what differs from `before`, or all if there is no file yet.
    pub fn store(&self, before: &Self, archive: &Archive) {
        let (mut document, known) = match open(archive, FILE) {
            Opened::Whole(document) => (document.into_mut(), before.entries(archive.catalogue)),
            Opened::Nothing => (template().parse().unwrap_or_default(), Vec::new()),
            Opened::Untouchable => return,
        };
        for (index, (path, value)) in self.entries(archive.catalogue).into_iter().enumerate() {
            if known.get(index).is_none_or(|(_, old)| old.to_string() != value.to_string()) {
                assign(&mut document, &path, value);
            }
        }
        archive.write(FILE, document.to_string().as_bytes());
    }

    fn entries(&self, catalogue: Catalogue) -> Vec<(String, Value)> {
        let mut entries: Vec<(String, Value)> = vec![
            ("name".into(), self.name.as_str().into()),
            ("volume".into(), i64::from(self.volume).into()),
            ("high_contrast".into(), self.high_contrast.into()),
            ("reduced_motion".into(), self.reduced_motion.into()),
        ];
        for (game, option) in catalogue.rule_options() {
            entries.push((settings_path(game, option.id), self.choice(game, option).id.into()));
        }
        for (game, option) in catalogue.view_options() {
            entries.push((settings_path(game, option.id), self.shows(game, option).into()));
        }
        for role in self.keymap.roles() {
            let names: Array = self.keymap.keys(role).iter().map(Key::to_string).collect();
            entries.push((role.path(), names.into()));
        }
        entries
    }

    /// Takes every value that is right, and returns the faults.
    fn read(&mut self, document: &Document<String>, catalogue: Catalogue) -> Vec<String> {
        let mut leaves = Vec::new();
        collect_leaves(document.as_table(), "", &mut leaves);
        let mut faults = Vec::new();
        for (path, item) in leaves {
            if let Err(cause) = self.set(&path, item, catalogue) {
                faults
                    .push(format!("line {}: {path} {cause}", line_at(document.raw(), item.span())));
            }
        }
        // The file may have been written by an arcade without those games.
        let are_built_in =
            |roles: [Role; 2]| roles.iter().all(|role| !role.path().starts_with(ADDED_GAMES));
        if let Some(clash) = self.keymap.clash(are_built_in) {
            self.keymap = Keymap::new(catalogue);
            faults.push(clash);
        }
        faults
    }

    fn set(&mut self, path: &str, item: &Item, catalogue: Catalogue) -> Result<(), String> {
        match path {
            "version" => drop(item.as_integer().ok_or("takes a whole number")?),
            "name" => {
                let name =
                    text::printable(item.as_str().ok_or("takes text in quotes")?, MAX_NAME_LENGTH);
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
            "high_contrast" => self.high_contrast = read_flag(item)?,
            "reduced_motion" => self.reduced_motion = read_flag(item)?,
            _ => self.set_declared(path, item, catalogue)?,
        }
        Ok(())
    }

    /// Sets a key or an option that a game has declared.
    fn set_declared(
        &mut self,
        path: &str,
        item: &Item,
        catalogue: Catalogue,
    ) -> Result<(), String> {
        let is_at_path = |game, id| settings_path(game, id) == path;
        let role = self.keymap.roles().find(|role| role.path() == path);
        if let Some(role) = role {
            self.keymap.bind(role, read_keys(item)?)?;
        } else if let Some((game, option)) =
            catalogue.rule_options().find(|(game, own)| is_at_path(game, own.id))
        {
            let name = item.as_str().unwrap_or_default().trim();
            let choice = option.choices.iter().find(|choice| name.eq_ignore_ascii_case(choice.id));
            self.choices.insert(game.id, choice.ok_or(format!("takes {}", choice_list(option)))?);
        } else if let Some((game, option)) =
            catalogue.view_options().find(|(game, own)| is_at_path(game, own.id))
        {
            if read_flag(item)? != self.shows(game, option) {
                self.toggle(game, option);
            }
        } else if !path.starts_with(ADDED_GAMES) {
            return Err("is no setting".into());
        }
        Ok(())
    }
}

/// Such as `"slow", "normal" or "fast"`.
fn choice_list(option: &RuleOption) -> String {
    let ids: Vec<_> = option.choices.iter().map(|choice| format!("{:?}", choice.id)).collect();
    let (last, others) = ids.split_last().expect("an option has choices");
    format!("{} or {last}", others.join(", "))
}

/// A new file's comments and order.
fn template() -> String {
    let (mut rule_options, mut view_options) = (String::new(), String::new());
    for (_, option) in Catalogue::default().rule_options() {
        let choices = choice_list(option);
        rule_options +=
            &format!("# {choices}. Each has its own high scores.\n{} = \"\"\n", option.id);
    }
    for (_, option) in Catalogue::default().view_options() {
        view_options += &format!("# {}. {}\n{} = false\n", option.label, option.about, option.id);
    }
    format!(include_str!("template.txt"), rule_options = rule_options, view_options = view_options)
}

fn read_flag(item: &Item) -> Result<bool, &'static str> {
    item.as_bool().ok_or("takes true or false")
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
