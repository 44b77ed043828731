//! A game's board, and the dialogs over it.

use super::{
    Frame,
    widgets::{centred, heading, hints, ink, row},
};
use coilfire_scene::{TextScreen, Verdict, palette};
use coilfire_shell::{
    Command,
    screen::{Board, Button, Overlay},
};
use ratatui::{
    layout::{Margin, Rect},
    text::{Line, Span},
    widgets::BorderType,
};

pub fn draw(frame: &mut Frame, board: &Board, picture: &TextScreen) {
    let room = frame.buffer.area;
    let shown = frame.picture(room, picture);
    let high = board.view.action_is_high();
    // Dialogs keep to the half of the board that the player is not looking at.
    let aside = |width: u16, height: u16| {
        let y = if high {
            shown.bottom().max(room.height / 2 + height).min(room.height) - height
        } else {
            shown.y + 2
        };
        Rect { y, ..centred(room, width, height) }.intersection(room)
    };
    match &board.overlay {
        Some(Overlay::Waiting { headline, prompt, hints: keys }) => {
            let prompt = Span::styled(format!("  {prompt}"), ink(palette::GOLD).bold());
            let first = Line::from(vec![Span::styled(headline, ink(palette::TEXT).bold()), prompt])
                .centered();
            let second = hints(keys);
            let area = aside(first.width().max(second.width()) as u16 + 4, 4);
            let inside = frame.panel(area, "", palette::EDGE, BorderType::Rounded);
            frame.text(inside, vec![first, second]);
            frame.buttons.push((area, Command::Start));
        }
        Some(Overlay::Paused { buttons }) => {
            let area = centred(room, 28, 5 + 2 * buttons.len() as u16);
            let inside = frame.panel(area, board.title, palette::MUTED, BorderType::Rounded);
            frame.text(row(inside, 1), heading("PAUSED", palette::TEXT).centered());
            for (index, button) in (0..).zip(buttons) {
                frame.button(row(inside, 3 + 2 * index).inner(Margin::new(3, 0)), button);
            }
        }
        // Until then the board alone shows what happened.
        Some(Overlay::Result { verdict, prompt, buttons, shown }) if *shown >= 1.0 => {
            let width = (verdict.reason.chars().count() as u16 + 6).max(56);
            draw_result(frame, aside(width, 9), verdict, prompt, buttons);
        }
        Some(Overlay::Result { .. }) | None => {}
    }
}

fn draw_result(frame: &mut Frame, area: Rect, verdict: &Verdict, prompt: &str, buttons: &[Button]) {
    let color = if verdict.good_news { palette::GOLD } else { palette::RED };
    let inside = frame.panel(area, "", color, BorderType::Double);
    let figures = verdict.figures.iter().flat_map(|(name, value)| {
        [
            Span::styled(format!(" {name} "), ink(palette::MUTED)),
            Span::styled(format!("{value} "), ink(palette::TEXT).bold()),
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
    frame.text(row(inside, 6), Line::styled(prompt, ink(palette::MUTED)).centered());
}
