//! A game's goal, its keys, and what is on its board.

use super::widgets::{Frame, fg, heading, keys, muted, row, token, wrapped_height};
use coilfire_locale::{t, translate};
use coilfire_scene::palette::*;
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
    frame.text(
        words,
        vec![heading(&help.title, GOLD), help.goal.as_str().into(), muted(&help.mode)],
    );

    let [left, right] = Layout::horizontal([Length(33), Fill(1)]).areas(panels);
    let left = frame.panel(left, t!("keys"), EDGE, BorderType::Rounded).inner(Margin::new(1, 0));
    let mut y = 0;
    for hint in &help.keys {
        let (line, indent) = (row(left, y), 13.max(keys(hint).width() as u16 + 1));
        let width = line.width.saturating_sub(indent).max(1);
        let height = wrapped_height(&hint.does, width);
        frame.text(line, keys(hint));
        frame.text(
            Rect::new(line.x + indent, line.y, width, height).intersection(left),
            muted(&hint.does),
        );
        y += height;
    }
    let right = frame
        .panel(right, t!("help-on-board-label"), EDGE, BorderType::Rounded)
        .inner(Margin::new(1, 0));
    if let Some(number) = &help.page {
        let cell = Rect::new(right.right() - 14, right.y - 1, 14, 1);
        frame.text(cell, Line::styled(coilfire_locale::centred(number, 14), fg(TEXT)));
        frame.stepper_arrows(cell);
    }
    let step = (right.height / help.items.len().max(1) as u16).clamp(2, 3);
    let mut y = 0;
    for (item, about) in &help.items {
        let icon = item.tokens.iter().map(token);
        let name = Span::styled(format!(" {}", translate(item.name)), fg(TEXT).bold());
        frame.text(row(right, y), Line::from_iter(icon.chain([name])));
        let height = wrapped_height(about, right.width);
        frame.text(Rect { height, ..row(right, y + 1) }.intersection(right), muted(about));
        y += step.max(1 + height);
    }
    frame.button_row(back, slice::from_ref(&help.back));
}
