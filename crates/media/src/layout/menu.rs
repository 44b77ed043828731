//! The start menu: the games as cards, and rows of modes, seats and buttons.

use super::{
    flow::{GAP, columns, grid, halves, inset_x, row_at, take_bottom, take_top},
    form::{Form, MARGIN, THUMB},
    ui::{Ui, bold, regular},
};
use crate::svg::ICON;
use coilfire_scene::{Area, Label, Shape, Vec2, palette::*, vec2};
use coilfire_shell::screen::{Button, Card, Menu};

/// In landscape, a page this high is a tablet's. A lower one is split in two.
const TABLET_HEIGHT: f32 = 420.0;
/// A card of at least this size has a large title and its tagline.
const LARGE_CARD: Vec2 = vec2(150.0, 180.0);
const SMALL_CARD_HEIGHT: f32 = 110.0;
const MIN_POSTER_HEIGHT: f32 = 112.0;
const CAPTION_LINE_HEIGHT: f32 = 17.0;
const MAX_CAPTION_LINES: usize = 3;

pub fn draw(ui: &mut Ui, menu: &Menu, page: Area) {
    let is_split = ui.form == Form::Landscape && page.h < TABLET_HEIGHT;
    let [mut first, mut second] = if is_split { halves(page) } else { [page; 2] };
    let logo = take_top(&mut first, ui.window_or_touch(64.0, 40.0));
    draw_logo(ui, logo.moved(vec2(0.0, ui.window_or_touch(-GAP, 0.0))));

    let chip_height = ui.window_or_touch(34.0, THUMB);
    let modes = ui.wrapped_height(&menu.modes, first.w, chip_height);
    let seats = ui.wrapped_height(&menu.seats, second.w, chip_height);
    let buttons = ui.wrapped_height(&menu.buttons, second.w, THUMB);
    // The height that is kept under the cards. A minimum stops them jumping from mode to mode.
    let reserved = match ui.form {
        Form::Window => 164.0 + modes + seats,
        Form::Portrait => (66.0 + modes + seats + buttons).max(364.0),
        Form::Landscape if is_split => (GAP + modes).max(108.0),
        Form::Landscape => (49.0 + modes + seats + buttons).max(250.0),
    };
    let height = first.h - reserved;
    if ui.form == Form::Portrait || is_split {
        draw_poster_and_cards(ui, &menu.games, &mut first, height);
    } else {
        let height = ui.window_or_touch(height, height.min(first.w / 3.0));
        draw_cards(ui, &menu.games, take_section(ui, &mut first, height));
    }

    draw_chips(ui, take_section(ui, &mut first, modes), &menu.modes);
    if is_split {
        ui.paragraph(&mut ui.take_top_line(&mut second), menu.about_mode, 0, MUTED);
        take_top(&mut second, 4.0);
    } else if ui.is_touch() {
        let min_lines = if ui.form == Form::Portrait { 2 } else { 1 };
        ui.paragraph(&mut first, menu.about_mode, min_lines, MUTED);
    } else {
        let line = take_section(ui, &mut first, 6.0);
        ui.text(regular(menu.about_mode, 15.0, MUTED), line.corner() + vec2(2.0, 2.0));
    }

    let mut rest = if is_split { second } else { first };
    // Many seats on a small screen get lower rows.
    let squeeze = ((rest.h - GAP) / (seats + buttons)).min(1.0);
    draw_chips(ui, take_section(ui, &mut rest, seats * squeeze), &menu.seats);
    if ui.is_touch() {
        ui.wrapped(take_bottom(&mut rest, buttons * squeeze), &menu.buttons, Ui::button);
    } else {
        ui.hints(&menu.hints, row_at(take_bottom(&mut rest, 30.0), 24.0, 0.0).corner());
        ui.button_row(rest, &menu.buttons);
    }
}

/// A window has wider gaps between the menu's sections.
fn take_section(ui: &Ui, area: &mut Area, height: f32) -> Area {
    Area { h: height, ..take_top(area, height + ui.window_or_touch(10.0, 0.0)) }
}

fn draw_logo(ui: &mut Ui, line: Area) {
    let left = vec2(line.x, line.centre().y);
    ui.scene.add(ICON.at(left + vec2(line.h * 0.48, 0.0), line.h));
    let coil = bold("COIL", line.h * 0.78, TEXT);
    let at = left + vec2(line.h * 1.22, 0.0);
    ui.text(bold("FIRE", coil.size, GOLD), at + vec2(ui.width(&coil), 0.0));
    ui.text(coil, at);
}

