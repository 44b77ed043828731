//! What a brawl says, in any front end.

use crate::snake::{Brawl, BrawlRules, Event, SnakeGame, view::messages::player_name};
use coilfire_core::{Game, Playable};
use coilfire_locale::t;
use coilfire_scene::{Verdict, clock};
use std::cmp::Reverse;

/// So many snakes get a large figure at the end.
const PODIUM: usize = 4;

pub fn goal(game: &dyn Playable) -> Option<String> {
    let BrawlRules { outlive_points, takedown_points, goal_per_rival, .. } =
        *game.downcast_ref::<SnakeGame>()?.brawl()?.rules;
    Some(t!("brawl-score-for-each-rival", outlive_points, takedown_points, goal_per_rival))
}

pub fn progress(game: &SnakeGame, brawl: &Brawl) -> String {
    t!("brawl-round-first-to", round = brawl.round, goal = game.rules().goal_score)
}

pub fn walls(game: &SnakeGame, brawl: &Brawl) -> String {
    let (_, wait) = brawl.next_closing(game);
    t!("brawl-walls-in", seconds = wait.as_millis().div_ceil(1000))
}

pub fn headline(game: &SnakeGame, brawl: &Brawl) -> String {
    let winner = game.events().iter().find_map(|event| match *event {
        Event::RoundOver { winner } => Some(winner),
        _ => None,
    });
    let is_tied = (0..game.players()).any(|player| game.score(player) >= game.rules().goal_score);
    let next = if is_tied {
        t!("brawl-tie-at-top").into()
    } else {
        t!("snake-round-label", round = brawl.round)
    };
    match winner {
        Some(Some(player)) => t!("brawl-was-last-one-left", name = player_name(player), next),
        Some(None) => t!("brawl-nobody-was-left", next),
        None => t!("brawl-outlive-your-rivals-and").into(),
    }
}

pub fn verdict(game: &SnakeGame) -> Verdict {
    let mut order: Vec<_> = (0..game.players()).collect();
    order.sort_by_key(|&player| Reverse(game.score(player)));
    let (title, reason) = match game.winner() {
        Some(player) => {
            let (name, round) = (player_name(player), game.brawl().map_or(0, |it| it.round));
            let reason = t!("brawl-has-most-points-after", name, round);
            (t!("result-wins", name = name.to_uppercase()), reason)
        }
        None => (t!("result-draw").into(), t!("snake-no-snake-came-out").into()),
    };
    let mut verdict = Verdict::new(title, reason, game.winner().is_some());
    let (podium, rest) = order.split_at(PODIUM.min(order.len()));
    for &player in podium {
        verdict = verdict.with_figure(player_name(player), game.score(player));
    }
    let points = |&player: &usize| format!("{} {}", player_name(player), game.score(player));
    if !rest.is_empty() {
        verdict.notes.push(rest.iter().map(points).collect::<Vec<_>>().join(", "));
    }
    verdict.with_figure(t!("time"), clock(game.time()))
}
