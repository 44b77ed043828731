//! A game's board, and the dialogs over it.

use super::widgets::{
    Frame, buttons_width, centred, colors, fg, heading, hints, muted, row, wrapped_height,
};
use coilfire_locale::{columns, cut};
use coilfire_scene::{TextScreen, Verdict, palette::*};
use coilfire_shell::{
    Command,
    screen::{Board, Button, Hint, Overlay, SEEK_STEPS, Status},
};
use ratatui::{
    layout::{Margin, Rect},
    text::{Line, Span},
    widgets::BorderType,
};

/// A replay's buttons, its keys and its seek bar.
const REPLAY_CONTROL_ROWS: u16 = 3;

/// The rows under a board, for its status or for the words of a waiting one.
pub fn strip_height(board: &Board) -> u16 {
    // Each of two players may have a line of keys.
    let rows = if board.view.game.players() > 1 { 3 } else { 2 };
    match &board.overlay {
        Some(Overlay::Watching { captions, .. }) if !captions.is_empty() => {
            REPLAY_CONTROL_ROWS + captions.len() as u16
        }
        _ => rows,
    }
}

pub fn draw(frame: &mut Frame, board: &Board, picture: &TextScreen) {
    let screen = frame.buffer.area;
    let spare = (screen.height - picture.size().y as u16).min(strip_height(board));
    let shown = frame.picture(Rect { height: screen.height - spare, ..screen }, picture);
    // A picture that cannot leave the room ends in a border, which the strip then covers.
    let border = u16::from(spare < strip_height(board));
    let strip = Rect { y: shown.bottom() - border, height: spare + border, ..screen };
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
    match &board.overlay {
        None => draw_status(
            frame,
            &board.status,
            row(screen, shown.bottom().min(screen.height - 1)),
            spare > 0,
        ),
        Some(Overlay::Demo { headline, prompt }) => {
            draw_banner(frame, strip, [headline, prompt, ""], &[]);
            frame.buttons.push((screen, Command::Start));
        }
        Some(Overlay::Waiting { headline, prompt, hints: keys }) => {
            draw_banner(frame, strip, [headline, prompt, &board.status.note], keys);
            frame.buttons.push((strip, Command::Start));
        }
        Some(Overlay::Paused { headline, buttons }) => {
            let area = centred(screen, 28, 5 + 2 * buttons.len() as u16);
            let inside = frame.panel(area, board.title, MUTED, BorderType::Rounded);
            frame.text(row(inside, 1), heading(headline, TEXT).centered());
            for (index, button) in (0..).zip(buttons) {
                frame.button(row(inside, 3 + 2 * index).inner(Margin::new(3, 0)), button);
            }
        }
        Some(Overlay::Watching { progress, status, stopped, captions, buttons, hints: keys }) => {
            let captions: Vec<_> = captions.iter().filter(|it| !it.is_empty()).collect();
            let rows: u16 = captions.iter().map(|it| caption_height(it, screen)).sum();
            let has_room = shown.bottom() + rows + REPLAY_CONTROL_ROWS <= screen.height;
            // What would cover a board that fills the terminal waits for a stop. Captions are read
            // then, so they come before the controls.
            let top = if *stopped { 1 } else { shown.bottom() - 1 };
            let bottom = screen.height - if has_room { REPLAY_CONTROL_ROWS } else { 1 };
            draw_captions(
                frame,
                Rect { y: top, height: bottom.saturating_sub(top), ..screen },
                &captions,
            );
            if has_room || (*stopped && captions.is_empty()) {
                frame.clear(Rect { y: screen.height - 3, height: 2, ..screen });
                frame.button_row(row(screen, screen.height - 3), buttons);
                frame.text(row(screen, screen.height - 2), hints(keys, screen.width));
            }
            draw_seek_bar(frame, row(screen, screen.height - 1), *progress, status);
        }
        // Until then the board alone shows what happened.
        Some(Overlay::Result { verdict, honour, confetti, prompt, buttons, shown, .. })
            if *shown >= 1.0 =>
        {
            let width = (columns(&verdict.reason) as u16 + 6).max(buttons_width(buttons, 2) + 4);
            let figures = verdict.figures.iter().map(|(name, it)| columns(name) + columns(it) + 3);
            let width = width.max(figures.sum::<usize>() as u16 + 2);
            let area = dialog_area(width.max(64), 9 + verdict.notes.len() as u16);
            if let Some(share) = *confetti {
                frame.confetti(share);
            }
            draw_result(frame, area, verdict, prompt, buttons);
            let honour = honour.as_deref().unwrap_or_default();
            frame.text(row(area, 3), heading(honour, GOLD).centered());
        }
        Some(Overlay::Result { .. }) => {}
    }
}

