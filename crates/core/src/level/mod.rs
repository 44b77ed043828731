//! The part of a level's text that all games share: `key: value` lines, notes and a map.

mod lines;
mod rows;

pub use lines::Line;

use crate::Point;
use coilfire_locale::t;
use rows::Row;
use std::ops::RangeInclusive;

/// The most cells that a map may have on either side.
pub const MAX_SIDE: usize = 256;
/// The most bytes in a level's text.
pub const MAX_BYTES: usize = 128 * 1024;
/// The most characters in a level's name.
pub const MAX_NAME: usize = 32;
const MAX_KEYS: usize = 64;
/// Notes that look like settings, since their value may be a number.
const NOTE_KEYS: [&str; 6] = ["date", "difficulty", "level", "title", "version", "year"];

/// What is wrong with a level's text, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", t!("fault-line-column", line, column, cause))]
#[non_exhaustive]
pub struct LevelError {
    /// The line, from 1.
    pub line: usize,
    /// The column, from 1.
    pub column: usize,
    /// What is wrong, and what would be right.
    pub cause: String,
    /// The map's cell, if the fault lies in one.
    pub cell: Option<Point>,
}

/// A stretch of a line, without the spaces around it.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, Default)]
pub struct Piece<'a> {
    pub text: &'a str,
    line: usize,
    column: usize,
}

impl<'a> Piece<'a> {
    /// What follows the first `bytes`, trimmed.
    fn after(self, bytes: usize) -> Self {
        let rest = self.text[bytes..].trim_start();
        let skipped = self.text[..self.text.len() - rest.len()].chars().count();
        Self { text: rest.trim_end(), column: self.column + skipped, ..self }
    }

    fn length(&self) -> usize {
        self.text.chars().count()
    }

    pub fn fault(&self, cause: impl Into<String>) -> LevelError {
        LevelError { line: self.line, column: self.column, cause: cause.into(), cell: None }
    }
}

/// A level's text, split into its parts. What the map's characters and any keys other than `game`
/// and `name` mean is up to each game.
#[doc(hidden)]
#[derive(Clone, Debug, Default)]
pub struct LevelText<'a> {
    pub game: Piece<'a>,
    /// It has no control characters, and may be empty.
    pub name: String,
    pub width: i32,
    pub height: i32,
    headers: Vec<(Piece<'a>, Piece<'a>)>,
    above: Vec<Piece<'a>>,
    rows: Vec<Row>,
    below: Vec<Piece<'a>>,
}

impl<'a> LevelText<'a> {
    /// Empty lines, spaces around anything, the case of keys and the line endings make no difference.
    pub fn parse(text: &'a str) -> Result<Self, LevelError> {
        let start = Piece { text: "", line: 1, column: 1 };
        if text.len() > MAX_BYTES {
            return Err(start.fault(t!("fault-level-is-over-limit", max_bytes = MAX_BYTES)));
        }
        let lines = text.trim_start_matches('\u{feff}').lines().flat_map(|line| line.split('\r'));
        let lines = (1..).zip(lines).map(|(line, text)| Piece { text, line, column: 1 }.after(0));
        let lines: Vec<_> = lines.filter(|line| !line.text.is_empty()).collect();
        let headers: Vec<_> = lines.iter().copied().filter_map(lines::key_and_value).collect();
        if let Some((key, _)) = headers.get(MAX_KEYS) {
            return Err(key.fault(t!("fault-level-has-at-most-keys", max_keys = MAX_KEYS)));
        }
        let mut level = Self { game: start, headers, ..Self::default() };
        let Some(game) = level.value("game") else {
            return Err(start.fault(t!("fault-level-begins-with-line")));
        };
        level.game = game;
        if let Some(fault) = ["game", "name"].into_iter().find_map(|key| level.repeat_of(key)) {
            return Err(fault);
        }
        level.read_name()?;
        let map = lines::find_map(&lines)?;
        level.above = lines[..map.start].into();
        level.below = lines[map.end..].into();
        level.rows = rows::read(&lines[map])?;
        level.measure()?;
        Ok(level)
    }

    fn repeat_of(&self, key: &str) -> Option<LevelError> {
        let mut uses = self.headers.iter().filter(|(own, _)| own.text.eq_ignore_ascii_case(key));
        uses.nth(1).map(|(own, _)| {
            own.fault(t!("fault-key-is-given-twice", own = format!("{:?}", own.text)))
        })
    }

    fn read_name(&mut self) -> Result<(), LevelError> {
        let Some(name) = self.value("name") else { return Ok(()) };
        self.name = name.text.chars().filter(|letter| !letter.is_control()).collect();
        let length = self.name.chars().count();
        if length > MAX_NAME {
            let cause = t!("fault-this-name-has-characters", length, max_name = MAX_NAME);
            return Err(name.fault(cause));
        }
        Ok(())
    }

