//! Lists, such as scores and settings, and questions.

use super::widgets::{Ui, columns};
use coilfire_scene::{Align, Area, Color, Label, Vec2, palette, vec2};
use coilfire_shell::{
    Command,
    screen::{List, Prompt, Row},
};

const FITTING_ROWS: usize = 10;

pub fn draw(ui: &mut Ui, list: &List, page: Area) {
    ui.page_title(&list.title, list.tab.as_deref(), page);
    let panel = Area { y: page.y + 92.0, h: 388.0, ..page };
    ui.panel(panel, 1.0);
    let (rows, mut line) =
        (list.visible_rows(FITTING_ROWS), Area { h: 28.0, ..panel.grown(-12.0) });
    if let [first, rest @ ..] = list.columns {
        let headings: Vec<_> = rest.iter().map(|heading| heading.to_uppercase()).collect();
        draw_cells(ui, line, &first.to_uppercase(), &headings, 11.0, [palette::MUTED; 2]);
        line.y += line.h;
    }
    line.h = ((panel.bottom() - 12.0 - line.y) / rows.len().max(1) as f32)
        .min(if list.columns.is_empty() { 52.0 } else { 34.0 });
    for row in rows {
        draw_row(ui, row, line);
        line.y += line.h;
    }
    if rows.len() < list.rows.len() {
        let Command::Row(first) = rows[0].button.command else { return };
        let (track, share) =
            (panel.grown(-14.0), |count: usize| count as f32 / list.rows.len() as f32);
        let thumb = Area::new(
            panel.right() - 8.0,
            track.y + track.h * share(first),
            4.0,
            track.h * share(rows.len()),
        );
        ui.scene.fill(thumb, 2.0, palette::MUTED);
    }
    let note_at = if rows.is_empty() {
        panel.centre()
    } else {
        vec2(panel.centre().x, panel.bottom() + 22.0)
    };
    ui.centred(&list.note, note_at, 15.0, palette::MUTED);
    ui.footer(&list.buttons, &list.hints, page);
}

pub fn draw_row(ui: &mut Ui, row: &Row, area: Area) {
    let (focused, hovered) = (row.button.focused, ui.target(area, row.button.command));
    if focused || hovered {
        ui.scene.fill(area, 9.0, palette::RAISED);
    }
    if focused {
        ui.scene.outline(area, 9.0, 2.0, palette::TEXT);
    }
    let inks = [palette::TEXT, if focused { palette::GOLD } else { palette::TEXT }];
    if let [value] = &row.values[..] {
        let reach = (area.w * 0.17).min(90.0);
        let middle = vec2(area.right() - reach * 1.45, area.centre().y);
        draw_cells(ui, area, &row.button.label, &[], 17.0, inks);
        let size = ui.size_to_fit(value, 17.0, reach * if row.turns { 1.6 } else { 2.6 });
        ui.centred_heading(value, middle, size, inks[1]);
        if row.turns && focused {
            ui.turners(middle, reach);
        }
    } else {
        draw_cells(ui, area, &row.button.label, &row.values, 16.0, inks);
    }
}

/// `first` at the left, and `rest` in columns that end at the right.
fn draw_cells(ui: &mut Ui, area: Area, first: &str, rest: &[String], size: f32, inks: [Color; 2]) {
    let area = Area { x: area.x + 16.0, w: area.w - 32.0, ..area };
    let first_size = ui.size_to_fit(first, size, area.w * 0.42);
    ui.heading(first, vec2(area.x, area.centre().y), first_size, inks[0]);
    let right = Area { x: area.x + area.w * 0.36, w: area.w * 0.64, ..area };
    for (index, (text, cell)) in
        rest.iter().zip(columns(right, 0.0, &vec![1.0; rest.len()])).enumerate()
    {
        let (at, size) =
            (vec2(cell.right(), cell.centre().y), ui.size_to_fit(text, size, cell.w - 8.0));
        let label =
            Label::new(text.clone(), at, size, if index == 0 { inks[1] } else { palette::MUTED });
        ui.scene.add(label.bold().aligned(Align::Right));
    }
}

pub fn draw_prompt(ui: &mut Ui, prompt: &Prompt) {
    let field_height = if prompt.field.is_some() { 72.0 } else { 0.0 };
    let panel = Area::around(
        ui.scene.size * 0.5,
        vec2((ui.scene.size.x - 16.0).min(560.0), 190.0 + field_height),
    );
    let line = |y: f32| -> Vec2 { vec2(panel.centre().x, panel.y + y) };
    ui.panel(panel, 1.0);
    ui.centred_heading(&prompt.title, line(44.0), 28.0, palette::GOLD);
    ui.centred(&prompt.note, line(82.0), 15.0, palette::MUTED);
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