/// On a row of its own, or else only what matters most, over the board's border.
fn draw_status(frame: &mut Frame, status: &Status, line: Rect, is_own_row: bool) {
    let mut spans = Vec::new();
    if is_own_row || status.badge.is_none() {
        spans.extend(
            (!status.note.is_empty())
                .then(|| Span::styled(format!(" {} ", status.note), fg(MUTED))),
        );
    }
    spans
        .extend(status.clock.as_ref().map(|it| Span::styled(format!("  {it}  "), fg(TEXT).bold())));
    if let Some(badge) = &status.badge {
        let (ink, paper) = if badge.is_highlighted { (NIGHT, GOLD) } else { (TEXT, RAISED) };
        spans.push(Span::styled(format!(" {} ", badge.text), colors(ink, paper)));
    }
    let text = Line::from(spans);
    // From the left where there is a clock, so that it stays put when news comes.
    let area = centred(line, if status.clock.is_some() { 64 } else { text.width() as u16 }, 1);
    frame.clear(area);
    frame.text(area, text);
    if status.can_skip {
        frame.buttons.push((frame.buffer.area, Command::Skip));
    }
}

/// What does not fit its row is left out, the least important first.
fn draw_banner(
    frame: &mut Frame,
    strip: Rect,
    [headline, prompt, note]: [&str; 3],
    keys: &[Vec<Hint>],
) {
    // On a single row, how to start matters more than the headline's end.
    let beside = usize::from(strip.width).saturating_sub(columns(prompt) + 2);
    let headline = if strip.height == 1 { cut(headline, beside) } else { headline };
    let mut parts = vec![heading(headline, TEXT), Line::styled(prompt, fg(GOLD))];
    parts.extend((!note.is_empty()).then(|| muted(note)));
    parts.extend(keys.iter().map(|line| hints(line, strip.width)));
    let mut lines: Vec<Line> = Vec::new();
    for part in parts {
        let spans = part.spans.iter().map(|span| span.clone().patch_style(part.style));
        match lines.last_mut() {
            Some(line) if line.width() + 2 + part.width() <= strip.width.into() => {
                line.extend([Span::raw("  ")].into_iter().chain(spans));
            }
            _ => lines.push(Line::from_iter(spans).centered()),
        }
    }
    lines.truncate(strip.height.into());
    frame.clear(strip);
    frame.text(strip, lines);
}

fn caption_height(caption: &str, area: Rect) -> u16 {
    wrapped_height(caption, area.width - 1)
}

/// The last ones that fit, at the bottom of `area`. They cover no more than their own width.
fn draw_captions(frame: &mut Frame, mut area: Rect, captions: &[&String]) {
    for caption in captions.iter().rev() {
        let height = caption_height(caption, area).min(area.height);
        area.height -= height;
        let text = Line::styled(caption.as_str(), fg(TEXT));
        let width = area.width.min(text.width() as u16 + 2);
        let rows = Rect { y: area.bottom(), width, height, ..area };
        frame.clear(rows);
        frame.text(Rect { x: rows.x + 1, width: width - 1, ..rows }, text);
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
    let notes = verdict.notes.iter().map(|note| muted(note));
    frame.text(inside, lines.into_iter().chain(notes).map(Line::centered).collect::<Vec<_>>());
    frame.button_row(row(inside, inside.height - 2), buttons);
    frame.text(row(inside, inside.height - 1), muted(prompt).centered());
}
