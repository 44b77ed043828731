//! A game's board, and the dialogs over it.

use super::widgets::{Ui, columns};
use coilfire_scene::{Area, Shape, Vec2, Verdict, ease_out, palette, vec2};
use coilfire_shell::{
    Command,
    screen::{Board, Button, Hint, Overlay, SEEK_STEPS},
};

/// The height of a replay's controls, under its board.
const VIEWER_HEIGHT: f32 = 118.0;
/// The seek bar is this many buttons in a row.
const SEEK_STOPS: u16 = 200;

pub fn draw(ui: &mut Ui, board: &Board) {
    let room = ui.scene.size;
    let watching = matches!(board.overlay, Some(Overlay::Watching { .. }));
    let stage = Area::of(room - vec2(0.0, if watching { VIEWER_HEIGHT } else { 0.0 }));
    ui.scene.add(Shape::Inset(
        stage,
        board.view.scene(&board.params, stage.size() * (room.y / stage.h)),
    ));
    // Dialogs keep to the half of the board that the player is not looking at.
    let away = if board.view.action_is_high() { 1.0 } else { -1.0 };
    let aside = |distance: f32| room * 0.5 + vec2(0.0, away * distance);
    match &board.overlay {
        None => {}
        Some(Overlay::Demo { headline, prompt }) => {
            draw_waiting(ui, vec2(room.x / 2.0, room.y - 36.0), headline, prompt, &[]);
        }
        Some(Overlay::Waiting { headline, prompt, hints }) => {
            // Low on the board it hides least. High on it, it keeps clear of the figures.
            let centre = if away > 0.0 && hints.len() > 1 {
                // The second of two drivers may start at the bottom.
                aside(0.0)
            } else if away > 0.0 {
                vec2(room.x / 2.0, room.y - 36.0 - 18.0 * hints.len() as f32)
            } else {
                aside(130.0)
            };
            draw_waiting(ui, centre, headline, prompt, hints);
        }
        Some(Overlay::Paused { buttons }) => draw_pause(ui, board.title, buttons),
        Some(Overlay::Watching { progress, status, buttons, hints, .. }) => {
            let area = Area::around(
                vec2(room.x / 2.0, room.y - VIEWER_HEIGHT / 2.0),
                vec2(760.0, VIEWER_HEIGHT),
            );
            draw_seek_bar(ui, Area { h: 34.0, ..area }, *progress);
            ui.heading(status, area.corner() + vec2(0.0, 54.0), 15.0, palette::TEXT);
            ui.button_row(Area::new(area.x + 250.0, area.y + 36.0, area.w - 250.0, 38.0), buttons);
            let at = vec2(area.centre().x - ui.hints_width(hints) / 2.0, area.y + 97.0);
            ui.hints(hints, at);
        }
        Some(Overlay::Result { verdict, honour, prompt, buttons, shown }) => {
            ui.scene.fill(
                Area::of(room),
                0.0,
                palette::NIGHT.faded(0.3 * (shown * 4.0).floor() / 4.0),
            );
            let arrived = if board.params.reduced_motion {
                shown.floor()
            } else {
                ease_out(shown * 2.0 - 1.0)
            };
            let centre = aside(150.0 + (room.y / 2.0) * (1.0 - arrived));
            draw_result(ui, centre, verdict, prompt, buttons);
            if let Some(honour) = honour {
                let ribbon = Area::around(
                    centre - vec2(0.0, 128.0),
                    vec2(ui.fonts.width(honour, 15.0, true) + 40.0, 30.0),
                );
                ui.scene.fill(ribbon, 15.0, palette::GOLD);
                ui.centred_heading(honour, ribbon.centre(), 15.0, palette::NIGHT);
            }
        }
    }
}

