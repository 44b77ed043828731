//! What holds on every screen at every size: text is whole and clear of other text, and nothing
//! covers a board that waits.

use coilfire_core::Point;
use coilfire_locale::is_wide;
use coilfire_media::{DisplayItem, Painter, PixelRect};
use coilfire_scene::{Area, TextRoom, WIDE_TAIL};
use coilfire_shell::{Screen, Shell, screen::Overlay};
use coilfire_terminal::{Colors, Style, compose};

/// Smaller letters are part of a picture, such as a preview.
const MIN_TEXT_SIZE: f32 = 7.0;

fn area(rect: PixelRect) -> Area {
    Area::new(rect.left as f32, rect.top as f32, rect.width() as f32, rect.height() as f32)
}

/// The words of an item and the box of its capitals. Pop-ups, which fade, are left out.
fn words(item: &DisplayItem) -> Option<(&str, Area)> {
    let label =
        item.text.as_ref().filter(|it| it.size >= MIN_TEXT_SIZE && !it.text.starts_with('+'))?;
    let band = Area { y: label.at.y - 0.36 * label.size, h: 0.72 * label.size, ..area(item.rect) };
    (label.color.a > 200).then_some((&label.text, band.grown(-1.5)))
}

fn waiting_prompt(shell: &Shell) -> Option<String> {
    let Screen::Board(board) = shell.screen() else { return None };
    let Overlay::Waiting { prompt, .. } = board.overlay? else { return None };
    Some(prompt)
}

pub fn pixel_faults(
    painter: &mut Painter,
    shell: &Shell,
    (width, height): (u32, u32),
) -> Vec<String> {
    painter.prepare(shell, width, height);
    let (items, mut faults) = (painter.items(), Vec::new());
    for (index, item) in items.iter().enumerate() {
        let Some((text, band)) = words(item) else { continue };
        if item.visible.width() + 2 < item.rect.width() {
            faults.push(format!("{text:?} is clipped"));
        }
        let mut later = items[index + 1..]
            .iter()
            .filter(|it| area(it.visible).overlaps(band.intersection(area(item.visible))));
        // What follows a panel is on that panel.
        let over = later
            .find(|it| it.is_panel() || words(it).is_some_and(|(_, other)| other.overlaps(band)));
        if let Some((other, _)) = over.and_then(words).filter(|&(other, _)| other != text) {
            faults.push(format!("{other:?} overlaps {text:?}"));
        }
    }
    if let Some(prompt) = waiting_prompt(shell) {
        let board = painter.waiting_board().expect("its board is laid out").grown(-1.0);
        let banner =
            items.iter().position(|item| words(item).is_some_and(|(text, _)| text == prompt));
        // From its panel on, if it has one, all is drawn over the board.
        let over = &items[banner.expect("the prompt shows") - 1..];
        let covers =
            |item: &DisplayItem| words(item).map_or(area(item.visible), |it| it.1).overlaps(board);
        faults.extend(over.iter().any(covers).then(|| "something covers the waiting board".into()));
    }
    faults
}

pub fn terminal_faults(shell: &Shell, (width, height): (u16, u16)) -> Vec<String> {
    let frame =
        compose(shell, (width, height).into(), Style { colors: Colors::True, unicode: true });
    let cells = frame.buffer.content.chunks(width.into());
    let rows: Vec<String> =
        cells.map(|row| row.iter().map(|cell| cell.symbol()).collect()).collect();
    // A wide letter's second cell is blank.
    let in_cells = |text: &str| -> String {
        let letters = text.chars().filter(|&letter| letter != WIDE_TAIL);
        letters
            .flat_map(|letter| [letter, ' '].into_iter().take(1 + usize::from(is_wide(letter))))
            .collect()
    };
    let shows = |text: &str| rows.iter().any(|row| row.contains(&in_cells(text)));
    let (screen, mut faults) = (shell.screen(), Vec::new());
    if !frame.fits {
        return faults;
    }
    faults.extend(frame.clipped.iter().map(|text| format!("{text:?} is clipped")));
    if let Screen::Menu(_) | Screen::Prompt(_) | Screen::Calendar(_) | Screen::Ending(_) = screen {
        let hidden = screen.buttons().into_iter().filter(|button| !shows(&button.label));
        faults.extend(hidden.map(|button| format!("{:?} is hidden", button.label)));
    }
    if let (Screen::Board(board), Some(prompt)) = (&screen, waiting_prompt(shell)) {
        let strip = if board.view.game.players() > 1 { 3 } else { 2 };
        let room = TextRoom::new(Point::new(width.into(), i32::from(height) - strip));
        let picture = board.view.text(&board.params, room);
        let lines: Vec<String> =
            picture.rows().map(|row| row.iter().map(|it| it.glyph).collect()).collect();
        // A picture that is too high for its room ends in a border.
        let needed = lines.len() - usize::from(picture.size().y > room.size.y);
        if !lines[..needed].iter().all(|line| shows(line)) {
            faults.push("something covers the waiting board".into());
        }
        if !shows(&prompt) && shell.notice().is_none() {
            faults.push("the prompt is clipped".into());
        }
    }
    faults
}
