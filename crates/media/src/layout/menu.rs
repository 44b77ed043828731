//! The start menu: the games as cards, and rows of modes, seats and buttons.

use super::{
    flow::{GAP, columns, grid, halves, inset_x, row_at, take_bottom, take_top},
    form::{Form, MARGIN, THUMB},
    ui::{Ui, bold, regular},
};
use crate::painter::ICON;
use coilfire_scene::{Area, Shape, palette::*, vec2};
use coilfire_shell::screen::{Button, Card, Menu};

/// In landscape, a page this high is a tablet's. A lower one is split in two.
const TABLET_HEIGHT: f32 = 420.0;
const SMALL_CARD_HEIGHT: f32 = 110.0;
const MIN_POSTER_HEIGHT: f32 = 112.0;

pub fn draw(ui: &mut Ui, menu: &Menu, page: Area) {
    let is_split = ui.form == Form::Landscape && page.h < TABLET_HEIGHT;
    let [mut first, mut second] = if is_split { halves(page) } else { [page; 2] };
    let logo = take_top(&mut first, ui.window_or_touch(64.0, 40.0));
    draw_logo(ui, logo.moved(vec2(0.0, ui.window_or_touch(-GAP, 0.0))));

    // This much is kept under the cards whatever the mode, so that they do not jump about.
    let reserved = match ui.form {
        Form::Window => 232.0,
        Form::Portrait => 364.0,
        Form::Landscape if is_split => 108.0,
        Form::Landscape => 250.0,
    };
    let height = first.h - reserved;
    if ui.form == Form::Portrait || is_split {
        draw_poster_and_cards(ui, &menu.games, &mut first, height);
    } else {
        let height = ui.window_or_touch(height, height.min(first.w / 3.0));
        draw_cards(ui, &menu.games, take_section(ui, &mut first, height));
    }

    let row_height = ui.window_or_touch(34.0, THUMB);
    let height = ui.wrapped_height(&menu.modes, first.w, row_height);
    draw_chips(ui, take_section(ui, &mut first, height), &menu.modes);
    if is_split {
        ui.paragraph(&mut ui.take_top_line(&mut second), menu.about_mode, 0, MUTED);
        take_top(&mut second, 4.0);
    } else if ui.is_touch() {
        ui.paragraph(
            &mut first,
            menu.about_mode,
            if ui.form == Form::Portrait { 2 } else { 1 },
            MUTED,
        );
    } else {
        let line = take_section(ui, &mut first, 6.0);
        ui.text(regular(menu.about_mode, 15.0, MUTED), line.corner() + vec2(2.0, 2.0));
    }

    let mut rest = if is_split { second } else { first };
    let height = ui.wrapped_height(&menu.seats, rest.w, row_height);
    draw_chips(ui, take_section(ui, &mut rest, height), &menu.seats);
    if ui.is_touch() {
        ui.footer(&mut rest, &menu.buttons, &menu.hints);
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
    let width = (area.w + GAP) / cards.len() as f32 - GAP;
    draw_cards(ui, cards, take_top(area, (width * 0.75 + 28.0).min(SMALL_CARD_HEIGHT)));
    if let Some((card, poster)) = cards.iter().find(|card| card.button.chosen).zip(poster) {
        draw_poster(ui, card, poster);
    }
}

fn draw_cards(ui: &mut Ui, cards: &[Card], area: Area) {
    for (card, cell) in cards.iter().zip(grid(area, cards.len(), 1, ui.window_or_touch(18.0, GAP)))
    {
        draw_card(ui, card, cell);
    }
}

fn draw_card(ui: &mut Ui, card: &Card, area: Area) {
    let Button { ref label, command, chosen, focused } = card.button;
    let highlighted = ui.clickable(area, command) || chosen;
    ui.surface(area, 12.0, if highlighted { RAISED } else { PANEL });
    let color = if chosen { GOLD } else { TEXT };
    let picture = if area.w < 180.0 || area.h < 180.0 {
        ui.text_in(bold(label, 13.0, color).centred(), row_at(area, area.h - 15.0, 0.0));
        Area { h: area.h - 22.0, ..area }.grown(-6.0)
    } else {
        let title = row_at(inset_x(area, 14.0), area.h - 50.0, 0.0);
        ui.text_in(bold(label, 22.0, color), title);
        ui.text(regular(card.tagline, 14.0, MUTED), title.corner() + vec2(0.0, 27.0));
        Area { h: area.h - 64.0, ..area }.grown(-10.0)
    };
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
    if let Some((view, moment)) = &card.preview {
        let scene = view.scene(moment, picture.size() * (600.0 / picture.h));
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
