use super::{CORNER, GAP, MARGIN, THUMB, is_upright, take};
use crate::layout::{
    board::{draw_figures, draw_seek_bar},
    widgets::Ui,
};
use coilfire_scene::{Area, FrameParams, Shape, Vec2, palette, vec2};
use coilfire_shell::{
    Command,
    screen::{Board, Button, Overlay},
};

/// The room that a board is drawn for, before it is scaled to the screen.
const STAGE: Vec2 = vec2(800.0, 600.0);
/// The width beside a board, and the height under it, in which the page's style puts the stick.
const THUMBS: Vec2 = vec2(120.0, 218.0);
const VIEWER_WIDTH: f32 = 270.0;
const DIALOG_WIDTH: f32 = 336.0;

/// The board's place, and the place for dialogs. Upright, the thumbs are under the board, and
/// sideways beside it.
fn divide(room: Area, board: &Board) -> (Area, Area) {
    if is_upright(room) {
        let height = room.w * STAGE.y / STAGE.x;
        let spare = (room.h - CORNER - height - THUMBS.y).max(0.0);
        let stage = Area::new(0.0, CORNER + GAP + spare * 0.3, room.w, height);
        (stage, Area { y: stage.bottom(), h: room.h - stage.bottom(), ..room })
    } else if matches!(board.overlay, Some(Overlay::Watching { .. })) {
        let stage = Area { w: room.w - VIEWER_WIDTH, ..room };
        (stage, Area::new(stage.w, CORNER, VIEWER_WIDTH, room.h - CORNER))
    } else {
        let side = if board.has_stick { THUMBS.x } else { CORNER };
        (Area::around(room.centre(), room.size() - vec2(2.0 * side, 0.0)), room)
    }
}

pub fn draw(ui: &mut Ui, board: &Board) {
    let room = Area::of(ui.scene.size);
    let (stage, beside) = divide(room, board);
    let enlarged = STAGE.scale_to_fit(stage.size()).recip();
    let params = FrameParams { small: enlarged > 1.5, ..board.params.clone() };
    let scene = board.view.scene(&params, stage.size() * enlarged);
    ui.scene.background = scene.background;
    ui.scene.add(Shape::Inset(stage, scene));
    let mut beside = beside.grown(-MARGIN);
    match &board.overlay {
        Some(Overlay::Waiting { headline, prompt, .. } | Overlay::Demo { headline, prompt }) => {
            ui.target(room, Command::Start);
            let at = |y: f32| Area::around(vec2(room.centre().x, y), vec2(DIALOG_WIDTH, 52.0));
            let is_demo = matches!(board.overlay, Some(Overlay::Demo { .. }));
            let panel = match is_upright(room) {
                true if board.has_stick => {
                    Area::new(MARGIN, 4.0, room.w - CORNER - MARGIN - GAP, 52.0)
                }
                true => at(beside.y + 26.0),
                // Of two drivers, one starts at the top and one at the bottom.
                false if board.has_stick && board.view.game.players() > 1 => at(room.centre().y),
                false if is_demo || board.view.action_is_high() => at(beside.bottom() - 26.0),
                false => at(room.h * 0.3),
            };
            ui.panel(panel, 0.8);
            let size = ui.size_to_fit(headline, 17.0, panel.w - 20.0);
            ui.centred_heading(headline, panel.centre() - vec2(0.0, 10.0), size, palette::TEXT);
            ui.centred_heading(prompt, panel.centre() + vec2(0.0, 12.0), 14.0, palette::GOLD);
        }
        Some(Overlay::Paused { buttons }) => {
            let inside = dialog(ui, beside, 40.0, buttons);
            ui.centred_heading("PAUSED", inside.centre(), 26.0, palette::TEXT);
        }
        Some(Overlay::Result { verdict, honour, buttons, shown, .. }) if *shown >= 1.0 => {
            let mut inside = dialog(ui, beside, 134.0, buttons);
            let color = if verdict.good_news { palette::GOLD } else { palette::RED };
            let honour = honour.as_deref().unwrap_or_default();
            for (text, size, ink) in [
                (&*verdict.title, 28.0, color),
                (&verdict.reason, 14.0, palette::TEXT),
                (honour, 14.0, palette::GOLD),
            ] {
                let (line, size) = (take(&mut inside, size), ui.size_to_fit(text, size, inside.w));
                ui.centred_heading(text, line.centre(), size, ink);
            }
            draw_figures(ui, Area { y: inside.y + 6.0, h: 0.0, ..inside }, verdict);
        }
        Some(Overlay::Watching { progress, status, buttons, .. }) => {
            draw_seek_bar(ui, take(&mut beside, THUMB), *progress);
            let line = take(&mut beside, 18.0);
            ui.heading(status, vec2(line.x, line.centre().y), 14.0, palette::TEXT);
            // In rows of their own, the first three stay put when one of the others goes.
            buttons.chunks(3).for_each(|row| ui.flow(&mut beside, row, Ui::button));
        }
        Some(Overlay::Result { .. }) | None => {}
    }
}

/// A panel in the middle of `room`, with its buttons. Returns the `height` that is left for words.
fn dialog(ui: &mut Ui, room: Area, height: f32, buttons: &[Button]) -> Area {
    let width = DIALOG_WIDTH - 2.0 * MARGIN;
    let rows = ui.rows_of(buttons, width).len() as f32;
    let mut inside = Area::around(room.centre(), vec2(width, height + rows * (THUMB + GAP)));
    // On a short screen it rises over the board.
    inside.y = inside.y.min(ui.scene.size.y - inside.h - MARGIN - 4.0);
    ui.panel(inside.grown(MARGIN), 0.96);
    ui.flow_last(&mut inside, buttons);
    inside
}
