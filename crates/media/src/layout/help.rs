use super::widgets::{Ui, columns};
use coilfire_scene::{Area, Item, palette, vec2};
use coilfire_shell::screen::Help;

pub fn draw(ui: &mut Ui, help: &Help, page: Area) {
    ui.heading(&help.title, page.corner() + vec2(0.0, 54.0), 36.0, palette::GOLD);
    let mut at = page.corner() + vec2(0.0, 100.0);
    for (text, color) in [(help.goal, palette::TEXT), (&help.mode, palette::MUTED)] {
        for line in ui.wrap(text, 16.0, page.w) {
            ui.text(&line, at, 16.0, color);
            at.y += 24.0;
        }
    }

    let panels = columns(Area { y: page.y + 184.0, h: 318.0, ..page }, 18.0, &[1.0, 1.1]);
    for (panel, title) in panels.iter().zip(["KEYS", "ON THE BOARD"]) {
        ui.scene.fill(*panel, 12.0, palette::PANEL);
        ui.heading(title, panel.corner() + vec2(20.0, 26.0), 12.0, palette::MUTED);
    }
    let pitch = (264.0 / help.keys.len() as f32).min(40.0);
    for (row, hint) in help.keys.iter().enumerate() {
        let at = panels[0].corner() + vec2(20.0, 64.0 + pitch * row as f32);
        let end = ui.key_caps(&hint.keys, at);
        ui.text(&hint.does, vec2((at.x + 160.0).max(end.x + 8.0), at.y), 15.0, palette::TEXT);
    }
    if let Some(number) = &help.page {
        let middle = vec2(panels[1].right() - 82.0, panels[1].y + 26.0);
        ui.centred_heading(number, middle, 13.0, palette::TEXT);
        ui.turners(middle, 52.0);
    }
    let pitch = (274.0 / help.items.len() as f32).min(66.0);
    for (row, item) in help.items.iter().enumerate() {
        let at = panels[1].corner() + vec2(20.0, 46.0 + pitch * row as f32);
        draw_item(ui, item, Area::new(at.x, at.y, panels[1].w - 24.0, 48.0));
    }
    ui.button(Area::new(page.x, page.y + 524.0, 180.0, 48.0), &help.back);
}

pub fn draw_item(ui: &mut Ui, item: &Item, area: Area) {
    (item.icon)(&mut ui.scene, Area { w: area.h, ..area });
    let at = vec2(area.x + area.h + 16.0, area.centre().y);
    let size = ui.size_to_fit(item.about, 14.0, area.right() - at.x);
    ui.heading(item.name, at - vec2(0.0, 11.0), 16.0, palette::TEXT);
    ui.text(item.about, at + vec2(0.0, 11.0), size, palette::MUTED);
}
