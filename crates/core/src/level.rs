//! The part of a level's text that all games share: `key: value` lines, an empty line, a map.

use crate::Point;

/// The most cells that a map may have on either side.
pub const MAX_SIDE: usize = 256;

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
}

/// A level's text, split into its parts. What the map's characters mean is up to each game.
#[doc(hidden)]
#[derive(Clone, Debug)]
pub struct LevelText<'a> {
    pub name: &'a str,
    pub width: i32,
    pub height: i32,
    rows: Vec<&'a str>,
    first_map_line: usize,
}

impl<'a> LevelText<'a> {
    pub fn parse(text: &'a str) -> Result<Self, LevelError> {
        let fault = |line, column, cause: String| Err(LevelError { line, column, cause });
        let mut lines = (1..).zip(text.trim_end().lines().map(str::trim_end));
        let mut name = "";
        let mut first_map_line = 2;
        for (line, header) in lines.by_ref().take_while(|(_, header)| !header.is_empty()) {
            match header.split_once(':') {
                Some(("name", value)) => name = value.trim(),
                Some(("game", _)) => {}
                _ => return fault(line, 1, "expected `game: ...` or `name: ...`".into()),
            }
            first_map_line = line + 2;
        }

        let rows: Vec<_> = lines.map(|(_, row)| row).collect();
        let width = rows.first().map_or(0, |row| row.chars().count());
        if !(1..=MAX_SIDE).contains(&width) || rows.len() > MAX_SIDE {
            return fault(first_map_line, 1, format!("a map has 1 to {MAX_SIDE} cells a side"));
        }
        for (line, row) in (first_map_line..).zip(&rows) {
            let cells = row.chars().count();
            if cells != width {
                let cause = format!("this row has {cells} cells, but the first has {width}");
                return fault(line, cells.min(width) + 1, cause);
            }
        }
        Ok(Self { name, width: width as i32, height: rows.len() as i32, rows, first_map_line })
    }

    /// Every cell and its character, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = (Point, char)> {
        let rows = (0..).zip(&self.rows);
        rows.flat_map(|(y, row)| (0..).zip(row.chars()).map(move |(x, c)| (Point::new(x, y), c)))
    }

    /// An error that points at a cell of the map.
    pub fn fault(&self, at: Point, cause: impl Into<String>) -> LevelError {
        let (line, column) = (self.first_map_line + at.y as usize, at.x as usize + 1);
        LevelError { line, column, cause: cause.into() }
    }
}
