//! The start menu: tabs for the groups, the games as cards, and rows of modes, seats and buttons.

use super::{
    flow::{GAP, columns, grid, halves, inset_x, row_at, take_bottom, take_top},
    form::{Form, MARGIN, THUMB, WINDOW_SIZE},
    ui::{Ui, bold, regular},
};
use crate::svg::ICON;
use coilfire_scene::{Area, Label, Shape, Vec2, palette::*, vec2};
use coilfire_shell::screen::{Button, Card, Menu, Today};

/// In landscape, a page this high is a tablet's. A lower one is split in two.
const TABLET_HEIGHT: f32 = 500.0;
/// A card of at least this size has a large title and its tagline.
const LARGE_CARD: Vec2 = vec2(150.0, 180.0);
const SMALL_CARD_HEIGHT: f32 = 120.0;
const MIN_CARDS_HEIGHT: f32 = 96.0;
const MIN_POSTER_HEIGHT: f32 = 112.0;
const CAPTION_LINE_HEIGHT: f32 = 17.0;
const MAX_CAPTION_LINES: usize = 3;

pub fn draw(ui: &mut Ui, menu: &Menu, page: Area) {
    let is_split = ui.form == Form::Landscape && page.h < TABLET_HEIGHT;
    let [mut first, mut second] = if is_split { halves(page) } else { [page; 2] };
    let logo = take_top(&mut first, ui.window_or_touch(52.0, 36.0));
    draw_logo(ui, Area { h: logo.h.min(46.0), ..logo });
    let tabs = match ui.form {
        Form::Window => Area::new(logo.right() - 430.0, logo.y + 3.0, 430.0, 40.0),
        _ => take_top(&mut first, THUMB),
    };
    draw_tabs(ui, tabs, &menu.groups);

    let chip_height = ui.window_or_touch(34.0, THUMB);
    let modes = ui.wrapped_height(&menu.modes, first.w, chip_height) + GAP;
    let seats = ui.wrapped_height(&menu.seats, second.w, chip_height);
    let are_seats_crowded = seats > 2.0 * chip_height + GAP;
    let seats = seats.min(2.0 * chip_height + GAP);
    let buttons = ui.wrapped_height(&menu.buttons, second.w, ui.window_or_touch(48.0, THUMB));
    let links = chip_height;
    // The height that is kept under the cards. Room for more seats stops them jumping.
    let reserved = modes
        + match ui.form {
            Form::Window => 104.0 + seats + buttons + links,
            Form::Landscape if is_split => GAP * modes.min(1.0),
            _ => {
                66.0 + seats.max(if ui.form == Form::Portrait { 96.0 } else { 0.0 })
                    + buttons
                    + links
            }
        };
    let height = (first.h - reserved).max(MIN_CARDS_HEIGHT);
    match &menu.today {
        Some(today) => draw_today(ui, &menu.games, today, take_top(&mut first, height)),
        None if ui.form == Form::Portrait => {
            draw_poster_and_cards(ui, &menu.games, &mut first, height)
        }
        None => draw_cards(ui, &menu.games, take_top(&mut first, height)),
    }
    if !ui.is_touch() {
        take_top(&mut first, 0.0);
    }
    if !menu.modes.is_empty() {
        draw_chips(ui, take_top(&mut first, modes - GAP), &menu.modes);
    }
    if is_split {
        ui.paragraph(&mut ui.take_top_line(&mut second), &menu.about, 0, MUTED);
        take_top(&mut second, 4.0);
    } else if ui.is_touch() {
        ui.paragraph(&mut first, &menu.about, 2, MUTED);
    } else {
        ui.text_in(regular(&menu.about, 15.0, MUTED), inset_x(take_top(&mut first, 20.0), 2.0));
    }

    let mut rest = if is_split { second } else { first };
    if !ui.is_touch() {
        ui.hints(&menu.hints, row_at(take_bottom(&mut rest, 28.0), 20.0, 0.0).corner());
    }
    // Many seats on a small screen get lower rows.
    let squeeze = ((rest.h - 2.0 * GAP) / (seats + buttons + links)).min(1.0);
    let area = take_top(&mut rest, seats * squeeze);
    if are_seats_crowded {
        for (seat, cell) in menu.seats.iter().zip(grid(area, menu.seats.len().div_ceil(2), 2, GAP))
        {
            draw_chip(ui, cell, seat);
        }
    } else {
        draw_chips(ui, area, &menu.seats);
    }
    let widths = ui.button_widths(&menu.links, 14.0, 44.0);
    for (link, cell) in
        menu.links.iter().zip(columns(take_bottom(&mut rest, links * squeeze), GAP, &widths))
    {
        draw_link(ui, cell, link);
    }
    if ui.is_touch() {
        ui.wrapped(take_bottom(&mut rest, buttons * squeeze), &menu.buttons, Ui::button);
    } else {
        // The first is what Enter does.
        let mut weights = vec![1.0; menu.buttons.len()];
        weights[0] = 1.6;
        let line = row_at(take_bottom(&mut rest, buttons + 4.0), buttons / 2.0 + 1.0, buttons);
        for (button, cell) in menu.buttons.iter().zip(columns(line, MARGIN, &weights)) {
            ui.button(cell, button);
        }
    }
}

