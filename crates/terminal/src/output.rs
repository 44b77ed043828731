//! The cells that changed, in as few bytes as a terminal will take.
//!
//! ratatui finds the changes. Its backends would send both colours for each change of one, and
//! codes that a terminal of 16 colours does not know.

use crate::style::Style;
use ratatui::{
    buffer::{Buffer, Cell},
    style::{Color, Modifier},
};
use std::fmt::Write;

pub struct Output {
    pub style: Style,
    /// What the terminal shows.
    shown: Buffer,
    /// The colours and attributes that the next character would get.
    current: Cell,
}

impl Output {
    pub fn new(style: Style) -> Self {
        Self { style, shown: Buffer::default(), current: Cell::EMPTY }
    }

    /// Makes the next update a whole screen.
    pub fn invalidate(&mut self) {
        self.shown = Buffer::default();
    }

    /// What to send so that the terminal shows `wanted`; nothing if it does already.
    pub fn update(&mut self, wanted: &Buffer) -> String {
        let mut wanted = wanted.clone();
        // Most of a screen is runs of equal cells, and finding a colour is slow.
        for run in wanted.content.chunk_by_mut(Cell::eq) {
            let mut cell = run[0].clone();
            self.style.adapt(&mut cell);
            run.fill(cell);
        }
        let mut text = String::new();
        if self.shown.area != wanted.area {
            // Overwriting every cell does not flicker, as clearing the screen would.
            self.shown = Buffer::filled(wanted.area, Cell::new("\u{fffd}"));
            self.current = Cell::EMPTY;
            text += "\x1b[m";
        }
        let mut cursor = None;
        let mut changes = self.shown.diff(&wanted);
        // A change of colours costs more than a jump, so cells of the current background go first.
        changes.sort_by_key(|(.., cell)| cell.bg != self.current.bg);
        for (x, y, cell) in changes {
            if cursor != Some((x, y)) {
                write!(text, "\x1b[{};{}H", y + 1, x + 1).ok();
            }
            self.set_attributes(cell, &mut text);
            text += cell.symbol();
            cursor = Some((x + 1, y));
        }
        self.shown = wanted;
        text
    }

    fn set_attributes(&mut self, cell: &Cell, text: &mut String) {
        let mut codes = Vec::new();
        for (attribute, on, off) in [(Modifier::BOLD, "1", "22"), (Modifier::REVERSED, "7", "27")] {
            if (cell.modifier ^ self.current.modifier).contains(attribute) {
                codes.push(if cell.modifier.contains(attribute) { on } else { off }.to_owned());
            }
        }
        self.current.modifier = cell.modifier;
        if cell.fg != self.current.fg && cell.symbol() != " " {
            codes.push(color_code(cell.fg, 30));
            self.current.fg = cell.fg;
        }
        if cell.bg != self.current.bg {
            codes.push(color_code(cell.bg, 40));
            self.current.bg = cell.bg;
        }
        if !codes.is_empty() {
            write!(text, "\x1b[{}m", codes.join(";")).ok();
        }
    }
}

/// `base` is 30 for the foreground and 40 for the background.
fn color_code(color: Color, base: u8) -> String {
    match color {
        Color::Rgb(r, g, b) => format!("{};2;{r};{g};{b}", base + 8),
        Color::Indexed(index @ ..8) => (base + index).to_string(),
        Color::Indexed(index @ 8..16) => (base + 52 + index).to_string(),
        Color::Indexed(index) => format!("{};5;{index}", base + 8),
        _ => (base + 9).to_string(),
    }
}
