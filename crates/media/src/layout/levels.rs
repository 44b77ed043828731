//! The gallery of levels, and the editor.

use super::widgets::{Ui, columns};
use coilfire_core::Point;
use coilfire_scene::{
    Align, Area, Color, Label, Scene, Shape, Sketch, Vec2, palette, points, vec2,
};
use coilfire_shell::{
    Command,
    screen::{Easel, GALLERY_COLUMNS, Gallery, Thumbnail},
};

pub fn draw_gallery(ui: &mut Ui, gallery: &Gallery, page: Area) {
    ui.page_title("Levels", Some(gallery.tab), page);
    for (row, tiles) in gallery.thumbnails.chunks(GALLERY_COLUMNS).enumerate() {
        let row = Area { y: page.y + 98.0 + 196.0 * row as f32, h: 180.0, ..page };
        for (tile, area) in tiles.iter().zip(columns(row, 16.0, &[1.0; GALLERY_COLUMNS])) {
            draw_thumbnail(ui, tile, area);
        }
    }
    let y = if gallery.thumbnails.is_empty() { 280.0 } else { 500.0 };
    let size = ui.size_to_fit(&gallery.note, 15.0, page.w);
    ui.centred(&gallery.note, vec2(page.centre().x, page.y + y), size, palette::MUTED);
    ui.footer(&gallery.buttons, &gallery.hints, page);
}

fn sketched(sketch: &Sketch) -> Scene {
    let mut scene = Scene::new(sketch.size.into(), Color::CLEAR);
    scene.fill(Area::of(scene.size), 0.0, sketch.floor);
    sketch.boxes.iter().for_each(|&(area, color)| scene.fill(area.into(), 0.0, color));
    scene
}

pub fn draw_thumbnail(ui: &mut Ui, tile: &Thumbnail, area: Area) {
    let lit = ui.target(area, tile.button.command) || tile.button.focused;
    let paper = if lit { palette::RAISED } else { palette::PANEL };
    ui.scene.fill(area, 12.0, paper);
    ui.edge(area, 12.0);
    // In a low tile, the words and the margins give way to the picture.
    let (words, margin) = if area.h < 140.0 { (0.8, 5.0) } else { (1.0, 9.0) };
    let picture = Area { h: area.h - 48.0 * words + 9.0 - margin, ..area }.grown(-margin);
    tile.sketch
        .into_iter()
        .for_each(|sketch| ui.scene.add(Shape::Inset(picture, sketched(sketch))));
    if !tile.open {
        ui.scene.fill(picture, 0.0, paper.faded(0.75));
    }
    let ink = match (tile.open, tile.button.focused) {
        (false, _) => palette::MUTED,
        (true, true) => palette::GOLD,
        (true, false) => palette::TEXT,
    };
    let at = vec2(area.x + 11.0, area.bottom() - 39.0 * words + 9.0 - margin);
    let sizes = [(&*tile.button.label, 15.0), (tile.caption, 13.0)]
        .map(|(text, size)| ui.size_to_fit(text, size * words.sqrt(), area.w - 22.0));
    ui.heading(&tile.button.label, at, sizes[0], ink);
    ui.text(
        tile.caption,
        at + vec2(0.0, 21.0 * words - (9.0 - margin) / 2.0),
        sizes[1],
        palette::MUTED,
    );
    if tile.button.focused {
        ui.focus_ring(area, 12.0);
    }
}

