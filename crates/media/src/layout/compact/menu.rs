//! The menu on a phone or a tablet.

use super::{GAP, MARGIN, THUMB, halves, is_upright, take, take_beside_corner};
use crate::layout::{
    menu::{draw_card, draw_chip, draw_logo, draw_preview},
    widgets::{Ui, columns},
};
use coilfire_scene::{Area, palette, vec2};
use coilfire_shell::screen::{Card, Menu};

/// What the menu's rows need under the logo, for the mode with the most: upright, and sideways.
const MENU_HEIGHTS: [f32; 2] = [482.0, 226.0];
const LEAST_POSTER: f32 = 120.0;
/// Sideways, a room this high is a tablet's. There the rows under the cards need so much.
const TABLET_HEIGHT: f32 = 420.0;
const TABLET_ROWS: f32 = 250.0;

pub fn draw(ui: &mut Ui, menu: &Menu, room: Area) {
    match is_upright(room) || room.h < TABLET_HEIGHT {
        true => draw_in_columns(ui, menu, room),
        false => draw_across(ui, menu, room),
    }
}

fn draw_across(ui: &mut Ui, menu: &Menu, mut room: Area) {
    draw_logo(ui, take(&mut room, THUMB - 4.0));
    let height = (room.h - TABLET_ROWS).min(room.w / 3.0);
    let cards = columns(take(&mut room, height), GAP, &vec![1.0; menu.games.len()]);
    menu.games.iter().zip(cards).for_each(|(card, area)| draw_card(ui, card, area));
    ui.flow(&mut room, &menu.modes, draw_chip);
    ui.paragraph(&mut room, menu.about_mode, 1, palette::MUTED);
    ui.flow(&mut room, &menu.seats, draw_chip);
    ui.flow_last(&mut room, &menu.buttons);
}

/// One column upright, and two sideways.
fn draw_in_columns(ui: &mut Ui, menu: &Menu, room: Area) {
    let upright = is_upright(room);
    let [mut first, mut second] = if upright { [room; 2] } else { halves(room) };
    draw_logo(ui, take(&mut first, THUMB - 4.0));
    // Room to spare goes to a larger picture of the chosen game.
    let spare = (first.h - MENU_HEIGHTS[usize::from(!upright)]).min(first.w * 0.75);
    let poster = (spare >= LEAST_POSTER).then(|| take(&mut first, spare - GAP));
    let cards = columns(first, GAP, &vec![1.0; menu.games.len()]);
    let height = take(&mut first, (cards[0].w * 0.75).min(82.0) + 28.0).h;
    for (card, area) in menu.games.iter().zip(cards) {
        draw_card(ui, card, Area { h: height, ..area });
        if let Some(poster) = poster.filter(|_| card.button.chosen) {
            draw_poster(ui, card, poster);
        }
    }
    ui.flow(&mut first, &menu.modes, draw_chip);
    let rest = if upright {
        ui.paragraph(&mut first, menu.about_mode, 2, palette::MUTED);
        &mut first
    } else {
        let mut words = take_beside_corner(&mut second);
        ui.paragraph(&mut words, menu.about_mode, 3, palette::MUTED);
        take(&mut second, 4.0);
        &mut second
    };
    ui.flow(rest, &menu.seats, draw_chip);
    ui.flow_last(rest, &menu.buttons);
}

fn draw_poster(ui: &mut Ui, card: &Card, area: Area) {
    ui.target(area, card.button.command);
    ui.scene.fill(area, 12.0, palette::PANEL);
    ui.edge(area, 12.0);
    let mut picture = area.grown(-GAP);
    let beside = picture.w - picture.h * 4.0 / 3.0 - MARGIN;
    if beside >= 90.0 {
        let mut words = Area::new(picture.right() - beside, area.centre().y - 34.0, beside, 68.0);
        let size = ui.size_to_fit(&card.button.label, 22.0, beside);
        ui.heading(
            &card.button.label,
            take(&mut words, 24.0).corner() + vec2(0.0, 12.0),
            size,
            palette::TEXT,
        );
        ui.paragraph(&mut words, card.tagline, 0, palette::MUTED);
        picture.w -= beside + MARGIN;
    }
    draw_preview(ui, card, picture);
}
