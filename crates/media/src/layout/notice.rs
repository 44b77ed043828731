//! A short message over any screen, where it hides nothing that the player needs.

use super::{
    flow::GAP,
    form::{CORNER, Form},
    ui::{Ui, regular},
};
use coilfire_scene::{Area, Scene, Shape, palette::*, vec2};
use coilfire_shell::Command;
use std::mem;

pub fn draw(ui: &mut Ui, text: &str) {
    let screen = Area::of(ui.scene.size);
    let room = ui.window_or_touch(screen, Area { w: screen.w - CORNER, ..screen });
    let (size, line_height, margin) = ui.window_or_touch((15.0, 20.0, 9.0), (13.0, 17.0, 0.5));
    let lines = ui.wrap(&regular(text, size, NIGHT).centred(), room.w - 2.0 * GAP - 32.0);
    let width = lines.iter().map(|line| ui.width(line)).fold(0.0, f32::max) + 32.0;
    let height = 10.0 + line_height * lines.len() as f32;
    let top =
        Area::new(room.centre().x - width / 2.0, ui.window_or_touch(margin, 4.0), width, height);
    let bottom = Area { y: screen.h - margin - height, ..top };
    // Upright, the thumbs are at the bottom.
    let places = if ui.form == Form::Portrait { [top, bottom] } else { [bottom, top] };
    let place = places.into_iter().find(|&place| is_clear(ui, place)).unwrap_or_else(|| {
        shrink(ui, Area { y: top.bottom(), h: screen.h - top.bottom(), ..screen });
        top
    });
    ui.scene.fill(place, 14.0, TEXT);
    for (row, line) in lines.into_iter().enumerate() {
        ui.text(line, vec2(place.centre().x, place.y + 5.0 + line_height * (row as f32 + 0.5)));
    }
}

fn is_clear(ui: &Ui, place: Area) -> bool {
    let is_button = |command| !matches!(command, Command::Start | Command::Skip | Command::Cell(_));
    let buttons = ui.buttons.iter().filter(|&&(_, command)| is_button(command));
    let taken = buttons.map(|&(area, _)| area).chain(ui.waiting_board);
    !taken.chain(ui.clock).any(|area| area.overlaps(place))
}

/// Fits all that has been laid out into `room`.
fn shrink(ui: &mut Ui, room: Area) {
    let size = ui.scene.size;
    let (fitted, blank) = (room.fitting(size), Scene::new(size, ui.scene.background));
    let whole = mem::replace(&mut ui.scene, blank);
    ui.scene.add(Shape::Inset(fitted, whole));
    let scale = fitted.w / size.x;
    for area in ui.buttons.iter_mut().map(|(area, _)| area).chain(&mut ui.waiting_board) {
        *area = Area::of(area.size() * scale).moved(fitted.corner() + area.corner() * scale);
    }
}
