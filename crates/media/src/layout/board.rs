//! A game's board, and the dialogs over it.

use super::{
    flow::{GAP, grid, inset_x, row_at, take_top},
    form::{CORNER, Form, MARGIN, THUMB, WINDOW_SIZE},
    ui::{Ui, bold, regular},
};
use coilfire_scene::{Area, FrameParams, Shape, Vec2, Verdict, ease_out, palette::*, vec2};
use coilfire_shell::{
    Command,
    screen::{Badge, Board, Button, Hint, Overlay, SEEK_STEPS},
};

/// The width beside a board, and the height under it, in which the web page puts the stick.
const STICK_SPACE: Vec2 = vec2(120.0, 218.0);
/// A replay's controls: under the board in a window, and beside it in landscape.
const CONTROLS_SIZE: Vec2 = vec2(760.0, 118.0);
const SIDEBAR_WIDTH: f32 = 270.0;
const TOUCH_DIALOG_WIDTH: f32 = 336.0;
/// The seek bar is this many buttons in a row.
const SEEK_STOPS: u16 = 200;

pub fn draw(ui: &mut Ui, board: &Board) {
    let (game_area, rest) = split_screen(ui, board);
    let fit = WINDOW_SIZE.scale_to_fit(game_area.size());
    let zoom = ui.window_or_touch(ui.scene.size.y / game_area.h, fit.recip());
    let params = FrameParams { small: zoom > 1.5, ..board.params.clone() };
    let scene = board.view.scene(&params, game_area.size() * zoom);
    if ui.is_touch() {
        ui.scene.background = scene.background;
    }
    ui.scene.add(Shape::Inset(game_area, scene));
    if let Some(badge) = &board.badge {
        draw_badge(ui, badge, game_area);
    }
    let area = rest.grown(-MARGIN);
    match &board.overlay {
        None => {}
        Some(Overlay::Demo { headline, prompt } | Overlay::Waiting { headline, prompt, .. }) => {
            draw_banner(ui, board, area, headline, prompt);
        }
        Some(Overlay::Paused { headline, buttons }) => {
            draw_pause(ui, area, board.title, headline, buttons)
        }
        Some(Overlay::Watching { progress, status, buttons, hints, .. }) => {
            let mut area = ui.window_or_touch(rest, area);
            draw_seek_bar(ui, take_top(&mut area, ui.window_or_touch(34.0, THUMB)), *progress);
            draw_replay_controls(ui, area, status, buttons, hints);
        }
        Some(Overlay::Result { verdict, honour, prompt, buttons, shown }) => {
            if !ui.is_touch() {
                let body = sliding_dialog(ui, board, *shown, &verdict.reason, prompt, buttons);
                draw_result(ui, body, verdict, honour.as_deref());
            } else if *shown >= 1.0 {
                let body = touch_dialog(ui, area, 134.0, buttons);
                draw_result(ui, body, verdict, honour.as_deref());
            }
        }
    }
}

/// On the board's lower edge, where it hides no piece.
fn draw_badge(ui: &mut Ui, badge: &Badge, board: Area) {
    let (fill, ink) = if badge.is_warning { (GOLD, NIGHT) } else { (RAISED, TEXT) };
    let label = bold(&badge.text, 13.0, ink).centred();
    let y = board.bottom() + if ui.form == Form::Portrait { 10.0 } else { -9.0 };
    let pill = Area::around(vec2(board.centre().x, y), vec2(ui.width(&label) + 24.0, 18.0));
    ui.surface(pill, 9.0, fill);
    ui.text(label, pill.centre());
}

/// The game's area, and the area for dialogs. Thumbs rest under the board or to both sides of it.
fn split_screen(ui: &Ui, board: &Board) -> (Area, Area) {
    let screen = Area::of(ui.scene.size);
    let is_replay = matches!(board.overlay, Some(Overlay::Watching { .. }));
    match ui.form {
        Form::Window if is_replay => {
            let centre = vec2(screen.w / 2.0, screen.h - CONTROLS_SIZE.y / 2.0);
            (Area { h: screen.h - CONTROLS_SIZE.y, ..screen }, Area::around(centre, CONTROLS_SIZE))
        }
        Form::Window => (screen, screen),
        Form::Portrait => {
            let height = screen.w * WINDOW_SIZE.y / WINDOW_SIZE.x;
            let spare = (screen.h - CORNER - height - STICK_SPACE.y).max(0.0);
            let game = Area::new(0.0, CORNER + GAP + spare * 0.3, screen.w, height);
            (game, Area { y: game.bottom(), h: screen.h - game.bottom(), ..screen })
        }
        Form::Landscape if is_replay => {
            let game = Area { w: screen.w - SIDEBAR_WIDTH, ..screen };
            (game, Area::new(game.w, CORNER, SIDEBAR_WIDTH, screen.h - CORNER))
        }
        Form::Landscape => {
            (inset_x(screen, if board.has_stick { STICK_SPACE.x } else { CORNER }), screen)
        }
    }
}

