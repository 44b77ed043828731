//! A game's board, and the dialogs over it.

use super::widgets::{Frame, centred, heading, hints, ink, row};
use coilfire_scene::{TextScreen, Verdict, palette};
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
        Some(Overlay::Demo { headline, prompt }) => {
            frame.notice(&format!("{headline}. {prompt}"));
            frame.buttons.push((room, Command::Start));
        }
        Some(Overlay::Waiting { headline, prompt, hints: keys }) => {
            let prompt = Span::styled(format!("  {prompt}"), ink(palette::GOLD).bold());
            let first = Line::from(vec![Span::styled(headline, ink(palette::TEXT).bold()), prompt])
                .centered();
            let lines: Vec<_> =
                [first].into_iter().chain(keys.iter().map(|line| hints(line))).collect();
            let area = aside(
                lines.iter().map(Line::width).max().unwrap_or(0) as u16 + 4,
                lines.len() as u16 + 2,
            );
            // The second of two drivers may start at the bottom.
            let area =
                if high && keys.len() > 1 { centred(room, area.width, area.height) } else { area };
            let inside = frame.panel(area, "", palette::EDGE, BorderType::Rounded);
            frame.text(inside, lines);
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
        Some(Overlay::Watching { progress, status, stopped, buttons, hints: keys }) => {
            // The controls would cover a board that fills the terminal, so they wait for a stop.
            if *stopped || shown.bottom() + 3 <= room.height {
                frame.clear(Rect { y: room.height - 3, height: 2, ..room });
                frame.button_row(row(room, room.height - 3), buttons);
                frame.text(row(room, room.height - 2), hints(keys));
            }
            draw_seek_bar(frame, row(room, room.height - 1), *progress, status);
        }
        // Until then the board alone shows what happened.
        Some(Overlay::Result { verdict, honour, prompt, buttons, shown }) if *shown >= 1.0 => {
            let area = aside((verdict.reason.chars().count() as u16 + 6).max(64), 9);
            draw_result(frame, area, verdict, prompt, buttons);
            frame.text(
                row(area, 3),
                heading(honour.as_deref().unwrap_or_default(), palette::GOLD).centered(),
            );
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
        let (place, share) =
            (Rect { x: STATUS_WIDTH + x, width: 1, ..area }, f32::from(x) / f32::from(width - 1));
        frame.text(
            place,
            if share <= progress {
                heading("━", palette::GOLD)
            } else {
                heading("─", palette::EDGE)
            },
        );
        frame.buttons.push((place, Command::Seek((share * f32::from(SEEK_STEPS)) as u16)));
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
