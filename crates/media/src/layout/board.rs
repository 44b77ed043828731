//! A game's board, and the dialogs over it.

use super::{
    flow::{GAP, grid, inset_x, row_at, take_top},
    form::{CORNER, Form, MARGIN, THUMB, WINDOW_SIZE},
    prizes, status,
    ui::{Ui, bold, regular},
};
use coilfire_locale::t;
use coilfire_scene::{Area, FrameParams, Shape, Vec2, Verdict, ease_out, palette::*, vec2};
use coilfire_shell::{
    Command,
    screen::{Board, Button, Hint, Medal, Overlay, SEEK_STEPS},
};

/// The width beside a board, and the height under it, in which the web page puts the stick.
const STICK_SPACE: Vec2 = vec2(120.0, 218.0);
/// A replay's controls: under the board in a window, and beside it in landscape.
const CONTROLS_SIZE: Vec2 = vec2(760.0, 118.0);
const SIDEBAR_WIDTH: f32 = 270.0;
const TOUCH_DIALOG_WIDTH: f32 = 336.0;
const CAPTION_HEIGHT: f32 = 20.0;
const NOTE_HEIGHT: f32 = 20.0;
/// The seek bar is this many buttons in a row.
const SEEK_STOPS: u16 = 200;

pub fn draw(ui: &mut Ui, board: &Board) {
    let screen = Area::of(ui.scene.size);
    let (game_area, rest) = split_screen(ui, board);
    let zoom = WINDOW_SIZE.scale_to_fit(game_area.size()).recip();
    let zoom = ui.window_or_touch(zoom.max(1.0), zoom);
    let params = FrameParams { small: zoom > 1.5, ..board.params.clone() };
    let scene = board.view.scene(&params, game_area.size() * zoom);
    ui.scene.background = scene.background;
    ui.scene.add(Shape::Inset(game_area, scene));
    let strip = Area { y: game_area.bottom(), h: strip_height(ui), ..game_area };
    let shows_status = match board.overlay {
        Some(Overlay::Waiting { .. }) => ui.form == Form::Portrait,
        None | Some(Overlay::Paused { .. }) => true,
        _ => false,
    };
    if shows_status {
        status::draw(ui, &board.status, strip);
        ui.clock = board.status.clock.as_ref().map(|_| strip).filter(|_| !ui.is_touch());
    }
    let area = rest.grown(-MARGIN);
    let banner = match ui.form {
        Form::Portrait if board.has_stick => {
            Area::new(MARGIN, 4.0, screen.w - CORNER - MARGIN - GAP, CORNER)
        }
        Form::Portrait => Area::new(area.x, strip.bottom() + GAP, area.w, CORNER),
        _ => strip,
    };
    match &board.overlay {
        None if board.status.can_skip => drop(ui.clickable(screen, Command::Skip)),
        None if board.status.can_retry && ui.is_touch() => {
            let corner = Area::new(4.0, 4.0, CORNER - 4.0, THUMB);
            let corner =
                if ui.form == Form::Portrait { Area { w: 84.0, ..corner } } else { corner };
            ui.clickable(corner, Command::Restart);
            ui.surface(corner, 12.0, RAISED);
            ui.text_in(bold(t!("result-retry"), 14.0, TEXT).centred(), inset_x(corner, 3.0));
        }
        None => {}
        Some(Overlay::Demo { headline, prompt }) => {
            ui.clickable(screen, Command::Start);
            status::draw_banner(ui, banner, [headline, prompt, ""], &[]);
        }
        Some(Overlay::Waiting { headline, prompt, hints }) => {
            ui.waiting_board = Some(game_area);
            // A click that only gives a window the focus must not start it.
            ui.clickable(ui.window_or_touch(strip.grown(-2.0), screen), Command::Start);
            status::draw_banner(ui, banner, [headline, prompt, &board.status.note], hints);
        }
        Some(Overlay::Paused { headline, buttons }) => {
            draw_pause(ui, area, board.title, headline, buttons)
        }
        Some(Overlay::Watching { progress, status, captions, buttons, hints, .. }) => {
            let mut area = ui.window_or_touch(rest, area);
            draw_seek_bar(ui, take_top(&mut area, ui.window_or_touch(34.0, THUMB)), *progress);
            draw_replay_controls(ui, &mut area, status, buttons, hints);
            let band = Area { y: game_area.bottom(), h: rest.y - game_area.bottom(), ..rest };
            draw_captions(ui, ui.window_or_touch(band, area), captions);
        }
        Some(Overlay::Result { verdict, honour, medal, confetti, prompt, buttons, shown }) => {
            if let Some(share) = *confetti {
                prizes::draw_confetti(ui, share);
            }
            let notes = NOTE_HEIGHT * verdict.notes.len() as f32;
            if !ui.is_touch() {
                let body = sliding_dialog(ui, board, *shown, verdict, prompt, buttons);
                draw_result(ui, body, verdict, honour.as_deref(), *medal);
            } else if *shown >= 1.0 {
                let body = touch_dialog(ui, area, 134.0 + notes, buttons);
                draw_result(ui, body, verdict, honour.as_deref(), *medal);
            }
        }
    }
}

