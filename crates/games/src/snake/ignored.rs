//! The rules that make no difference to a game, given its levels and its other rules.

use super::{Rules, SnakeGame};
use crate::Mode;
use coilfire_core::{Setup, SetupError, level::LevelText};

/// A level's keys, and the rules that they replace.
const KEYS: [(&str, &str); 6] = [
    ("apples", "goal_apples"),
    ("growth", "growth"),
    ("bonus", "bonus_seconds"),
    ("poison", "poison"),
    ("wrap", "wrap_across"),
    ("wrap", "wrap_down"),
];

pub fn rules(setup: &Setup) -> Result<Vec<&'static str>, SetupError> {
    let game = SnakeGame::new(setup)?;
    if let Some(brawl) = game.brawl() {
        return Ok(if brawl.rules.players == 2 { vec!["width_per_snake"] } else { Vec::new() });
    }
    let texts = match &setup.levels[..] {
        [] => Mode::of(setup)?.levels.to_vec(),
        own => own.iter().map(String::as_str).collect(),
    };
    let levels: Vec<_> = texts.iter().flat_map(|text| LevelText::parse(text)).collect();
    let on_each_level: Vec<_> = (1..=game.layouts.count())
        .map(|level| ignored_by(&game.layouts.get(level).rules, levels.len()))
        .collect();
    let mut ignored = on_each_level[0].clone();
    ignored.retain(|rule| on_each_level.iter().all(|level| level.contains(rule)));
    for (key, rule) in KEYS {
        if !levels.is_empty() && levels.iter().all(|level| level.value(key).is_some()) {
            ignored.push(rule);
        }
    }
    Ok(ignored)
}

fn ignored_by(rules: &Rules, levels: usize) -> Vec<&'static str> {
    let is_match = rules.rounds_to_win > 0;
    let can_clear = !is_match && (rules.goal_apples > 0 || rules.clear_at_max_length);
    let cells = (rules.width * rules.height) as u32;
    let eats_at_full_length = !rules.clear_at_max_length && rules.max_length < cells;
    let speeds_up =
        (eats_at_full_length && rules.apples_per_speed_up > 0) || rules.doubling_seconds > 0;
    let cases: [(bool, &[&str]); _] = [
        (levels == 0, &["stretch_levels"]),
        (levels > 0, &["scattered_walls"]),
        (levels > 0 && !rules.stretch_levels, &["width", "height"]),
        (!rules.poison, &["poison_lives", "poison_points", "poison_distance"]),
        (rules.bonus_seconds == 0, &["apples_per_bonus", "bonus_points"]),
        (!eats_at_full_length, &["apples_per_speed_up"]),
        (!speeds_up, &["top_speed"]),
        (!can_clear, &["level_points"]),
        (!can_clear || rules.level_seconds == 0, &["second_points"]),
        (!can_clear || levels < 2, &["refill_lives", "last_level"]),
        (is_match || rules.lives == 1, &["regrow"]),
        (is_match, &["goal_score", "clear_at_max_length"]),
    ];
    cases.into_iter().filter(|case| case.0).flat_map(|case| case.1).copied().collect()
}
