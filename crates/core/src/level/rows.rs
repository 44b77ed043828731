//! Splits the map's lines into cells, however they are spaced.

use super::{LevelError, Piece};
use coilfire_locale::t;

const FLOOR: char = '.';

#[derive(Clone, Debug)]
pub struct Row {
    pub line: usize,
    /// Each cell's column and character.
    pub cells: Vec<(usize, char)>,
}

impl Row {
    /// A fault at cell `x`, or just past the row's end.
    pub fn fault(&self, x: usize, cause: impl Into<String>) -> LevelError {
        let end = self.cells.last().map_or(1, |(column, _)| column + 1);
        let column = self.cells.get(x).map_or(end, |&(column, _)| column);
        LevelError { line: self.line, column, cause: cause.into(), cell: None }
    }
}

pub fn read(lines: &[Piece]) -> Result<Vec<Row>, LevelError> {
    let row = |line: &Piece| Row {
        line: line.line,
        cells: (line.column..).zip(line.text.chars()).collect(),
    };
    let mut rows: Vec<Row> = lines.iter().map(row).collect();
    let first_gap = rows.iter().find_map(|row| {
        let x = row.cells.iter().position(|(_, c)| c.is_whitespace())?;
        Some(row.fault(x, t!("fault-gaps-in-this-map")))
    });
    let Some(unclear) = first_gap else { return Ok(rows) };

    let has = |glyph| lines.iter().any(|line| line.text.contains(glyph));
    let is_spaced_out = |row: &Row| row.cells.iter().skip(1).step_by(2).all(|cell| cell.1 == ' ');
    if has('\t') {
        for row in &mut rows {
            row.cells = split_at_tabs(&row.cells).ok_or_else(|| unclear.clone())?;
        }
    } else if rows.iter().all(is_spaced_out) {
        // With no dots, the spaces could as well be floor.
        if !has(FLOOR) {
            return Err(unclear);
        }
        rows.iter_mut().for_each(|row| row.cells = row.cells.iter().copied().step_by(2).collect());
    }

    // Floor at a row's end, or a whole row of it, cannot be told from padding.
    let cells = rows.iter_mut().flat_map(|row| &mut row.cells);
    let mut has_blanks = false;
    for (_, glyph) in cells.filter(|(_, c)| c.is_whitespace()) {
        *glyph = FLOOR;
        has_blanks = true;
    }
    let lines_up = |pair: &[Row]| {
        let [above, below] = [&pair[0], &pair[1]].map(|row| (row.cells[0].0, row.cells.len()));
        above == below && pair[0].line + 1 == pair[1].line
    };
    if has_blanks && !rows.windows(2).all(lines_up) { Err(unclear) } else { Ok(rows) }
}

/// A cell for each field, blank for an empty one; none if a field holds more than a cell.
fn split_at_tabs(characters: &[(usize, char)]) -> Option<Vec<(usize, char)>> {
    let cell = |field: &[(usize, char)]| {
        let mut drawn = field.iter().filter(|(_, c)| !c.is_whitespace());
        let cell = *drawn.next().unwrap_or(&field[0]);
        drawn.next().is_none().then_some(cell)
    };
    characters.split_inclusive(|&(_, c)| c == '\t').map(cell).collect()
}
