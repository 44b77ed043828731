//! The settings as TOML. A change rewrites only its own value, so a person's comments stay.

use super::{FULL_VOLUME, MAX_NAME_LENGTH, Setting, Settings, gamepad};
use crate::{
    Key,
    awards::{Look, SKINS, THEMES},
    input::{Keymap, Role, settings_path},
    link,
    store::Archive,
    text,
};
use coilfire_games::{Catalogue, RuleOption, ViewOption};
use coilfire_locale::{Language, in_language, language, t};
use toml_edit::{Array, Document, DocumentMut, Item, TableLike, Value};

const FILE: &str = "settings.toml";
const MAX_BYTES: usize = 64 * 1024;
const MAX_REPORTED_FAULTS: usize = 3;
const VERSION: i64 = 1;
/// The value of `language` that leaves the choice to the system.
const SYSTEM: &str = "system";
/// Where games from outside keep theirs. What is unknown there belongs to another arcade.
const ADDED_GAMES: &str = "games.";

fn line_at(text: &str, span: Option<std::ops::Range<usize>>) -> usize {
    1 + text.bytes().take(span.map_or(0, |span| span.start)).filter(|&byte| byte == b'\n').count()
}

/// A TOML file of ours, if there is one. An error says what is wrong with it, or is none if that
/// has been reported.
pub fn open(archive: &Archive, name: &str) -> Result<Option<Document<String>>, Option<String>> {
    let Some(bytes) = archive.read(name, MAX_BYTES).ok_or(None)? else { return Ok(None) };
    if bytes.len() > MAX_BYTES {
        return Err(Some(t!("file-it-is-over-limit", max_bytes = MAX_BYTES)));
    }
    let text = text::decode_toml(&bytes).map_err(|error| error.to_string())?;
    let document = Document::parse(text.clone()).map_err(|error| {
        t!("file-line-is-not-valid", line = line_at(&text, error.span()), message = error.message())
    })?;
    if document.get("version").and_then(Item::as_integer) > Some(VERSION) {
        let place = archive.store.place(name);
        let message = t!("file-is-from-newer-version", place);
        archive.report(name, message);
        return Err(None);
    }
    Ok(Some(document))
}

/// A person edits this file, so whatever is wrong with it is only reported.
fn open_settings(archive: &Archive) -> Result<Option<Document<String>>, ()> {
    open(archive, FILE).map_err(|fault| {
        let place = archive.store.place(FILE);
        if let Some(fault) = fault {
            archive.report(FILE, t!("file-is-not-used-until", place, fault));
        }
    })
}

impl Settings {
    /// A value that is wrong keeps its default.
    pub fn load(archive: &Archive) -> Self {
        let mut settings = Self::new(archive.catalogue);
        if let Ok(Some(document)) = open_settings(archive) {
            // Its faults are told in the language that it asks for.
            let values = leaves(document.as_table(), "");
            let asked = values.iter().find(|(path, _)| *path == path_of(Setting::Language));
            let asked = asked.and_then(|(_, item)| read_language(item).ok()?);
            in_language(asked.unwrap_or(language()), || {
                let faults = settings.read(&document, archive.catalogue);
                for fault in faults.iter().take(MAX_REPORTED_FAULTS) {
                    let place = archive.store.place(FILE);
                    archive.report(fault, t!("file-default-is-used", place, fault));
                }
            });
        }
        settings
    }

    /// Writes what differs from `before`, or all if there is no file yet.
    pub fn store(&self, before: &Self, archive: &Archive) -> bool {
        let (mut document, known) = match open_settings(archive) {
            Ok(Some(document)) => (document.into_mut(), before.entries(archive.catalogue)),
            Ok(None) => {
                (in_language(Language::ENGLISH, template).parse().unwrap_or_default(), Vec::new())
            }
            Err(()) => return false,
        };
        for (index, (path, value)) in self.entries(archive.catalogue).into_iter().enumerate() {
            if known.get(index).is_none_or(|(_, old)| old.to_string() != value.to_string()) {
                assign(&mut document, &path, value);
            }
        }
        archive.write(FILE, document.to_string().as_bytes())
    }

