//! Rules as TOML: printed by `coilfire rules`, and read by `--rules` and `--set`.

use crate::text_input;
use anyhow::{Result, anyhow};
use coilfire_core::rules::Value;
use coilfire_games::Mode;
use std::{collections::BTreeMap, fmt::Write, path::Path};
use toml::Spanned;

const MAX_BYTES: u64 = 64 * 1024;

pub fn describe(mode: &Mode) -> String {
    let Mode { game, id, .. } = mode;
    let mut text = format!(
        "# The rules of {game}, mode {id}. Change any, leave out the rest, and play with:\n\
         #   coilfire play {game} --mode {id} --rules FILE\n"
    );
    for rule in mode.rules() {
        let (about, expected) = (rule.about, rule.expected);
        write!(text, "\n# {about}\n# Takes {expected}.\n{} = {}\n", rule.name, rule.value).ok();
    }
    text
}

/// The values in a rules file, each checked against `mode`'s rules.
pub fn read(path: &Path, mode: &Mode) -> Result<Vec<(String, Value)>> {
    let text = text_input::read_file(path, MAX_BYTES)?;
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