fn draw_tabs(ui: &mut Ui, area: Area, tabs: &[Button]) {
    ui.surface(area, 12.0, PANEL);
    let widths = ui.button_widths(tabs, 15.0, 20.0);
    for (tab, cell) in tabs.iter().zip(columns(area, 0.0, &widths)) {
        let is_hovered = ui.clickable(cell, tab.command);
        if tab.chosen {
            ui.scene.fill(cell, 12.0, RAISED);
            ui.scene.fill(row_at(inset_x(cell, 14.0), cell.h - 2.0, 4.0), 2.0, GOLD);
        }
        let color = if tab.chosen {
            GOLD
        } else if is_hovered {
            TEXT
        } else {
            MUTED
        };
        ui.text_in(bold(&tab.label, 16.0, color).centred(), inset_x(cell, 7.0));
        if tab.focused {
            ui.focus_ring(cell, 12.0);
        }
    }
}

/// Quieter than the buttons that start a game.
fn draw_link(ui: &mut Ui, area: Area, button: &Button) {
    if button.focused {
        return ui.button(area, button);
    }
    let is_hovered = ui.clickable(area, button.command);
    ui.surface(area, 10.0, if is_hovered { RAISED } else { PANEL });
    ui.text_in(bold(&button.label, 15.0, TEXT).centred(), inset_x(area, 6.0));
}

/// The daily boards, and their news beside or under them.
fn draw_today(ui: &mut Ui, cards: &[Card], today: &Today, mut area: Area) {
    let panel = if area.h > area.w * 0.85 || ui.form == Form::Portrait && area.h > 320.0 {
        take_bottom(&mut area, 120.0)
    } else {
        let parts =
            columns(area, ui.window_or_touch(18.0, GAP), &[ui.window_or_touch(1.25, 0.8), 1.0]);
        area = parts[0];
        parts[1]
    };
    draw_cards(ui, cards, area);
    ui.surface(panel, 12.0, PANEL);
    let zoom = (panel.h / 130.0).min(panel.w / 200.0).clamp(1.0, 1.5);
    let block = Area::around(panel.centre(), vec2(panel.w - 20.0, 112.0 * zoom));
    let lines = [
        (regular(&today.date, 12.0 * zoom, MUTED), 10.0),
        (bold(&today.result, 20.0 * zoom, GOLD), 34.0),
        (bold(&today.streak, 13.0 * zoom, TEXT), 58.0),
    ];
    for (label, y) in lines {
        ui.text_in(label.centred(), row_at(block, y * zoom, 0.0));
    }
    let week = grid(row_at(block, 84.0 * zoom, 0.0), today.week.len(), 1, 0.0);
    for (&(name, score), cell) in today.week.iter().zip(week) {
        let radius = (cell.w / 2.0 - 1.0).min(12.0 * zoom);
        if let Some(score) = score {
            ui.scene.disc(cell.centre(), radius, GOLD);
            let under = inset_x(cell, 1.0).moved(vec2(0.0, radius + 8.0 * zoom));
            ui.text_in(regular(&score.to_string(), 9.0 * zoom, MUTED).centred(), under);
        } else {
            ui.scene.ring(cell.centre(), radius, 1.5, EDGE);
        }
        let ink = if score.is_some() { NIGHT } else { MUTED };
        ui.text(bold(name, radius * 0.85, ink).centred(), cell.centre());
    }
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
    let poster_height = (height - SMALL_CARD_HEIGHT - GAP).min(area.w * 0.75);
    let poster = (poster_height >= MIN_POSTER_HEIGHT).then(|| take_top(area, poster_height));
    let rest = poster.map_or(height, |poster| height - poster.h - GAP);
    draw_cards(ui, cards, take_top(area, rest));
    if let Some((card, poster)) = cards.iter().find(|card| card.button.chosen).zip(poster) {
        draw_poster(ui, card, poster);
    }
}

