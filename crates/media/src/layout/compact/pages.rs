use super::{GAP, MARGIN, THUMB, halves, is_upright, take, take_beside_corner, take_last};
use crate::layout::{
    editor::{draw_brush, draw_map},
    help::draw_item,
    levels::draw_thumbnail,
    list::{column_shares, draw_headings, draw_row, draw_scroll_bar},
    widgets::{Ui, columns},
};
use coilfire_scene::{Area, palette, vec2};
use coilfire_shell::screen::{EditorScreen, GALLERY_TILES, Gallery, Help, List};
use std::slice;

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
    let shares = column_shares(list);
    if !list.columns.is_empty() {
        draw_headings(ui, list, &shares, take(&mut room, 4.0));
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
            draw_row(
                ui,
                row,
                &shares,
                Area { y: part.y + height * index as f32, h: height, ..part },
            );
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

pub fn editor(ui: &mut Ui, editor: &EditorScreen, room: Area) {
    let upright = is_upright(room);
    let tools_width = if upright { room.w } else { 8.0 * (THUMB - 4.0) };
    let mut tools = Area { x: room.right() - tools_width, w: tools_width, ..room };
    let (words, ink) = editor
        .problem
        .as_ref()
        .map_or((&editor.status, palette::GOLD), |problem| (problem, palette::RED));
    ui.paragraph(&mut take_beside_corner(&mut tools), words, 0, ink);
    ui.flow_last(&mut tools, &editor.buttons);
    let across = (tools.w / (THUMB - 4.0)) as usize;
    let side = tools.w / across as f32;
    let strip = take_last(&mut tools, side * editor.palette.len().div_ceil(across) as f32);
    for index in 0..editor.palette.len() {
        let corner = strip.corner() + vec2((index % across) as f32, (index / across) as f32) * side;
        draw_brush(ui, editor, index, Area::of(vec2(side, side)).moved(corner));
    }
    draw_map(
        ui,
        editor,
        if upright { tools } else { Area { w: room.w - tools_width - 2.0 * GAP, ..room } },
    );
}
