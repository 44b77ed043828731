//! The parts that screens are made of.

use coilfire_core::Point;
use coilfire_locale::{columns, is_wide, wrap};
use coilfire_scene::{Color, Sketch, TextScreen, Token, palette::*};
use coilfire_shell::{
    Command,
    screen::{Button, Hint},
};
use ratatui::{
    buffer::Buffer,
    layout::{Position, Rect},
    style::{self, Style},
    text::{Line, Span, Text},
    widgets::{Block, BorderType, Clear, Paragraph, Widget, Wrap},
};

const MAX_BUTTON_ROWS: usize = 3;

fn color(Color { r, g, b, .. }: Color) -> style::Color {
    style::Color::Rgb(r, g, b)
}

pub fn fg(fg: Color) -> Style {
    Style::new().fg(color(fg))
}

pub fn colors(fg: Color, bg: Color) -> Style {
    Style::new().fg(color(fg)).bg(color(bg))
}

/// An area of this size in the middle of `area`, cut to fit.
pub fn centred(area: Rect, width: u16, height: u16) -> Rect {
    let (width, height) = (width.min(area.width), height.min(area.height));
    Rect::new(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height)
}

/// One row of `area`, counted from its top.
pub fn row(area: Rect, y: u16) -> Rect {
    Rect { y: area.y + y, height: 1, ..area }.intersection(area)
}

pub fn heading(text: &str, color: Color) -> Line<'_> {
    Line::styled(text, fg(color).bold())
}

pub fn muted(text: &str) -> Line<'_> {
    Line::styled(text, fg(MUTED))
}

pub fn token(token: &Token) -> Span<'static> {
    Span::styled(token.text, colors(token.ink, token.paper))
}

pub fn keys(hint: &Hint) -> Span<'static> {
    Span::styled(hint.keys.join("/"), fg(TEXT).bold())
}

/// As many of the hints as fit, from the first on.
pub fn hints(all: &[Hint], width: u16) -> Line<'static> {
    let mut lines = (0..=all.len()).rev().map(|count| hint_line(&all[..count]));
    lines.find(|line| line.width() <= width.into()).unwrap_or_default()
}

fn hint_line(hints: &[Hint]) -> Line<'static> {
    let spans = hints.iter().enumerate().flat_map(|(index, hint)| {
        let gap = Span::raw(if index == 0 { "" } else { "  " });
        [gap, keys(hint), Span::styled(format!(" {}", hint.does), fg(MUTED))]
    });
    Line::from_iter(spans).centered()
}

/// The width of a row of buttons, with a gap between each two.
pub fn buttons_width(buttons: &[Button], padding: u16) -> u16 {
    let widths = buttons.iter().map(|button| columns(&button.label) as u16 + padding + 1);
    widths.sum::<u16>().saturating_sub(1)
}

/// `buttons` broken into as few rows as fit `width`, as even as can be.
pub fn wrap_buttons(buttons: &[Button], width: u16) -> Vec<&[Button]> {
    let fits = |row| buttons_width(row, 2) <= width;
    let split = |rows: usize| buttons.chunks(buttons.len().div_ceil(rows).max(1));
    let rows = (1..MAX_BUTTON_ROWS).find(|&rows| split(rows).all(fits));
    split(rows.unwrap_or(MAX_BUTTON_ROWS)).collect()
}

/// The rows that [`Frame::text`] takes for a text of a few lines.
pub fn wrapped_height(text: &str, width: u16) -> u16 {
    const MAX_ROWS: u16 = 12;
    let mut trial =
        Frame { buffer: Buffer::empty(Rect::new(0, 0, width, MAX_ROWS)), ..Frame::default() };
    trial.text(trial.buffer.area, Line::from(text));
    let last = trial.buffer.content.iter().rposition(|cell| cell.symbol() != " ");
    1 + last.unwrap_or(0) as u16 / width
}

/// Terminals, ratatui and `unicode-width` disagree on how wide the sound marks of half-width
/// katakana are, so each gives way to a sign that looks like it.
fn safe_glyph(glyph: char) -> char {
    match glyph {
        '\u{ff9e}' => '"',
        '\u{ff9f}' => '°',
        _ => glyph,
    }
}

pub fn safe_text(text: &str) -> String {
    text.chars().map(safe_glyph).collect()
}

/// A line of one style, broken to fit. ratatui breaks only at spaces, of which Chinese has few.
fn broken(line: Line, width: usize) -> Vec<Line> {
    let ([span], true) = (&line.spans[..], line.width() > width) else { return vec![line] };
    let part = |text: &str| Line { spans: vec![Span::styled(text.to_owned(), span.style)], ..line };
    wrap(&span.content, |text| columns(text) <= width).into_iter().map(part).collect()
}

