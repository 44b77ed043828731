//! An online room's seats, beside its QR code, and its link.

use super::{
    list,
    widgets::{Frame, heading, muted, row},
};
use coilfire_core::Point;
use coilfire_scene::{Color, TextScreen, palette::*};
use coilfire_shell::screen::{Invite, LobbyScreen};
use ratatui::{
    layout::{Constraint::*, Layout, Rect},
    widgets::BorderType,
};

/// The light margin that a camera needs, in modules.
const QUIET_ZONE: i32 = 2;

/// The QR code is left out where it does not fit, and unless the terminal `is_rich`.
pub fn draw(frame: &mut Frame, lobby: &LobbyScreen, page: Rect, is_rich: bool) {
    let LobbyScreen { list, invite } = lobby;
    let [mut panel, link, note, footer] =
        Layout::vertical([Fill(1), Length(2), Length(2), Length(1)]).areas(page);
    let code = qr_code(invite);
    let (width, height) = (code.size().x as u16, code.size().y as u16);
    if is_rich && height <= panel.height {
        panel.width -= width + 1;
        frame.picture(Rect { x: panel.right() + 1, width, ..panel }, &code);
    }
    let inside = frame.panel(panel, &list.title, EDGE, BorderType::Rounded);
    list::draw_rows(frame, list, inside);
    frame.text(link, heading(&invite.link, GOLD).centered());
    if invite.is_local && invite.link.len() <= link.width.into() {
        frame.text(row(link, 1), muted(invite.caption()).centered());
    }
    frame.text(note, muted(&list.note).centered());
    frame.footer(footer, &list.buttons, &list.hints);
}

fn qr_code(invite: &Invite) -> TextScreen {
    let side = invite.side + 2 * QUIET_ZONE;
    let mut screen = TextScreen::new(Point::new(side, (side + 1) / 2), Color::WHITE);
    for at in invite.dark.iter().flat_map(|run| run.points()) {
        screen.dot(at + Point::new(QUIET_ZONE, QUIET_ZONE), Color::BLACK);
    }
    screen
}
