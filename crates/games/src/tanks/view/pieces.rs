//! What every mode draws in pixels: missiles, tanks, explosions, bars and banners.

use super::{
    art::{self, centre},
    frame::Frame,
    styles,
};
use crate::{
    effects::share,
    tanks::{Event, Explosion, Kind, Missile, Tank},
};
use coilfire_core::{Direction, Game, Rng};
use coilfire_locale::columns;
use coilfire_scene::{Area, Color, Label, Scene, Vec2, ease_out, palette, vec2};

/// A tank's picture is larger than its box, to hold the barrel at any angle.
const PICTURE_TO_BOX: f32 = 1.4;
const RECOIL_SECONDS: f32 = 0.16;

fn turns(heading: Direction) -> f32 {
    heading as u8 as f32 / 8.0
}

/// Missiles go under the tanks, so that they leave by the barrel.
pub fn draw_missiles_and_tanks(scene: &mut Scene, frame: &Frame, enemies_frozen: bool) {
    draw_ghost(scene, frame);
    let size = frame.rules.missile_size;
    let behind = frame.rules.missile_speed as f32 * (1.0 - frame.progress);
    // In survival a player's shells are many, so they are plain dots, and lie under the enemies'.
    let is_dot = |shot: &&Missile| !shot.hostile && frame.game.survival().is_some();
    let place = |shot: &Missile| centre(shot.at, size) - Vec2::from(shot.heading.step()) * behind;
    for shot in frame.game.missiles().iter().filter(is_dot) {
        scene.add(art::PELLET.at(place(shot), 9.0));
    }
    for shot in frame.game.missiles().iter().filter(|shot| !is_dot(shot)) {
        let art = if frame.looks_hostile(shot) { &art::HOSTILE_MISSILE } else { &art::OWN_MISSILE };
        // The picture's warhead is a quarter of its side ahead of the middle; the rest is trail.
        let middle = place(shot) - Vec2::from(shot.heading) * size as f32;
        scene.add(art.at(middle, size as f32 * 4.0).turned(turns(shot.heading)));
    }
    for tank in frame.tanks_in_drawing_order() {
        draw_tank(scene, frame, tank, enemies_frozen && tank.is_enemy());
    }
}

/// An armed mine shows a lamp in its owner's colour, and how near sets it off.
pub fn draw_mines(scene: &mut Scene, frame: &Frame, trigger: i32) {
    for mine in frame.game.mines() {
        let (at, color) = (mine.centre.into(), styles::PLAYERS[mine.owner as usize].paper);
        scene.add(art::MINE.at(at, 24.0).faded(if mine.arms_in == 0 { 1.0 } else { 0.55 }));
        if mine.arms_in == 0 {
            scene.disc(at, 4.0, color);
            scene.ring(at, trigger as f32, 1.5, color.faded(0.4));
        }
    }
}

/// A flat, pale shape with no shadow and no bar.
fn draw_ghost(scene: &mut Scene, frame: &Frame) {
    let Some((at, heading)) = frame.ghost() else { return };
    let (skin, side) = (&art::PLAYERS[0], frame.rules.tank_size as f32 * PICTURE_TO_BOX);
    for part in [&skin.hull, &skin.turret] {
        scene.add(part.at(at, side).turned(turns(heading)).in_color(Color::WHITE.faded(0.17)));
    }
}

pub fn draw_tank(scene: &mut Scene, frame: &Frame, tank: &Tank, is_frozen: bool) {
    let at = frame.centre_of(tank);
    let side = frame.game.hull(tank).w as f32 * PICTURE_TO_BOX;
    let turns = if tank.is_enemy() || tank.hp == 0 {
        // It swings round within its tick.
        let from = turns(frame.round.before(tank).heading);
        let swing = (turns(tank.heading) - from + 1.5) % 1.0 - 0.5;
        ((from + swing * frame.progress) * 16.0).round() / 16.0
    } else {
        turns(frame.heading_of(tank))
    };
    let fired = frame.since(|event| matches!(event, Event::Shot { tank: id, .. } if id == tank.id));
    let recoil = fired.map_or(0.0, |seconds| 1.0 - seconds / RECOIL_SECONDS).max(0.0);
    let skin = match (tank.hp, tank.player) {
        (0, _) => &art::WRECK,
        (_, Some(seat)) => frame.reward_skin().map_or(&art::PLAYERS[seat], |(skin, _)| skin),
        _ if tank.kind == Some(Kind::Boss) => &styles::boss(tank, frame.rules).skin,
        (_, None) => tank.kind.map_or(&art::ENEMY, styles::enemy_skin),
    };
    skin.draw(scene, at, side, turns, recoil * side * 0.08);
    if is_frozen {
        let (frost, block) = (Color::hex(0xc4f4ff), Area::around(at, Vec2::splat(side * 0.78)));
        scene.fill(block, 6.0, frost.faded(0.4));
        scene.outline(block, 6.0, 1.5, frost);
    }
    if tank.shield > 0 {
        // It thins out through its last second.
        let strength = (0.3 + tank.shield as f32 / 30.0).min(1.0);
        scene.disc(at, side * 0.54, palette::BLUE.faded(0.2 * strength));
        scene.ring(at, side * 0.54, 3.0 * strength, Color::hex(0xbfe0ff).faded(strength));
    }
    if recoil > 0.5 {
        let muzzle = at + Vec2::pointing(turns) * (side * 0.46);
        scene.disc(muzzle, side * 0.13 * recoil, palette::GOLD.faded(0.8));
        scene.disc(muzzle, side * 0.07 * recoil, Color::WHITE);
    }
}

