use super::widgets::{Frame, heading, ink, keys, paper, row};
use coilfire_scene::palette;
use coilfire_shell::screen::Help;
use ratatui::{
    layout::{Constraint::*, Layout, Margin, Rect},
    text::{Line, Span},
    widgets::BorderType,
};
use std::slice;

pub fn draw(frame: &mut Frame, help: &Help, page: Rect) {
    let [words, panels, back] =
        Layout::vertical([Length(6), Fill(1), Length(1)]).areas(page.inner(Margin::new(1, 0)));
    let mode = Line::styled(&help.mode, ink(palette::MUTED));
    frame.text(words, vec![heading(&help.title, palette::GOLD), help.goal.into(), mode]);

    let [left, right] = Layout::horizontal([Length(33), Fill(1)]).areas(panels);
    let left =
        frame.panel(left, "Keys", palette::EDGE, BorderType::Rounded).inner(Margin::new(1, 0));
    for (y, hint) in (0..).zip(&help.keys) {
        let line = row(left, y);
        frame.text(line, keys(hint));
        let does = Rect { x: line.x + 13, width: line.width.saturating_sub(13), ..line };
        frame.text(does, Line::styled(&hint.does, ink(palette::MUTED)));
    }
    let right = frame
        .panel(right, "On the board", palette::EDGE, BorderType::Rounded)
        .inner(Margin::new(1, 0));
    if let Some(number) = &help.page {
        let place = Rect::new(right.right() - 14, right.y - 1, 14, 1);
        frame.text(place, Line::styled(format!("{number:^14}"), ink(palette::TEXT)));
        frame.turners(place);
    }
    let pitch = (right.height / help.items.len() as u16).clamp(2, 3);
    for (index, item) in (0..).zip(help.items) {
        let icon = item
            .tokens
            .iter()
            .map(|token| Span::styled(token.text, ink(token.ink).patch(paper(token.paper))));
        let name = Span::styled(format!(" {}", item.name), ink(palette::TEXT).bold());
        frame.text(row(right, index * pitch), Line::from_iter(icon.chain([name])));
        frame.text(row(right, index * pitch + 1), Line::styled(item.about, ink(palette::MUTED)));
    }
    frame.button_row(back, slice::from_ref(&help.back));
}