    fn entries(&self, catalogue: Catalogue) -> Vec<(String, Value)> {
        let mut entries = Vec::new();
        for setting in Setting::all(catalogue) {
            let value: Value = match setting {
                Setting::Name => self.name.as_str().into(),
                Setting::Language => self.language.map_or(SYSTEM, Language::tag).into(),
                Setting::Volume => i64::from(self.volume).into(),
                Setting::Rule(game, option) => self.choice(game, option).id.into(),
                Setting::HighContrast => self.high_contrast.into(),
                Setting::ReducedMotion => self.reduced_motion.into(),
                Setting::View(game, option) => self.shows(game, option).into(),
                Setting::Ghost => self.ghost.into(),
                Setting::Skin => SKINS[self.skin].id.into(),
                Setting::Theme => THEMES[self.theme].id.into(),
                Setting::PageAddress => self.page_address.as_str().into(),
                Setting::Keys | Setting::Gamepad => continue,
            };
            entries.push((path_of(setting), value));
        }
        entries.extend(gamepad::entries(&self.gamepad));
        for role in self.keymap.roles() {
            let names: Array = self.keymap.keys(role).iter().map(Key::to_string).collect();
            entries.push((role.path(), names.into()));
        }
        entries
    }

    /// Takes every value that is right, and returns the faults.
    fn read(&mut self, document: &Document<String>, catalogue: Catalogue) -> Vec<String> {
        let mut faults = Vec::new();
        let values = leaves(document.as_table(), "");
        for (path, item) in &values {
            if let Err(cause) = self.set(path, item, catalogue) {
                let line = line_at(document.raw(), item.span());
                faults.push(t!("file-line", line, path, cause));
            }
        }
        // A file from before a mode came may use that mode's default keys for something else.
        let is_unwritten = |role: &Role| values.iter().all(|(path, _)| *path != role.path());
        let extras = self.keymap.roles().filter(|role| role.is_extra()).filter(is_unwritten);
        for role in extras.collect::<Vec<_>>() {
            self.keymap.make_way(role);
        }
        // The file may have been written by an arcade without those games.
        let are_built_in =
            |roles: [Role; 2]| roles.iter().all(|role| !role.path().starts_with(ADDED_GAMES));
        if let Some(clash) = self.keymap.clash(are_built_in) {
            self.keymap = Keymap::new(catalogue);
            faults.push(clash);
        }
        faults.extend(gamepad::mend_clash(&mut self.gamepad));
        faults
    }

    fn set(&mut self, path: &str, item: &Item, catalogue: Catalogue) -> Result<(), String> {
        if let Some(id) = path.strip_prefix(gamepad::PREFIX) {
            return Ok(gamepad::set(&mut self.gamepad, id, item)?);
        }
        let role = self.keymap.roles().find(|role| role.path() == path);
        let flag = || item.as_bool().ok_or(t!("file-takes-true-or-false"));
        match Setting::all(catalogue).into_iter().find(|&setting| path_of(setting) == path) {
            Some(Setting::Name) => {
                let name = item.as_str().ok_or(t!("file-takes-text-in-quotes"))?;
                let name = text::printable(name, MAX_NAME_LENGTH);
                if !name.is_empty() {
                    self.name = name;
                }
            }
            Some(Setting::Language) => self.language = read_language(item)?,
            Some(Setting::Volume) => {
                let volume =
                    item.as_integer().filter(|volume| (0..=FULL_VOLUME.into()).contains(volume));
                self.volume = volume.ok_or(t!("file-takes-whole-number-from"))? as u8;
            }
            Some(Setting::Rule(game, option)) => {
                let id = item.as_str().unwrap_or_default().trim();
                let choice = option.choices.iter().find(|own| id.eq_ignore_ascii_case(own.id));
                self.choices
                    .insert(game.id, choice.ok_or(t!("file-takes", choices = ids_of(option)))?);
            }
            Some(Setting::HighContrast) => self.high_contrast = flag()?,
            Some(Setting::ReducedMotion) => self.reduced_motion = flag()?,
            Some(Setting::View(game, option)) => self.show(game, option, flag()?),
            Some(Setting::Ghost) => self.ghost = flag()?,
            Some(Setting::Skin) => self.skin = read_look(item, SKINS)?,
            Some(Setting::Theme) => self.theme = read_look(item, THEMES)?,
            Some(Setting::PageAddress) => {
                self.page_address =
                    link::page_address(item.as_str().ok_or(t!("file-takes-text-in-quotes"))?)?;
            }
            _ if path == "version" => drop(item.as_integer().ok_or(t!("file-takes-whole-number"))?),
            _ if role.is_none() && path.starts_with(ADDED_GAMES) => {}
            _ => self.keymap.bind(role.ok_or(t!("file-is-no-setting"))?, read_keys(item)?)?,
        }
        Ok(())
    }
}

