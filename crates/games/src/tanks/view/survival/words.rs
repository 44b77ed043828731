//! What survival says: on the field, at the end, and in Help.

use super::style;
use crate::tanks::{
    Survival, SurvivalRules, TankWar, Upgrade,
    view::messages::{NAMES, seconds},
};
use coilfire_core::Game;
use coilfire_scene::{Item, Verdict, clock};

/// The clock of a choice shows for its last seconds only.
const HURRY_SECONDS: u32 = 9;

pub fn goal(mode: &Survival) -> String {
    let streak = (mode.rules.streak_ticks * mode.rules.tick_ms) as f32 / 1000.0;
    format!(
        "Last as long as you can. Kills within {streak} seconds of each other raise the \
         multiplier. Super-fire also clears the air."
    )
}

pub fn about(item: &Item, mode: &Survival) -> Option<String> {
    let SurvivalRules { player_hp, repair_percent, boss_waves, .. } = *mode.rules;
    let upgrade = Upgrade::ALL.into_iter().map(style).find(|style| style.title == item.name);
    Some(match item.name {
        "Your tank" => format!("{player_hp} HP; each wave repairs {repair_percent}%"),
        "Enemy" => "Tougher with every wave".into(),
        "Raider" => "Finds its way to you; twice as tough".into(),
        "Armoured" => "Ploughs at you; four times as tough".into(),
        "Boss" if boss_waves > 0 => format!("Comes every {boss_waves} waves, and fires volleys"),
        "Scout" | "Hunter" | "Marksman" => item.about.into(),
        _ => upgrade?.about.join(" "),
    })
}

pub fn wave(game: &TankWar, mode: &Survival) -> String {
    let has_boss = game.wave().is_multiple_of(mode.rules.boss_waves);
    format!("Wave {}{}", game.wave(), if has_boss { ": boss" } else { "" })
}

/// What to do between waves.
pub fn prompt(game: &TankWar, mode: &Survival) -> Option<String> {
    let left = seconds(game, mode.rules.pause_ticks() - mode.pause_ticks?);
    let drive = match mode.gear[..] {
        [first, second] if first.may_choose != second.may_choose => {
            format!("{}: drive", NAMES[usize::from(second.may_choose)])
        }
        _ => "Drive".into(),
    };
    Some(match left {
        _ if !mode.are_offers_open() => format!("Wave {} cleared", game.wave()),
        ..=HURRY_SECONDS => format!("{drive} onto one within {left}"),
        _ => format!("{drive} onto an upgrade"),
    })
}

/// An offer's name, with the level that it would give to a player alone.
pub fn title(mode: &Survival, upgrade: Upgrade) -> String {
    match mode.gear[..] {
        [gear] if gear.level(upgrade) > 0 => {
            format!("{} {}", style(upgrade).title, gear.level(upgrade) + 1)
        }
        _ => style(upgrade).title.into(),
    }
}

pub fn verdict(game: &TankWar, mode: &Survival) -> Verdict {
    let reason = match game.players() {
        1 => format!("You fell in wave {}.", game.wave()),
        _ => format!("You both fell in wave {}.", game.wave()),
    };
    let mut verdict = Verdict::new("GAME OVER".into(), reason, false);
    for (seat, name) in NAMES.into_iter().enumerate().take(mode.gear.len()) {
        verdict =
            verdict.with_figure(if game.players() == 1 { "Score" } else { name }, game.score(seat));
    }
    let verdict = verdict.with_figure("Wave", game.wave()).with_figure("Kills", game.kills());
    verdict.with_figure("Time", clock(game.time()))
}
