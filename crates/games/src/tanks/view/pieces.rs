//! The things that the rules know, in pixels: blood, missiles, tanks and explosions.

use super::{Frame, art, centre, stage::looks};
use crate::{
    effects::share,
    tanks::{Event, Explosion, Tank},
};
use coilfire_core::{Direction, Game, Rng};
use coilfire_scene::{Area, Color, FrameParams, Scene, Vec2, ease_out, palette, vec2};

/// A tank's picture is larger than its box, to hold the barrel at any angle.
const PICTURE_TO_BOX: f32 = 1.4;
const RECOIL_SECONDS: f32 = 0.16;

pub fn draw(scene: &mut Scene, view: &Frame, params: &FrameParams) {
    draw_blood(scene, view, params);
    draw_combatants(scene, view, params);
    draw_explosions(scene, view, params);
}

pub fn draw_combatants(scene: &mut Scene, view: &Frame, params: &FrameParams) {
    // Missiles go under the tanks, so that they leave by the barrel.
    draw_missiles(scene, view, params);
    view.tanks_in_drawing_order().for_each(|tank| draw_tank(scene, view, params, tank));
}

pub fn draw_explosions(scene: &mut Scene, view: &Frame, params: &FrameParams) {
    for explosion in view.war.explosions() {
        draw_explosion(scene, view, params, explosion);
    }
}

fn turns(heading: Direction) -> f32 {
    heading as u8 as f32 / 8.0
}

fn draw_blood(scene: &mut Scene, view: &Frame, params: &FrameParams) {
    let (Some(blood), rules) = (view.war.blood(), view.war.rules()) else { return };
    let (spot, side) = (centre(blood.at, rules.blood_size), rules.blood_size as f32);
    let landed = (rules.blood_jump_ticks - blood.jumps_in) as f32 + params.interpolation(view.war);
    // It drops in, bounces, and its ring closes as the next jump nears.
    let bounce = (landed * 0.42).sin().abs() * (4.0 + 12.0 * (-landed / 8.0).exp());
    let height = if params.reduced_motion { 0.0 } else { bounce };
    let left = 1.0 - landed / rules.blood_jump_ticks as f32;
    scene.ring(spot, side * (0.45 + 0.4 * left), 2.0, palette::RED.faded(0.45));
    let drop = art::BLOOD.at(spot, side * 1.15);
    scene.add(drop.shadow(2.0));
    scene.add(art::BLOOD.at(spot - vec2(0.0, height), drop.side));
}

fn draw_missiles(scene: &mut Scene, view: &Frame, params: &FrameParams) {
    let rules = view.war.rules();
    let behind = rules.missile_speed as f32 * (1.0 - params.interpolation(view.war));
    for missile in view.war.missiles() {
        let at =
            centre(missile.at, rules.missile_size) - Vec2::from(missile.heading.step()) * behind;
        let art =
            if view.looks_hostile(missile) { &art::HOSTILE_MISSILE } else { &art::OWN_MISSILE };
        // The picture's warhead is a quarter of its side ahead of the middle; the rest is trail.
        let side = rules.missile_size as f32 * 4.0;
        let middle = at - Vec2::from(missile.heading) * (side / 4.0);
        scene.add(art.at(middle, side).turned(turns(missile.heading)));
    }
}

fn draw_tank(scene: &mut Scene, view: &Frame, params: &FrameParams, tank: &Tank) {
    let at = view.centre_of(tank, params);
    let side = view.war.hull(tank).w as f32 * PICTURE_TO_BOX;
    let turns = match tank.player {
        // The player's tank faces a key at once. Enemies swing round within their tick.
        Some(player) if tank.hp > 0 => {
            turns(params.intents.get(player).copied().flatten().unwrap_or(tank.heading))
        }
        _ => {
            let from = turns(view.before(tank).heading);
            let swing = (turns(tank.heading) - from + 1.5) % 1.0 - 0.5;
            ((from + swing * params.interpolation(view.war)) * 16.0).round() / 16.0
        }
    };
    let fired =
        view.since(params, |event| matches!(event, Event::Shot { tank: id, .. } if *id == tank.id));
    let kick = fired.map_or(0.0, |seconds| 1.0 - seconds / RECOIL_SECONDS).max(0.0);
    let paint = match (tank.hp, tank.player) {
        (0, _) => &art::WRECK,
        (_, Some(seat)) => &art::PLAYERS[seat],
        (_, None) => tank.kind.map_or(&art::ENEMY, looks::paint_of),
    };
    paint.draw(scene, at, side, turns, kick * side * 0.08);
    if tank.is_enemy() && view.war.stage().is_some_and(|stage| stage.frozen > 0) {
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
    if kick > 0.5 {
        let muzzle = at + Vec2::pointing(turns) * (side * 0.46);
        scene.disc(muzzle, side * 0.13 * kick, palette::GOLD.faded(0.8));
        scene.disc(muzzle, side * 0.07 * kick, Color::WHITE);
    }
}

/// A ball of puffs that swells, cools from white through fire to smoke, and breaks up.
fn draw_explosion(scene: &mut Scene, view: &Frame, params: &FrameParams, explosion: &Explosion) {
    let rules = view.war.rules();
    let frame = explosion.frame as f32 + params.since_tick.div_duration_f32(view.war.tick_length());
    let age = frame / rules.explosion_frames as f32;
    let (middle, size) = (centre(explosion.at, rules.tank_size), rules.tank_size as f32);
    let swell = 0.45 + 0.55 * ease_out(age * 2.2);
    // A hit that the player survives is smaller, so that it does not hide the tank.
    let survived = view.recent.iter().any(
        |(_, event)| matches!(*event, Event::Hit { at, hp, .. } if at == explosion.at && hp > 0),
    );
    let size = size * swell * if survived { 0.62 } else { 1.0 };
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
            let way = Vec2::pointing((puff as f32 + 0.6 * share(&mut rng)) / 7.0);
            let radius = size * scale * left * (0.3 + 0.14 * share(&mut rng));
            scene.disc(
                middle + way * (size * scale * (0.45 + 0.3 * age)),
                radius,
                Color::hex(color),
            );
        }
    }
}
