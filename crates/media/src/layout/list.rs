//! Lists, such as scores and settings, and questions.

use super::widgets::{Ui, columns};
use coilfire_scene::{Align, Area, Color, Label, Vec2, palette, vec2};
use coilfire_shell::{
    Command,
    screen::{List, Prompt, Row},
};

const FITTING_ROWS: usize = 10;
const INDENT: f32 = 16.0;
/// In characters.
const SHORTEST_COLUMN: usize = 6;

pub fn draw(ui: &mut Ui, list: &List, page: Area) {
    ui.page_title(&list.title, list.tab.as_deref(), page);
    let panel = Area { y: page.y + 92.0, h: 388.0, ..page };
    ui.panel(panel, 1.0);
    let (rows, mut line) =
        (list.visible_rows(FITTING_ROWS), Area { h: 28.0, ..panel.grown(-12.0) });
    let shares = column_shares(list);
    if !list.columns.is_empty() {
        draw_headings(ui, list, &shares, line);
        line.y += line.h;
    }
    line.h = ((panel.bottom() - 12.0 - line.y) / rows.len().max(1) as f32)
        .min(if list.columns.is_empty() { 52.0 } else { 34.0 });
    for row in rows {
        draw_row(ui, row, &shares, line);
        line.y += line.h;
    }
    draw_scroll_bar(ui, list, rows, Area { x: panel.right() - 8.0, w: 4.0, ..panel.grown(-14.0) });
    let note_at = if rows.is_empty() {
        panel.centre()
    } else {
        vec2(panel.centre().x, panel.bottom() + 22.0)
    };
    ui.centred(&list.note, note_at, 15.0, palette::MUTED);
    ui.footer(&list.buttons, &list.hints, page);
}

/// Shows where `rows` are in the list, unless they are all of it.
pub fn draw_scroll_bar(ui: &mut Ui, list: &List, rows: &[Row], track: Area) {
    if rows.len() < list.rows.len()
        && let Command::Row(first) = rows[0].button.command
    {
        let length = |count: usize| track.h * count as f32 / list.rows.len() as f32;
        let thumb = Area { y: track.y + length(first), h: length(rows.len()), ..track };
        ui.scene.fill(thumb, 2.0, palette::MUTED);
    }
}

/// The widths of a table's columns after the first, each as its longest value needs.
pub fn column_shares(list: &List) -> Vec<f32> {
    let share = |column: usize| {
        let lengths = list.rows.iter().filter_map(|row| Some(row.values.get(column)?.len()));
        lengths.fold(SHORTEST_COLUMN, usize::max) as f32
    };
    (0..list.columns.len().saturating_sub(1)).map(share).collect()
}

pub fn draw_headings(ui: &mut Ui, list: &List, shares: &[f32], line: Area) {
    let headings: Vec<_> = list.columns.iter().map(|heading| heading.to_uppercase()).collect();
    if let [first, rest @ ..] = &headings[..] {
        draw_label(ui, line, first, 11.0, palette::MUTED);
        draw_values(ui, shares, line, rest, 11.0, palette::MUTED);
    }
}

pub fn draw_row(ui: &mut Ui, row: &Row, shares: &[f32], area: Area) {
    let (focused, hovered) = (row.button.focused, ui.target(area, row.button.command));
    if focused || hovered {
        ui.scene.fill(area, 9.0, palette::RAISED);
    }
    if focused {
        ui.scene.outline(area, 9.0, 2.0, palette::TEXT);
    }
    let ink = if focused { palette::GOLD } else { palette::TEXT };
    if let [value] = &row.values[..] {
        let reach = (area.w * 0.17).min(90.0);
        let middle = vec2(area.right() - reach * 1.45, area.centre().y);
        draw_label(ui, area, &row.button.label, 17.0, palette::TEXT);
        let size = ui.size_to_fit(value, 17.0, reach * if row.turns { 1.6 } else { 2.6 });
        ui.centred_heading(value, middle, size, ink);
        if row.turns && focused {
            ui.turners(middle, reach);
        }
    } else {
        draw_label(ui, area, &row.button.label, 16.0, palette::TEXT);
        draw_values(ui, shares, area, &row.values, 16.0, ink);
    }
}

fn draw_label(ui: &mut Ui, line: Area, text: &str, size: f32, ink: Color) {
    let size = ui.size_to_fit(text, size, (line.w - 2.0 * INDENT) * 0.42);
    ui.heading(text, vec2(line.x + INDENT, line.centre().y), size, ink);
}

/// In columns that end at the right. The first has `ink`.
fn draw_values(ui: &mut Ui, shares: &[f32], line: Area, values: &[String], size: f32, ink: Color) {
    let width = (line.w - 2.0 * INDENT) * 0.6;
    let cells = columns(Area { x: line.right() - INDENT - width, w: width, ..line }, 0.0, shares);
    for (index, (text, cell)) in values.iter().zip(cells).enumerate() {
        let (at, size) =
            (vec2(cell.right(), cell.centre().y), ui.size_to_fit(text, size, cell.w - 8.0));
        let label =
            Label::new(text.clone(), at, size, if index == 0 { ink } else { palette::MUTED });
        ui.scene.add(label.bold().aligned(Align::Right));
    }
}

pub fn draw_prompt(ui: &mut Ui, prompt: &Prompt) {
    let field_height = if prompt.field.is_some() { 72.0 } else { 0.0 };
    let panel = Area::around(
        ui.scene.size * 0.5,
        vec2((ui.scene.size.x - 24.0).min(560.0), 190.0 + field_height),
    );
    let line = |y: f32| -> Vec2 { vec2(panel.centre().x, panel.y + y) };
    ui.panel(panel, 1.0);
    let sizes = [(&prompt.title, 28.0), (&prompt.note, 15.0)]
        .map(|(text, size)| ui.size_to_fit(text, size, panel.w - 24.0));
    ui.centred_heading(&prompt.title, line(44.0), sizes[0], palette::GOLD);
    ui.centred(&prompt.note, line(82.0), sizes[1], palette::MUTED);
    if let Some(text) = &prompt.field {
        let field = Area::around(line(136.0), vec2(panel.w - 64.0, 54.0));
        ui.scene.fill(field, 10.0, palette::NIGHT);
        ui.scene.outline(field, 10.0, 1.5, palette::EDGE);
        ui.centred_heading(text, field.centre(), 24.0, palette::TEXT);
        let caret = field.centre() + vec2(ui.fonts.width(text, 24.0, true) / 2.0 + 4.0, 0.0);
        ui.scene.fill(Area::around(caret, vec2(3.0, 30.0)), 1.0, palette::GOLD);
    }
    ui.button_row(Area::around(line(panel.h - 50.0), vec2(panel.w - 64.0, 46.0)), &prompt.buttons);
}
