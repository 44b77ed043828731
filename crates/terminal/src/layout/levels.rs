//! The gallery of levels, and the editor.

use super::widgets::{Frame, centred, heading, hints, ink, paper, row};
use coilfire_core::Point;
use coilfire_scene::{Cell, TextScreen, Token, palette, points};
use coilfire_shell::{
    Command,
    screen::{Easel, GALLERY_COLUMNS, Gallery, Thumbnail},
};
use ratatui::{
    layout::{Constraint::*, Layout, Rect},
    text::{Line, Span},
    widgets::BorderType,
};

const UNKNOWN: Token = Token::new("??", palette::TEXT, palette::RAISED);
const FAULT: Token = Token::new("!!", palette::TEXT, palette::RED);

pub fn draw_gallery(frame: &mut Frame, gallery: &Gallery, page: Rect) {
    let [title, upper, lower, note, footer] =
        Layout::vertical([Length(1), Fill(1), Fill(1), Length(1), Length(1)]).areas(page);
    frame.page_title(title, " Levels", Some(gallery.tab));
    for (tiles, row) in gallery.thumbnails.chunks(GALLERY_COLUMNS).zip([upper, lower]) {
        for (tile, area) in tiles
            .iter()
            .zip(Layout::horizontal([Fill(1); GALLERY_COLUMNS]).areas::<GALLERY_COLUMNS>(row))
        {
            draw_thumbnail(frame, tile, area);
        }
    }
    let note = if gallery.thumbnails.is_empty() { lower } else { note };
    frame.text(note, Line::styled(&gallery.note, ink(palette::MUTED)).centered());
    frame.footer(footer, &gallery.buttons, &gallery.hints);
}

fn draw_thumbnail(frame: &mut Frame, tile: &Thumbnail, area: Rect) {
    let (edge, border) = if tile.button.focused {
        (palette::GOLD, BorderType::Double)
    } else {
        (palette::EDGE, BorderType::Rounded)
    };
    let inside = frame.panel(area, "", edge, border);
    frame.buttons.push((area, tile.button.command));
    let picture = Rect { height: inside.height - 1, ..inside };
    if let Some(sketch) = tile.sketch.filter(|_| tile.open) {
        frame.picture(
            picture,
            &sketch.in_dots(Point::new(picture.width.into(), picture.height.into())),
        );
    }
    let color = if tile.button.focused {
        palette::GOLD
    } else if tile.open {
        palette::TEXT
    } else {
        palette::MUTED
    };
    let cut = |text: &str| text.chars().take(inside.width.into()).collect::<String>();
    frame.text(row(inside, picture.height), heading(&cut(&tile.button.label), color).centered());
    let caption = Line::styled(cut(tile.caption), ink(palette::MUTED));
    frame.text(centred(row(area, area.height - 1), caption.width() as u16, 1), caption);
}

pub fn draw_editor(frame: &mut Frame, easel: &Easel) {
    let rows = [Length(1), Fill(1), Length(1), Length(1), Length(1)];
    let [bar, map, strip, status, keys] = Layout::vertical(rows).areas(frame.buffer.area);
    frame.button_row(bar, &easel.buttons);
    draw_map(frame, easel, map);

    let strip = centred(strip, 3 * easel.palette.len() as u16 + 1, 1);
    for ((index, button), brush) in (0..).zip(&easel.palette).zip(easel.brushes) {
        let place = Rect { x: strip.x + 3 * index, width: 4, ..strip }.intersection(strip);
        let Token { text, ink: color, paper: ground } = brush.token;
        frame.buffer.set_span(
            place.x + 1,
            place.y,
            &Span::styled(text, ink(color).patch(paper(ground))),
            2,
        );
        for (x, bracket) in [(0, "►"), (3, "◄")].into_iter().filter(|_| button.chosen) {
            frame.text(
                Rect { x: place.x + x, width: 1, ..place }.intersection(strip),
                heading(bracket, palette::GOLD),
            );
        }
        frame.buttons.push((place, button.command));
    }
    let status = centred(status, 120, 1);
    match &easel.problem {
        Some(problem) => {
            // A long one goes on in the hint's place, so that the map stays where it is.
            let problem = heading(problem, palette::RED);
            if problem.width() <= status.width.into() {
                frame.text(keys, hints(&easel.hints[..1]).left_aligned());
            }
            frame.text(Rect { height: status.height + keys.height, ..status }, problem);
            frame.text(keys, heading(&easel.status, palette::GOLD).right_aligned());
        }
        None => {
            frame.text(status, heading(&easel.title, palette::TEXT));
            frame.text(status, heading(&easel.status, palette::GOLD).right_aligned());
            frame.text(keys, hints(&easel.hints));
        }
    }
}

/// The whole map, two columns to a cell.
fn map_picture(easel: &Easel) -> TextScreen {
    let mut screen = TextScreen::new(Point::new(easel.size.x * 2, easel.size.y), palette::NIGHT);
    let mut put = |at: Point, span: i32, token: Token| {
        points(coilfire_core::Rect::square(at, span))
            .for_each(|at| screen.token(Point::new(at.x * 2, at.y), token));
    };
    let cells: Vec<_> = easel.painted().collect();
    // Backward, so that what spans several cells goes over the ones after it.
    for &(at, brush) in cells.iter().rev() {
        put(at, brush.map_or(1, |brush| brush.span), brush.map_or(UNKNOWN, |brush| brush.token));
    }
    easel.pending.iter().for_each(|&at| put(at, 1, easel.brush().token));
    easel.faults.iter().for_each(|&at| put(at, 1, FAULT));
    for x in [0, 1] {
        if let Some(cell) = screen.cell_mut(Point::new(easel.cursor.x * 2 + x, easel.cursor.y)) {
            *cell = Cell::new(['►', '◄'][x as usize], palette::NIGHT, palette::GOLD);
        }
    }
    screen
}

fn draw_map(frame: &mut Frame, easel: &Easel, room: Rect) {
    let shown = Point::new(
        easel.size.x.min(i32::from(room.width) / 2),
        easel.size.y.min(room.height.into()),
    );
    let first = Point::new(
        (easel.centre.x - shown.x / 2).clamp(0, easel.size.x - shown.x),
        (easel.centre.y - shown.y / 2).clamp(0, easel.size.y - shown.y),
    );
    let mut window = TextScreen::new(Point::new(shown.x * 2, shown.y), palette::NIGHT);
    window.paste(Point::new(-first.x * 2, -first.y), &map_picture(easel));
    mark_hidden_sides(&mut window, first, easel.size - first - shown);
    let area = frame.picture(room, &window);
    for at in points(coilfire_core::Rect::new(0, 0, shown.x, shown.y)) {
        frame.buttons.push((
            Rect::new(area.x + 2 * at.x as u16, area.y + at.y as u16, 2, 1),
            Command::Cell(first + at),
        ));
    }
}

/// Says in the corners how many cells are out of sight: `before` the window and `after` it.
fn mark_hidden_sides(window: &mut TextScreen, before: Point, after: Point) {
    let last = window.size() - Point::new(1, 1);
    for (hidden, arrows, at) in [(before, ['◄', '▲'], Point::new(0, 0)), (after, ['►', '▼'], last)]
    {
        let sides = arrows.into_iter().zip([hidden.x, hidden.y]).filter(|&(_, cells)| cells > 0);
        let text: String = sides.map(|(arrow, cells)| format!("{arrow}{cells} ")).collect();
        let x = (at.x + 1 - text.chars().count() as i32).max(0);
        window.print(Point::new(x, at.y), &text, palette::NIGHT, palette::MUTED);
    }
}
