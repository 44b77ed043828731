//! What Help says, with the numbers and items of the game on the board.

use super::brawl;
use crate::snake::{Rules, SnakeGame};
use coilfire_core::Playable;
use coilfire_locale::t;
use coilfire_scene::{Item, clock};
use std::time::Duration;

pub fn about(item: &Item, game: &dyn Playable) -> Option<String> {
    let game: &SnakeGame = game.downcast_ref()?;
    if game.brawl().is_some() || brawl::has(item) {
        return brawl::about(item, game.brawl()?);
    }
    let rules = game.rules();
    let Rules { apple_points, bonus_points, growth, .. } = *rules;
    let usual = item.about.to_owned();
    match item.name {
        "Apple" | "Fruit" if growth == 0 => Some(t!("snake-points", apple_points)),
        "Apple" => Some(t!("snake-points-and-you-grow", apple_points)),
        "Fruit" => Some(t!("snake-points-and-you-grow-by", apple_points, growth)),
        "Toadstool" => rules.poison.then(|| t!("snake-costs", cost = poison_cost(rules))),
        "Black fruit" => {
            rules.poison.then(|| t!("snake-it-blinks-and-costs", cost = poison_cost(rules)))
        }
        "Cherries" => {
            (rules.bonus_seconds > 0).then(|| t!("snake-points-if-you-get", bonus_points))
        }
        "Portal" => (!game.board().portals().is_empty()).then_some(usual),
        "Open edge" => (rules.wrap_across || rules.wrap_down).then_some(usual),
        _ => Some(usual),
    }
}

fn poison_cost(rules: &Rules) -> String {
    let lives = t!("snake-cost-lives", count = rules.poison_lives);
    match (rules.poison_lives, rules.poison_points) {
        (0, points) => t!("count-points", count = points),
        (_, 0) => lives,
        (_, points) => t!("snake-and-points", lives, points),
    }
}

pub fn sprint_goal(game: &dyn Playable) -> Option<String> {
    let game: &SnakeGame = game.downcast_ref()?;
    let rules = game.rules();
    let mut goal = match rules.goal_apples {
        0 if rules.clear_at_max_length => {
            t!("snake-grow-to-characters", max_length = game.round.max_length)
        }
        0 => t!("snake-eat-all-fruit-that").into(),
        apples => t!("snake-eat-fruit", apples),
    };
    if rules.level_seconds > 0 {
        let time = clock(Duration::from_secs(rules.level_seconds.into()));
        goal = t!("snake-goal-within", goal, time);
    }
    if game.layouts.count() > 1 {
        goal = t!("snake-goal-on-each", goal, levels = game.layouts.count());
    }
    if rules.doubling_seconds > 0 {
        goal = t!("snake-goal-doubling", goal, seconds = rules.doubling_seconds);
    }
    Some(t!("sentence", text = goal))
}