/// Cuts small cards off `area`. What they leave of `height` goes to a poster of the chosen game.
fn draw_poster_and_cards(ui: &mut Ui, cards: &[Card], area: &mut Area, height: f32) {
    let poster_height = (height - SMALL_CARD_HEIGHT - GAP).min(area.w * 0.75) - GAP;
    let poster = (poster_height >= MIN_POSTER_HEIGHT).then(|| take_top(area, poster_height));
    draw_cards(ui, cards, take_top(area, (area.w / 4.0 + 24.0).min(SMALL_CARD_HEIGHT)));
    if let Some((card, poster)) = cards.iter().find(|card| card.button.chosen).zip(poster) {
        draw_poster(ui, card, poster);
    }
}

/// In one row, or in two if they would be tall and narrow.
fn draw_cards(ui: &mut Ui, cards: &[Card], area: Area) {
    let gap = ui.window_or_touch(18.0, GAP);
    let is_narrow = (area.w + gap) / cards.len() as f32 - gap < LARGE_CARD.x;
    let rows = if is_narrow && area.h >= LARGE_CARD.y { 2 } else { 1 };
    let cells: Vec<_> = grid(area, cards.len().div_ceil(rows), rows, gap).collect();
    // All leave room for the longest caption, so that their pictures match.
    let lines = cards.iter().map(|card| caption(ui, card, cells[0]).len()).fold(1, usize::max);
    for (card, cell) in cards.iter().zip(cells) {
        draw_card(ui, card, cell, lines.min(MAX_CAPTION_LINES));
    }
}

fn is_large(card: Area) -> bool {
    card.w >= LARGE_CARD.x && card.h >= LARGE_CARD.y
}

fn title(card: &Card, size: f32) -> Label {
    bold(&card.button.label, size, if card.button.chosen { GOLD } else { TEXT })
}

/// The lines at the bottom of a card: a large one's tagline, or a small one's title.
fn caption(ui: &Ui, card: &Card, area: Area) -> Vec<Label> {
    if is_large(area) {
        ui.wrap(&regular(card.tagline, 14.0, MUTED), area.w - 20.0)
    } else {
        ui.wrap(&title(card, 13.0).centred(), area.w - GAP)
    }
}

fn draw_card(ui: &mut Ui, card: &Card, area: Area, caption_lines: usize) {
    let Button { command, chosen, focused, .. } = card.button;
    let highlighted = ui.clickable(area, command) || chosen;
    ui.surface(area, 12.0, if highlighted { RAISED } else { PANEL });
    let height = area.h - CAPTION_LINE_HEIGHT * (caption_lines - 1) as f32;
    let (picture, mut line) = if is_large(area) {
        ui.text_in(title(card, 22.0), row_at(inset_x(area, 14.0), height - 50.0, 0.0));
        let line = row_at(area, height - 23.0, 0.0).moved(vec2(14.0, 0.0));
        (Area { h: height - 64.0, ..area }.grown(-10.0), line)
    } else {
        let line = row_at(inset_x(area, 3.0), height - 15.0, 0.0);
        (Area { h: height - 22.0, ..area }.grown(-6.0), line)
    };
    for label in caption(ui, card, area).into_iter().take(caption_lines) {
        ui.text_in(label, line);
        line.y += CAPTION_LINE_HEIGHT;
    }
    draw_preview(ui, card, picture);
    if !highlighted {
        ui.scene.fill(picture, 0.0, PANEL.faded(0.3));
    }
    if focused {
        ui.focus_ring(area, 12.0);
    } else if chosen {
        ui.scene.outline(area, 12.0, 2.5, GOLD);
    }
}

fn draw_poster(ui: &mut Ui, card: &Card, area: Area) {
    ui.clickable(area, card.button.command);
    ui.surface(area, 12.0, PANEL);
    let mut picture = area.grown(-GAP);
    let width = picture.w - picture.h * 4.0 / 3.0 - MARGIN;
    if width >= 90.0 {
        let mut words = Area::new(picture.right() - width, area.centre().y - 34.0, width, 68.0);
        ui.text_in(bold(&card.button.label, 22.0, TEXT), take_top(&mut words, 24.0));
        ui.paragraph(&mut words, card.tagline, 0, MUTED);
        picture.w -= width + MARGIN;
    }
    draw_preview(ui, card, picture);
}

