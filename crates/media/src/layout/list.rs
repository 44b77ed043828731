//! Lists, such as scores and settings, and questions.

use super::{
    flow::{GAP, columns, grid, halves, inset_x, row_at, take_bottom, take_top},
    form::{Form, MARGIN, THUMB},
    prizes::{NO_TROPHY, TROPHY},
    screen_keyboard,
    ui::{Ui, bold, regular},
    viewport::Scroll,
};
use coilfire_scene::{Align, Area, Color, Scene, Shape, palette::*, vec2};
use coilfire_shell::{
    Command,
    gamepad::ScreenKeyboard,
    screen::{List, Prompt, Row},
};
use std::mem;

const TROPHY_ROW: f32 = 50.0;
const INDENT: f32 = 16.0;
const NOTE_LINE: f32 = 20.0;
/// In characters.
const MIN_COLUMN_WIDTH: usize = 6;

pub fn draw(ui: &mut Ui, list: &List, mut page: Area) {
    ui.header(&mut page, &list.title, list.tab.as_deref());
    let mut note = if ui.form == Form::Landscape {
        let [mut buttons, note] = halves(take_bottom(&mut page, THUMB));
        ui.footer(&mut buttons, &list.buttons, &list.hints);
        note.moved(vec2(0.0, 5.0))
    } else {
        ui.footer(&mut page, &list.buttons, &list.hints);
        take_bottom(&mut page, ui.window_or_touch(30.0, 34.0))
    };
    if ui.is_touch() {
        ui.paragraph(&mut note, &list.note, 0, MUTED);
    } else {
        ui.panel(page, 1.0);
        let line = if list.rows.is_empty() && list.chart.is_empty() {
            page
        } else {
            row_at(note, 14.0, 0.0)
        };
        ui.text(regular(&list.note, 15.0, MUTED).centred(), line.centre());
    }
    draw_rows(ui, list, page);
    draw_chart(ui, &list.chart, page);
}

pub fn draw_rows(ui: &mut Ui, list: &List, area: Area) {
    let is_table = !list.columns.is_empty();
    let weights = column_weights(list);
    let mut body = ui.window_or_touch(area.grown(-MARGIN), area);
    if let [first, rest @ ..] = &list.columns[..] {
        let (height, y) = ui.window_or_touch((20.0, 14.0), (4.0, 2.0));
        let line = row_at(take_top(&mut body, height), y, 0.0);
        let rest: Vec<_> = rest.iter().map(|heading| heading.to_uppercase()).collect();
        draw_label(ui, line, &first.to_uppercase(), 11.0, MUTED);
        draw_values(ui, &weights, line, &rest, 11.0, MUTED);
    }
    let min_height = if list.rows.iter().any(|row| row.trophy.is_some()) {
        TROPHY_ROW
    } else {
        ui.window_or_touch(33.5, 42.0)
    };
    let fitting = ((body.h / min_height) as usize).max(1);
    // A table needs the whole width.
    let is_split = ui.form == Form::Landscape && !is_table && list.rows.len() > fitting;
    let parts = if is_split { 2 } else { 1 };
    if ui.is_touch() && list.rows.len() > fitting * parts {
        return draw_scrolling(ui, list, body, parts, body.h / fitting as f32);
    }
    let rows = list.visible_rows(fitting * parts);
    let rows_per_part = rows.len().div_ceil(parts).max(1);
    let max_height = ui.window_or_touch(if is_table { 34.0 } else { 52.0 }, 56.0);
    let height = (body.h / rows_per_part as f32).min(max_height);
    for (rows, part) in rows.chunks(rows_per_part).zip(grid(body, parts, 1, GAP)) {
        let part = Area { h: height * rows.len() as f32, ..part };
        if ui.is_touch() {
            ui.scene.fill(part, 9.0, PANEL);
        }
        for (row, line) in rows.iter().zip(grid(part, 1, rows.len(), 0.0)) {
            draw_row(ui, row, &weights, line);
        }
    }
    if rows.len() < list.rows.len()
        && let Command::Row(first) = rows[0].button.command
    {
        let share = |count: usize| count as f32 / list.rows.len() as f32;
        draw_scroll_bar(ui, body, share(first), share(rows.len()));
    }
}