/// One picture of the whole terminal.
#[derive(Default)]
pub struct Frame {
    pub buffer: Buffer,
    /// False if it shows only that the terminal is too small.
    pub fits: bool,
    /// The texts that had too little room.
    pub clipped: Vec<String>,
    pub(super) buttons: Vec<(Rect, Command)>,
}

impl Frame {
    /// What a click would do.
    pub fn command_at(&self, at: Position) -> Option<Command> {
        self.buttons.iter().rfind(|(area, _)| area.contains(at)).map(|&(_, command)| command)
    }

    /// Text that wraps within `area`.
    pub fn text<'a>(&mut self, area: Rect, text: impl Into<Text<'a>>) {
        let mut text = text.into();
        for span in text.lines.iter_mut().flat_map(|line| &mut line.spans) {
            if span.content.contains(|glyph| safe_glyph(glyph) != glyph) {
                span.content = safe_text(&span.content).into();
            }
        }
        let width = usize::from(area.width);
        if text.width() > width {
            text.lines = text.lines.into_iter().flat_map(|line| broken(line, width)).collect();
            let rows = text.lines.iter().map(|line| line.width().div_ceil(width.max(1)).max(1));
            if rows.sum::<usize>() > area.height.into() {
                self.clipped.push(text.to_string());
            }
        }
        Paragraph::new(text).wrap(Wrap { trim: false }).render(area, &mut self.buffer);
        // ratatui leaves what was in a wide letter's second cell.
        for Position { x, y } in area.intersection(self.buffer.area).positions() {
            if x + 1 < self.buffer.area.width && self.buffer[(x, y)].symbol().starts_with(is_wide) {
                self.buffer[(x + 1, y)].set_char(' ');
            }
        }
    }

    /// A game's own picture, in the middle of `area`.
    pub fn picture(&mut self, area: Rect, picture: &TextScreen) -> Rect {
        let area = centred(area, picture.size().x as u16, picture.size().y as u16);
        for (y, row) in (area.top()..area.bottom()).zip(picture.rows()) {
            for (x, cell) in (area.left()..area.right()).zip(row) {
                let glyph = if cell.glyph.is_control() { ' ' } else { safe_glyph(cell.glyph) };
                self.buffer[(x, y)].set_char(glyph).set_style(colors(cell.ink, cell.paper));
            }
        }
        area
    }

    pub fn sketch(&mut self, area: Rect, sketch: &Sketch) {
        self.picture(area, &sketch.in_dots(Point::new(area.width.into(), area.height.into())));
    }

    /// Covers whatever is there with the background.
    pub fn clear(&mut self, area: Rect) {
        Clear.render(area, &mut self.buffer);
        self.buffer.set_style(area, colors(TEXT, NIGHT));
    }

    /// A box over whatever is there. Returns its inside.
    pub fn panel(&mut self, area: Rect, title: &str, edge: Color, border: BorderType) -> Rect {
        let mut block = Block::bordered().border_type(border).border_style(fg(edge));
        if !title.is_empty() {
            block = block.title(Line::styled(format!(" {title} "), fg(MUTED)));
        }
        let inside = block.inner(area);
        Clear.render(area, &mut self.buffer);
        block.style(colors(TEXT, PANEL)).render(area, &mut self.buffer);
        inside
    }

    /// A panel to click on. Returns its inside.
    pub fn card(&mut self, area: Rect, command: Command, highlighted: bool) -> Rect {
        self.buttons.push((area, command));
        if highlighted {
            self.panel(area, "", GOLD, BorderType::Double)
        } else {
            self.panel(area, "", EDGE, BorderType::Rounded)
        }
    }

    /// The keyboard's focus is marked with arrows, so that it shows without colour too.
    pub fn button(&mut self, area: Rect, button: &Button) {
        let is_lit = button.focused || button.chosen;
        let style = if is_lit { colors(NIGHT, GOLD).bold() } else { colors(TEXT, RAISED) };
        let [left, right] = if button.focused { ['►', '◄'] } else { [' ', ' '] };
        self.buffer.set_style(area, style);
        let gap = if usize::from(area.width) >= columns(&button.label) + 4 { " " } else { "" };
        let label = Line::from(format!("{left}{gap}{}{gap}{right}", safe_text(&button.label)));
        if columns(&button.label) > area.width.into() {
            self.clipped.push(button.label.clone());
        }
        label.centered().render(area, &mut self.buffer);
        self.buttons.push((area, button.command));
    }

    /// Buttons side by side, in the middle of a row.
    pub fn button_row(&mut self, area: Rect, buttons: &[Button]) {
        let padding = if buttons_width(buttons, 4) < area.width { 4 } else { 2 };
        let mut x = area.x + area.width.saturating_sub(buttons_width(buttons, padding)).div_ceil(2);
        for button in buttons {
            let width = columns(&button.label) as u16 + padding;
            self.button(Rect { x, width, ..area }.intersection(area), button);
            x = x.saturating_add(width + 1);
        }
    }

    /// Arrows that step through values, at both ends of `area`.
    pub fn stepper_arrows(&mut self, area: Rect) {
        for (step, arrow, x) in [(-1, " ◄ ", area.x), (1, " ► ", area.right() - 3)] {
            let cell = Rect { x, width: 3, height: 1, ..area };
            self.text(cell, muted(arrow));
            self.buttons.push((cell, Command::Turn(step)));
        }
    }

    /// A page's title, and the name of its tab between arrows.
    pub fn header(&mut self, area: Rect, title: &str, tab: Option<&str>) {
        self.text(area, heading(title, GOLD));
        if let Some(tab) = tab {
            let width = (columns(tab) as u16 + 6).clamp(44, area.width.max(44));
            let cell = Rect { x: area.right() - width, width, height: 1, ..area };
            self.text(cell, heading(tab, TEXT).centered());
            self.stepper_arrows(cell);
        }
    }

    /// A page's buttons at the left of a row, and its hints at the right.
    pub fn footer(&mut self, area: Rect, buttons: &[Button], keys: &[Hint]) {
        let width = area.width.min(buttons_width(buttons, 4) + 1);
        self.text(area, hints(keys, area.width - width).right_aligned());
        self.button_row(Rect { width, ..area }, buttons);
    }

    /// Repaints everything in the high-contrast palette.
    pub fn heighten_contrast(&mut self) {
        self.repaint(Color::heightened);
    }

    /// Repaints everything as a green LCD would show it.
    pub fn turn_to_lcd(&mut self) {
        self.repaint(Color::on_lcd);
    }

    /// Blanks each wide letter whose second cell was drawn over, since it would hide that cell.
    pub fn drop_halved_letters(&mut self) {
        let width = self.buffer.area.width.max(1).into();
        for row in self.buffer.content.chunks_mut(width) {
            for x in 0..row.len() {
                let is_halved = || row.get(x + 1).is_none_or(|next| next.symbol() != " ");
                if row[x].symbol().starts_with(is_wide) && is_halved() {
                    row[x].set_char(' ');
                }
            }
        }
    }

    fn repaint(&mut self, change: fn(Color) -> Color) {
        for shade in self.buffer.content.iter_mut().flat_map(|cell| [&mut cell.fg, &mut cell.bg]) {
            if let style::Color::Rgb(r, g, b) = *shade {
                *shade = color(change(Color { r, g, b, a: 255 }));
            }
        }
    }

    /// At the bottom, or where that would hide a button, at the top.
    pub fn notice(&mut self, text: &str) {
        let screen = self.buffer.area;
        let rows = wrapped_height(text, screen.width).min(screen.height);
        let bottom = Rect { y: screen.bottom() - rows, height: rows, ..screen };
        let is_button =
            |command| !matches!(command, Command::Start | Command::Skip | Command::Cell(_));
        let hides_button =
            self.buttons.iter().any(|&(area, it)| is_button(it) && area.intersects(bottom));
        let strip = if hides_button { Rect { y: 0, ..bottom } } else { bottom };
        let area = centred(strip, columns(text) as u16 + 2, rows);
        self.clear(strip);
        self.buffer.set_style(area, colors(NIGHT, TEXT));
        self.text(area, Line::from(text).centered());
    }
}

#[test]
fn a_notice_with_a_long_path_is_shown_to_its_end() {
    let mut frame = Frame { buffer: Buffer::empty(Rect::new(0, 0, 80, 24)), ..Frame::default() };
    frame.notice(&format!(
        "Cannot write /{}: File too large. It will be tried again.",
        "a".repeat(68)
    ));
    let text: String = frame.buffer.content.iter().map(|cell| cell.symbol()).collect();
    assert!(text.contains("Cannot write") && text.contains("tried again."));
}

#[test]
fn half_width_katakana_takes_a_cell_for_each_letter_and_mark() {
    let area = Rect::new(0, 0, 7, 1);
    let mut frame = Frame { buffer: Buffer::empty(area), ..Frame::default() };
    frame.text(area, "#######");
    frame.text(area, "ﾍﾋﾞﾊﾟﾝ");
    assert_eq!(frame.buffer, Buffer::with_lines(["ﾍﾋ\"ﾊ°ﾝ#"]));
}