fn draw_preview(ui: &mut Ui, card: &Card, picture: Area) {
    if let Some((view, params)) = &card.preview {
        let scene = view.scene(params, picture.size() * (600.0 / picture.h));
        ui.scene.add(Shape::Inset(picture, scene));
    }
}

/// In a window, one row of them is no wider than its labels need.
fn draw_chips(ui: &mut Ui, area: Area, buttons: &[Button]) {
    if ui.is_touch() || area.h > THUMB {
        return ui.wrapped(area, buttons, draw_chip);
    }
    let widths = ui.button_widths(buttons, 15.0, 40.0);
    let needed = widths.iter().map(|width| width + MARGIN).sum::<f32>() - MARGIN;
    let cells = columns(Area { w: needed.min(area.w), ..area }, MARGIN, &widths);
    for (button, cell) in buttons.iter().zip(cells) {
        draw_chip(ui, cell, button);
    }
}

fn draw_chip(ui: &mut Ui, area: Area, button: &Button) {
    let radius = area.h / 2.0;
    if ui.clickable(area, button.command) || button.chosen {
        ui.scene.fill(area, radius, RAISED);
    }
    let (line, edge, color) = if button.chosen {
        (2.5, GOLD, GOLD)
    } else {
        (1.0, EDGE, if button.focused { TEXT } else { MUTED })
    };
    ui.scene.outline(area, radius, line, edge);
    ui.text_in(bold(&button.label, 15.0, color).centred(), inset_x(area, 8.0));
    if button.focused {
        ui.focus_ring(area, radius);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::fonts::Fonts;
    use coilfire_scene::Scene;
    use coilfire_shell::{Command, Screen};

    fn menu(games: usize, seats: usize) -> Menu<'static> {
        let buttons = |count, label: &str, command: fn(usize) -> Command| -> Vec<Button> {
            let button = |index| Button {
                label: label.into(),
                command: command(index),
                focused: false,
                chosen: index == 0,
            };
            (0..count).map(button).collect()
        };
        let card = |button| Card { button, tagline: "A tagline of six short words", preview: None };
        Menu {
            games: buttons(games, "Longer Title", Command::PickGame)
                .into_iter()
                .map(card)
                .collect(),
            modes: buttons(7, "Mode", Command::PickMode),
            about_mode: "What the mode is about.",
            seats: buttons(seats, "Yellow: Normal", Command::Seat),
            buttons: buttons(7, "Editor", Command::Row),
            hints: Vec::new(),
        }
    }

    fn assert_fits(menu: Menu, form: Form, size: Vec2, fonts: &Fonts) {
        let scene = Scene::new(size, NIGHT);
        let mut ui =
            Ui { form, scene, buttons: Vec::new(), pointer: None, high_contrast: false, fonts };
        draw(&mut ui, &menu, form.page(size));
        let case = format!("{} games and {} seats in {size:?}", menu.games.len(), menu.seats.len());
        for button in Screen::Menu(menu).buttons() {
            assert!(ui.buttons.iter().any(|&(_, command)| command == button.command), "{case}");
        }
        for (index, &(a, command)) in ui.buttons.iter().enumerate() {
            assert!(a.w >= THUMB && a.h >= 26.0, "{command:?} is only {a:?}: {case}");
            let corners = [a.corner(), a.corner() + a.size()];
            assert!(corners.iter().all(|&corner| Area::of(size).contains(corner)), "{case}");
            for &(b, other) in &ui.buttons[..index] {
                let is_apart =
                    a.x >= b.right() || b.x >= a.right() || a.y >= b.bottom() || b.y >= a.bottom();
                assert!(is_apart, "{command:?} overlaps {other:?}: {case}");
            }
        }
    }

    #[test]
    fn up_to_six_games_and_eight_seats_fit() {
        let fonts = Fonts::default();
        for (form, size) in [
            (Form::Window, vec2(800.0, 600.0)),
            (Form::Portrait, vec2(360.0, 540.0)),
            (Form::Portrait, vec2(380.0, 780.0)),
            (Form::Landscape, vec2(640.0, 300.0)),
            (Form::Landscape, vec2(640.0, 445.0)),
            (Form::Landscape, vec2(790.0, 550.0)),
        ] {
            for games in 1..=6 {
                for seats in 1..=8 {
                    assert_fits(menu(games, seats), form, size, &fonts);
                }
            }
        }
    }
}
