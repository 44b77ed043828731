//! Tells a level's keys, notes and map apart.

use super::{LevelError, Piece};
use coilfire_locale::t;
use std::ops::Range;

/// Every character that some game's map uses. A line of only these is never taken for prose.
const GLYPHS: &str = ".#<>^v123456789@~%-BWSAHMRK";

/// A line outside the map.
#[doc(hidden)]
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    /// In lower case, if it is a `key: value` line.
    pub key: Option<String>,
    /// As typed, except that a note that could pass for a row is marked as a note.
    pub text: String,
}

impl Line {
    /// These lines, with an empty one wherever the file has a gap between them.
    pub(super) fn all(pieces: &[Piece]) -> Vec<Self> {
        let mut lines = Vec::new();
        for (index, piece) in pieces.iter().enumerate() {
            if index > 0 && piece.line > pieces[index - 1].line + 1 {
                lines.push(Self { key: None, text: String::new() });
            }
            let mark = if is_row(piece) { "// " } else { "" };
            let key = key_and_value(*piece).map(|(key, _)| key.text.to_ascii_lowercase());
            lines.push(Self { key, text: format!("{mark}{}", piece.text) });
        }
        lines
    }
}

pub fn key_and_value(line: Piece) -> Option<(Piece, Piece)> {
    let (key, _) = line.text.split_once(':')?;
    let is_key = key.starts_with(char::is_alphabetic)
        && key.chars().all(|c| c.is_alphanumeric() || c.is_whitespace() || "_-".contains(c));
    is_key.then(|| (Piece { text: key.trim_end(), ..line }, line.after(key.len() + 1)))
}

fn is_glyph(c: char) -> bool {
    GLYPHS.contains(c)
}

/// Two different letters side by side, of which one is no cell.
fn has_word(text: &str) -> bool {
    let mut pairs = text.chars().zip(text.chars().skip(1));
    pairs.any(|(a, b)| {
        a != b && a.is_alphabetic() && b.is_alphabetic() && !(is_glyph(a) && is_glyph(b))
    })
}

/// A row with a slip of the finger is still a row, so that the slip is pointed out.
fn is_row(line: &Piece) -> bool {
    let text = line.text;
    if text.starts_with("//") || key_and_value(*line).is_some() {
        return false;
    }
    if has_word(text) {
        let symbols = text.chars().filter(|&c| is_glyph(c) && !c.is_alphanumeric()).count();
        return !text.contains(char::is_whitespace) && 2 * symbols >= line.length();
    }
    text.chars().any(|c| is_glyph(c) || c.is_alphabetic())
}

/// Which of the lines are the map: the longest run of rows. It is empty if there are none.
pub fn find_map(lines: &[Piece]) -> Result<Range<usize>, LevelError> {
    let are_rows: Vec<bool> = lines.iter().map(is_row).collect();
    let (mut map, mut start) = (lines.len()..lines.len(), 0);
    for run in are_rows.chunk_by(|a, b| a == b) {
        if run[0] && run.len() >= map.len() {
            map = start..start + run.len();
        }
        start += run.len();
    }
    let Some(first) = lines.get(map.start) else { return Ok(map) };

    // What has the map's width may be a part of it, and must not be dropped in silence.
    for (index, line) in lines.iter().enumerate().filter(|(index, _)| !map.contains(index)) {
        let (edge, neighbour) =
            if index < map.start { (map.start, map.start - 1) } else { (map.end - 1, map.end) };
        if are_rows[index] && line.length() == first.length() {
            let cause = t!("fault-this-line-splits-map");
            let between = &lines[neighbour];
            return Err(row_as_note(between, first).unwrap_or_else(|| between.fault(cause)));
        }
        let touches_map = line.line.abs_diff(lines[edge].line) == 1;
        if let Some(fault) = row_as_note(line, first).filter(|_| touches_map) {
            return Err(fault);
        }
    }
    Ok(map)
}

/// The fault of a line beside the map that reads as a note, but begins with as much as `row` has.
fn row_as_note(line: &Piece, row: &Piece) -> Option<LevelError> {
    let cells = line.text.split_whitespace().next()?;
    let is_note = line.text.starts_with("//") || key_and_value(*line).is_some() || has_word(cells);
    if cells.chars().count() != row.length() {
        return None;
    }
    match cells.chars().find(|&c| !is_glyph(c)) {
        None => {
            let cause = t!("fault-note-cannot-share-line");
            Some(line.after(cells.len()).fault(cause))
        }
        Some(_) if is_note || cells != line.text => None,
        Some(stranger) => {
            Some(line.fault(t!("fault-this-line-has-map", stranger = format!("{stranger:?}"))))
        }
    }
}
