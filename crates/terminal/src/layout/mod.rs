//! The shell's screens as character cells.

mod board;
mod calendar;
mod editor;
mod help;
mod levels;
mod list;
mod lobby;
mod menu;
mod prizes;
mod widgets;

pub use widgets::Frame;

use crate::style::{Colors, Style};
use coilfire_core::Point;
use coilfire_locale::{columns, t};
use coilfire_scene::{TextRoom, palette::*};
use coilfire_shell::{Screen, Shell};
use ratatui::{
    buffer::Buffer,
    layout::{Rect, Size},
    text::Text,
};
use widgets::{centred, colors, wrapped_height};

/// What the menu and the other pages need: one row is left for a multiplexer's status line.
const PAGE: Size = Size::new(80, 23);

pub fn compose(shell: &Shell, size: Size, style: Style) -> Frame {
    let area = Rect::new(0, 0, size.width, size.height);
    let mut frame = Frame { buffer: Buffer::empty(area), fits: true, ..Frame::default() };
    frame.buffer.set_style(area, colors(TEXT, NIGHT));
    let mut room = TextRoom::new(Point::new(size.width.into(), size.height.into()));
    room.rich = style.unicode && style.colors >= Colors::Indexed;
    room.unicode = style.unicode;
    let screen = shell.screen();
    let picture = match &screen {
        Screen::Board(board) => {
            room.size.y -= i32::from(board::strip_height(board).min(size.height));
            Some(board.view.text(&board.params, room))
        }
        _ => None,
    };
    let needed = picture.as_ref().map_or(Point::default(), |picture| picture.size());
    let needed = Size::new(PAGE.width.max(needed.x as u16), PAGE.height.max(needed.y as u16));
    if needed.width > size.width || needed.height > size.height {
        return too_small(frame, needed);
    }
    // A notice takes its rows from a page, so that it hides no button.
    let notice_rows = shell.notice().map_or(0, |notice| wrapped_height(notice, size.width));
    let spare = (size.height - size.height.min(34)) / 2;
    let area = Rect {
        height: size.height - if notice_rows > spare.max(1) { notice_rows } else { 0 },
        ..area
    };
    // A page grows with the terminal, up to what still reads at a glance.
    let page = centred(area, size.width.min(128), size.height.min(34));
    let small_page = centred(area, PAGE.width, PAGE.height);
    match (&screen, &picture) {
        (Screen::Menu(menu), _) => menu::draw(&mut frame, menu, page, style.unicode),
        (Screen::Help(help), _) => help::draw(&mut frame, help, small_page),
        (Screen::List(list), _) => list::draw(&mut frame, list, small_page),
        (Screen::Lobby(lobby), _) => lobby::draw(&mut frame, lobby, small_page, room.rich),
        (Screen::Prompt(prompt), _) => list::draw_prompt(&mut frame, prompt),
        (Screen::Gallery(gallery), _) => levels::draw(&mut frame, gallery, page),
        (Screen::Calendar(calendar), _) => calendar::draw(&mut frame, calendar, small_page),
        (Screen::Ending(ending), _) => prizes::draw_ending(&mut frame, ending, small_page),
        (Screen::Editor(editor), _) => editor::draw(&mut frame, editor),
        (Screen::Board(board), Some(picture)) => board::draw(&mut frame, board, picture),
        (Screen::Board(_), None) => {}
    }
    if let Some(notice) = shell.notice() {
        frame.notice(notice);
    }
    frame.drop_halved_letters();
    if shell.wants_high_contrast() {
        frame.heighten_contrast();
    } else if shell.wants_lcd() && style.colors >= Colors::Indexed {
        frame.turn_to_lcd();
    }
    frame
}

fn too_small(mut frame: Frame, needed: Size) -> Frame {
    let area = frame.buffer.area;
    let size = format!("{}x{}", needed.width, needed.height);
    let long = t!("menu-too-small-this-needs", size);
    let lines = if usize::from(area.width) >= columns(&long) {
        let size = format!("{}x{}", area.width, area.height);
        format!("{long}\n{}", t!("menu-terminal-is", size))
    } else {
        format!("{size}\n{}", t!("menu-needed"))
    };
    frame.text(centred(area, area.width, 2), Text::from(lines).centered());
    Frame { fits: false, ..frame }
}
