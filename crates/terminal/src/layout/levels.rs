//! The gallery of levels.

use super::widgets::{Frame, centred, heading, muted, row, wrapped_height};
use coilfire_locale::t;
use coilfire_scene::palette::*;
use coilfire_shell::screen::{GALLERY_COLUMNS, Gallery, Thumbnail};
use ratatui::layout::{Constraint::*, Layout, Rect};

pub fn draw(frame: &mut Frame, gallery: &Gallery, page: Rect) {
    let note_height = wrapped_height(gallery.footnote(), page.width);
    let [title, upper, lower, note, footer] =
        Layout::vertical([Length(1), Fill(1), Fill(1), Length(note_height), Length(1)]).areas(page);
    frame.header(title, &format!(" {}", t!("levels")), Some(gallery.tab));
    for (tiles, row) in gallery.thumbnails.chunks(GALLERY_COLUMNS).zip([upper, lower]) {
        let cells = Layout::horizontal([Fill(1); GALLERY_COLUMNS]).split(row);
        for (tile, &area) in tiles.iter().zip(cells.iter()) {
            draw_thumbnail(frame, tile, area);
        }
    }
    let note = if gallery.thumbnails.is_empty() { lower } else { note };
    frame.text(note, muted(gallery.footnote()).centered());
    frame.footer(footer, &gallery.buttons, &gallery.hints);
}

fn draw_thumbnail(frame: &mut Frame, tile: &Thumbnail, area: Rect) {
    let inside = frame.card(area, tile.button.command, tile.button.focused);
    let picture = Rect { height: inside.height - 1, ..inside };
    if let Some(sketch) = tile.sketch {
        frame.sketch(picture, sketch);
        if !tile.open {
            let label = centred(picture, 10, 1);
            frame.clear(label);
            frame.text(label, heading(t!("levels-locked-caps"), TEXT).centered());
        }
    }
    let unfocused = if tile.open { TEXT } else { MUTED };
    let color = if tile.button.focused { GOLD } else { unfocused };
    let cut = |text: &str| coilfire_locale::cut(text, inside.width.into()).to_owned();
    frame.text(row(inside, picture.height), heading(&cut(&tile.button.label), color).centered());
    let caption = cut(tile.caption);
    let caption = muted(&caption);
    frame.text(centred(row(area, area.height - 1), caption.width() as u16, 1), caption);
}