fn path_of(setting: Setting) -> String {
    match setting {
        Setting::Name => "name".into(),
        Setting::Language => "language".into(),
        Setting::Volume => "volume".into(),
        Setting::Rule(game, option) => settings_path(game, option.id),
        Setting::HighContrast => "high_contrast".into(),
        Setting::ReducedMotion => "reduced_motion".into(),
        Setting::View(game, option) => settings_path(game, option.id),
        Setting::Ghost => "ghost".into(),
        Setting::Skin => "skin".into(),
        Setting::Theme => "theme".into(),
        Setting::PageAddress => "page_address".into(),
        Setting::Keys => "keys".into(),
        Setting::Gamepad => "gamepad".into(),
    }
}

fn read_look(item: &Item, looks: &[Look]) -> Result<usize, String> {
    let id = item.as_str().unwrap_or_default().trim();
    let index = looks.iter().position(|look| id.eq_ignore_ascii_case(look.id));
    index.ok_or(t!("file-takes", choices = one_of(looks.iter().map(|look| look.id))))
}

fn read_language(item: &Item) -> Result<Option<Language>, String> {
    let tag = item.as_str().unwrap_or_default().trim();
    match Language::for_locale(tag) {
        None if !tag.eq_ignore_ascii_case(SYSTEM) => {
            let tags = [SYSTEM].into_iter().chain(Language::all().map(Language::tag));
            Err(t!("file-takes", choices = one_of(tags)))
        }
        language => Ok(language),
    }
}

fn ids_of(option: &RuleOption) -> String {
    one_of(option.choices.iter().map(|choice| choice.id))
}

/// Such as `"slow", "normal" or "fast"`.
fn one_of(ids: impl Iterator<Item = &'static str>) -> String {
    let ids: Vec<_> = ids.map(|id| format!("{id:?}")).collect();
    let (last, others) = ids.split_last().expect("an option has choices");
    t!("or", first = others.join(", "), second = last)
}

/// A new file's comments and order.
fn template() -> String {
    let (mut rules, mut views) = (String::new(), String::new());
    for (_, option @ RuleOption { id, .. }) in Catalogue::default().rule_options() {
        rules += &format!("# {}. Each has its own high scores.\n{id} = 0\n", ids_of(option));
    }
    for (_, ViewOption { id, label, about, .. }) in Catalogue::default().view_options() {
        views += &format!("# {label}. {about}\n{id} = false\n");
    }
    format!(include_str!("template.txt"), rule_options = rules, view_options = views)
}

fn read_keys(item: &Item) -> Result<Vec<Key>, &'static str> {
    let keys: Option<Vec<Key>> = match item.as_array() {
        Some(names) => names.iter().map(|name| Key::named(name.as_str()?)).collect(),
        None => item.as_str().and_then(Key::named).map(|key| vec![key]),
    };
    let keys = keys.filter(|keys| (1..=4).contains(&keys.len()));
    keys.ok_or(t!("file-takes-keys"))
}

/// Every value with its dotted path, in lower case.
fn leaves<'a>(table: &'a dyn TableLike, prefix: &str) -> Vec<(String, &'a Item)> {
    let below = |(key, item): (&str, &'a Item)| {
        let path = format!("{prefix}{}", key.to_lowercase());
        match item.as_table_like() {
            Some(inner) => leaves(inner, &format!("{path}.")),
            None => vec![(path, item)],
        }
    };
    table.iter().flat_map(below).collect()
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
