//! A month of daily boards.

use super::widgets::{Frame, centred, colors, fg, muted, row};
use coilfire_locale::t;
use coilfire_scene::palette::*;
use coilfire_shell::screen::{Calendar, weekdays};
use ratatui::{
    layout::{Constraint::*, Layout, Margin, Rect},
    text::Line,
};

const DAY_WIDTH: u16 = 10;

pub fn draw(frame: &mut Frame, calendar: &Calendar, page: Rect) {
    let [title, names, weeks, note, footer] =
        Layout::vertical([Length(2), Length(1), Fill(1), Length(2), Length(1)])
            .areas(page.inner(Margin::new(1, 0)));
    frame.header(title, t!("calendar"), Some(&calendar.month));
    let left = centred(names, 7 * DAY_WIDTH, 1).x;
    let column = |index: u16, y| Rect::new(left + index % 7 * DAY_WIDTH, y, DAY_WIDTH - 1, 2);
    for (index, name) in (0..).zip(weekdays()) {
        frame.text(row(column(index, names.y), 0), muted(name).centered());
    }
    let step = (weeks.height + 1) / 6;
    for (index, day) in (calendar.first_column as u16..).zip(&calendar.days) {
        let (cell, button) = (column(index, weeks.y + index / 7 * step), &day.button);
        let style = match (button.focused, day.is_open) {
            (true, _) => colors(NIGHT, GOLD).bold(),
            (_, true) => colors(if day.is_official { GOLD } else { TEXT }, RAISED),
            _ => fg(MUTED),
        };
        let number = format!("{}{}", if day.is_official { "★" } else { "" }, button.label);
        let number = if button.focused { format!("► {number} ◄") } else { number };
        let score = day.score.map_or(String::new(), |score| score.to_string());
        frame.buffer.set_style(cell, style);
        frame.text(cell, [number, score].map(|text| Line::from(text).centered()).to_vec());
        frame.buttons.extend(day.is_open.then_some((cell, button.command)));
    }
    frame.text(note, muted(&calendar.note).centered());
    frame.footer(footer, &calendar.buttons, &calendar.hints);
}
