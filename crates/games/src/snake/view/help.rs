//! What Help says, with the numbers and items of the game on the board.

use super::brawl;
use crate::snake::{Rules, SnakeGame};
use coilfire_core::Playable;
use coilfire_scene::{Item, clock};
use std::time::Duration;

pub fn about(item: &Item, game: &dyn Playable) -> Option<String> {
    let game: &SnakeGame = game.downcast_ref()?;
    if game.brawl().is_some() || brawl::ITEMS.iter().any(|own| own.name == item.name) {
        return brawl::about(item, game.brawl()?);
    }
    let rules = game.rules();
    let Rules { apple_points, bonus_points, growth, .. } = *rules;
    let usual = item.about.to_owned();
    match item.name {
        "Apple" | "Fruit" if growth == 0 => Some(format!("{apple_points} points")),
        "Apple" => Some(format!("{apple_points} points, and you grow")),
        "Fruit" => Some(format!("{apple_points} points, and you grow by {growth}")),
        "Toadstool" => rules.poison.then(|| format!("Costs {}", poison_cost(rules))),
        "Black fruit" => {
            rules.poison.then(|| format!("It blinks, and costs {}", poison_cost(rules)))
        }
        "Cherries" => (rules.bonus_seconds > 0)
            .then(|| format!("{bonus_points} points, if you get there in time")),
        "Portal" => (!game.board().portals().is_empty()).then_some(usual),
        "Open edge" => (rules.wrap_across || rules.wrap_down).then_some(usual),
        _ => Some(usual),
    }
}

fn poison_cost(rules: &Rules) -> String {
    let lives = match rules.poison_lives {
        1 => "a life".into(),
        count => format!("{count} lives"),
    };
    match (rules.poison_lives, rules.poison_points) {
        (0, points) => format!("{points} points"),
        (_, 0) => lives,
        (_, points) => format!("{lives} and {points} points"),
    }
}

pub fn sprint_goal(game: &dyn Playable) -> Option<String> {
    let game: &SnakeGame = game.downcast_ref()?;
    let rules = game.rules();
    let mut goal = match rules.goal_apples {
        0 if rules.clear_at_max_length => format!("Grow to {} characters", game.round.max_length),
        0 => "Eat all the fruit that you can".into(),
        apples => format!("Eat {apples} fruit"),
    };
    if rules.level_seconds > 0 {
        goal += &format!(" within {}", clock(Duration::from_secs(rules.level_seconds.into())));
    }
    if game.layouts.count() > 1 {
        goal += &format!(", on each of {} levels", game.layouts.count());
    }
    if rules.doubling_seconds > 0 {
        goal += &format!(". The speed doubles every {} seconds", rules.doubling_seconds);
    }
    Some(goal + ".")
}
