//! The gallery of levels.

use super::widgets::{Ui, columns};
use coilfire_scene::{Area, Color, Scene, Shape, Sketch, palette, vec2};
use coilfire_shell::screen::{GALLERY_COLUMNS, Gallery, Thumbnail};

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