fn strip_height(ui: &Ui) -> f32 {
    ui.window_or_touch(48.0, 28.0)
}

/// The game's area, and the area for dialogs. Thumbs rest under the board or to both sides of it.
fn split_screen(ui: &Ui, board: &Board) -> (Area, Area) {
    let screen = Area::of(ui.scene.size);
    let above_strip = Area { h: screen.h - strip_height(ui), ..screen };
    let (is_replay, captions) = match &board.overlay {
        Some(Overlay::Watching { captions, .. }) => (true, captions.len()),
        _ => (false, 0),
    };
    match ui.form {
        Form::Window if is_replay => {
            let centre = vec2(screen.w / 2.0, screen.h - CONTROLS_SIZE.y / 2.0);
            let height = screen.h - CONTROLS_SIZE.y - CAPTION_HEIGHT * captions as f32;
            (Area { h: height, ..screen }, Area::around(centre, CONTROLS_SIZE))
        }
        Form::Window => (above_strip, screen),
        Form::Portrait => {
            let height = screen.w * WINDOW_SIZE.y / WINDOW_SIZE.x;
            let spare = (screen.h - CORNER - height - STICK_SPACE.y).max(0.0);
            let above = if captions == 0 { spare * 0.3 } else { 0.0 };
            let game = Area::new(0.0, CORNER + GAP + above, screen.w, height);
            (game, Area { y: game.bottom(), h: screen.h - game.bottom(), ..screen })
        }
        Form::Landscape if is_replay => {
            let game = Area { w: screen.w - SIDEBAR_WIDTH, ..screen };
            (game, Area::new(game.w, CORNER, SIDEBAR_WIDTH, screen.h - CORNER))
        }
        Form::Landscape => {
            (inset_x(above_strip, if board.has_stick { STICK_SPACE.x } else { CORNER }), screen)
        }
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
    area: &mut Area,
    status: &str,
    buttons: &[Button],
    hints: &[Hint],
) {
    let line = take_top(area, ui.window_or_touch(24.0, 18.0));
    ui.text(bold(status, ui.window_or_touch(15.0, 14.0), TEXT), vec2(line.x, line.centre().y));
    if ui.is_touch() {
        // In rows of their own, the first three stay put when one of the others goes.
        for row in buttons.chunks(3) {
            let height = ui.wrapped_height(row, area.w, THUMB);
            ui.wrapped(take_top(area, height), row, Ui::button);
        }
    } else {
        ui.button_row(Area::new(line.x + 250.0, line.y - 6.0, line.w - 250.0, 38.0), buttons);
        ui.hints(hints, line.centre() + vec2(-ui.hints_width(hints) / 2.0, 43.0));
    }
}

/// A window has a row for each. A touch screen wraps them, and keeps the last that fit.
fn draw_captions(ui: &mut Ui, area: Area, captions: &[String]) {
    let (size, height) = ui.window_or_touch((14.0, CAPTION_HEIGHT), (13.0, 16.0));
    let mut lines = Vec::new();
    for caption in captions {
        let label = regular(caption, size, TEXT);
        lines.extend(if ui.is_touch() { ui.wrap(&label, area.w) } else { vec![label] });
    }
    let too_many = lines.len().saturating_sub(((area.h + 1.0) / height) as usize);
    for (row, line) in lines.into_iter().skip(too_many).enumerate() {
        ui.text_in(line, row_at(area, height * (row as f32 + 0.7), 0.0));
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

fn draw_result(
    ui: &mut Ui,
    mut body: Area,
    verdict: &Verdict,
    honour: Option<&str>,
    medal: Option<Medal>,
) {
    let size = ui.window_or_touch(34.0, 28.0);
    let title = take_top(&mut body, size);
    let color = if verdict.good_news { GOLD } else { RED };
    let label = bold(&verdict.title, size, color).centred();
    if let Some(medal) = medal {
        let reach = (ui.width(&label) / 2.0 + size).min(title.w / 2.0 - size / 2.0);
        for side in [-reach, reach] {
            prizes::draw_medal(ui, medal, title.centre() + vec2(side, 0.0), size * 1.4);
        }
    }
    ui.text_in(label, inset_x(title, if medal.is_some() { size * 1.2 } else { 0.0 }));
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
    let widest =
        verdict.figures.iter().map(|(_, it)| ui.fonts.width(it, 26.0, true)).fold(1.0, f32::max);
    let size = 26.0 * ((body.w / verdict.figures.len() as f32 - 14.0) / widest).clamp(0.6, 1.0);
    let cells = grid(body, verdict.figures.len(), 1, 0.0);
    for ((name, value), cell) in verdict.figures.iter().zip(cells) {
        ui.text_in(
            bold(&name.to_uppercase(), 11.0, MUTED).centred(),
            row_at(inset_x(cell, 2.0), 6.0, 0.0),
        );
        ui.text_in(bold(value, size, TEXT).centred(), row_at(inset_x(cell, 3.0), 31.0, 0.0));
    }
    for (row, note) in verdict.notes.iter().enumerate() {
        ui.text_in(
            regular(note, 14.0, MUTED).centred(),
            row_at(body, 60.0 + NOTE_HEIGHT * row as f32, 0.0),
        );
    }
}

/// A panel with its buttons, which slides into the half of the board that the player is not looking
/// at. Returns the area that is left for words.
fn sliding_dialog(
    ui: &mut Ui,
    board: &Board,
    shown: f32,
    verdict: &Verdict,
    prompt: &str,
    buttons: &[Button],
) -> Area {
    let screen = Area::of(ui.scene.size);
    ui.scene.fill(screen, 0.0, NIGHT.faded(0.3 * (shown * 4.0).floor() / 4.0));
    let arrived =
        if board.params.reduced_motion { shown.floor() } else { ease_out(shown * 2.0 - 1.0) };
    let direction = if board.view.action_is_high() { 1.0 } else { -1.0 };
    let notes = NOTE_HEIGHT * verdict.notes.len() as f32;
    let offset = vec2(0.0, direction * (150.0 - notes / 2.0 + screen.h / 2.0 * (1.0 - arrived)));
    let words = ui.fonts.width(&verdict.reason, 16.0, false);
    let row: f32 = ui.button_widths(buttons, 18.0, 38.0).iter().sum();
    let panel = Area::around(
        screen.centre() + offset,
        vec2((words.max(row) + 56.0).max(520.0), 252.0 + notes),
    );
    ui.panel(panel, 0.96);
    let inside = inset_x(panel, 28.0);
    ui.button_row(row_at(inside, 182.0 + notes, 42.0), buttons);
    ui.text_in(bold(prompt, 13.0, MUTED).centred(), row_at(inside, 229.0 + notes, 0.0));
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
