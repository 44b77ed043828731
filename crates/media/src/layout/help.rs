//! A game's goal, its keys, and what is on its board.

use super::{
    flow::{GAP, columns, halves, take_bottom},
    form::{Form, THUMB},
    ui::{Ui, bold, regular},
};
use coilfire_locale::{either, t, translate};
use coilfire_scene::{Area, Item, palette::*, vec2};
use coilfire_shell::screen::{Help, Hint};
use std::slice;

pub fn draw(ui: &mut Ui, help: &Help, page: Area) {
    let [mut first, mut second] = if ui.form == Form::Landscape { halves(page) } else { [page; 2] };
    ui.header(&mut first, &help.title, None);
    ui.paragraph(&mut first, &help.goal, 0, TEXT);
    ui.paragraph(&mut first, &help.mode, 0, MUTED);
    if ui.is_touch() {
        let sentence = |hint: &Hint| {
            t!("sentence", text = t!("labelled", label = either(&hint.keys), text = hint.does))
        };
        let keys: Vec<_> = help.keys.iter().map(sentence).collect();
        ui.paragraph(&mut first, &keys.join(" "), 0, GOLD);
        ui.footer(&mut first, slice::from_ref(&help.back), &[]);
    } else {
        ui.button(Area::new(page.x, page.bottom() - 50.0, 180.0, 48.0), &help.back);
    }

    let (pager, items) = match ui.form {
        Form::Window => {
            let panel = draw_panels(ui, &help.keys, Area { y: page.y + 160.0, h: 318.0, ..page });
            let pager = Area::new(panel.right() - 164.0, panel.y, 164.0, 52.0);
            (pager, Area::new(panel.x + 20.0, panel.y + 46.0, panel.w - 24.0, 266.0))
        }
        Form::Portrait => (take_bottom(&mut first, THUMB), first),
        Form::Landscape => (ui.take_top_line(&mut second), second),
    };
    if let Some(number) = &help.page {
        let (size, reach) = ui.window_or_touch((13.0, 52.0), (15.0, 80.0));
        ui.text(bold(number, size, TEXT).centred(), pager.centre());
        ui.stepper_arrows(pager.centre(), reach);
    }
    let step = ((items.h + GAP) / help.items.len() as f32).min(ui.window_or_touch(66.0, 60.0));
    let height = ui.window_or_touch(48.0, step - GAP);
    for (row, (item, about)) in help.items.iter().enumerate() {
        draw_item(ui, item, about, Area { y: items.y + step * row as f32, h: height, ..items });
    }
}

/// A panel of keys, and an empty one for the items, which it returns.
fn draw_panels(ui: &mut Ui, keys: &[Hint], area: Area) -> Area {
    let panels = columns(area, 18.0, &[1.0, 1.1]);
    for (panel, title) in panels.iter().zip([t!("help-keys"), t!("help-on-board")]) {
        ui.scene.fill(*panel, 12.0, PANEL);
        ui.text(bold(title, 12.0, MUTED), panel.corner() + vec2(20.0, 26.0));
    }
    let step = (264.0 / keys.len() as f32).min(40.0);
    for (row, hint) in keys.iter().enumerate() {
        let at = area.corner() + vec2(20.0, 64.0 + step * row as f32);
        let end = ui.key_caps(&hint.keys, at);
        ui.text(regular(&hint.does, 15.0, TEXT), vec2((at.x + 160.0).max(end.x + 8.0), at.y));
    }
    panels[1]
}

fn draw_item(ui: &mut Ui, item: &Item, about: &str, area: Area) {
    (item.icon)(&mut ui.scene, Area { w: area.h, ..area });
    let words = Area { x: area.x + area.h + 16.0, w: area.w - area.h - 16.0, ..area };
    ui.text_in(bold(translate(item.name), 16.0, TEXT), words.moved(vec2(0.0, -11.0)));
    ui.text_in(regular(about, 14.0, MUTED), words.moved(vec2(0.0, 11.0)));
}