pub fn draw_editor(ui: &mut Ui, easel: &Easel) {
    let room = Area::of(ui.scene.size).grown(-12.0);
    let bar = Area::around(vec2(room.centre().x, room.y + 17.0), vec2(room.w.min(900.0), 34.0));
    ui.button_row(bar, &easel.buttons);
    draw_map(ui, easel, Area::new(room.x, room.y + 44.0, room.w, room.h - 152.0));

    let side = (bar.w / easel.palette.len() as f32).min(46.0);
    let strip = Area::around(
        vec2(room.centre().x, room.bottom() - 78.0),
        vec2(side * easel.palette.len() as f32, side),
    );
    let places = columns(strip, 0.0, &vec![1.0; easel.palette.len()]);
    let mut status = &easel.status;
    for (index, place) in places.into_iter().enumerate() {
        if draw_brush(ui, easel, index, place) && !easel.palette[index].chosen {
            status = &easel.palette[index].label;
        }
    }
    let line = vec2(bar.x, room.bottom() - 42.0);
    match &easel.problem {
        Some(problem) => {
            let size = ui.size_to_fit(problem, 14.0, bar.w - 250.0);
            ui.heading(problem, line, size, palette::RED);
        }
        None => ui.heading(&easel.title, line, 14.0, palette::TEXT),
    }
    let size = ui.size_to_fit(status, 14.0, 240.0);
    ui.scene.add(
        Label::new(status.clone(), line + vec2(bar.w, 0.0), size, palette::GOLD)
            .bold()
            .aligned(Align::Right),
    );
    let at = vec2(room.centre().x - ui.hints_width(&easel.hints) / 2.0, room.bottom() - 11.0);
    ui.hints(&easel.hints, at);
}

/// Returns whether the pointer is on it.
pub fn draw_brush(ui: &mut Ui, easel: &Easel, index: usize, place: Area) -> bool {
    for brush in [0, index] {
        (easel.brushes[brush].paint)(&mut ui.scene, place.grown(-6.0));
    }
    let button = &easel.palette[index];
    let (line, color) = if button.chosen { (3.0, palette::GOLD) } else { (1.0, palette::EDGE) };
    ui.scene.outline(place.grown(-2.0), 6.0, line, color);
    ui.target(place, button.command)
}

pub fn draw_map(ui: &mut Ui, easel: &Easel, room: Area) {
    let map = room.fitting(easel.size.into());
    let side = map.w / easel.size.x as f32;
    let square = |at: Point, span: i32| {
        Area::of(Vec2::splat(side * span as f32)).moved(map.corner() + Vec2::from(at) * side)
    };
    ui.scene.fill(map.grown(3.0), 4.0, palette::EDGE);
    (easel.brushes[0].paint)(&mut ui.scene, map);
    for x in 1..easel.size.x {
        ui.scene.fill(
            Area { w: 1.0, h: map.h, ..square(Point::new(x, 0), 1) },
            0.0,
            Color::WHITE.faded(0.06),
        );
    }
    for y in 1..easel.size.y {
        ui.scene.fill(
            Area { w: map.w, h: 1.0, ..square(Point::new(0, y), 1) },
            0.0,
            Color::WHITE.faded(0.06),
        );
    }
    // What spans several cells goes over its neighbours.
    for wide in [false, true] {
        for (at, brush) in
            easel.painted().filter(|(_, brush)| brush.is_some_and(|brush| brush.span > 1) == wide)
        {
            match brush {
                Some(brush) if brush.glyph == easel.brushes[0].glyph => {}
                Some(brush) => (brush.paint)(&mut ui.scene, square(at, brush.span)),
                None => ui.centred_heading("?", square(at, 1).centre(), side * 0.8, palette::TEXT),
            }
        }
    }
    let brush = easel.brush();
    easel.pending.iter().for_each(|&at| (brush.paint)(&mut ui.scene, square(at, brush.span)));
    for &at in &easel.faults {
        ui.scene.disc(square(at, 1).centre(), side * 0.8, palette::RED.faded(0.35));
        ui.scene.ring(square(at, 1).centre(), side * 0.8, 2.0, palette::RED);
    }
    for at in points(coilfire_core::Rect::new(0, 0, easel.size.x, easel.size.y)) {
        if ui.target(square(at, 1), Command::Cell(at)) {
            ui.scene.fill(square(at, brush.span), 0.0, Color::WHITE.faded(0.25));
        }
    }
    ui.scene.outline(square(easel.cursor, brush.span).grown(2.0), 3.0, 2.0, palette::GOLD);
}
