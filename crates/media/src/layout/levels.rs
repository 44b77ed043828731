//! The gallery of levels.

use super::widgets::{Ui, columns};
use coilfire_scene::{Area, Color, Scene, Shape, Sketch, palette, vec2};
use coilfire_shell::screen::{GALLERY_COLUMNS, Gallery, Thumbnail};

struct TileStyle {
    /// Around the picture.
    margin: f32,
    /// The height that the words take.
    footer: f32,
    /// Of the name and the caption: the size, and the height above the tile's bottom.
    sizes: [f32; 2],
    rises: [f32; 2],
}

const TILE: TileStyle =
    TileStyle { margin: 9.0, footer: 48.0, sizes: [15.0, 13.0], rises: [39.0, 18.0] };
/// The words and the margins give way to the picture.
const LOW_TILE: TileStyle =
    TileStyle { margin: 5.0, footer: 34.4, sizes: [13.4, 11.6], rises: [27.2, 12.4] };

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
    let style = if area.h < 140.0 { LOW_TILE } else { TILE };
    let picture = Area { h: area.h - style.footer, ..area }.grown(-style.margin);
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
    let [name, caption] = style.rises.map(|rise| vec2(area.x + 11.0, area.bottom() - rise));
    let sizes = [(&*tile.button.label, style.sizes[0]), (tile.caption, style.sizes[1])]
        .map(|(text, size)| ui.size_to_fit(text, size, area.w - 22.0));
    ui.heading(&tile.button.label, name, sizes[0], ink);
    ui.text(tile.caption, caption, sizes[1], palette::MUTED);
    if tile.button.focused {
        ui.focus_ring(area, 12.0);
    }
}
