//! The sparks, ripples and shakes that follow each event.

use super::{
    art::{BRICKS, centre},
    frame::RoundState,
    styles, survival,
};
use crate::{
    effects::Effect,
    tanks::{Event, Kind, Rules, TankWar},
};
use coilfire_locale::{t, translate};
use coilfire_scene::{Color, palette};
use std::time::Duration;

const BLAST_GAP: Duration = Duration::from_millis(150);

pub fn add(round: &mut RoundState, game: &TankWar, event: Event) {
    let Rules { tank_size, missile_size, blood_size, player_hp, .. } = *game.rules();
    let sparks = |count, reach, radius, color| Effect::Sparks { count, reach, radius, color };
    let ripple = |reach, color| Effect::Ripple { reach, color };
    let multiplier = game.survival().map_or(1, |survival| survival.multiplier);
    let mut add = |at, side, effect| round.effects.add(round.time, centre(at, side), effect);
    let before = |id| round.tanks_before.iter().find(|tank| tank.id == id);
    let side_of = |id| before(id).map_or(tank_size, |tank| game.hull(tank).w);
    match event {
        // Survival has hundreds of these, and its player must see past them.
        Event::Bounce { .. } | Event::WallHit { .. } if game.survival().is_some() => {}
        Event::Hit { tank, at, hp: 1.., .. }
            if game.survival().is_some() && tank >= game.rules().players =>
        {
            add(at, side_of(tank), sparks(3, 40.0, 2.6, palette::GOLD));
        }
        Event::Blast { centre, reach } if game.survival().is_some() => {
            if round.time >= round.next_blast {
                add(centre, 0, ripple(reach as f32, Color::hex(0xffa033)));
                round.next_blast = round.time + BLAST_GAP;
            }
        }
        Event::WallHit { at } => add(at, missile_size, sparks(5, 15.0, 2.2, Color::hex(0xd9a184))),
        Event::BrickBroken { at } => add(at, missile_size, sparks(9, 30.0, 3.4, BRICKS[1])),
        Event::SuperShot { tank, at } => add(at, side_of(tank), ripple(52.0, palette::GOLD)),
        Event::Deflect { tank, at } => add(at, side_of(tank), sparks(7, 40.0, 2.4, Color::WHITE)),
        Event::Hit { tank, at, hp, .. } => {
            add(at, side_of(tank), sparks(12, 62.0, 3.2, palette::GOLD));
            if hp == 0 && before(tank).is_some_and(|tank| tank.kind == Some(Kind::Boss)) {
                add(at, side_of(tank), sparks(28, 170.0, 8.0, Color::hex(0xffa033)));
                add(at, side_of(tank), ripple(220.0, palette::GOLD));
                add(at, 0, Effect::Shake { reach: 10.0 });
            }
            if tank < game.rules().players {
                add(at, 0, Effect::Shake { reach: if hp == 0 { 10.0 } else { 5.0 } });
            }
            if hp == 0 {
                add(at, tank_size, sparks(7, 46.0, 4.0, Color::hex(0x6d7889)));
                round.marks.add_scorch(round.time, centre(at, tank_size));
            }
        }
        Event::Heal { at, .. } => {
            let text = t!("tank-hp", player_hp);
            add(at, blood_size, ripple(60.0, palette::GREEN));
            add(at, blood_size, Effect::PopUp { text, color: palette::GREEN });
        }
        Event::BloodBack { at } => add(at, blood_size, ripple(70.0, palette::RED)),
        Event::Wave { .. } => {
            for enemy in game.enemies() {
                add(enemy.at, tank_size, ripple(44.0, palette::TEXT));
            }
        }
        Event::BaseHit { at, hp } => {
            add(at, tank_size, sparks(12, 62.0, 3.6, palette::GOLD));
            add(at, tank_size, ripple(130.0, palette::RED));
            add(at, 0, Effect::Shake { reach: if hp == 0 { 10.0 } else { 4.0 } });
        }
        Event::Arrival { at, .. } | Event::PowerUpLanded { at, .. } => {
            add(at, tank_size, ripple(56.0, palette::TEXT));
        }
        Event::PowerUpTaken { power, at, .. } => {
            let style = styles::power(power);
            add(at, tank_size, ripple(80.0, style.token.paper));
            add(
                at,
                tank_size,
                Effect::PopUp { text: translate(style.title).into(), color: style.token.paper },
            );
        }
        Event::Bounce { at } => add(at, missile_size, sparks(4, 16.0, 2.0, Color::WHITE)),
        Event::Cancel { at } => {
            add(at, missile_size, sparks(10, 30.0, 2.6, Color::WHITE));
            add(at, missile_size, ripple(26.0, palette::GOLD));
        }
        Event::Blast { centre, reach } => {
            add(centre, 0, sparks(12, reach as f32, 5.0, Color::hex(0xffa033)));
            add(centre, 0, ripple(reach as f32, palette::GOLD));
        }
        Event::SuddenDeath => add(game.rules().field().centre(), 0, Effect::Shake { reach: 8.0 }),
        Event::Points { points, at, .. } => {
            let color = if multiplier > 1 { palette::GOLD } else { palette::TEXT };
            add(at, tank_size, Effect::PopUp { text: format!("+{points}"), color });
        }
        Event::UpgradeTaken { upgrade, at, .. } => {
            let style = survival::style(upgrade);
            let color = style.token.paper;
            add(at, tank_size, ripple(110.0, color));
            add(at, tank_size, sparks(16, 90.0, 4.0, color));
            add(at, tank_size, Effect::PopUp { text: translate(style.title).into(), color });
        }
        Event::Shot { .. }
        | Event::CamelShot { .. }
        | Event::MineLaid { .. }
        | Event::WaveCleared { .. }
        | Event::CamelCall
        | Event::LevelCleared { .. }
        | Event::RoundOver { .. } => {}
    }
}
