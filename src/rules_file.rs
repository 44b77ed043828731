//! Rules as TOML or JSON: printed by `coilfire rules`, and read by `--rules` and `--set`.

use crate::disk;
use anyhow::{Context, Result, anyhow, ensure};
use coilfire_core::rules::Value;
use coilfire_games::{Entry, Mode};
use coilfire_shell::text;
use serde_json::json;
use std::{collections::BTreeMap, fmt::Write, path::Path};
use toml::Spanned;

const MAX_BYTES: usize = 64 * 1024;

pub fn describe(entry: &Entry, mode: &Mode) -> String {
    let ignored = entry.ignored_rules(&mode.setup());
    let Mode { game, id, .. } = mode;
    let mut text = format!(
        "# The rules of {game}, mode {id}. Change any, leave out the rest, and play with:\n\
         #   coilfire play {game} --mode {id} --rules FILE\n"
    );
    for rule in mode.rules() {
        let (about, expected) = (rule.about, rule.expected);
        write!(text, "\n# {about}\n# Takes {expected}.\n").ok();
        if ignored.contains(&rule.name) {
            text += "# Ignored: it has no effect in this mode, with these rules.\n";
        }
        writeln!(text, "{} = {}", rule.name, rule.value).ok();
    }
    text
}

/// Its `rules` are those of a bot's first state, and `details` explains each.
pub fn describe_as_json(entry: &Entry, mode: &Mode) -> String {
    let setup = mode.setup();
    let ignored = entry.ignored_rules(&setup);
    let mut details = BTreeMap::new();
    for rule in mode.rules() {
        let detail = json!({
            "about": rule.about,
            "takes": rule.expected,
            "min": rule.range.start(),
            "max": rule.range.end(),
            "ignored": ignored.contains(&rule.name),
        });
        details.insert(rule.name, detail);
    }
    let all = json!({"game": mode.game, "mode": mode.id, "rules": setup.rules, "details": details});
    format!("{all}\n")
}

/// The values in a rules file, each checked against `mode`'s rules.
pub fn read(path: &Path, mode: &Mode) -> Result<Vec<(String, Value)>> {
    let text = read_text(path)?;
    let fault = |offset: usize, cause: String| {
        let line = 1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count();
        anyhow!("{}, line {line}: {cause}", path.display())
    };
    let table: BTreeMap<Spanned<String>, toml::Value> = toml::from_str(&text).map_err(|error| {
        let cause =
            format!("not valid TOML ({}); write lines such as `width = 30`", error.message());
        fault(error.span().map_or(0, |span| span.start), cause)
    })?;
    let values = table.into_iter().map(|(name, value)| {
        let value = convert(value);
        let checked = mode.check_rule(name.get_ref(), &value);
        checked.map_err(|error| fault(name.span().start, error.to_string()))?;
        Ok((name.into_inner(), value))
    });
    values.collect()
}

fn read_text(path: &Path) -> Result<String> {
    let name = path.display();
    let too_long = || format!("{name} is over the limit of {MAX_BYTES} bytes");
    // UTF-16 takes two bytes for each of the text's.
    let limit = 2 * MAX_BYTES + 2;
    let bytes = disk::read_up_to(path, limit).with_context(|| format!("cannot read {name}"))?;
    ensure!(bytes.len() <= limit, too_long());
    let text = text::decode_toml(&bytes).map_err(|error| anyhow!("{name}, {error}"))?;
    ensure!(text.len() <= MAX_BYTES, too_long());
    Ok(text)
}

/// One value as TOML would read it. What is not TOML stays text, which no rule takes.
pub fn parse_value(text: &str) -> Value {
    text.parse().map_or_else(|_| Value::Text(text.into()), convert)
}

fn convert(value: toml::Value) -> Value {
    match value {
        toml::Value::Boolean(flag) => Value::Flag(flag),
        toml::Value::Integer(number) => Value::Number(number),
        toml::Value::Array(items) => Value::List(items.into_iter().map(convert).collect()),
        toml::Value::String(text) => Value::Text(text),
        other => Value::Text(other.to_string()),
    }
}
