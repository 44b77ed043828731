use super::widgets::{Ui, columns};
use crate::painter::ICON;
use coilfire_scene::{Area, Color, Shape, palette, vec2};
use coilfire_shell::screen::{Button, Card, Menu};

const GAP: f32 = 18.0;

pub fn draw(ui: &mut Ui, menu: &Menu, page: Area) {
    let row = |y: f32, h: f32| Area { y: page.y + y, h, ..page };
    draw_logo(ui, row(16.0, 64.0));

    let cards = columns(row(96.0, 246.0), GAP, &vec![1.0; menu.games.len()]);
    for (card, area) in menu.games.iter().zip(cards) {
        draw_card(ui, card, area);
    }

    draw_chips(ui, row(360.0, 34.0), &menu.modes);
    ui.text(menu.about_mode, row(414.0, 0.0).corner() + vec2(2.0, 0.0), 15.0, palette::MUTED);
    draw_chips(ui, row(436.0, 34.0), &menu.seats);
    ui.button_row(row(488.0, 48.0), &menu.buttons);
    ui.hints(&menu.hints, row(568.0, 0.0).corner());
}

pub fn draw_logo(ui: &mut Ui, line: Area) {
    let (middle, size) = (vec2(line.x, line.centre().y), line.h * 0.78);
    ui.scene.add(ICON.at(middle + vec2(line.h * 0.48, 0.0), line.h));
    let (at, coil) = (middle + vec2(line.h * 1.22, 0.0), ui.fonts.width("COIL", size, true));
    ui.heading("COIL", at, size, palette::TEXT);
    ui.heading("FIRE", at + vec2(coil, 0.0), size, palette::GOLD);
}

pub fn draw_card(ui: &mut Ui, card: &Card, area: Area) {
    let small = area.w < 180.0 || area.h < 180.0;
    let Button { chosen, focused, .. } = card.button;
    let lit = ui.target(area, card.button.command) || chosen;
    ui.scene.fill(area, 12.0, if lit { palette::RAISED } else { palette::PANEL });
    ui.edge(area, 12.0);
    let picture = if small {
        Area { h: area.h - 22.0, ..area }.grown(-6.0)
    } else {
        Area { h: area.h - 64.0, ..area }.grown(-10.0)
    };
    draw_preview(ui, card, picture);
    if !lit {
        ui.scene.fill(picture, 0.0, palette::PANEL.faded(0.3));
    }
    let ink = if chosen { palette::GOLD } else { palette::TEXT };
    if small {
        ui.centred_heading(
            &card.button.label,
            vec2(area.centre().x, area.bottom() - 15.0),
            13.0,
            ink,
        );
    } else {
        let title = vec2(area.x + 14.0, area.bottom() - 50.0);
        ui.heading(&card.button.label, title, 22.0, ink);
        ui.text(card.tagline, title + vec2(0.0, 27.0), 14.0, palette::MUTED);
    }
    if focused {
        ui.focus_ring(area, 12.0);
    } else if chosen {
        ui.scene.outline(area, 12.0, 2.5, palette::GOLD);
    }
}

pub fn draw_preview(ui: &mut Ui, card: &Card, picture: Area) {
    if let Some((view, params)) = &card.preview {
        let scene = view.scene(params, picture.size() * (600.0 / picture.h));
        ui.scene.add(Shape::Inset(picture, scene));
    }
}

fn draw_chips(ui: &mut Ui, row: Area, buttons: &[Button]) {
    let widths: Vec<f32> =
        buttons.iter().map(|button| ui.fonts.width(&button.label, 15.0, true) + 40.0).collect();
    let needed = widths.iter().sum::<f32>() + 12.0 * (widths.len() - 1) as f32;
    for (button, area) in
        buttons.iter().zip(columns(Area { w: needed.min(row.w), ..row }, 12.0, &widths))
    {
        draw_chip(ui, area, button);
    }
}

pub fn draw_chip(ui: &mut Ui, area: Area, mode: &Button) {
    let (radius, lit) = (area.h / 2.0, ui.target(area, mode.command) || mode.chosen);
    ui.scene.fill(area, radius, if lit { palette::RAISED } else { Color::CLEAR });
    let (line, edge, ink) = match mode.chosen {
        true => (2.5, palette::GOLD, palette::GOLD),
        false => (1.0, palette::EDGE, if mode.focused { palette::TEXT } else { palette::MUTED }),
    };
    ui.scene.outline(area, radius, line, edge);
    let size = ui.size_to_fit(&mode.label, 15.0, area.w - 16.0);
    ui.centred_heading(&mode.label, area.centre(), size, ink);
    if mode.focused {
        ui.focus_ring(area, radius);
    }
}
