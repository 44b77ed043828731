//! What ricochet says: beside the maze, and in Help.

use super::{EMBER, FLAME, draw_shell, slow_motion};
use crate::tanks::{
    Ricochet, RicochetRules,
    ricochet::{Kill, Weapon},
    view::{
        art::{self, SOIL},
        frame::Frame,
        messages::{player_name, seconds},
        styles,
    },
};
use coilfire_locale::t;
use coilfire_scene::{Color, Item, Token, clock, palette, vec2};
use std::time::Duration;

pub const SHELL_TOKEN: Token = Token::new("●", Color::WHITE, SOIL);
pub const FIRE_TOKEN: Token = Token::new("^", palette::GOLD, EMBER);

pub const SHELL: Item = Item {
    name: "Shell",
    about: "It bounces, and spares nobody",
    icon: |scene, area| draw_shell(scene, area.centre(), vec2(0.7, -0.7), palette::GOLD),
    tokens: &[SHELL_TOKEN],
};
pub const MINE: Item = Item {
    name: "Mine",
    about: "A rival or a shell sets it off",
    icon: |scene, area| scene.add(art::MINE.at(area.centre(), area.w * 0.8)),
    tokens: &[styles::MINE],
};
pub const FIRE: Item = Item {
    name: "Fire",
    about: "Sudden death: it closes in",
    icon: |scene, area| scene.add(FLAME.at(area.centre(), area.w * 0.9)),
    tokens: &[FIRE_TOKEN],
};

pub fn goal(mode: &Ricochet) -> String {
    t!("ricochet-be-last-tank-left", rounds = mode.rules.rounds_to_win)
}

pub fn about(item: &Item, mode: &Ricochet) -> Option<String> {
    let RicochetRules { shells, bounces, mines, sudden_death_ticks, tick_ms, .. } = *mode.rules;
    Some(match item.name {
        "Your tank" => t!("ricochet-one-hit-kills-shells", shells),
        "Shell" => t!("ricochet-bounces-two-cancel-each", bounces),
        "Mine" => t!("ricochet-round-rival-or-shell", mines),
        "Fire" => t!("ricochet-it-closes-in-after", seconds = sudden_death_ticks * tick_ms / 1000),
        _ => return None,
    })
}

/// A caption, and under it the news: the clock, or how the round was decided.
pub fn status(frame: &Frame, mode: &Ricochet) -> (String, String, Color) {
    let Some(kill) = mode.last_kill.filter(|_| mode.stage.ends_in.is_some()) else {
        let left = seconds(frame.game, mode.ticks_to_sudden_death());
        let caption = t!("snake-round-label", round = mode.round);
        return match left {
            0 => (caption, t!("ricochet-sudden-death").into(), palette::RED),
            1..=5 => (caption, t!("ricochet-fire-in", left), palette::RED),
            _ => (caption, clock(Duration::from_secs(left.into())), palette::TEXT),
        };
    };
    let winner = frame.game.world.living_players().next().and_then(|tank| tank.player);
    let (news, color) = match winner {
        Some(seat) => (t!("ricochet-wins", name = player_name(seat)), styles::PLAYERS[seat].paper),
        None => (t!("ricochet-nobody-wins").into(), palette::TEXT),
    };
    let is_slow = slow_motion::progress(frame, mode).is_some();
    (if is_slow { t!("ricochet-slow-motion").into() } else { cause(kill) }, news, color)
}

fn cause(Kill { victim, by, weapon }: Kill) -> String {
    match weapon {
        Weapon::Fire => t!("ricochet-burnt").into(),
        Weapon::Mine if victim == by => t!("ricochet-own-mine").into(),
        Weapon::Mine => t!("ricochet-mine").into(),
        Weapon::Shell { .. } if victim == by => t!("ricochet-own-shell").into(),
        Weapon::Shell { bounces: 0, .. } => t!("ricochet-direct-hit").into(),
        Weapon::Shell { bounces: 1, .. } => t!("ricochet-bank-shot").into(),
        Weapon::Shell { bounces, .. } => t!("ricochet-off-walls", bounces),
    }
}