/// A banner of this size goes where it hides least of the action.
fn banner_area(ui: &Ui, board: &Board, area: Area, size: Vec2, hint_lines: usize) -> Area {
    let screen = Area::of(ui.scene.size);
    let is_high = board.view.action_is_high();
    let players = board.view.game.players();
    // Of several players, one may start at the top and another at the bottom.
    let is_spread = ui.window_or_touch(is_high && hint_lines > 1, board.has_stick && players > 1);
    let is_demo = matches!(board.overlay, Some(Overlay::Demo { .. }));
    let y = match ui.form {
        Form::Portrait if board.has_stick => {
            return Area::new(MARGIN, 4.0, screen.w - CORNER - MARGIN - GAP, size.y);
        }
        Form::Portrait => area.y + size.y / 2.0,
        _ if is_spread => screen.h / 2.0,
        _ if is_high || is_demo => area.bottom() - size.y / 2.0,
        // Clear of the scores at the top.
        _ => ui.window_or_touch(screen.h / 2.0 - 130.0, screen.h * 0.3),
    };
    Area::around(vec2(screen.w / 2.0, y), size)
}

fn draw_banner(ui: &mut Ui, board: &Board, area: Area, headline: &str, prompt: &str) {
    let hints = match &board.overlay {
        Some(Overlay::Waiting { hints, .. }) => hints.as_slice(),
        _ => &[],
    };
    let headline = bold(headline, ui.window_or_touch(20.0, 17.0), TEXT);
    let prompt = bold(prompt, ui.window_or_touch(16.0, 14.0), GOLD);
    let prompt_x = ui.width(&headline) + 16.0;
    let line_width = prompt_x + ui.width(&prompt);
    let hints_width = hints.iter().map(|line| ui.hints_width(line)).fold(0.0, f32::max);
    let size = vec2(hints_width.max(line_width) + 48.0, 48.0 + 36.0 * hints.len() as f32);
    let size = ui.window_or_touch(size, vec2(TOUCH_DIALOG_WIDTH, 52.0));
    let panel = banner_area(ui, board, area, size, hints.len());
    ui.clickable(ui.window_or_touch(panel, Area::of(ui.scene.size)), Command::Start);
    // See-through, so that a piece under it can be seen before the start.
    ui.panel(panel, 0.8);
    if ui.is_touch() {
        ui.text_in(headline.centred(), row_at(inset_x(panel, 10.0), 16.0, 0.0));
        ui.text(prompt.centred(), panel.centre() + vec2(0.0, 12.0));
        return;
    }
    let top = vec2(panel.centre().x, panel.y);
    ui.text(headline, top + vec2(-line_width / 2.0, 24.0));
    ui.text(prompt, top + vec2(prompt_x - line_width / 2.0, 25.0));
    for (row, line) in hints.iter().enumerate() {
        ui.hints(line, top + vec2(-hints_width / 2.0, 59.0 + 35.0 * row as f32));
    }
}

fn draw_pause(ui: &mut Ui, area: Area, title: &str, headline: &str, buttons: &[Button]) {
    let line = if ui.is_touch() {
        touch_dialog(ui, area, 40.0, buttons)
    } else {
        ui.scene.fill(Area::of(ui.scene.size), 0.0, NIGHT.faded(0.55));
        let panel = Area::around(area.centre(), vec2(280.0, 116.0 + 56.0 * buttons.len() as f32));
        ui.panel(panel, 1.0);
        ui.text_in(bold(&title.to_uppercase(), 12.0, MUTED).centred(), row_at(panel, 30.0, 0.0));
        for (row, button) in buttons.iter().enumerate() {
            ui.button(row_at(inset_x(panel, 28.0), 122.0 + 56.0 * row as f32, THUMB), button);
        }
        row_at(panel, 60.0, 0.0)
    };
    ui.text_in(bold(headline, ui.window_or_touch(30.0, 26.0), TEXT).centred(), line);
}

fn draw_replay_controls(
    ui: &mut Ui,
    mut area: Area,
    status: &str,
    buttons: &[Button],
    hints: &[Hint],
) {
    let line = take_top(&mut area, ui.window_or_touch(24.0, 18.0));
    ui.text(bold(status, ui.window_or_touch(15.0, 14.0), TEXT), vec2(line.x, line.centre().y));
    if ui.is_touch() {
        // In rows of their own, the first three stay put when one of the others goes.
        for row in buttons.chunks(3) {
            let height = ui.wrapped_height(row, area.w, THUMB);
            ui.wrapped(take_top(&mut area, height), row, Ui::button);
        }
    } else {
        ui.button_row(Area::new(line.x + 250.0, line.y - 6.0, line.w - 250.0, 38.0), buttons);
        ui.hints(hints, line.centre() + vec2(-ui.hints_width(hints) / 2.0, 43.0));
    }
}

