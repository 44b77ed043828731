//! The part of a level's text that all games share: `key: value` lines, an empty line, a map.

use crate::Point;
use std::ops::RangeInclusive;

/// The most cells that a map may have on either side.
pub const MAX_SIDE: usize = 256;
/// The most bytes in a level's text.
pub const MAX_BYTES: usize = 128 * 1024;
/// The most characters in a level's name.
pub const MAX_NAME: usize = 32;
const MAX_KEYS: usize = 64;

/// What is wrong with a level's text, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}, column {column}: {cause}")]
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
#[derive(Clone, Copy, Debug)]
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

    pub fn fault(&self, cause: impl Into<String>) -> LevelError {
        LevelError { line: self.line, column: self.column, cause: cause.into(), cell: None }
    }
}

/// A level's text, split into its parts. What the map's characters and any keys other than `game`
/// and `name` mean is up to each game.
#[doc(hidden)]
#[derive(Clone, Debug)]
pub struct LevelText<'a> {
    pub game: Piece<'a>,
    /// It has no control characters, and may be empty.
    pub name: String,
    pub width: i32,
    pub height: i32,
    headers: Vec<(Piece<'a>, Piece<'a>)>,
    rows: Vec<Piece<'a>>,
}

impl<'a> LevelText<'a> {
    /// Empty lines, spaces around anything, the case of keys and the line endings make no difference.
    pub fn parse(text: &'a str) -> Result<Self, LevelError> {
        let mut last = Piece { text: "", line: 1, column: 1 };
        if text.len() > MAX_BYTES {
            return Err(last.fault(format!("the level is over the limit of {MAX_BYTES} bytes")));
        }
        let lines = text.trim_start_matches('\u{feff}').lines().flat_map(|line| line.split('\r'));
        let lines = (1..).zip(lines).map(|(line, text)| Piece { text, line, column: 1 }.after(0));
        let mut lines = lines.filter(|line| !line.text.is_empty()).peekable();
        let mut headers: Vec<(Piece, Piece)> = Vec::new();
        while let Some(line) = lines.next_if(|line| line.text.contains(':')) {
            let colon = line.text.find(':').unwrap_or(0);
            let key = Piece { text: line.text[..colon].trim_end(), ..line };
            if headers.iter().any(|(earlier, _)| earlier.text.eq_ignore_ascii_case(key.text)) {
                return Err(key.fault(format!("the key {:?} is given twice", key.text)));
            }
            if headers.len() == MAX_KEYS {
                return Err(key.fault(format!("a level has at most {MAX_KEYS} keys")));
            }
            headers.push((key, line.after(colon + 1)));
            last = line;
        }
        let rows: Vec<_> = lines.collect();
        let mut level =
            Self { game: last, name: String::new(), width: 0, height: 0, headers, rows };
        let first_line = Piece { line: 1, column: 1, ..last };
        level.game = level
            .value("game")
            .ok_or_else(|| first_line.fault("a level begins with a line such as `game: snake`"))?;
        level.read_name()?;
        level.measure(last)?;
        Ok(level)
    }

    fn read_name(&mut self) -> Result<(), LevelError> {
        let Some(name) = self.value("name") else { return Ok(()) };
        self.name = name.text.chars().filter(|letter| !letter.is_control()).collect();
        let length = self.name.chars().count();
        if length > MAX_NAME {
            let cause = format!("this name has {length} characters; the most is {MAX_NAME}");
            return Err(name.fault(cause));
        }
        Ok(())
    }

