//! An online room's seats, beside its QR code and link.

use super::{
    flow::{GAP, take_bottom, take_top},
    form::{Form, THUMB},
    list,
    ui::{Ui, bold, regular},
};
use coilfire_scene::{Area, Color, Vec2, palette::*, vec2};
use coilfire_shell::screen::{Invite, LobbyScreen};

/// The light margin that a camera needs, in modules.
const QUIET_ZONE: f32 = 3.0;
const LINE: f32 = 20.0;

pub fn draw(ui: &mut Ui, lobby: &LobbyScreen, mut page: Area) {
    let LobbyScreen { list, invite } = lobby;
    if ui.form != Form::Landscape {
        ui.header(&mut page, &list.title, None);
    }
    if ui.is_touch() {
        ui.footer(&mut page, &list.buttons, &[]);
    } else {
        let line = take_bottom(&mut page, 48.0);
        ui.button_row(Area { w: 140.0 * list.buttons.len() as f32, ..line }, &list.buttons);
    }
    let mut note = take_bottom(&mut page, if ui.form == Form::Landscape { 14.0 } else { 32.0 });
    if ui.is_touch() {
        ui.paragraph(&mut note, &list.note, 0, MUTED);
    } else {
        ui.text_in(regular(&list.note, 15.0, MUTED).centred(), note);
    }

    if ui.form == Form::Portrait {
        let side = (page.h - GAP - THUMB * list.rows.len() as f32).clamp(104.0, 170.0);
        let strip = take_top(&mut page, side);
        draw_code(ui, invite, Area { w: side, ..strip });
        let words = Area { x: strip.x + side + GAP, w: strip.w - side - GAP, ..strip };
        draw_words(ui, invite, Area::around(words.centre(), vec2(words.w, 3.0 * LINE)));
    } else {
        // In landscape, the page's own button has the corner.
        let (width, corner) = ui.window_or_touch((260.0, 0.0), (170.0, THUMB));
        page.w -= width + corner + 2.0 * GAP;
        let mut column = Area { x: page.right() + 2.0 * GAP, w: width, ..page };
        column.h = column.h.min(width + GAP + 3.0 * LINE);
        draw_words(ui, invite, take_bottom(&mut column, 3.0 * LINE));
        draw_code(ui, invite, column.fitting(Vec2::splat(1.0)));
    }
    if !ui.is_touch() {
        ui.panel(page, 1.0);
    }
    list::draw_rows(ui, list, page);
}

fn draw_code(ui: &mut Ui, invite: &Invite, square: Area) {
    let module = square.w / (invite.side as f32 + 2.0 * QUIET_ZONE);
    let corner = square.corner() + Vec2::splat(QUIET_ZONE * module);
    ui.scene.fill(square, 8.0, Color::WHITE);
    for run in &invite.dark {
        let [x, y, w] = [run.x, run.y, run.w].map(|modules| modules as f32 * module);
        // A little too large, so that no seam shows between rows.
        ui.scene.fill(Area::new(x, y, w, module).moved(corner).grown(0.2), 0.0, Color::BLACK);
    }
}

fn draw_words(ui: &mut Ui, invite: &Invite, area: Area) {
    let lines = [
        regular(invite.caption(), 14.0, MUTED),
        bold(&invite.server, 16.0, TEXT),
        bold(&invite.fragment, 16.0, GOLD),
    ];
    for (row, label) in lines.into_iter().enumerate() {
        ui.text_in(label.centred(), Area { y: area.y + LINE * row as f32, h: LINE, ..area });
    }
}