fn draw_seek_bar(ui: &mut Ui, area: Area, progress: f32) {
    for (stop, cell) in (0..).zip(grid(area, usize::from(SEEK_STOPS) + 1, 1, 0.0)) {
        ui.clickable(cell, Command::Seek(stop * (SEEK_STEPS / SEEK_STOPS)));
    }
    let track = Area::around(area.centre(), vec2(area.w, 6.0));
    ui.scene.fill(track, 3.0, EDGE);
    ui.scene.fill(Area { w: track.w * progress, ..track }, 3.0, GOLD);
    ui.scene.disc(vec2(track.x + track.w * progress, track.centre().y), 8.0, GOLD);
}

fn draw_result(ui: &mut Ui, mut body: Area, verdict: &Verdict, honour: Option<&str>) {
    let size = ui.window_or_touch(34.0, 28.0);
    let title = take_top(&mut body, size);
    let color = if verdict.good_news { GOLD } else { RED };
    ui.text_in(bold(&verdict.title, size, color).centred(), title);
    if ui.is_touch() {
        for (text, color) in [(&*verdict.reason, TEXT), (honour.unwrap_or_default(), GOLD)] {
            ui.text_in(bold(text, 14.0, color).centred(), take_top(&mut body, 14.0));
        }
    } else {
        let line = row_at(take_top(&mut body, 27.0), 10.0, 0.0);
        ui.text(regular(&verdict.reason, 16.0, TEXT).centred(), line.centre());
        if let Some(honour) = honour {
            let label = bold(honour, 15.0, NIGHT).centred();
            let centre = title.centre() - vec2(0.0, 40.0);
            ui.scene.fill(Area::around(centre, vec2(ui.width(&label) + 40.0, 30.0)), 15.0, GOLD);
            ui.text(label, centre);
        }
    }
    let cells = grid(body, verdict.figures.len(), 1, 0.0);
    for ((name, value), cell) in verdict.figures.iter().zip(cells) {
        ui.text(bold(&name.to_uppercase(), 11.0, MUTED).centred(), row_at(cell, 6.0, 0.0).centre());
        ui.text_in(bold(value, 26.0, TEXT).centred(), row_at(inset_x(cell, 3.0), 31.0, 0.0));
    }
}

/// A panel with its buttons, which slides into the half of the board that the player is not looking
/// at. Returns the area that is left for words.
fn sliding_dialog(
    ui: &mut Ui,
    board: &Board,
    shown: f32,
    reason: &str,
    prompt: &str,
    buttons: &[Button],
) -> Area {
    let screen = Area::of(ui.scene.size);
    ui.scene.fill(screen, 0.0, NIGHT.faded(0.3 * (shown * 4.0).floor() / 4.0));
    let arrived =
        if board.params.reduced_motion { shown.floor() } else { ease_out(shown * 2.0 - 1.0) };
    let direction = if board.view.action_is_high() { 1.0 } else { -1.0 };
    let offset = vec2(0.0, direction * (150.0 + screen.h / 2.0 * (1.0 - arrived)));
    let width = (ui.fonts.width(reason, 16.0, false) + 56.0).max(520.0);
    let panel = Area::around(screen.centre() + offset, vec2(width, 252.0));
    ui.panel(panel, 0.96);
    let inside = inset_x(panel, 28.0);
    ui.button_row(row_at(inside, 182.0, 42.0), buttons);
    ui.text_in(bold(prompt, 13.0, MUTED).centred(), row_at(inside, 229.0, 0.0));
    Area { y: inside.y + 21.0, h: 132.0, ..inside }
}

/// A panel in the middle of `area`, with its buttons. Returns the `height` that is left for words.
fn touch_dialog(ui: &mut Ui, area: Area, height: f32, buttons: &[Button]) -> Area {
    let width = TOUCH_DIALOG_WIDTH - 2.0 * MARGIN;
    let height = height + GAP + ui.wrapped_height(buttons, width, THUMB);
    let mut inside = Area::around(area.centre(), vec2(width, height));
    // On a short screen it rises over the board.
    inside.y = inside.y.min(ui.scene.size.y - inside.h - MARGIN - 4.0);
    ui.panel(inside.grown(MARGIN), 0.96);
    ui.footer(&mut inside, buttons, &[]);
    inside
}