    fn measure(&mut self, last_header: Piece) -> Result<(), LevelError> {
        let length = |row: &Piece| row.text.chars().count();
        let Some(first) = self.rows.first() else {
            return Err(Piece { line: last_header.line + 1, column: 1, ..last_header }
                .fault("the map is missing: draw it after an empty line"));
        };
        // The rows that agree are right, so that a short first row is not blamed on the second.
        let lengths: Vec<usize> = self.rows.iter().take(MAX_SIDE).map(length).collect();
        let most_agreed = lengths
            .iter()
            .rev()
            .max_by_key(|&own| lengths.iter().filter(|&other| other == own).count());
        let width = most_agreed.copied().unwrap_or(0);
        if width > MAX_SIDE {
            let past = Piece { column: first.column + MAX_SIDE, ..*first };
            return Err(
                past.fault(format!("the map is {width} cells wide; the most is {MAX_SIDE}"))
            );
        }
        if let Some(past) = self.rows.get(MAX_SIDE) {
            return Err(
                past.fault(format!("the map has {} rows; the most is {MAX_SIDE}", self.rows.len()))
            );
        }
        if let Some(row) = self.rows.iter().find(|row| length(row) != width) {
            let end = Piece { column: row.column + length(row).min(width), ..*row };
            return Err(end.fault(format!(
                "this row has {} cells, but the others have {width}",
                length(row)
            )));
        }
        self.width = width as i32;
        self.height = self.rows.len() as i32;
        Ok(())
    }

    /// The value of a key, whatever its case.
    pub fn value(&self, key: &str) -> Option<Piece<'a>> {
        self.headers
            .iter()
            .find(|(own, _)| own.text.eq_ignore_ascii_case(key))
            .map(|&(_, value)| value)
    }

    /// Every key and its value, as typed.
    pub fn headers(&self) -> impl Iterator<Item = (&'a str, &'a str)> {
        self.headers.iter().map(|(key, value)| (key.text, value.text))
    }

    /// A fault for each key that is neither `game`, `name` nor one of `own`.
    pub fn unknown_keys(&self, own: &[&str]) -> Vec<LevelError> {
        let known = [&["game", "name"], own].concat();
        let keys = self.headers.iter().map(|(key, _)| key);
        let unknown =
            keys.filter(|key| !known.iter().any(|known| known.eq_ignore_ascii_case(key.text)));
        unknown
            .map(|key| {
                key.fault(format!("unknown key {:?}; choose from: {}", key.text, known.join(", ")))
            })
            .collect()
    }

    /// A key's whole number, if it is given.
    pub fn number(&self, key: &str, range: RangeInclusive<u32>) -> Result<Option<u32>, LevelError> {
        let read = |value: Piece| {
            let number = value.text.parse().ok().filter(|number| range.contains(number));
            number.ok_or_else(|| {
                value.fault(format!(
                    "{key} takes a whole number from {} to {}",
                    range.start(),
                    range.end()
                ))
            })
        };
        self.value(key).map(read).transpose()
    }

    /// Which of `choices` a key's value is, whatever its case, if it is given.
    pub fn choice(&self, key: &str, choices: &[&str]) -> Result<Option<usize>, LevelError> {
        let read = |value: Piece| {
            let index = choices.iter().position(|choice| choice.eq_ignore_ascii_case(value.text));
            index.ok_or_else(|| value.fault(format!("{key} takes one of: {}", choices.join(", "))))
        };
        self.value(key).map(read).transpose()
    }

    /// Every cell and its character, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = (Point, char)> {
        let rows = (0..).zip(&self.rows);
        rows.flat_map(|(y, row)| {
            (0..).zip(row.text.chars()).map(move |(x, c)| (Point::new(x, y), c))
        })
    }

    /// An error that points at a cell of the map.
    pub fn fault(&self, at: Point, cause: impl Into<String>) -> LevelError {
        let row = self.rows[at.y.clamp(0, self.height - 1) as usize];
        LevelError {
            line: row.line,
            column: row.column + at.x.max(0) as usize,
            cause: cause.into(),
            cell: Some(at),
        }
    }

    /// An error about the map as a whole, such as a missing start.
    pub fn map_fault(&self, cause: impl Into<String>) -> LevelError {
        self.rows[0].fault(cause)
    }
}
