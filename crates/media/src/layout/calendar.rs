//! A month of daily boards.

use super::{
    flow::{grid, inset_x, row_at, take_bottom, take_top},
    form::Form,
    ui::{Ui, bold, regular},
};
use coilfire_locale::t;
use coilfire_scene::{Area, palette::*};
use coilfire_shell::screen::{Calendar, CalendarDay, weekdays};

/// The most that a month touches.
const WEEKS: usize = 6;

pub fn draw(ui: &mut Ui, calendar: &Calendar, mut page: Area) {
    ui.header(&mut page, t!("calendar"), Some(&calendar.month));
    ui.footer_or_sidebar(&mut page, &calendar.buttons, &calendar.hints);
    if ui.form != Form::Landscape {
        ui.text_in(regular(&calendar.note, 15.0, MUTED).centred(), take_bottom(&mut page, 24.0));
    }
    let gap = ui.window_or_touch(8.0, 3.0);
    page.h = page.h.min(440.0);
    for (name, cell) in weekdays().iter().zip(grid(take_top(&mut page, 10.0), 7, 1, gap)) {
        ui.text(bold(name, 12.0, MUTED).centred(), cell.centre());
    }
    let cells = grid(page, 7, WEEKS, gap).skip(calendar.first_column);
    for (day, cell) in calendar.days.iter().zip(cells) {
        draw_day(ui, day, cell);
    }
}

fn draw_day(ui: &mut Ui, day: &CalendarDay, cell: Area) {
    let button = &day.button;
    if day.is_open {
        let is_lit = ui.clickable(cell, button.command) || button.focused;
        ui.surface(cell, 8.0, if is_lit { RAISED } else { PANEL });
    }
    if button.focused {
        ui.scene.outline(cell, 8.0, 2.0, TEXT);
    }
    let star = if day.is_official { "★ " } else { "" };
    let color = if day.is_official {
        GOLD
    } else if day.is_open {
        TEXT
    } else {
        EDGE
    };
    let number =
        bold(&format!("{star}{}", button.label), (cell.h * 0.4).min(17.0), color).centred();
    let line = |share: f32| row_at(inset_x(cell, 3.0), cell.h * share, 0.0);
    ui.text_in(number, line(if day.score.is_some() { 0.31 } else { 0.5 }));
    if let Some(score) = day.score {
        ui.text_in(
            regular(&score.to_string(), (cell.h * 0.34).min(14.0), MUTED).centred(),
            line(0.73),
        );
    }
}
