//! What Help says, with the numbers and items of the game on the board.

use super::{ricochet, styles, survival};
use crate::tanks::{Kind, Power, Rules, Stage, TankWar, Tile};
use coilfire_core::{Playable, Point, Rect};
use coilfire_locale::t;
use coilfire_scene::Item;

pub fn goal(game: &dyn Playable) -> Option<String> {
    let game: &TankWar = game.downcast_ref()?;
    game.ricochet().map(ricochet::goal).or(game.survival().map(survival::goal))
}

pub fn about(item: &Item, game: &dyn Playable) -> Option<String> {
    let game: &TankWar = game.downcast_ref()?;
    if let Some(mode) = game.ricochet() {
        return ricochet::about(item, mode);
    } else if let Some(mode) = game.survival() {
        return survival::about(item, mode);
    }
    let (rules, stage) = (game.rules(), game.stage());
    let Rules { player_hp, player_damage, enemy_damage, low_hp, .. } = *rules;
    match (item.name, stage) {
        ("Your tank", _) => Some(t!("tank-hp-shown-above-it", player_hp)),
        ("Enemy", _) if game.is_versus() => None,
        ("Enemy", _) => {
            Some(t!("tank-its-shot-takes-hp", toughness = toughness(rules), enemy_damage))
        }
        ("Missiles", _) if game.is_versus() => Some(t!("tank-hit-takes-hp", player_damage)),
        ("Missiles", _) | ("Camel", None) => Some(item.about.into()),
        ("Blood", None) => Some(t!("tank-back-to-hp-may", player_hp, low_hp)),
        (_, stage) => on_stage(item, stage?, rules),
    }
}

fn on_stage(item: &Item, stage: &Stage, rules: &Rules) -> Option<String> {
    let layout = &stage.layout;
    let usual = item.about.to_owned();
    let seconds = |ticks: u32| f64::from(ticks * rules.tick_ms) / 1000.0;
    if let Some(&power) = layout.powers.iter().find(|&&it| styles::power(it).title == item.name) {
        return Some(match power {
            Power::Repair => t!("tank-back-to-hp", player_hp = rules.player_hp),
            Power::Shield => t!("tank-no-harm-for-seconds", seconds = seconds(rules.shield_ticks)),
            Power::Rapid => {
                t!("tank-twice-shots-for-seconds", seconds = seconds(rules.rapid_ticks))
            }
            Power::Freeze => {
                t!("tank-enemies-stand-still-for", seconds = seconds(rules.freeze_ticks))
            }
            Power::Charges | Power::Bomb => usual,
        });
    }
    if let Some((kind, _)) = layout.gates.iter().find(|(kind, _)| format!("{kind:?}") == item.name)
    {
        let hits = || hits(rules, kind.stats().armour);
        return Some(match kind {
            Kind::Armoured => t!("tank-ploughs-at-you-takes", hits = hits()),
            Kind::Raider => t!("tank-goes-for-base-takes", hits = hits()),
            _ => usual,
        });
    }
    if item.name == "Base" {
        return layout.base.map(|_| t!("tank-game-is-lost-after", count = count(rules.base_hp)));
    }
    let tile = Tile::DRAWN.into_iter().find(|tile| format!("{tile:?}") == item.name)?;
    let Point { x: width, y: height } = layout.terrain.size();
    Rect::new(0, 0, width, height)
        .points()
        .any(|at| layout.terrain.tile(at) == tile)
        .then_some(usual)
}

fn toughness(rules: &Rules) -> String {
    if rules.player_damage == 0 {
        return t!("tank-cannot-die").into();
    }
    t!("tank-dies-in", hits = hits(rules, 1))
}

fn hits(rules: &Rules, armour: u32) -> String {
    match rules.player_damage {
        0 => t!("tank-no-harm").into(),
        damage => count((rules.enemy_hp * armour).div_ceil(damage)),
    }
}

fn count(hits: u32) -> String {
    t!("tank-hits", hits)
}
