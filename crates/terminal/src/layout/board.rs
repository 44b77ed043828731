//! A game's board, and the dialogs over it.

use super::widgets::{Frame, centred, colors, fg, heading, hints, muted, row};
use coilfire_scene::{TextScreen, Verdict, palette::*};
use coilfire_shell::{
    Command,
    screen::{Board, Button, Overlay, SEEK_STEPS},
};
use ratatui::{
    layout::{Margin, Rect},
    text::{Line, Span},
    widgets::BorderType,
};

pub fn draw(frame: &mut Frame, board: &Board, picture: &TextScreen) {
    let screen = frame.buffer.area;
    let shown = frame.picture(screen, picture);
    let high = board.view.action_is_high();
    // Dialogs keep to the half of the board that the player is not looking at.
    let dialog_area = |width: u16, height: u16| {
        let y = if high {
            shown.bottom().max(screen.height / 2 + height).min(screen.height) - height
        } else {
            shown.y + 2
        };
        Rect { y, ..centred(screen, width, height) }.intersection(screen)
    };
    if let Some(badge) = &board.badge {
        let line = row(screen, shown.bottom().min(screen.height - 1));
        let text = Line::from(badge.text.as_str()).centered();
        let area = centred(line, text.width() as u16 + 2, 1);
        let (ink, paper) = if badge.is_warning { (NIGHT, GOLD) } else { (TEXT, RAISED) };
        frame.clear(area);
        frame.buffer.set_style(area, colors(ink, paper));
        frame.text(area, text);
    }
    match &board.overlay {
        Some(Overlay::Demo { headline, prompt }) => {
            frame.notice(&format!("{headline}. {prompt}"), false);
            frame.buttons.push((screen, Command::Start));
        }
        Some(Overlay::Waiting { headline, prompt, hints: keys }) => {
            let mut first = heading(headline, TEXT).centered();
            first.push_span(Span::styled(format!("  {prompt}"), fg(GOLD)));
            let mut lines = vec![first];
            lines.extend(keys.iter().map(|line| hints(line)));
            let width = lines.iter().map(Line::width).max().unwrap_or(0) as u16;
            let mut area = dialog_area(width + 4, lines.len() as u16 + 2);
            // Of several players, one may start at the top and another at the bottom.
            if high && keys.len() > 1 {
                area = centred(screen, area.width, area.height);
            }
            let inside = frame.panel(area, "", EDGE, BorderType::Rounded);
            frame.text(inside, lines);
            frame.buttons.push((area, Command::Start));
        }
        Some(Overlay::Paused { headline, buttons }) => {
            let area = centred(screen, 28, 5 + 2 * buttons.len() as u16);
            let inside = frame.panel(area, board.title, MUTED, BorderType::Rounded);
            frame.text(row(inside, 1), heading(headline, TEXT).centered());
            for (index, button) in (0..).zip(buttons) {
                frame.button(row(inside, 3 + 2 * index).inner(Margin::new(3, 0)), button);
            }
        }
        Some(Overlay::Watching { progress, status, stopped, buttons, hints: keys }) => {
            // The controls would cover a board that fills the terminal, so they wait for a stop.
            if *stopped || shown.bottom() + 3 <= screen.height {
                frame.clear(Rect { y: screen.height - 3, height: 2, ..screen });
                frame.button_row(row(screen, screen.height - 3), buttons);
                frame.text(row(screen, screen.height - 2), hints(keys));
            }
            draw_seek_bar(frame, row(screen, screen.height - 1), *progress, status);
        }
        // Until then the board alone shows what happened.
        Some(Overlay::Result { verdict, honour, prompt, buttons, shown }) if *shown >= 1.0 => {
            let area = dialog_area((verdict.reason.chars().count() as u16 + 6).max(64), 9);
            draw_result(frame, area, verdict, prompt, buttons);
            let honour = honour.as_deref().unwrap_or_default();
            frame.text(row(area, 3), heading(honour, GOLD).centered());
        }
        Some(Overlay::Result { .. }) | None => {}
    }
}

fn draw_seek_bar(frame: &mut Frame, area: Rect, progress: f32, status: &str) {
    const STATUS_WIDTH: u16 = 34;
    frame.clear(area);
    frame.text(area, format!(" {status}"));
    let width = area.width - STATUS_WIDTH - 1;
    for x in 0..width {
        let cell = Rect { x: STATUS_WIDTH + x, width: 1, ..area };
        let fraction = f32::from(x) / f32::from(width - 1);
        let (bar, color) = if fraction <= progress { ("━", GOLD) } else { ("─", EDGE) };
        frame.text(cell, heading(bar, color));
        frame.buttons.push((cell, Command::Seek((fraction * f32::from(SEEK_STEPS)) as u16)));
    }
}

fn draw_result(frame: &mut Frame, area: Rect, verdict: &Verdict, prompt: &str, buttons: &[Button]) {
    let color = if verdict.good_news { GOLD } else { RED };
    let inside = frame.panel(area, "", color, BorderType::Double);
    let figures = verdict.figures.iter().flat_map(|(name, value)| {
        [
            Span::styled(format!(" {name} "), fg(MUTED)),
            Span::styled(format!("{value} "), fg(TEXT).bold()),
        ]
    });
    let lines = [
        heading(&verdict.title, color),
        verdict.reason.as_str().into(),
        Line::default(),
        figures.collect(),
    ];
    frame.text(inside, lines.map(Line::centered).to_vec());
    frame.button_row(row(inside, 5), buttons);
    frame.text(row(inside, 6), muted(prompt).centered());
}
