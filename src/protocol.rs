//! The JSON Lines of `sim` and of `cmd:` bots.

use anyhow::{Result, anyhow, bail, ensure};
use coilfire_core::{Direction, Game, Input, Setup};
use coilfire_games::Mode;
use serde_json::{Value, json};
use std::io::{BufRead, Read};

pub const MAX_LINE_BYTES: usize = 4096;

/// What a bot is sent in place of a hash that it must not see.
const BLANK_HASH: u64 = 0;

/// One player's input object.
#[derive(Default)]
pub struct Answer {
    pub input: Input,
    pub note: Option<String>,
}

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

/// A line of `sim`: an array with one object a player, each for [`parse_input`].
pub fn split_line(line: &[u8], players: usize) -> Result<Vec<Value>> {
    const EXPECTED: &str = r#"expected an array with one object a player, like [{"move": "up"}]"#;
    let is_text = str::from_utf8(line).is_ok() && !line.contains(&0);
    ensure!(is_text, "this is not UTF-8 or UTF-16 text; send it as UTF-8");
    let value = serde_json::from_slice(line)
        .map_err(|error| anyhow!("not valid JSON at column {}; {EXPECTED}", error.column()))?;
    let Value::Array(inputs) = value else { bail!(EXPECTED) };
    let given = inputs.len();
    ensure!(given <= players, "too many players: {given} inputs, but this game has {players}");
    Ok(inputs)
}

/// Inputs as a line of `sim`. A heading that is not among `moves` does nothing, and is left out.
pub fn format_inputs(inputs: &[Input], moves: &[Direction]) -> String {
    let object = |input: &Input| {
        let heading = input.heading.filter(|way| moves.contains(way));
        let fields = [
            heading.map(|way| format!("\"move\":\"{}\"", way.name())),
            input.fire.then(|| "\"fire\":true".into()),
            input.super_fire.then(|| "\"super\":true".into()),
        ];
        format!("{{{}}}", fields.into_iter().flatten().collect::<Vec<_>>().join(","))
    };
    format!("[{}]", inputs.iter().map(object).collect::<Vec<_>>().join(","))
}

/// A JSON object with more fields at its end.
pub fn with_fields(mut object: String, fields: &str) -> String {
    object.pop();
    object + "," + fields + "}"
}

/// The fields that only a bot's first state has, each with its comma. The seed is not among them.
pub fn introduction(mode: &Mode, setup: &Setup) -> String {
    let mut rules = mode.setup().rules;
    rules.extend(setup.rules.clone());
    format!(r#""game":{},"mode":{},"rules":{},"#, json!(mode.game), json!(mode.id), json!(rules))
}

/// The line that a bot reads: the state, with its own seat as the last field.
pub fn state_for(game: &dyn Game, seat: usize, introduction: &str, hides_hash: bool) -> String {
    let mut state = game.to_json();
    if hides_hash {
        // The hash covers the random numbers, and is simple enough to be solved for them.
        let [real, blank] = [game.hash(), BLANK_HASH].map(|hash| format!("\"{hash:016x}\""));
        state = state.replace(&real, &blank);
    }
    with_fields(state, &format!("{introduction}\"you\":{seat}")) + "\n"
}

/// A bot's line: one object.
pub fn parse_answer(line: &[u8], moves: &[Direction]) -> Result<Answer> {
    match serde_json::from_slice(line) {
        Ok(value @ Value::Object(_)) => parse_input(&value, moves),
        _ => bail!(r#"expected one JSON object, like {{"move": "up"}}"#),
    }
}

pub fn parse_input(value: &Value, moves: &[Direction]) -> Result<Answer> {
    let fields = match value {
        Value::Null => return Ok(Answer::default()),
        Value::Object(fields) => fields,
        other => bail!(r#"a player's input is an object like {{"move": "up"}}, not {other}"#),
    };
    let (mut input, mut note) = (Input::NONE, None);
    for (key, value) in fields {
        match (key.as_str(), value) {
            ("move" | "fire" | "super" | "note", Value::Null) => {}
            ("move", _) => input.heading = Some(parse_move(value, moves)?),
            ("fire", Value::Bool(fire)) => input.fire = *fire,
            ("super", Value::Bool(fire)) => input.super_fire = *fire,
            ("fire" | "super", _) => bail!("{key:?} takes true or false, not {value}"),
            ("note", Value::String(text)) => note = Some(text.clone()),
            ("note", _) => bail!("\"note\" takes text in quotes, not {value}"),
            _ => bail!("unknown key {key:?}; choose from: move, fire, super, note"),
        }
    }
    Ok(Answer { input, note })
}

fn parse_move(value: &Value, moves: &[Direction]) -> Result<Direction> {
    let way = value.as_str().and_then(|name| Direction::named(&name.to_ascii_lowercase()));
    way.filter(|way| moves.contains(way)).ok_or_else(|| {
        let names: Vec<_> = moves.iter().map(|way| way.name()).collect();
        anyhow!("unknown move {value}; choose from: {} or null", names.join(", "))
    })
}
