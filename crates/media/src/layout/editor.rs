//! The level editor: its map, its brushes and its buttons.

use super::widgets::{Ui, columns};
use coilfire_core::Point;
use coilfire_scene::{Align, Area, Color, Label, Scene, Shape, Vec2, palette, vec2};
use coilfire_shell::{Command, screen::EditorScreen};

const FRAME: f32 = 3.0;

pub fn draw(ui: &mut Ui, editor: &EditorScreen) {
    let room = Area::of(ui.scene.size).grown(-12.0);
    let bar = Area::around(vec2(room.centre().x, room.y + 17.0), vec2(room.w.min(900.0), 34.0));
    ui.button_row(bar, &editor.buttons);
    draw_map(ui, editor, Area::new(room.x, room.y + 44.0, room.w, room.h - 152.0));

    let side = (bar.w / editor.palette.len() as f32).min(46.0);
    let strip = Area::around(
        vec2(room.centre().x, room.bottom() - 78.0),
        vec2(side * editor.palette.len() as f32, side),
    );
    let places = columns(strip, 0.0, &vec![1.0; editor.palette.len()]);
    let mut status = &editor.status;
    for (index, place) in places.into_iter().enumerate() {
        if draw_brush(ui, editor, index, place) && !editor.palette[index].chosen {
            status = &editor.palette[index].label;
        }
    }
    let line = vec2(bar.x, room.bottom() - 42.0);
    match &editor.problem {
        Some(problem) => {
            let size = ui.size_to_fit(problem, 14.0, bar.w - 250.0);
            ui.heading(problem, line, size, palette::RED);
        }
        None => ui.heading(&editor.title, line, 14.0, palette::TEXT),
    }
    let size = ui.size_to_fit(status, 14.0, 240.0);
    ui.scene.add(
        Label::new(status.clone(), line + vec2(bar.w, 0.0), size, palette::GOLD)
            .bold()
            .aligned(Align::Right),
    );
    let at = vec2(room.centre().x - ui.hints_width(&editor.hints) / 2.0, room.bottom() - 11.0);
    ui.hints(&editor.hints, at);
}

/// Returns whether the pointer is on it.
pub fn draw_brush(ui: &mut Ui, editor: &EditorScreen, index: usize, place: Area) -> bool {
    for brush in [0, index] {
        (editor.brushes[brush].paint)(&mut ui.scene, place.grown(-6.0));
    }
    let button = &editor.palette[index];
    let (line, color) = if button.chosen { (3.0, palette::GOLD) } else { (1.0, palette::EDGE) };
    ui.scene.outline(place.grown(-2.0), 6.0, line, color);
    ui.target(place, button.command)
}

/// The part of the map that the lens shows, in a scene of its own so that the rest is cut off.
pub fn draw_map(ui: &mut Ui, editor: &EditorScreen, room: Area) {
    let window = room.grown(FRAME);
    let map = ui.lens.place(editor.size.into(), window, FRAME);
    let page = std::mem::replace(&mut ui.scene, Scene::new(window.size(), Color::CLEAR));
    let side = map.w / editor.size.x as f32;
    let square = |at: Point, span: i32| {
        Area::of(Vec2::splat(side * span as f32)).moved(map.corner() + Vec2::from(at) * side)
    };
    draw_cells(ui, editor, map, square);
    for at in coilfire_core::Rect::new(0, 0, editor.size.x, editor.size.y).points() {
        let place = square(at, 1).moved(window.corner());
        if window.contains(place.centre()) && ui.target(place, Command::Cell(at)) {
            ui.scene.fill(square(at, editor.brush().span), 0.0, Color::WHITE.faded(0.25));
        }
    }
    ui.scene.outline(
        square(editor.cursor, editor.brush().span).grown(2.0),
        3.0,
        2.0,
        palette::GOLD,
    );
    let picture = std::mem::replace(&mut ui.scene, page);
    ui.scene.add(Shape::Inset(window, picture));
}

fn draw_cells(ui: &mut Ui, editor: &EditorScreen, map: Area, square: impl Fn(Point, i32) -> Area) {
    let side = map.w / editor.size.x as f32;
    ui.scene.fill(map.grown(FRAME), 4.0, palette::EDGE);
    (editor.brushes[0].paint)(&mut ui.scene, map);
    for x in 1..editor.size.x {
        ui.scene.fill(
            Area { w: 1.0, h: map.h, ..square(Point::new(x, 0), 1) },
            0.0,
            Color::WHITE.faded(0.06),
        );
    }
    for y in 1..editor.size.y {
        ui.scene.fill(
            Area { w: map.w, h: 1.0, ..square(Point::new(0, y), 1) },
            0.0,
            Color::WHITE.faded(0.06),
        );
    }
    // What spans several cells goes over its neighbours.
    for wide in [false, true] {
        for (at, brush) in
            editor.painted().filter(|(_, brush)| brush.is_some_and(|brush| brush.span > 1) == wide)
        {
            match brush {
                Some(brush) if brush.glyph == editor.brushes[0].glyph => {}
                Some(brush) => (brush.paint)(&mut ui.scene, square(at, brush.span)),
                None => ui.centred_heading("?", square(at, 1).centre(), side * 0.8, palette::TEXT),
            }
        }
    }
    let brush = editor.brush();
    editor.pending.iter().for_each(|&at| (brush.paint)(&mut ui.scene, square(at, brush.span)));
    for &at in &editor.faults {
        ui.scene.disc(square(at, 1).centre(), side * 0.8, palette::RED.faded(0.35));
        ui.scene.ring(square(at, 1).centre(), side * 0.8, 2.0, palette::RED);
    }
}
