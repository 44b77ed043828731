use super::{CORNER, GAP, MARGIN, THUMB, is_upright, take};
use crate::layout::{
    board::{draw_figures, draw_seek_bar},
    widgets::Ui,
};
use coilfire_scene::{Area, Shape, Vec2, palette, vec2};
use coilfire_shell::{
    Command,
    screen::{Board, Button, Overlay},
};

/// The room that a board is drawn for, before it is scaled to the screen.
const STAGE: Vec2 = vec2(800.0, 600.0);
const VIEWER_WIDTH: f32 = 270.0;
const DIALOG_WIDTH: f32 = 336.0;

pub fn draw(ui: &mut Ui, board: &Board) {
    let room = Area::of(ui.scene.size);
    let watching = matches!(board.overlay, Some(Overlay::Watching { .. }));
    // Upright, the board is at the top and the thumbs are under it. Sideways they are beside it.
    let (stage, mut beside) = match is_upright(room) {
        true => {
            let stage = Area::new(0.0, CORNER + GAP, room.w, room.w * STAGE.y / STAGE.x);
            (stage, Area { y: stage.bottom(), h: room.h - stage.bottom(), ..room })
        }
        false if watching => (
            Area { w: room.w - VIEWER_WIDTH, ..room },
            Area::new(room.w - VIEWER_WIDTH, CORNER, VIEWER_WIDTH, room.h - CORNER),
        ),
        false => (room, room),
    };
    let size = stage.size() * (STAGE.x / stage.w).max(STAGE.y / stage.h);
    ui.scene.add(Shape::Inset(stage, board.view.scene(&board.moment, size)));
    beside = beside.grown(-MARGIN);
    match &board.overlay {
        Some(Overlay::Waiting { headline, prompt, .. }) => {
            ui.target(room, Command::Start);
            let low = !is_upright(room) && board.view.action_is_high();
            let y = if low {
                beside.bottom() - 30.0
            } else {
                beside.y + if is_upright(room) { 30.0 } else { 70.0 }
            };
            let panel = Area::around(vec2(room.centre().x, y), vec2(DIALOG_WIDTH, 60.0));
            ui.panel(panel, 0.8);
            let size = ui.size_to_fit(headline, 17.0, panel.w - 20.0);
            ui.centred_heading(headline, panel.centre() - vec2(0.0, 11.0), size, palette::TEXT);
            ui.centred_heading(prompt, panel.centre() + vec2(0.0, 13.0), 14.0, palette::GOLD);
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
            ui.paragraph(&mut beside, status, 0, palette::TEXT);
            ui.flow(&mut beside, buttons, Ui::button);
        }
        Some(Overlay::Result { .. }) | None => {}
    }
}

/// A panel in the middle of `room`, with its buttons. Returns the `height` that is left for words.
fn dialog(ui: &mut Ui, room: Area, height: f32, buttons: &[Button]) -> Area {
    let width = DIALOG_WIDTH - 2.0 * MARGIN;
    let rows = ui.rows_of(buttons, width).len() as f32;
    let mut inside = Area::around(room.centre(), vec2(width, height + rows * (THUMB + GAP)));
    ui.panel(inside.grown(MARGIN), 0.96);
    ui.flow_last(&mut inside, buttons);
    inside
}
