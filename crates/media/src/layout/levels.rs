//! The gallery of levels.

use super::{
    flow::{GAP, grid, inset_x, row_at, take_bottom},
    form::Form,
    notice, prizes,
    ui::{Ui, bold, regular},
};
use coilfire_locale::t;
use coilfire_scene::{Area, Color, Scene, Shape, Sketch, palette::*, vec2};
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
    ui.header(&mut page, t!("levels"), Some(gallery.tab));
    ui.footer_or_sidebar(&mut page, &gallery.buttons, &gallery.hints);
    if ui.is_touch() && !gallery.details.is_empty() {
        ui.text_in(regular(gallery.details, 13.0, MUTED).centred(), take_bottom(&mut page, 12.0));
    }
    let columns = if ui.form == Form::Portrait { 2 } else { GALLERY_COLUMNS };
    let (area, gap) =
        ui.window_or_touch((Area { y: page.y + 6.0, h: page.h - 50.0, ..page }, 16.0), (page, GAP));
    let cells = grid(area, columns, GALLERY_TILES / columns, gap);
    for (tile, cell) in gallery.thumbnails.iter().zip(cells) {
        draw_thumbnail(ui, tile, cell);
    }
    if !ui.is_touch() {
        let y = if gallery.thumbnails.is_empty() { 188.0 } else { page.h - 18.0 };
        ui.text_in(regular(gallery.footnote(), 15.0, MUTED).centred(), row_at(page, y, 0.0));
    } else if gallery.thumbnails.is_empty() {
        ui.paragraph(&mut page, t!("levels-none-yet-make-one"), 0, MUTED);
    } else if !gallery.note.is_empty() {
        notice::draw(ui, &gallery.note);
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
    if let Some(medal) = tile.medal {
        let side = (picture.h * 0.7).min(42.0);
        prizes::draw_medal(
            ui,
            medal,
            vec2(picture.right() - side * 0.35, picture.y + side * 0.42),
            side,
        );
    }
    if tile.button.focused {
        ui.focus_ring(area, 12.0);
    }
}
