//! What is written over the field: the counters, the player's bars and the calls.

use super::TankView;
use crate::tanks::{Event, TankWar};
use coilfire_scene::{Align, Area, Color, Label, Moment, Scene, Vec2, palette, vec2};

pub const CAMEL_CALL: &str = "Watch out!";
pub const CALL_SECONDS: f32 = 1.9;

pub fn counters(war: &TankWar) -> [(&'static str, u32); 5] {
    [
        ("Missiles", war.missiles().len() as u32),
        ("Explodes", war.explosions().len() as u32),
        ("Our Tank HP", war.player().hp),
        ("Enemies Left", war.enemies().len() as u32),
        ("Enemies Killed", war.kills()),
    ]
}

pub fn health_color(war: &TankWar) -> Color {
    if war.player().hp < war.rules().low_hp { palette::RED } else { palette::GREEN }
}

pub fn draw(scene: &mut Scene, view: &TankView, moment: &Moment) {
    let player = view.centre_of(view.war.player(), moment);
    if view.war.player().hp > 0 {
        draw_bars(scene, view, moment, player);
    }
    draw_counters(scene, &view.war, player, moment.best);
    if view.since(moment, |event| *event == Event::CamelCall).is_some_and(|age| age < CALL_SECONDS)
    {
        let at = view.camel.centre(moment.glide(&view.war)) - vec2(0.0, 34.0);
        let at = vec2(at.x.max(48.0).min(scene.size.x - 48.0), at.y.max(14.0));
        scene.fill(Area::around(at, vec2(88.0, 22.0)), 11.0, palette::TEXT);
        scene.disc(at + vec2(4.0, 14.0), 3.0, palette::TEXT);
        scene.add(Label::new(CAMEL_CALL, at, 13.0, palette::NIGHT).bold().centred());
    }
    if view.war.enemies().is_empty() {
        let (text, at) = (format!("WAVE {}", view.war.wave() + 1), vec2(scene.size.x / 2.0, 56.0));
        scene.fill(Area::around(at, vec2(190.0, 50.0)), 12.0, palette::NIGHT.faded(0.6));
        scene.add(Label::new(text, at, 30.0, palette::GOLD).bold().centred());
    }
}

fn draw_bars(scene: &mut Scene, view: &TankView, moment: &Moment, player: Vec2) {
    let (rules, tank) = (view.war.rules(), view.war.player());
    let top = (player.y - rules.tank_size as f32 * 0.7 - 13.0).max(1.0);
    let frame = Area::new(player.x - 23.0, top, 46.0, 13.0);
    scene.fill(frame, 4.0, palette::NIGHT.faded(0.85));
    let mut bar = |y: f32, h: f32, share: f32, color| {
        let track = Area::new(frame.x + 2.0, frame.y + y, frame.w - 4.0, h);
        scene.fill(track, 2.0, palette::RAISED);
        scene.fill(Area { w: track.w * share, ..track }, 2.0, color);
    };
    bar(2.0, 5.5, tank.hp as f32 / rules.player_hp as f32, health_color(&view.war));
    let waiting = (tank.super_reload as f32 - moment.glide(&view.war)).max(0.0);
    let color = if tank.super_reload == 0 { palette::GOLD } else { palette::MUTED };
    bar(8.5, 2.5, 1.0 - waiting / rules.super_reload_ticks as f32, color);
}

fn draw_counters(scene: &mut Scene, war: &TankWar, player: Vec2, best: Option<u32>) {
    let rows: Vec<_> = counters(war).into_iter().chain(best.map(|best| ("Best", best))).collect();
    let panel = Area::new(8.0, 8.0, 168.0, 12.0 + 20.0 * rows.len() as f32);
    // Tanks can drive under the panel, so it is see-through, and more so over the player.
    let opacity = if panel.grown(24.0).contains(player) { 0.25 } else { 0.62 };
    scene.fill(panel, 9.0, palette::NIGHT.faded(opacity));
    for (row, (name, count)) in rows.into_iter().enumerate() {
        let y = panel.y + 16.0 + 20.0 * row as f32;
        let color = if row == 2 { health_color(war) } else { palette::TEXT };
        scene.add(Label::new(name, vec2(panel.x + 12.0, y), 14.0, palette::TEXT.faded(0.82)));
        let count = Label::new(count.to_string(), vec2(panel.right() - 12.0, y), 14.0, color);
        scene.add(count.bold().aligned(Align::Right));
    }
}
