//! What survival says: on the field, at the end, and in Help.

use super::style;
use crate::tanks::{
    Survival, SurvivalRules, TankWar, Upgrade,
    view::messages::{player_name, seconds},
};
use coilfire_core::Game;
use coilfire_locale::{t, translate};
use coilfire_scene::{Item, Verdict, clock};

/// The clock of a choice shows for its last seconds only.
const HURRY_SECONDS: u32 = 9;

pub fn goal(mode: &Survival) -> String {
    let streak = (mode.rules.streak_ticks * mode.rules.tick_ms) as f32 / 1000.0;
    t!("survival-last-as-long-as", streak)
}

pub fn about(item: &Item, mode: &Survival) -> Option<String> {
    let SurvivalRules { player_hp, repair_percent, boss_waves, .. } = *mode.rules;
    let upgrade = Upgrade::ALL.into_iter().map(style).find(|style| style.title == item.name);
    Some(match item.name {
        "Your tank" => t!("survival-hp-each-wave-repairs", player_hp, repair_percent),
        "Enemy" => t!("survival-tougher-with-every-wave").into(),
        "Raider" => t!("survival-finds-its-way-to").into(),
        "Armoured" => t!("survival-ploughs-at-you-four").into(),
        "Boss" if boss_waves > 0 => t!("survival-comes-every-waves-and", boss_waves),
        "Scout" | "Hunter" | "Marksman" => item.about.into(),
        _ => upgrade?.about.into(),
    })
}

pub fn wave(game: &TankWar, mode: &Survival) -> String {
    let has_boss = game.wave().is_multiple_of(mode.rules.boss_waves);
    let wave = game.wave();
    if has_boss { t!("survival-boss-wave", wave) } else { t!("survival-wave", wave) }
}

/// What to do between waves.
pub fn prompt(game: &TankWar, mode: &Survival) -> Option<String> {
    let left = seconds(game, mode.rules.pause_ticks() - mode.pause_ticks?);
    let chooser = match mode.gear[..] {
        [first, second] if first.may_choose != second.may_choose => {
            Some(player_name(usize::from(second.may_choose)))
        }
        _ => None,
    };
    Some(match (left, chooser) {
        _ if !mode.are_offers_open() => t!("survival-wave-cleared", wave = game.wave()),
        (..=HURRY_SECONDS, Some(name)) => t!("survival-one-drive-soon", name, left),
        (..=HURRY_SECONDS, None) => t!("survival-drive-soon", left),
        (_, Some(name)) => t!("survival-one-drive", name),
        (_, None) => t!("survival-drive").into(),
    })
}

/// An offer's name, with the level that it would give to a player alone.
pub fn title(mode: &Survival, upgrade: Upgrade) -> String {
    match mode.gear[..] {
        [gear] if gear.level(upgrade) > 0 => {
            format!("{} {}", translate(style(upgrade).title), gear.level(upgrade) + 1)
        }
        _ => translate(style(upgrade).title).into(),
    }
}

pub fn verdict(game: &TankWar, mode: &Survival) -> Verdict {
    let reason = match game.players() {
        1 => t!("survival-you-fell-in-wave", wave = game.wave()),
        _ => t!("survival-you-both-fell-in", wave = game.wave()),
    };
    let mut verdict = Verdict::new(t!("result-game-over").into(), reason, false);
    for (seat, name) in (0..4).map(player_name).enumerate().take(mode.gear.len()) {
        verdict = verdict
            .with_figure(if game.players() == 1 { t!("score") } else { name }, game.score(seat));
    }
    let verdict = verdict
        .with_figure(t!("tank-wave"), game.wave())
        .with_figure(t!("tank-kills"), game.kills());
    verdict.with_figure(t!("time"), clock(game.time()))
}
