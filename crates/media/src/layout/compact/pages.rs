use super::{CORNER, GAP, THUMB, halves, is_upright, take, take_last};
use crate::layout::{
    help::draw_item,
    levels::{draw_brush, draw_map, draw_thumbnail},
    list::draw_row,
    menu::{draw_card, draw_chip, draw_logo},
    widgets::{Ui, columns},
};
use coilfire_scene::{Area, palette, vec2};
use coilfire_shell::screen::{Easel, GALLERY_TILES, Gallery, Help, List, Menu};
use std::slice;

pub fn menu(ui: &mut Ui, menu: &Menu, room: Area) {
    let [mut first, mut second] = if is_upright(room) { [room; 2] } else { halves(room) };
    let rest = if is_upright(room) { &mut first } else { &mut second };
    ui.flow_last(rest, &menu.buttons);
    draw_logo(ui, take(&mut first, THUMB - GAP));
    let cards = columns(first, GAP, &vec![1.0; menu.games.len()]);
    let height = take(&mut first, cards[0].w * 0.75 + 28.0).h;
    menu.games
        .iter()
        .zip(cards)
        .for_each(|(card, area)| draw_card(ui, card, Area { h: height, ..area }));
    ui.flow(&mut first, &menu.modes, draw_chip);
    ui.paragraph(&mut first, menu.about_mode, 2, palette::MUTED);
    ui.flow(if is_upright(room) { &mut first } else { &mut second }, &menu.seats, draw_chip);
}

pub fn help(ui: &mut Ui, help: &Help, room: Area) {
    let [mut first, second] = if is_upright(room) { [room; 2] } else { halves(room) };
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
    let mut items = if is_upright(room) { first } else { second };
    if let Some(number) = &help.page {
        let place = take_last(&mut items, THUMB).centre();
        ui.centred_heading(number, place, 15.0, palette::TEXT);
        ui.turners(place, 80.0);
    }
    let height = (items.h / help.items.len() as f32).min(60.0) - GAP;
    help.items.iter().for_each(|item| draw_item(ui, item, take(&mut items, height)));
}

pub fn list(ui: &mut Ui, list: &List, mut room: Area) {
    let upright = is_upright(room);
    ui.compact_title(&mut room, &list.title, list.tab.as_deref());
    ui.flow_last(&mut room, &list.buttons);
    ui.paragraph(
        &mut take_last(&mut room, if upright { 34.0 } else { 14.0 }),
        &list.note,
        0,
        palette::MUTED,
    );
    let parts = columns(room, GAP, if upright { &[1.0] } else { &[1.0, 1.0] });
    let rows_a_part = ((room.h / (THUMB - 4.0)) as usize).max(1);
    let rows = list.visible_rows(rows_a_part * parts.len());
    let height = (room.h / rows.len().clamp(1, rows_a_part) as f32).min(56.0);
    for (rows, part) in rows.chunks(rows_a_part).zip(parts) {
        ui.scene.fill(Area { h: height * rows.len() as f32, ..part }, 9.0, palette::PANEL);
        for (index, row) in rows.iter().enumerate() {
            draw_row(ui, row, Area { y: part.y + height * index as f32, h: height, ..part });
        }
    }
}

pub fn gallery(ui: &mut Ui, gallery: &Gallery, mut room: Area) {
    let across = if is_upright(room) { 2 } else { 4 };
    ui.compact_title(&mut room, "Levels", Some(gallery.tab));
    ui.flow_last(&mut room, &gallery.buttons);
    let height = (room.h + GAP) / (GALLERY_TILES / across) as f32 - GAP;
    for tiles in gallery.thumbnails.chunks(across) {
        let row = columns(take(&mut room, height), GAP, &vec![1.0; across]);
        tiles.iter().zip(row).for_each(|(tile, area)| draw_thumbnail(ui, tile, area));
    }
    match gallery.thumbnails.is_empty() {
        true => ui.paragraph(&mut room, "None yet. Make one with New.", 0, palette::MUTED),
        false if !gallery.note.is_empty() => ui.notice(&gallery.note),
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
    ui.paragraph(&mut Area { w: tools.w - CORNER, ..take(&mut tools, THUMB - GAP) }, words, 0, ink);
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
