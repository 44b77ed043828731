//! The classic field's counters, and the camel's call.

use crate::tanks::{
    Event, Tank, TankWar,
    view::{
        frame::Frame,
        styles::health_color,
        text::{self, PANEL_WIDTH, TextField},
    },
};
use coilfire_core::{Game, Point};
use coilfire_locale::{columns, t};
use coilfire_scene::{Align, Area, Label, Scene, TextScreen, Vec2, palette, vec2};

const CALL_SECONDS: f32 = 1.9;

/// Each with its name, and the tank whose HP it is, if it is that.
fn counters(game: &TankWar, best: Option<u32>) -> Vec<(&'static str, u32, Option<&Tank>)> {
    let names: &[_] = if game.players() == 1 {
        &[t!("tank-our-tank-hp")]
    } else {
        &[t!("tank-gold-hp"), t!("tank-blue-hp")]
    };
    let mut rows = vec![
        (t!("tank-missiles"), game.missiles().len() as u32, None),
        (t!("tank-explodes"), game.explosions().len() as u32, None),
    ];
    rows.extend(names.iter().zip(game.tanks()).map(|(&name, tank)| (name, tank.hp, Some(tank))));
    rows.push((t!("tank-enemies-left"), game.enemies().len() as u32, None));
    rows.push((t!("tank-enemies-killed"), game.kills(), None));
    rows.extend(best.map(|best| (t!("tank-best"), best, None)));
    rows
}

fn camel_is_calling(frame: &Frame) -> bool {
    frame.since(|event| event == Event::CamelCall).is_some_and(|age| age < CALL_SECONDS)
}

pub fn draw(scene: &mut Scene, frame: &Frame, players: &[Vec2]) {
    let rows = counters(frame.game, frame.params.best);
    let size = 14.0 * frame.params.text_scale();
    let panel = Area::new(8.0, 8.0, 12.0 * size, 12.0 + (size + 6.0) * rows.len() as f32);
    // Tanks can drive under the panel, so it is see-through, and more so over the player.
    let covers = players.iter().any(|&player| panel.grown(24.0).contains(player));
    scene.fill(panel, 9.0, palette::NIGHT.faded(if covers { 0.25 } else { 0.62 }));
    for (row, (name, count, tank)) in rows.into_iter().enumerate() {
        let y = panel.y + 6.0 + (size + 6.0) * (row as f32 + 0.5);
        let color = tank.map_or(palette::TEXT, |tank| health_color(frame.rules, tank));
        scene.add(Label::new(name, vec2(panel.x + 12.0, y), size, palette::TEXT.faded(0.82)));
        let count = Label::new(count.to_string(), vec2(panel.right() - 12.0, y), size, color);
        scene.add(count.bold().aligned(Align::Right));
    }
    if camel_is_calling(frame) {
        let at = frame.round.camel.centre(frame.progress) - vec2(0.0, 34.0);
        let at = vec2(at.x.max(48.0).min(scene.size.x - 48.0), at.y.max(14.0));
        scene.fill(Area::around(at, vec2(88.0, 22.0)), 11.0, palette::TEXT);
        scene.disc(at + vec2(4.0, 14.0), 3.0, palette::TEXT);
        scene.add(Label::new(t!("tank-watch-out"), at, 13.0, palette::NIGHT).bold().centred());
    }
}

pub fn draw_text_call(field: &mut TextField, frame: &Frame) {
    if camel_is_calling(frame) {
        let call = t!("tank-watch-out");
        let at = field.cell(frame.round.camel.at) - Point::new(columns(call) as i32 / 2, 1);
        let at = Point::new(at.x.max(0), at.y.max(0));
        field.screen.print(at, call, palette::NIGHT, palette::TEXT);
    }
}

pub fn draw_text_panel(screen: &mut TextScreen, frame: &Frame) {
    let (mut y, is_solo) = (0, frame.game.players() == 1);
    let mut entry = |name: &str, value: &str, ink| {
        screen.write(Point::new(1, y), Align::Left, name, palette::MUTED);
        screen.write(Point::new(1, y + 1), Align::Left, value, ink);
        y += if is_solo { 3 } else { 2 };
    };
    for (name, count, tank) in counters(frame.game, frame.params.best) {
        if let Some(tank) = tank {
            let bar = text::hp_bar(tank, PANEL_WIDTH - 6);
            entry(name, &format!("{count:<3} {bar}"), health_color(frame.rules, tank));
        } else {
            entry(name, &count.to_string(), palette::TEXT);
        }
    }
    let names: &[_] = if is_solo {
        &[t!("tank-super-fire")]
    } else {
        &[t!("tank-gold-super"), t!("tank-blue-super")]
    };
    for (name, tank) in names.iter().zip(frame.game.tanks()) {
        let ready = 1.0 - tank.super_reload as f32 / frame.rules.super_reload_ticks as f32;
        match tank.super_reload {
            0 => entry(name, t!("tank-ready"), palette::GOLD),
            _ => entry(name, &text::bar(ready, 10), palette::MUTED),
        }
    }
}
