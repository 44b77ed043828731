//! The strip beside a board: what is at stake, the clock, news, and a waiting board's words.

use super::{
    flow::{GAP, inset_x, row_at},
    form::Form,
    ui::{Ui, bold, regular},
};
use coilfire_scene::{Align, Area, Label, palette::*, vec2};
use coilfire_shell::screen::{Hint, Status};

fn hint_labels(hints: &[Hint]) -> impl Iterator<Item = Label> {
    hints.iter().flat_map(|hint| {
        [
            bold(&hint.keys.join(" / "), 13.0, TEXT),
            regular(&format!("{}   ", hint.does), 13.0, MUTED),
        ]
    })
}

/// While the game runs.
pub fn draw(ui: &mut Ui, status: &Status, strip: Area) {
    let strip = inset_x(strip, ui.window_or_touch(18.0, GAP));
    let clock = status.clock.as_ref().map(|it| bold(it, ui.window_or_touch(24.0, 17.0), TEXT));
    let badge = status
        .badge
        .as_ref()
        .map(|it| bold(&it.text, 13.0, if it.is_highlighted { NIGHT } else { TEXT }));
    let badge_width = badge.as_ref().map_or(0.0, |label| (ui.width(label) + 24.0).min(strip.w));
    // The clock has the middle, and without one the badge has.
    let middle = clock.as_ref().map_or(badge_width, |clock| clock.size * 4.0);
    let left = Area { w: (strip.w - middle) / 2.0 - GAP, ..strip };
    let right = Area { x: strip.right() - left.w, ..left };
    // Beside a long badge there is no room for the rest.
    let has_sides = left.w > 100.0;
    if has_sides {
        ui.text_in(regular(&status.note, 13.0, MUTED), left);
    }
    if has_sides && (badge.is_none() || clock.is_none()) {
        ui.text_row(hint_labels(&status.hints).collect(), right, Align::Right);
    }
    if let Some((badge, label)) = status.badge.as_ref().zip(badge) {
        let place =
            if clock.is_some() { Area { w: badge_width.min(right.w), ..right } } else { strip };
        let pill = Area::around(place.centre(), vec2(badge_width.min(place.w), 22.0));
        ui.surface(pill, 11.0, if badge.is_highlighted { GOLD } else { RAISED });
        ui.text_in(label.centred(), inset_x(pill, GAP));
    }
    if let Some(clock) = clock {
        ui.text(clock.centred(), strip.centre());
    }
}

/// While the board waits.
pub fn draw_banner(
    ui: &mut Ui,
    area: Area,
    [headline, prompt, note]: [&str; 3],
    hints: &[Vec<Hint>],
) {
    let inside = inset_x(area, GAP);
    let headline = bold(&format!("{headline}  "), ui.window_or_touch(17.0, 15.0), TEXT);
    let prompt = bold(prompt, ui.window_or_touch(15.0, 14.0), GOLD);
    let note = regular(note, 13.0, ui.window_or_touch(GOLD, MUTED));
    let lines = match ui.form {
        Form::Window => {
            let hints = hints.iter().flat_map(|line| hint_labels(line));
            vec![vec![headline, prompt], hints.chain([note]).collect()]
        }
        // The strip under the board has the note.
        Form::Portrait => {
            ui.panel(area, 1.0);
            vec![vec![headline], vec![prompt]]
        }
        Form::Landscape => {
            vec![vec![headline, prompt, Label { text: format!("  {}", note.text).into(), ..note }]]
        }
    };
    let top = area.h / 2.0 - 10.5 * (lines.len() - 1) as f32;
    for (row, labels) in lines.into_iter().enumerate() {
        ui.text_row(labels, row_at(inside, top + 21.0 * row as f32, 0.0), Align::Centre);
    }
}
