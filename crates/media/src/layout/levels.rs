//! The gallery of levels.

use super::{
    flow::{GAP, grid, inset_x, row_at, take_bottom},
    form::{Form, MARGIN, THUMB},
    ui::{Ui, bold, regular},
};
use coilfire_scene::{Area, Color, Scene, Shape, Sketch, palette::*};
use coilfire_shell::screen::{GALLERY_COLUMNS, GALLERY_TILES, Gallery, Thumbnail};

struct TileStyle {
    /// Around the picture.
    margin: f32,
    /// The height that the words take.
    footer: f32,
    /// The text's size, and its height above the tile's bottom.
    name: (f32, f32),
    caption: (f32, f32),
}

const TILE: TileStyle =
    TileStyle { margin: 9.0, footer: 48.0, name: (15.0, 39.0), caption: (13.0, 18.0) };
/// The words and the margins give way to the picture.
const LOW_TILE: TileStyle =
    TileStyle { margin: 5.0, footer: 34.4, name: (13.4, 27.2), caption: (11.6, 12.4) };

pub fn draw(ui: &mut Ui, gallery: &Gallery, mut page: Area) {
    ui.header(&mut page, "Levels", Some(gallery.tab));
    if ui.form == Form::Landscape {
        // Beside the tiles, since height is what they lack.
        let mut column = Area { x: page.right() - 72.0, w: 72.0, ..page };
        for button in &gallery.buttons {
            ui.button(take_bottom(&mut column, THUMB), button);
        }
        page.w -= column.w + MARGIN;
    } else {
        ui.footer(&mut page, &gallery.buttons, &gallery.hints);
    }
    let columns = if ui.form == Form::Portrait { 2 } else { GALLERY_COLUMNS };
    let (area, gap) = ui.window_or_touch((row_at(page, 194.0, 376.0), 16.0), (page, GAP));
    let cells = grid(area, columns, GALLERY_TILES / columns, gap);
    for (tile, cell) in gallery.thumbnails.iter().zip(cells) {
        draw_thumbnail(ui, tile, cell);
    }
    if !ui.is_touch() {
        let y = if gallery.thumbnails.is_empty() { 188.0 } else { 408.0 };
        ui.text_in(regular(&gallery.note, 15.0, MUTED).centred(), row_at(page, y, 0.0));
    } else if gallery.thumbnails.is_empty() {
        ui.paragraph(&mut page, "None yet. Make one with New.", 0, MUTED);
    } else if !gallery.note.is_empty() {
        ui.notice(&gallery.note);
    }
}

fn sketch_scene(sketch: &Sketch) -> Scene {
    let mut scene = Scene::new(sketch.size.into(), Color::CLEAR);
    scene.fill(Area::of(scene.size), 0.0, sketch.floor);
    for &(area, color) in &sketch.boxes {
        scene.fill(area.into(), 0.0, color);
    }
    scene
}

fn draw_thumbnail(ui: &mut Ui, tile: &Thumbnail, area: Area) {
    let highlighted = ui.clickable(area, tile.button.command) || tile.button.focused;
    let fill = if highlighted { RAISED } else { PANEL };
    ui.surface(area, 12.0, fill);
    let TileStyle { margin, footer, name, caption } = if area.h < 140.0 { LOW_TILE } else { TILE };
    let picture = Area { h: area.h - footer, ..area }.grown(-margin);
    if let Some(sketch) = tile.sketch {
        ui.scene.add(Shape::Inset(picture, sketch_scene(sketch)));
    }
    let mut color = if tile.button.focused { GOLD } else { TEXT };
    if !tile.open {
        ui.scene.fill(picture, 0.0, fill.faded(0.75));
        color = MUTED;
    }
    let line = |height: f32| row_at(inset_x(area, 11.0), area.h - height, 0.0);
    ui.text_in(bold(&tile.button.label, name.0, color), line(name.1));
    ui.text_in(regular(tile.caption, caption.0, MUTED), line(caption.1));
    if tile.button.focused {
        ui.focus_ring(area, 12.0);
    }
}