/// In one row, or in two if they would be tall and narrow.
fn draw_cards(ui: &mut Ui, cards: &[Card], area: Area) {
    let gap = ui.window_or_touch(18.0, GAP);
    let is_narrow = (area.w + gap) / cards.len() as f32 - gap < LARGE_CARD.x;
    let rows = if is_narrow && cards.len() > 3 && area.h >= LARGE_CARD.y { 2 } else { 1 };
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

/// The lines at the bottom of a card: a large one's tagline or a small one's title, and its record.
fn caption(ui: &Ui, card: &Card, area: Area) -> Vec<Label> {
    let (mut lines, record) = if is_large(area) {
        (
            ui.wrap(&regular(&card.tagline, 14.0, MUTED), area.w - 28.0),
            bold(&card.record, 14.0, GOLD),
        )
    } else {
        (
            ui.wrap(&title(card, 13.0).centred(), area.w - GAP),
            regular(&card.record, 12.0, MUTED).centred(),
        )
    };
    lines.extend((!card.record.is_empty()).then_some(record));
    lines
}

fn draw_card(ui: &mut Ui, card: &Card, area: Area, caption_lines: usize) {
    let Button { command, chosen, focused, .. } = card.button;
    let highlighted = ui.clickable(area, command) || chosen;
    ui.surface(area, 12.0, if highlighted { RAISED } else { PANEL });
    let height = area.h - CAPTION_LINE_HEIGHT * (caption_lines - 1) as f32;
    let (picture, mut line) = if is_large(area) {
        ui.text_in(title(card, 22.0), row_at(inset_x(area, 14.0), height - 50.0, 0.0));
        let line = row_at(inset_x(area, 14.0), height - 23.0, 0.0);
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
        ui.paragraph(&mut words, &card.tagline, 0, MUTED);
        picture.w -= width + MARGIN;
    }
    draw_preview(ui, card, picture);
}

fn draw_preview(ui: &mut Ui, card: &Card, picture: Area) {
    if let Some((view, params)) = &card.preview {
        let scene =
            view.scene(params, picture.size() * WINDOW_SIZE.scale_to_fit(picture.size()).recip());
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
    let (label, inside) = (bold(&button.label, 15.0, color).centred(), inset_x(area, 8.0));
    // A seat's name goes over its player, rather than both getting tiny.
    match button.label.split_once(": ").filter(|_| ui.width(&label) > 1.2 * inside.w) {
        Some((name, player)) => {
            for (text, y) in [(name, -7.5), (player, 7.5)] {
                ui.text_in(bold(text, 13.0, color).centred(), inside.moved(vec2(0.0, y)));
            }
        }
        None => ui.text_in(label, inside),
    }
    if button.focused {
        ui.focus_ring(area, radius);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::fonts::Fonts;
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
        let card = |button| Card {
            button,
            tagline: "A tagline of six short words".into(),
            record: "Best 310".into(),
            preview: None,
        };
        Menu {
            groups: buttons(4, "Campaign", Command::PickGroup),
            today: None,
            links: buttons(5, "Help", Command::Tool),
            games: buttons(games, "Longer Title", Command::PickGame)
                .into_iter()
                .map(card)
                .collect(),
            modes: buttons(4, "Mode", Command::PickMode),
            about: "What the mode is about.".into(),
            seats: buttons(seats, "Yellow: Normal", Command::Seat),
            buttons: buttons(4, "Editor", Command::Row),
            hints: Vec::new(),
        }
    }

    fn assert_fits(menu: Menu, form: Form, size: Vec2, fonts: &Fonts) {
        let mut ui = Ui::new(form, size, fonts);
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