    fn measure(&mut self) -> Result<(), LevelError> {
        let length = |row: &Row| row.cells.len();
        let Some(first) = self.rows.first() else {
            let line = self.above.last().map_or(1, |last| last.line + 1);
            let below = Piece { text: "", line, column: 1 };
            return Err(below.fault(t!("fault-map-is-missing-draw")));
        };
        // The rows that agree are right, so that a short first row is not blamed on the second.
        let lengths: Vec<usize> = self.rows.iter().take(MAX_SIDE).map(length).collect();
        let rows_of = |length: &usize| lengths.iter().filter(|&other| other == length).count();
        let width = lengths.iter().copied().rev().max_by_key(rows_of).unwrap_or(0);
        let height = self.rows.len();
        if width > MAX_SIDE {
            let cause = t!("fault-map-is-cells-wide", width, max_side = MAX_SIDE);
            return Err(first.fault(MAX_SIDE, cause));
        }
        if let Some(past) = self.rows.get(MAX_SIDE) {
            return Err(past.fault(0, t!("fault-map-has-rows-most", height, max_side = MAX_SIDE)));
        }
        if let Some(row) = self.rows.iter().find(|row| length(row) != width) {
            let cause = t!("fault-this-row-has-cells", length = length(row), width);
            return Err(row.fault(width, cause));
        }
        self.width = width as i32;
        self.height = height as i32;
        Ok(())
    }

    /// The value of a key, whatever its case.
    pub fn value(&self, key: &str) -> Option<Piece<'a>> {
        let (_, value) = self.headers.iter().find(|(own, _)| own.text.eq_ignore_ascii_case(key))?;
        Some(*value)
    }

    /// Every key and its value, as typed.
    pub fn headers(&self) -> impl Iterator<Item = (&'a str, &'a str)> {
        self.headers.iter().map(|(key, value)| (key.text, value.text))
    }

    /// The lines above the map, and those below it.
    pub fn lines_around_map(&self) -> [Vec<Line>; 2] {
        [Line::all(&self.above), Line::all(&self.below)]
    }

    /// A fault for each line that seems meant to set something, but does not: the keys are `game`,
    /// `name` and `own`. Any other line is a note.
    pub fn unknown_keys(&self, own: &[&str]) -> Vec<LevelError> {
        let known = [&["game", "name"], own].concat();
        let mut faults: Vec<_> = own.iter().filter_map(|key| self.repeat_of(key)).collect();
        for line in self.above.iter().chain(&self.below) {
            let cause = match lines::key_and_value(*line) {
                Some((key, value)) => unknown_key(key.text, value.text, &known),
                None => missing_colon(line.text, &known),
            };
            if let Some(cause) = cause {
                faults.push(line.fault(format!("{cause}. {}", t!("fault-for-note-begin-line"))));
            }
        }
        faults
    }

    /// A key's whole number, if it is given.
    pub fn number(&self, key: &str, range: RangeInclusive<u32>) -> Result<Option<u32>, LevelError> {
        let Some(value) = self.value(key) else { return Ok(None) };
        let (min, max) = (range.start(), range.end());
        match value.text.parse() {
            Ok(number) if range.contains(&number) => Ok(Some(number)),
            _ => Err(value.fault(t!("fault-takes-whole-number-from", key, min, max))),
        }
    }

    /// Which of `choices` a key's value is, whatever its case, if it is given.
    pub fn choice(&self, key: &str, choices: &[&str]) -> Result<Option<usize>, LevelError> {
        let Some(value) = self.value(key) else { return Ok(None) };
        match choices.iter().position(|choice| choice.eq_ignore_ascii_case(value.text)) {
            None => Err(value.fault(t!("fault-takes-one-of", key, choices = choices.join(", ")))),
            index => Ok(index),
        }
    }

    /// Every cell and its character, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = (Point, char)> {
        (0..).zip(&self.rows).flat_map(|(y, row)| {
            (0..).zip(&row.cells).map(move |(x, &(_, c))| (Point::new(x, y), c))
        })
    }

    /// An error that points at a cell of the map.
    pub fn fault(&self, at: Point, cause: impl Into<String>) -> LevelError {
        let row = &self.rows[at.y.clamp(0, self.height - 1) as usize];
        LevelError { cell: Some(at), ..row.fault(at.x.max(0) as usize, cause) }
    }

    /// An error about the map as a whole, such as a missing start.
    pub fn map_fault(&self, cause: impl Into<String>) -> LevelError {
        self.rows[0].fault(0, cause)
    }
}

/// What is wrong with a key that is nearly a known one, or whose value is that of a setting.
fn unknown_key(typed: &str, value: &str, known: &[&str]) -> Option<String> {
    let key = typed.to_ascii_lowercase();
    if known.contains(&&*key) || NOTE_KEYS.contains(&&*key) {
        return None;
    }
    let is_near = |own: &&&str| strsim::osa_distance(own, &key) <= 1 + own.len() / 6;
    if let Some(meant) = known.iter().find(is_near) {
        return Some(t!("fault-unknown-key-nearest-is", typed = format!("{typed:?}"), meant));
    }
    let is_switch = ["yes", "no", "true", "false"].contains(&&*value.to_ascii_lowercase());
    (is_switch || value.parse::<u32>().is_ok()).then(|| {
        t!("fault-unknown-key-choose-from", typed = format!("{typed:?}"), known = known.join(", "))
    })
}

/// What is wrong with `apples = 5` or `wrap both`. A title such as `Poison garden` is neither.
fn missing_colon(line: &str, known: &[&str]) -> Option<String> {
    let (word, rest) = line.split_once([' ', '\t', '='])?;
    let key = known.iter().find(|key| key.eq_ignore_ascii_case(word))?;
    let value = rest.trim_start_matches([' ', '\t', '=']);
    let is_setting =
        line.contains('=') || value.parse::<u32>().is_ok() || word == *key && !value.contains(' ');
    is_setting.then(|| t!("fault-write-with-colon", key, value))
}
