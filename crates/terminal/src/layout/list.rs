//! Lists, such as scores and settings, and questions.

use super::widgets::{Frame, centred, colors, fg, heading, muted, row, safe_text, wrapped_height};
use coilfire_locale::{columns, padded};
use coilfire_scene::palette::*;
use coilfire_shell::screen::{List, Prompt, Row};
use ratatui::{
    layout::{Constraint::*, Layout, Margin, Rect},
    style::Style,
    text::{Line, Span},
    widgets::BorderType,
};

pub fn draw(frame: &mut Frame, list: &List, page: Rect) {
    let [title, panel, note, footer] = Layout::vertical([Length(2), Fill(1), Length(2), Length(1)])
        .areas(page.inner(Margin::new(1, 0)));
    frame.header(title, &list.title, list.tab.as_deref());
    let mut inside = frame.panel(panel, "", EDGE, BorderType::Rounded);
    if let [first, rest @ ..] = &list.columns[..] {
        draw_cells(frame, row(inside, 0), &format!("  {first}"), rest, fg(MUTED));
        inside = Rect { y: inside.y + 1, height: inside.height - 1, ..inside };
    }
    draw_rows(frame, list, inside);
    draw_chart(frame, &list.chart, inside);
    frame.text(note, muted(&list.note).centered());
    frame.footer(footer, &list.buttons, &list.hints);
}

pub fn draw_rows(frame: &mut Frame, list: &List, inside: Rect) {
    let rows = list.visible_rows(inside.height.into());
    let step =
        if list.columns.is_empty() && rows.len() * 2 <= inside.height.into() { 2 } else { 1 };
    for (index, entry) in (0..).zip(rows) {
        draw_row(frame, row(inside, index * step), entry);
    }
}

/// The highest bar is gold. The others have their values where those fit.
fn draw_chart(frame: &mut Frame, values: &[u32], area: Rect) {
    let Some((best, &most)) = (0..).zip(values).max_by_key(|&(_, value)| value) else { return };
    let step = (area.width / values.len() as u16).min(7);
    let plot = centred(area, step * values.len() as u16, area.height);
    for (index, &value) in (0..).zip(values) {
        let height = (u64::from(plot.height - 1) * u64::from(value)).div_ceil(most.max(1).into());
        let height = (height as u16).max(1);
        let bar = Rect::new(plot.x + index * step, plot.bottom() - height, step - 1, height);
        let (color, label) = (if index == best { GOLD } else { BLUE }, value.to_string());
        frame.buffer.set_style(bar, colors(NIGHT, color));
        if index == best || label.len() <= bar.width.into() {
            frame.buffer.set_string(bar.x, bar.y - 1, label, fg(color));
        }
    }
}

fn draw_row(frame: &mut Frame, area: Rect, row: &Row) {
    let focused = row.button.focused;
    let style = if focused { colors(GOLD, RAISED).bold() } else { fg(TEXT) };
    frame.buffer.set_style(area, style);
    frame.buttons.push((area, row.button.command));
    let label = format!("{} {}", if focused { '►' } else { ' ' }, safe_text(&row.button.label));
    if let Some((feat, is_earned)) = row.trophy {
        let (mark, color) = if is_earned { ('★', GOLD) } else { ('·', TEXT) };
        let room = usize::from(area.width).saturating_sub(columns(feat) + 3);
        let title = Span::styled(format!("{} {mark} ", padded(&label, room.min(20))), fg(color));
        frame.text(area, title + Span::styled(feat, fg(MUTED)));
    } else if let [value] = &row.values[..] {
        let (width, margin) = if area.width < 60 { (19, 0) } else { (26, 2) };
        let cell = Rect { x: area.right() - width - margin, width, ..area };
        // Cut and not wrapped, which would hide a long name whole.
        frame.buffer.set_stringn(area.x, area.y, label, (cell.x - area.x - 1).into(), style);
        frame.text(cell, Line::from(value.as_str()).centered());
        if row.turns && focused {
            frame.stepper_arrows(cell);
        }
    } else {
        draw_cells(frame, area, &label, &row.values, style);
    }
}

fn draw_cells(frame: &mut Frame, area: Rect, first: &str, rest: &[impl AsRef<str>], style: Style) {
    let widths = [Fill(1), Length(11), Length(12), Length(21), Length(1)];
    let [left, columns @ .., _] = Layout::horizontal(widths).areas::<5>(area);
    frame.text(left, Line::styled(first, style));
    for (text, cell) in rest.iter().zip(columns) {
        frame.text(cell, Line::styled(text.as_ref(), style).right_aligned());
    }
}

pub fn draw_prompt(frame: &mut Frame, prompt: &Prompt) {
    let more = wrapped_height(&prompt.note, 62) - 1;
    let area = centred(frame.buffer.area, 64, more + if prompt.field.is_some() { 10 } else { 8 });
    let inside = frame.panel(area, "", MUTED, BorderType::Rounded);
    frame.text(row(inside, 1), heading(&prompt.title, GOLD).centered());
    frame.text(Rect { height: 1 + more, ..row(inside, 2) }, muted(&prompt.note).centered());
    if let Some(text) = &prompt.field {
        // Of a long text, the end shows.
        let mut ends = text.char_indices().map(|(start, _)| &text[start..]);
        let text = ends.find(|end| columns(end) <= 59).unwrap_or_default();
        let field = centred(row(inside, 4 + more), (columns(text) as u16 + 1).max(36), 1);
        frame.buffer.set_style(field, colors(TEXT, NIGHT));
        frame.text(field, heading(&format!("{text}_"), TEXT).centered());
    }
    frame.button_row(row(inside, inside.height - 2), &prompt.buttons);
}

#[test]
fn a_wide_name_is_cut_before_its_value() {
    use coilfire_shell::{Command, screen::Button};
    let area = Rect::new(0, 0, 44, 1);
    let mut frame = Frame { buffer: ratatui::buffer::Buffer::empty(area), ..Frame::default() };
    let label = format!("Blue: {}", "日".repeat(12));
    let button = Button { label, command: Command::Row(0), focused: false, chosen: false };
    draw_row(
        &mut frame,
        area,
        &Row { button, values: vec!["not ready · 0 ms".into()], turns: false, trophy: None },
    );
    let text: String = frame.buffer.content.iter().map(|cell| cell.symbol()).collect();
    assert!(text.contains("Blue: 日") && text.contains(" not ready · 0 ms"), "{text}");
}
