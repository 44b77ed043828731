//! The parts that screens are made of.

use coilfire_scene::{Color, TextScreen, palette};
use coilfire_shell::{
    Command,
    screen::{Button, Hint},
};
use ratatui::{
    buffer::Buffer,
    layout::{Flex, Layout, Position, Rect},
    style::{self, Style},
    text::{Line, Span, Text},
    widgets::{Block, BorderType, Clear, Paragraph, Widget, Wrap},
};

fn color(Color { r, g, b, .. }: Color) -> style::Color {
    style::Color::Rgb(r, g, b)
}

pub fn ink(ink: Color) -> Style {
    Style::new().fg(color(ink))
}

pub fn paper(paper: Color) -> Style {
    Style::new().bg(color(paper))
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
    Line::styled(text, ink(color).bold())
}

pub fn keys(hint: &Hint) -> Span<'static> {
    Span::styled(hint.keys.join("/"), ink(palette::TEXT).bold())
}

pub fn hints(hints: &[Hint]) -> Line<'static> {
    let spans = hints.iter().enumerate().flat_map(|(index, hint)| {
        let gap = Span::raw(if index == 0 { "" } else { "  " });
        [gap, keys(hint), Span::styled(format!(" {}", hint.does), ink(palette::MUTED))]
    });
    Line::from_iter(spans).centered()
}

/// The width of a row of buttons, with a gap between each two.
pub fn buttons_width(buttons: &[Button], padding: u16) -> u16 {
    let widths = buttons.iter().map(|button| button.label.chars().count() as u16 + padding + 1);
    widths.sum::<u16>().saturating_sub(1)
}

/// One picture of the whole terminal.
#[derive(Default)]
pub struct Frame {
    pub buffer: Buffer,
    /// False if it shows only that the terminal is too small.
    pub fits: bool,
    pub(super) buttons: Vec<(Rect, Command)>,
}

impl Frame {
    /// What a click would do.
    pub fn command_at(&self, at: Position) -> Option<Command> {
        self.buttons.iter().rev().find(|(area, _)| area.contains(at)).map(|&(_, command)| command)
    }

    /// Text that wraps within `area`.
    pub fn text<'a>(&mut self, area: Rect, text: impl Into<Text<'a>>) {
        Paragraph::new(text).wrap(Wrap { trim: false }).render(area, &mut self.buffer);
    }

    /// A game's own picture, in the middle of `area`.
    pub fn picture(&mut self, area: Rect, picture: &TextScreen) -> Rect {
        let area = centred(area, picture.size().x as u16, picture.size().y as u16);
        for (y, row) in (area.top()..area.bottom()).zip(picture.rows()) {
            for (x, cell) in (area.left()..area.right()).zip(row) {
                let glyph = if cell.glyph.is_control() { ' ' } else { cell.glyph };
                self.buffer[(x, y)]
                    .set_char(glyph)
                    .set_style(ink(cell.ink).patch(paper(cell.paper)));
            }
        }
        area
    }

    /// Covers whatever is there with the background.
    pub fn clear(&mut self, area: Rect) {
        Clear.render(area, &mut self.buffer);
        self.buffer.set_style(area, ink(palette::TEXT).patch(paper(palette::NIGHT)));
    }

    /// A box over whatever is there. Returns its inside.
    pub fn panel(&mut self, area: Rect, title: &str, edge: Color, border: BorderType) -> Rect {
        let mut block = Block::bordered().border_type(border).border_style(ink(edge));
        if !title.is_empty() {
            block = block.title(Line::styled(format!(" {title} "), ink(palette::MUTED)));
        }
        let inside = block.inner(area);
        Clear.render(area, &mut self.buffer);
        block.style(ink(palette::TEXT).patch(paper(palette::PANEL))).render(area, &mut self.buffer);
        inside
    }

    /// The keyboard's focus is marked with arrows, so that it shows without colour too.
    pub fn button(&mut self, area: Rect, button: &Button) {
        let style = match button.focused || button.chosen {
            true => ink(palette::NIGHT).patch(paper(palette::GOLD)).bold(),
            false => ink(palette::TEXT).patch(paper(palette::RAISED)),
        };
        let [left, right] = if button.focused { ['►', '◄'] } else { [' ', ' '] };
        self.buffer.set_style(area, style);
        let gap =
            if usize::from(area.width) >= button.label.chars().count() + 4 { " " } else { "" };
        Line::from(format!("{left}{gap}{}{gap}{right}", button.label))
            .centered()
            .render(area, &mut self.buffer);
        self.buttons.push((area, button.command));
    }

    /// Buttons side by side, in the middle of a row.
    pub fn button_row(&mut self, area: Rect, buttons: &[Button]) {
        let padding = if buttons_width(buttons, 4) < area.width { 4 } else { 2 };
        let widths = buttons.iter().map(|button| button.label.chars().count() as u16 + padding);
        let places = Layout::horizontal(widths).spacing(1).flex(Flex::Center).split(area);
        buttons.iter().zip(places.iter()).for_each(|(button, &place)| self.button(place, button));
    }

    /// Arrows to click on, at both ends of something that can be turned.
    pub fn turners(&mut self, area: Rect) {
        for (step, arrow, x) in [(-1, " ◄ ", area.x), (1, " ► ", area.right() - 3)] {
            let place = Rect { x, width: 3, height: 1, ..area };
            self.text(place, Line::styled(arrow, ink(palette::MUTED)));
            self.buttons.push((place, Command::Turn(step)));
        }
    }

    /// A page's title, and the name of its tab between arrows.
    pub fn page_title(&mut self, area: Rect, title: &str, tab: Option<&str>) {
        self.text(area, heading(title, palette::GOLD));
        if let Some(tab) = tab {
            let place = Rect { x: area.right() - 44, width: 44, height: 1, ..area };
            self.text(place, heading(tab, palette::TEXT).centered());
            self.turners(place);
        }
    }

    /// A page's buttons at the left of a row, and its hints at the right.
    pub fn footer(&mut self, area: Rect, buttons: &[Button], keys: &[Hint]) {
        self.text(area, hints(keys).right_aligned());
        self.button_row(Rect { width: buttons_width(buttons, 4) + 1, ..area }, buttons);
    }

    /// Repaints everything in the high-contrast palette.
    pub fn heighten_contrast(&mut self) {
        for shade in self.buffer.content.iter_mut().flat_map(|cell| [&mut cell.fg, &mut cell.bg]) {
            if let style::Color::Rgb(r, g, b) = *shade {
                *shade = color(Color { r, g, b, a: 255 }.heightened());
            }
        }
    }

    pub fn notice(&mut self, text: &str) {
        let room = self.buffer.area;
        let length = text.chars().count() as u16 + 2;
        let (width, rows) =
            (length.min(room.width), length.div_ceil(room.width - 8).min(room.height));
        let area = Rect { y: room.bottom() - rows, ..centred(room, width, rows) };
        Clear.render(area, &mut self.buffer);
        self.buffer.set_style(area, ink(palette::NIGHT).patch(paper(palette::TEXT)));
        self.text(area, Line::from(text).centered());
    }
}