pub fn draw_seek_bar(ui: &mut Ui, area: Area, progress: f32) {
    for (stop, part) in (0..).zip(columns(area, 0.0, &[1.0; SEEK_STOPS as usize + 1])) {
        ui.target(part, Command::Seek(stop * (SEEK_STEPS / SEEK_STOPS)));
    }
    let track = Area::around(area.centre(), vec2(area.w, 6.0));
    ui.scene.fill(track, 3.0, palette::EDGE);
    ui.scene.fill(Area { w: track.w * progress, ..track }, 3.0, palette::GOLD);
    ui.scene.disc(vec2(track.x + track.w * progress, track.centre().y), 8.0, palette::GOLD);
}

fn draw_waiting(ui: &mut Ui, centre: Vec2, headline: &str, prompt: &str, hints: &[Vec<Hint>]) {
    let hints_width = hints.iter().map(|line| ui.hints_width(line)).fold(0.0, f32::max);
    let prompt_at = ui.fonts.width(headline, 20.0, true) + 16.0;
    let line_width = prompt_at + ui.fonts.width(prompt, 16.0, true);
    let height = 48.0 + 36.0 * hints.len() as f32;
    let panel = Area::around(centre, vec2(hints_width.max(line_width) + 48.0, height));
    ui.target(panel, Command::Start);
    // See-through, so that an apple under it can be seen before the start.
    ui.panel(panel, 0.8);
    let line = vec2(centre.x - line_width / 2.0, panel.y + 24.0);
    ui.heading(headline, line, 20.0, palette::TEXT);
    ui.heading(prompt, line + vec2(prompt_at, 1.0), 16.0, palette::GOLD);
    for (row, line) in hints.iter().enumerate() {
        ui.hints(line, vec2(centre.x - hints_width / 2.0, panel.y + 59.0 + 35.0 * row as f32));
    }
}

fn draw_pause(ui: &mut Ui, title: &str, buttons: &[Button]) {
    let room = ui.scene.size;
    ui.scene.fill(Area::of(room), 0.0, palette::NIGHT.faded(0.55));
    let panel = Area::around(room * 0.5, vec2(280.0, 116.0 + 56.0 * buttons.len() as f32));
    ui.panel(panel, 1.0);
    let top = vec2(panel.centre().x, panel.y);
    ui.centred_heading(&title.to_uppercase(), top + vec2(0.0, 30.0), 12.0, palette::MUTED);
    ui.centred_heading("PAUSED", top + vec2(0.0, 60.0), 30.0, palette::TEXT);
    for (row, button) in buttons.iter().enumerate() {
        ui.button(
            Area::around(top + vec2(0.0, 122.0 + 56.0 * row as f32), vec2(224.0, 44.0)),
            button,
        );
    }
}

/// The figures side by side, with their names on `line`.
pub fn draw_figures(ui: &mut Ui, line: Area, verdict: &Verdict) {
    let cells = columns(line, 0.0, &vec![1.0; verdict.figures.len()]);
    for ((name, value), cell) in verdict.figures.iter().zip(cells) {
        ui.centred_heading(&name.to_uppercase(), cell.centre(), 11.0, palette::MUTED);
        let size = ui.size_to_fit(value, 26.0, cell.w - 6.0);
        ui.centred_heading(value, cell.centre() + vec2(0.0, 25.0), size, palette::TEXT);
    }
}

fn draw_result(ui: &mut Ui, centre: Vec2, verdict: &Verdict, prompt: &str, buttons: &[Button]) {
    let width = (ui.fonts.width(&verdict.reason, 16.0, false) + 56.0).max(520.0);
    let panel = Area::around(centre, vec2(width, 252.0));
    ui.panel(panel, 0.96);
    let line = |y: f32| vec2(centre.x, panel.y + y);
    let color = if verdict.good_news { palette::GOLD } else { palette::RED };
    ui.centred_heading(&verdict.title, line(38.0), 34.0, color);
    ui.centred(&verdict.reason, line(73.0), 16.0, palette::TEXT);

    let strip = |y: f32, h: f32| Area::around(line(y), vec2(panel.w - 56.0, h));
    draw_figures(ui, strip(104.0, 0.0), verdict);
    ui.button_row(strip(182.0, 42.0), buttons);
    ui.centred_heading(prompt, line(229.0), 13.0, palette::MUTED);
}