/// Rows in `parts` columns, which follow a finger.
fn draw_scrolling(ui: &mut Ui, list: &List, body: Area, parts: usize, height: f32) {
    let (name, lines) = ((list.title.clone(), list.tab.clone()), list.rows.len().div_ceil(parts));
    if ui.scroll.list != name {
        ui.scroll = Scroll { list: name, ..Scroll::default() };
    }
    let focus = list.rows.iter().position(|row| row.button.focused);
    if mem::replace(&mut ui.scroll.focus, focus) != focus
        && let Some(row) = focus
    {
        let top = (row / parts) as f32 * height;
        ui.scroll.offset = ui.scroll.offset.min(top).max(top + height - body.h);
    }
    let whole = height * lines as f32;
    ui.scroll.offset = ui.scroll.offset.min(whole - body.h).max(0.0);
    let content = Area { y: body.y - ui.scroll.offset, h: whole, ..body };

    // In a scene of their own, the rows are cut off at its edges.
    ui.scene.fill(body, 9.0, PANEL);
    let window = Scene { offset: body.corner() * -1.0, ..Scene::new(body.size(), Color::CLEAR) };
    let (page, first_button) = (mem::replace(&mut ui.scene, window), ui.buttons.len());
    let weights = column_weights(list);
    for (row, cell) in list.rows.iter().zip(grid(content, parts, lines, 0.0)) {
        if cell.overlaps(body) {
            draw_row(ui, row, &weights, cell);
        }
    }
    for (area, _) in &mut ui.buttons[first_button..] {
        *area = area.intersection(body);
    }
    // Rounding can leave a sliver of the row beyond the edge.
    ui.buttons.retain(|(area, _)| area.h >= 1.0);
    let window = mem::replace(&mut ui.scene, page);
    ui.scene.add(Shape::Inset(body, window));
    draw_scroll_bar(ui, body, ui.scroll.offset / whole, body.h / whole);
}

/// `start` and `length` are shares of the whole list.
fn draw_scroll_bar(ui: &mut Ui, body: Area, start: f32, length: f32) {
    let bar = Area::new(body.right() + 4.0, body.y + body.h * start, 4.0, body.h * length);
    ui.scene.fill(bar, 2.0, MUTED);
}

/// The highest bar is gold. The others have their values where those fit.
fn draw_chart(ui: &mut Ui, values: &[u32], area: Area) {
    let Some((best, &most)) = values.iter().enumerate().max_by_key(|&(_, value)| value) else {
        return;
    };
    ui.scene.fill(area, 16.0, PANEL);
    let mut plot = area.grown(-2.0 * MARGIN);
    take_top(&mut plot, 8.0);
    let plot = Area::around(plot.centre(), vec2(plot.w.min(56.0 * values.len() as f32), plot.h));
    for (index, (&value, cell)) in values.iter().zip(grid(plot, values.len(), 1, 4.0)).enumerate() {
        let h = (cell.h * value as f32 / most.max(1) as f32).max(3.0);
        let bar = Area { y: cell.bottom() - h, h, ..cell };
        ui.scene.fill(bar, 3.0, if index == best { GOLD } else { BLUE });
        let label =
            bold(&value.to_string(), 12.0, if index == best { GOLD } else { TEXT }).centred();
        if index == best || ui.width(&label) <= cell.w + 2.0 {
            ui.text(label, vec2(bar.centre().x, bar.y - 11.0));
        }
    }
}

/// The widths of a table's columns after the first, each as its longest value needs.
fn column_weights(list: &List) -> Vec<f32> {
    let weight = |column: usize| {
        let lengths = list.rows.iter().filter_map(|row| Some(row.values.get(column)?.len()));
        lengths.fold(MIN_COLUMN_WIDTH, usize::max) as f32
    };
    (0..list.columns.len().saturating_sub(1)).map(weight).collect()
}

