//! The rules that each mode has no use for.

use super::{AnyMode, TankWar};
use coilfire_core::{Setup, SetupError};

const OF_THE_CLASSIC_FIELD: &[&str] = &[
    "width",
    "height",
    "walls",
    "start",
    "second_start",
    "enemies",
    "wave_area",
    "wave_distance",
    "blood_size",
    "blood_home",
    "blood_range",
    "blood_jump_ticks",
    "blood_odds",
    "blood_odds_out_of",
];
const OF_ENEMIES: &[&str] = &[
    "enemy_hp",
    "enemy_damage",
    "enemy_fire_odds",
    "enemy_turn_min_ticks",
    "enemy_turn_max_ticks",
];
const OF_LEVELS: &[&str] = &[
    "first_level",
    "lives",
    "comeback_ticks",
    "super_charges",
    "slip",
    "skid_ticks",
    "power_up_ticks",
    "shield_ticks",
    "rapid_ticks",
];
const OF_THE_CAMPAIGN: &[&str] = &[
    "last_level",
    "comeback_shield_ticks",
    "base_hp",
    "gate_ticks",
    "kills_a_power_up",
    "freeze_ticks",
];
const OF_VERSUS: &[&str] = &["rounds_to_win", "round_ticks"];

pub fn rules(setup: &Setup) -> Result<Vec<&'static str>, SetupError> {
    let game = TankWar::new(setup)?;
    Ok(match game.mode {
        AnyMode::Classic(_) => {
            let partner: &[_] = if game.rules().players == 1 { &["second_start"] } else { &[] };
            [OF_LEVELS, OF_THE_CAMPAIGN, OF_VERSUS, partner].concat()
        }
        AnyMode::Campaign(_) => [OF_THE_CLASSIC_FIELD, OF_VERSUS].concat(),
        AnyMode::Versus(_) => [OF_THE_CLASSIC_FIELD, OF_ENEMIES, OF_THE_CAMPAIGN].concat(),
        AnyMode::Survival(_) if game.rules().players == 1 => vec!["partner_percent"],
        AnyMode::Ricochet(_) | AnyMode::Survival(_) => Vec::new(),
    })
}
