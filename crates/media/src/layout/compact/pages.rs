use super::{GAP, MARGIN, THUMB, halves, is_upright, take, take_beside_corner, take_last};
use crate::layout::{
    editor::{draw_brush, draw_map},
    help::draw_item,
    levels::draw_thumbnail,
    list::{draw_headings, draw_row, draw_scroll_bar},
    menu::{draw_card, draw_chip, draw_logo, draw_preview},
    widgets::{Ui, columns},
};
use coilfire_scene::{Area, palette, vec2};
use coilfire_shell::screen::{Card, Easel, GALLERY_TILES, Gallery, Help, List, Menu};
use std::slice;

/// What the menu's rows need under the logo, for the mode with the most: upright, and sideways.
const MENU_HEIGHTS: [f32; 2] = [482.0, 226.0];
const LEAST_POSTER: f32 = 120.0;

pub fn menu(ui: &mut Ui, menu: &Menu, room: Area) {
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

pub fn help(ui: &mut Ui, help: &Help, room: Area) {
    let upright = is_upright(room);
    let [mut first, mut second] = if upright { [room; 2] } else { halves(room) };
    ui.flow_last(&mut first, slice::from_ref(&help.back));
    ui.compact_title(&mut first, &help.title, None);
    ui.paragraph(&mut first, help.goal, 0, palette::TEXT);
    ui.paragraph(&mut first, &help.mode, 0, palette::MUTED);
    let keys: Vec<_> = help
        .keys
        .iter()
        .map(|hint| format!("{}: {}.", hint.keys.join(" or "), hint.does))
        .collect();
    ui.paragraph(&mut first, &keys.join(" "), 0, palette::GOLD);
    let (turners, mut items) = match upright {
        true => (take_last(&mut first, THUMB), first),
        false => (take_beside_corner(&mut second), second),
    };
    if let Some(number) = &help.page {
        ui.centred_heading(number, turners.centre(), 15.0, palette::TEXT);
        ui.turners(turners.centre(), 80.0);
    }
    let height = ((items.h + GAP) / help.items.len() as f32).min(60.0) - GAP;
    help.items.iter().for_each(|item| draw_item(ui, item, take(&mut items, height)));
}

pub fn list(ui: &mut Ui, list: &List, mut room: Area) {
    let upright = is_upright(room);
    ui.compact_title(&mut room, &list.title, list.tab.as_deref());
    let mut note = if upright {
        ui.flow_last(&mut room, &list.buttons);
        take_last(&mut room, 34.0)
    } else {
        let [mut buttons, note] = halves(take_last(&mut room, THUMB));
        ui.flow(&mut buttons, &list.buttons, Ui::button);
        note.moved(vec2(0.0, 5.0))
    };
    ui.paragraph(&mut note, &list.note, 0, palette::MUTED);
    if !list.columns.is_empty() {
        draw_headings(ui, list, take(&mut room, 4.0));
    }
    let fitting = ((room.h / (THUMB - 2.0)) as usize).max(1);
    // A table needs the whole width.
    let is_split = !upright && list.columns.is_empty() && list.rows.len() > fitting;
    let parts = columns(room, GAP, if is_split { &[1.0, 1.0] } else { &[1.0] });
    let rows = list.visible_rows(fitting * parts.len());
    let rows_a_part = rows.len().div_ceil(parts.len()).max(1);
    let height = (room.h / rows_a_part as f32).min(56.0);
    for (rows, part) in rows.chunks(rows_a_part).zip(parts) {
        ui.scene.fill(Area { h: height * rows.len() as f32, ..part }, 9.0, palette::PANEL);
        for (index, row) in rows.iter().enumerate() {
            draw_row(ui, list, row, Area { y: part.y + height * index as f32, h: height, ..part });
        }
    }
    draw_scroll_bar(ui, list, rows, Area { x: room.right() + 4.0, w: 4.0, ..room });
}

pub fn gallery(ui: &mut Ui, gallery: &Gallery, mut room: Area) {
    let upright = is_upright(room);
    let across = if upright { 2 } else { 4 };
    ui.compact_title(&mut room, "Levels", Some(gallery.tab));
    if upright {
        ui.flow_last(&mut room, &gallery.buttons);
    } else {
        // Beside the tiles, since height is what they lack.
        let mut column = Area { x: room.right() - 72.0, w: 72.0, ..room };
        gallery.buttons.iter().for_each(|button| ui.button(take_last(&mut column, THUMB), button));
        room.w -= column.w + MARGIN;
    }
    let height = (room.h + GAP) / (GALLERY_TILES / across) as f32 - GAP;
    for tiles in gallery.thumbnails.chunks(across) {
        let row = columns(take(&mut room, height), GAP, &vec![1.0; across]);
        tiles.iter().zip(row).for_each(|(tile, area)| draw_thumbnail(ui, tile, area));
    }
    match gallery.thumbnails.is_empty() {
        true => ui.paragraph(&mut room, "None yet. Make one with New.", 0, palette::MUTED),
        false if !gallery.note.is_empty() => ui.compact_notice(&gallery.note),
        false => {}
    }
}

pub fn editor(ui: &mut Ui, easel: &Easel, room: Area) {
    let upright = is_upright(room);
    let tools_width = if upright { room.w } else { 8.0 * (THUMB - 4.0) };
    let mut tools = Area { x: room.right() - tools_width, w: tools_width, ..room };
    let (words, ink) = easel
        .problem
        .as_ref()
        .map_or((&easel.status, palette::GOLD), |problem| (problem, palette::RED));
    ui.paragraph(&mut take_beside_corner(&mut tools), words, 0, ink);
    ui.flow_last(&mut tools, &easel.buttons);
    let across = (tools.w / (THUMB - 4.0)) as usize;
    let side = tools.w / across as f32;
    let strip = take_last(&mut tools, side * easel.palette.len().div_ceil(across) as f32);
    for index in 0..easel.palette.len() {
        let corner = strip.corner() + vec2((index % across) as f32, (index / across) as f32) * side;
        draw_brush(ui, easel, index, Area::of(vec2(side, side)).moved(corner));
    }
    draw_map(
        ui,
        easel,
        if upright { tools } else { Area { w: room.w - tools_width - 2.0 * GAP, ..room } },
    );
}