/// The explosions, and over them the effects.
pub fn draw_explosions(scene: &mut Scene, frame: &Frame) {
    for explosion in frame.game.explosions() {
        draw_explosion(scene, frame, explosion);
    }
    frame.round.effects.draw(scene, frame.now, frame.params.reduced_motion, 1.0, 0.0, |at| at);
}

/// A ball of puffs that swells, cools from white through fire to smoke, and breaks up.
fn draw_explosion(scene: &mut Scene, frame: &Frame, explosion: &Explosion) {
    let Frame { game, rules, params, .. } = frame;
    let ticks = explosion.frame as f32 + params.since_tick.div_duration_f32(game.tick_length());
    let age = ticks / rules.explosion_frames as f32;
    let middle = centre(explosion.at, rules.tank_size);
    let swell = 0.45 + 0.55 * ease_out(age * 2.2);
    // A hit that the player survives is smaller, so that it does not hide the tank.
    let survived = |event| matches!(event, Event::Hit { at, hp: 1.., .. } if at == explosion.at);
    let size =
        rules.tank_size as f32 * swell * if frame.since(survived).is_some() { 0.62 } else { 1.0 };
    let layers = [
        (0x4a443f, 1.0, 1.0),
        (0xe8502a, 0.95, 0.8),
        (0xffa033, 0.72, 0.62),
        (0xfff1c2, 0.45, 0.42),
    ];
    for (color, scale, gone_at) in layers {
        let left = 1.0 - (age / gone_at).powi(3);
        if left <= 0.0 {
            continue;
        }
        let mut rng = Rng::new((explosion.at.x * 2048 + explosion.at.y) as u64);
        scene.disc(middle, size * 0.5 * scale * left * (1.0 - age), Color::hex(color));
        for puff in 0..7 {
            let outward = Vec2::pointing((puff as f32 + 0.6 * share(&mut rng)) / 7.0);
            let at = middle + outward * (size * scale * (0.45 + 0.3 * age));
            scene.disc(at, size * scale * left * (0.3 + 0.14 * share(&mut rng)), Color::hex(color));
        }
    }
}

pub fn draw_bar(scene: &mut Scene, track: Area, fraction: f32, color: Color) {
    scene.fill(track, 2.0, palette::RAISED);
    scene.fill(Area { w: track.w * fraction, ..track }, 2.0, color);
}

/// Over each player its HP and its super-fire, and over a stage's damaged enemy its HP.
pub fn draw_bars(scene: &mut Scene, frame: &Frame) {
    let Frame { game, rules, .. } = frame;
    for tank in game.tanks().iter().rev().filter(|tank| frame.shows_hp(tank)) {
        let (at, side) = (frame.centre_of(tank), game.hull(tank).w as f32);
        let (w, h) = if tank.is_enemy() { (side, 9.5) } else { (46.0, 13.0) };
        let panel = Area::new(at.x - w / 2.0, (at.y - side * 0.7 - h).max(1.0), w, h);
        let track = |y: f32, h: f32| Area::new(panel.x + 2.0, panel.y + y, panel.w - 4.0, h);
        scene.fill(panel, 4.0, palette::NIGHT.faded(0.85));
        let health = tank.hp as f32 / tank.full_hp as f32;
        draw_bar(scene, track(2.0, 5.5), health, styles::health_color(rules, tank));
        if let Some(seat) = tank.player {
            let is_spent = game.features().crews.get(seat).is_some_and(|crew| crew.charges == 0);
            let wait = (tank.super_reload as f32 - frame.progress).max(0.0);
            let ready = if is_spent { 0.0 } else { 1.0 - wait / rules.super_reload_ticks as f32 };
            let color = if tank.super_reload == 0 { palette::GOLD } else { palette::MUTED };
            draw_bar(scene, track(8.5, 2.5), ready, color);
        }
    }
}

pub fn draw_banner(scene: &mut Scene, banner: Option<String>, y: f32) {
    let Some(text) = banner else { return };
    let (at, width) = (vec2(scene.size.x / 2.0, y), 70.0 + 20.0 * columns(&text) as f32);
    scene.fill(Area::around(at, vec2(width, 50.0)), 12.0, palette::NIGHT.faded(0.6));
    scene.add(Label::new(text, at, 30.0, palette::GOLD).bold().centred());
}