fn draw_row(ui: &mut Ui, row: &Row, weights: &[f32], area: Area) {
    let focused = row.button.focused;
    if ui.clickable(area, row.button.command) || focused {
        ui.scene.fill(area, 9.0, RAISED);
    }
    if focused {
        ui.scene.outline(area, 9.0, 2.0, TEXT);
    }
    let color = if focused { GOLD } else { TEXT };
    if let Some((feat, is_earned)) = row.trophy {
        let (art, color) = if is_earned { (&TROPHY, GOLD) } else { (&NO_TROPHY, TEXT) };
        ui.scene.add(art.at(vec2(area.x + 26.0, area.centre().y), 34.0));
        let words = Area { x: area.x + 52.0, w: area.w - 58.0, ..area };
        ui.text_in(bold(&row.button.label, 16.0, color), words.moved(vec2(0.0, -10.0)));
        ui.text_in(regular(feat, 14.0, MUTED), words.moved(vec2(0.0, 10.0)));
    } else if let [value] = &row.values[..] {
        let reach = (area.w * 0.17).min(90.0);
        let middle = vec2(area.right() - reach * 1.45, area.centre().y);
        let width = reach * if row.turns { 1.6 } else { 2.6 };
        let label = Area { w: middle.x - reach * 1.3 - area.x, ..area };
        ui.text_in(bold(&row.button.label, 17.0, TEXT), inset_x(label, INDENT));
        ui.text_in(bold(value, 17.0, color).centred(), Area::around(middle, vec2(width, 0.0)));
        if row.turns && focused {
            ui.stepper_arrows(middle, reach);
        }
    } else if row.values.is_empty() {
        ui.text_in(bold(&row.button.label, 17.0, color), inset_x(area, INDENT));
    } else {
        draw_label(ui, area, &row.button.label, 16.0, TEXT);
        draw_values(ui, weights, area, &row.values, 16.0, color);
    }
}

fn draw_label(ui: &mut Ui, line: Area, text: &str, size: f32, color: Color) {
    let line = inset_x(line, INDENT);
    ui.text_in(bold(text, size, color), Area { w: line.w * 0.42, ..line });
}

/// In columns that end at the right. The first has `color`.
fn draw_values(
    ui: &mut Ui,
    weights: &[f32],
    line: Area,
    texts: &[String],
    size: f32,
    color: Color,
) {
    let line = inset_x(line, INDENT);
    let cells = columns(Area { x: line.x + line.w * 0.4, w: line.w * 0.6, ..line }, 0.0, weights);
    for (index, (text, cell)) in texts.iter().zip(cells).enumerate() {
        let label = bold(text, size, if index == 0 { color } else { MUTED }).aligned(Align::Right);
        ui.text_in(label, Area { x: cell.x + GAP, w: cell.w - GAP, ..cell });
    }
}

pub fn draw_prompt(ui: &mut Ui, prompt: &Prompt, keyboard: Option<ScreenKeyboard>) {
    let width = (ui.scene.size.x - 2.0 * MARGIN).min(560.0);
    let note = ui.wrap(&regular(&prompt.note, 15.0, MUTED).centred(), width - 2.0 * MARGIN);
    let more = NOTE_LINE * note.len().saturating_sub(1) as f32;
    let height = more + if prompt.field.is_some() { 262.0 } else { 190.0 };
    let room = (ui.scene.size.y - height - GAP).clamp(0.0, screen_keyboard::HEIGHT);
    let keys_height = if keyboard.is_some() { room } else { 0.0 };
    let height = height + keys_height;
    let panel = Area::around(ui.scene.size * 0.5, vec2(width, height));
    ui.panel(panel, 1.0);
    let words = inset_x(panel, MARGIN);
    ui.text_in(bold(&prompt.title, 28.0, GOLD).centred(), row_at(words, 44.0, 0.0));
    for (row, line) in note.into_iter().enumerate() {
        ui.text_in(line, row_at(words, 82.0 + NOTE_LINE * row as f32, 0.0));
    }
    let controls = inset_x(panel, 32.0);
    if let Some(text) = &prompt.field {
        let field = row_at(controls, 136.0 + more, 54.0);
        ui.scene.fill(field, 10.0, NIGHT);
        ui.scene.outline(field, 10.0, 1.5, EDGE);
        // Of a long text, the end shows.
        let text: String = text.chars().skip(text.chars().count().saturating_sub(60)).collect();
        let mut label = bold(&text, 24.0, TEXT).centred();
        label.size *= ((field.w - 2.0 * INDENT) / ui.width(&label)).min(1.0);
        let caret = field.centre() + vec2(ui.width(&label) / 2.0 + 4.0, 0.0);
        ui.text(label, field.centre());
        ui.scene.fill(Area::around(caret, vec2(3.0, 30.0)), 1.0, GOLD);
    }
    let line = ui.window_or_touch(controls, words);
    if let Some(keyboard) = &keyboard {
        let area = row_at(line, height - 86.0 - keys_height / 2.0, keys_height);
        screen_keyboard::draw(ui, keyboard, area);
    }
    ui.button_row(row_at(line, height - 50.0, 46.0), &prompt.buttons);
}
