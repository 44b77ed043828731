//! The level editor: its map, its brushes and its buttons.

use super::widgets::{Frame, centred, heading, hints, token, wrap_buttons};
use coilfire_core::Point;
use coilfire_locale::columns;
use coilfire_scene::{TextScreen, Token, palette::*};
use coilfire_shell::{Command, screen::EditorScreen};
use ratatui::layout::{Constraint::*, Layout, Rect};

const UNKNOWN: Token = Token::new("??", TEXT, RAISED);
const CURSOR: Token = Token::new("►◄", NIGHT, GOLD);
const FAULT: Token = Token::new("!!", TEXT, RED);

pub fn draw(frame: &mut Frame, editor: &EditorScreen) {
    let tools = wrap_buttons(&editor.buttons, frame.buffer.area.width);
    let rows = [Length(tools.len() as u16), Fill(1), Length(1), Length(1), Length(1)];
    let [bar, map, strip, status, keys] = Layout::vertical(rows).areas(frame.buffer.area);
    for (line, buttons) in bar.rows().zip(tools) {
        frame.button_row(line, buttons);
    }
    draw_map(frame, editor, map);

    draw_palette(frame, editor, centred(strip, 3 * editor.palette.len() as u16 + 1, 1));
    let status = centred(status, 120, 1);
    match &editor.problem {
        Some(problem) => {
            // A long one goes on in the hint's place, so that the map stays where it is.
            let problem = heading(problem, RED);
            if problem.width() <= status.width.into() {
                frame.text(keys, hints(&editor.hints[..1], keys.width).left_aligned());
            }
            frame.text(Rect { height: status.height + keys.height, ..status }, problem);
            frame.text(keys, heading(&editor.status, GOLD).right_aligned());
        }
        None => {
            frame.text(status, heading(&editor.title, TEXT));
            frame.text(status, heading(&editor.status, GOLD).right_aligned());
            frame.text(keys, hints(&editor.hints, keys.width));
        }
    }
}

fn draw_palette(frame: &mut Frame, editor: &EditorScreen, strip: Rect) {
    for ((index, button), brush) in (0..).zip(&editor.palette).zip(editor.brushes) {
        let area = Rect { x: strip.x + 3 * index, width: 4, ..strip }.intersection(strip);
        let column = |x: u16| Rect { x: area.x + x, width: 1, ..area }.intersection(strip);
        frame.buffer.set_span(area.x + 1, area.y, &token(&brush.token), 2);
        if button.chosen {
            frame.text(column(0), heading("►", GOLD));
            frame.text(column(3), heading("◄", GOLD));
        }
        frame.buttons.push((area, button.command));
    }
}

/// The whole map, two columns to a cell.
fn map_picture(editor: &EditorScreen) -> TextScreen {
    let mut screen = TextScreen::new(Point::new(editor.size.x * 2, editor.size.y), NIGHT);
    let mut put = |at: Point, span: i32, token: Token| {
        for at in coilfire_core::Rect::square(at, span).points() {
            screen.token(Point::new(at.x * 2, at.y), token);
        }
    };
    let cells: Vec<_> = editor.painted().collect();
    // Backward, so that what spans several cells goes over the ones after it.
    for &(at, brush) in cells.iter().rev() {
        put(at, brush.map_or(1, |brush| brush.span), brush.map_or(UNKNOWN, |brush| brush.token));
    }
    for &at in &editor.pending {
        put(at, 1, editor.brush().token);
    }
    for &at in &editor.faults {
        put(at, 1, FAULT);
    }
    put(editor.cursor, 1, CURSOR);
    screen
}

fn draw_map(frame: &mut Frame, editor: &EditorScreen, bounds: Rect) {
    let fitting = Point::new(i32::from(bounds.width) / 2, bounds.height.into());
    let shown = Point::new(editor.size.x.min(fitting.x), editor.size.y.min(fitting.y));
    let first = Point::new(
        (editor.centre.x - shown.x / 2).clamp(0, editor.size.x - shown.x),
        (editor.centre.y - shown.y / 2).clamp(0, editor.size.y - shown.y),
    );
    let mut window = TextScreen::new(Point::new(shown.x * 2, shown.y), NIGHT);
    window.paste(Point::new(-first.x * 2, -first.y), &map_picture(editor));
    mark_hidden_sides(&mut window, first, editor.size - first - shown);
    let area = frame.picture(bounds, &window);
    for at in coilfire_core::Rect::new(0, 0, shown.x, shown.y).points() {
        let cell = Rect::new(area.x + 2 * at.x as u16, area.y + at.y as u16, 2, 1);
        frame.buttons.push((cell, Command::Cell(first + at)));
    }
}

/// Says in the corners how many cells are out of sight: `before` the window and `after` it.
fn mark_hidden_sides(window: &mut TextScreen, before: Point, after: Point) {
    let last = window.size() - Point::new(1, 1);
    for (hidden, arrows, at) in [(before, ['◄', '▲'], Point::new(0, 0)), (after, ['►', '▼'], last)]
    {
        let sides = arrows.into_iter().zip([hidden.x, hidden.y]).filter(|&(_, cells)| cells > 0);
        let text: String = sides.map(|(arrow, cells)| format!("{arrow}{cells} ")).collect();
        let x = (at.x + 1 - columns(&text) as i32).max(0);
        window.print(Point::new(x, at.y), &text, NIGHT, MUTED);
    }
}
