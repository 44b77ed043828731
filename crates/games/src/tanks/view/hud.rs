//! What is written over the field: the counters, the player's bars and the calls.

use super::{Frame, words};
use crate::tanks::{Event, Tank, TankWar};
use coilfire_scene::{Align, Area, Color, FrameParams, Label, Scene, Vec2, palette, vec2};

pub const CAMEL_CALL: &str = "Watch out!";
pub const CALL_SECONDS: f32 = 1.9;

/// Each with its name, and the tank whose HP it is, if it is that.
pub fn counters(war: &TankWar) -> Vec<(&'static str, u32, Option<&Tank>)> {
    let names: &[_] = if war.seats() == 1 { &["Our Tank HP"] } else { &["Gold HP", "Blue HP"] };
    let mut counters = vec![
        ("Missiles", war.missiles().len() as u32, None),
        ("Explodes", war.explosions().len() as u32, None),
    ];
    counters.extend(names.iter().zip(war.tanks()).map(|(&name, tank)| (name, tank.hp, Some(tank))));
    counters.push(("Enemies Left", war.enemies().len() as u32, None));
    counters.push(("Enemies Killed", war.kills(), None));
    counters
}

pub fn health_color(war: &TankWar, tank: &Tank) -> Color {
    if tank.is_enemy() || tank.hp < war.rules().low_hp { palette::RED } else { palette::GREEN }
}

pub fn draw(scene: &mut Scene, view: &Frame, params: &FrameParams, players: &[Vec2]) {
    draw_bars(scene, view, params);
    draw_counters(scene, view.war, players, params);
    if view.since(params, |event| *event == Event::CamelCall).is_some_and(|age| age < CALL_SECONDS)
    {
        let at = view.camel.centre(params.interpolation(view.war)) - vec2(0.0, 34.0);
        let at = vec2(at.x.max(48.0).min(scene.size.x - 48.0), at.y.max(14.0));
        scene.fill(Area::around(at, vec2(88.0, 22.0)), 11.0, palette::TEXT);
        scene.disc(at + vec2(4.0, 14.0), 3.0, palette::TEXT);
        scene.add(Label::new(CAMEL_CALL, at, 13.0, palette::NIGHT).bold().centred());
    }
    draw_banner(scene, view.war, 56.0);
}

pub fn draw_banner(scene: &mut Scene, war: &TankWar, y: f32) {
    let Some(text) = words::banner(war) else { return };
    let (at, width) = (vec2(scene.size.x / 2.0, y), 70.0 + 20.0 * text.len() as f32);
    scene.fill(Area::around(at, vec2(width, 50.0)), 12.0, palette::NIGHT.faded(0.6));
    scene.add(Label::new(text, at, 30.0, palette::GOLD).bold().centred());
}

pub fn draw_bar(scene: &mut Scene, track: Area, share: f32, color: Color) {
    scene.fill(track, 2.0, palette::RAISED);
    scene.fill(Area { w: track.w * share, ..track }, 2.0, color);
}

/// Over each player its HP and its super-fire, and over a stage's damaged enemy its HP.
pub fn draw_bars(scene: &mut Scene, view: &Frame, params: &FrameParams) {
    let war = view.war;
    for tank in war.tanks().iter().rev().filter(|tank| view.shows_hp(tank)) {
        let (at, side) = (view.centre_of(tank, params), war.hull(tank).w as f32);
        let (width, height) = if tank.is_enemy() { (side, 9.5) } else { (46.0, 13.0) };
        let frame =
            Area::new(at.x - width / 2.0, (at.y - side * 0.7 - height).max(1.0), width, height);
        let track = |y: f32, h: f32| Area::new(frame.x + 2.0, frame.y + y, frame.w - 4.0, h);
        scene.fill(frame, 4.0, palette::NIGHT.faded(0.85));
        let share = tank.hp as f32 / war.full_hp(tank) as f32;
        draw_bar(scene, track(2.0, 5.5), share, health_color(war, tank));
        if let Some(seat) = tank.player {
            let waiting = (tank.super_reload as f32 - params.interpolation(war)).max(0.0);
            let ready = 1.0 - waiting / war.rules().super_reload_ticks as f32;
            let color = if tank.super_reload == 0 { palette::GOLD } else { palette::MUTED };
            draw_bar(
                scene,
                track(8.5, 2.5),
                if view.has_charge(seat) { ready } else { 0.0 },
                color,
            );
        }
    }
}

fn draw_counters(scene: &mut Scene, war: &TankWar, players: &[Vec2], params: &FrameParams) {
    let mut rows = counters(war);
    rows.extend(params.best.map(|best| ("Best", best, None)));
    let (size, pitch) = (14.0 * params.text_scale(), 14.0 * params.text_scale() + 6.0);
    let panel = Area::new(8.0, 8.0, 12.0 * size, 12.0 + pitch * rows.len() as f32);
    // Tanks can drive under the panel, so it is see-through, and more so over the player.
    let covers = players.iter().any(|&player| panel.grown(24.0).contains(player));
    let opacity = if covers { 0.25 } else { 0.62 };
    scene.fill(panel, 9.0, palette::NIGHT.faded(opacity));
    for (row, (name, count, tank)) in rows.into_iter().enumerate() {
        let y = panel.y + 6.0 + pitch * (row as f32 + 0.5);
        let color = tank.map_or(palette::TEXT, |tank| health_color(war, tank));
        scene.add(Label::new(name, vec2(panel.x + 12.0, y), size, palette::TEXT.faded(0.82)));
        let count = Label::new(count.to_string(), vec2(panel.right() - 12.0, y), size, color);
        scene.add(count.bold().aligned(Align::Right));
    }
}
