//! The JSON Lines of `sim` and of `cmd:` bots.

use anyhow::{Result, anyhow, bail, ensure};
use coilfire_core::{Direction, Game, Input};
use serde_json::Value;
use std::io::{BufRead, Read};

pub const MAX_LINE_BYTES: usize = 4096;

/// Reads the next line into `line`, without its ending. False at the end of the input.
pub fn read_line(input: &mut impl BufRead, line: &mut Vec<u8>) -> Result<bool> {
    line.clear();
    let read = input.take(MAX_LINE_BYTES as u64 + 2).read_until(b'\n', line)?;
    for ending in [b'\n', b'\r'] {
        line.pop_if(|last| *last == ending);
    }
    ensure!(line.len() <= MAX_LINE_BYTES, "the line is over the limit of {MAX_LINE_BYTES} bytes");
    Ok(read > 0)
}

/// A line of `sim`: an array with one object a player.
pub fn parse_inputs(line: &[u8], players: usize, moves: &[Direction]) -> Result<Vec<Input>> {
    const EXPECTED: &str = r#"expected an array with one object a player, like [{"move": "up"}]"#;
    let is_text = str::from_utf8(line).is_ok() && !line.contains(&0);
    ensure!(is_text, "this is not UTF-8 or UTF-16 text; send it as UTF-8");
    let value = serde_json::from_slice(line)
        .map_err(|error| anyhow!("not valid JSON at column {}; {EXPECTED}", error.column()))?;
    let Value::Array(inputs) = value else { bail!(EXPECTED) };
    let given = inputs.len();
    ensure!(given <= players, "too many players: {given} inputs, but this game has {players}");
    inputs.iter().map(|input| parse_input(input, moves)).collect()
}

/// The line that a bot reads: the state, with its own seat as the last field.
pub fn state_for(game: &dyn Game, seat: usize) -> String {
    let mut state = game.to_json();
    state.pop();
    state + &format!(",\"you\":{seat}}}\n")
}

/// A bot's line: one object.
pub fn parse_answer(line: &[u8], moves: &[Direction]) -> Result<Input> {
    match serde_json::from_slice(line) {
        Ok(value @ Value::Object(_)) => parse_input(&value, moves),
        _ => bail!(r#"expected one JSON object, like {{"move": "up"}}"#),
    }
}

fn parse_input(value: &Value, moves: &[Direction]) -> Result<Input> {
    let fields = match value {
        Value::Null => return Ok(Input::NONE),
        Value::Object(fields) => fields,
        other => bail!(r#"a player's input is an object like {{"move": "up"}}, not {other}"#),
    };
    let mut input = Input::NONE;
    for (key, value) in fields {
        match (key.as_str(), value) {
            ("move" | "fire" | "super", Value::Null) => {}
            ("move", _) => input.heading = Some(parse_move(value, moves)?),
            ("fire", Value::Bool(fire)) => input.fire = *fire,
            ("super", Value::Bool(fire)) => input.super_fire = *fire,
            ("fire" | "super", _) => bail!("{key:?} takes true or false, not {value}"),
            _ => bail!("unknown key {key:?}; choose from: move, fire, super"),
        }
    }
    Ok(input)
}

fn parse_move(value: &Value, moves: &[Direction]) -> Result<Direction> {
    let way = value.as_str().and_then(|name| Direction::named(&name.to_ascii_lowercase()));
    way.filter(|way| moves.contains(way)).ok_or_else(|| {
        let names: Vec<_> = moves.iter().map(|way| way.name()).collect();
        anyhow!("unknown move {value}; choose from: {} or null", names.join(", "))
    })
}
