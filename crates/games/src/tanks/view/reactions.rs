//! The sparks, ripples and shakes that follow each event.

use super::{TankView, centre, ground, stage::looks};
use crate::{
    effects::Effect,
    tanks::{Event, Kind, Tank, TankWar},
};
use coilfire_core::Game;
use coilfire_scene::{Color, palette};

impl TankView {
    pub(super) fn add_effects(&mut self, war: &TankWar, event: Event) {
        let (now, rules) = (war.time(), war.rules());
        let sparks = |count, reach, radius, color| Effect::Sparks { count, reach, radius, color };
        let mut add = |at, side, effect| self.effects.add(now, centre(at, side), effect);
        let side_of = |id| {
            let tank = self.tanks_before.iter().find(|tank| tank.id == id);
            tank.map_or(rules.tank_size, |tank| war.hull(tank).w)
        };
        match event {
            Event::WallHit { at } => {
                add(at, rules.missile_size, sparks(5, 15.0, 2.2, Color::hex(0xd9a184)));
            }
            Event::SuperShot { tank, at } => {
                add(at, side_of(tank), Effect::Ripple { reach: 52.0, color: palette::GOLD });
            }
            Event::Hit { tank, at, hp, .. } => {
                add(at, side_of(tank), sparks(12, 62.0, 3.2, palette::GOLD));
                let is_boss = |it: &Tank| it.id == tank && it.kind == Some(Kind::Boss);
                if hp == 0 && self.tanks_before.iter().any(is_boss) {
                    add(at, side_of(tank), sparks(28, 170.0, 8.0, Color::hex(0xffa033)));
                    add(at, side_of(tank), Effect::Ripple { reach: 220.0, color: palette::GOLD });
                    add(at, 0, Effect::Shake { reach: 10.0 });
                }
                if (tank as usize) < war.seats() {
                    add(at, 0, Effect::Shake { reach: if hp == 0 { 10.0 } else { 5.0 } });
                }
                if hp == 0 {
                    add(at, rules.tank_size, sparks(7, 46.0, 4.0, Color::hex(0x6d7889)));
                    self.ground.scorch(now, centre(at, rules.tank_size));
                }
            }
            Event::Heal { at, .. } => {
                let text = format!("{} HP", rules.player_hp);
                add(at, rules.blood_size, Effect::Ripple { reach: 60.0, color: palette::GREEN });
                add(at, rules.blood_size, Effect::PopUp { text, color: palette::GREEN });
            }
            Event::BloodBack { at } => {
                add(at, rules.blood_size, Effect::Ripple { reach: 70.0, color: palette::RED });
            }
            Event::Wave { .. } => {
                for enemy in war.enemies() {
                    add(
                        enemy.at,
                        rules.tank_size,
                        Effect::Ripple { reach: 44.0, color: palette::TEXT },
                    );
                }
            }
            Event::BrickBroken { at } => {
                add(at, rules.missile_size, sparks(9, 30.0, 3.4, ground::BRICKS[1]));
            }
            Event::Deflect { tank, at } => {
                add(at, side_of(tank), sparks(7, 40.0, 2.4, Color::WHITE))
            }
            Event::BaseHit { at, hp } => {
                add(at, rules.tank_size, sparks(12, 62.0, 3.6, palette::GOLD));
                add(at, rules.tank_size, Effect::Ripple { reach: 130.0, color: palette::RED });
                add(at, 0, Effect::Shake { reach: if hp == 0 { 10.0 } else { 4.0 } });
            }
            Event::Arrival { at, .. } | Event::PowerUpLanded { at, .. } => {
                add(at, rules.tank_size, Effect::Ripple { reach: 56.0, color: palette::TEXT });
            }
            Event::PowerUpTaken { power, at, .. } => {
                let look = looks::of_power(power);
                let (text, color) = (look.title.into(), look.token.paper);
                add(at, rules.tank_size, Effect::Ripple { reach: 80.0, color });
                add(at, rules.tank_size, Effect::PopUp { text, color });
            }
            Event::Shot { .. }
            | Event::CamelCall
            | Event::LevelCleared { .. }
            | Event::RoundOver { .. } => {}
        }
    }
}
