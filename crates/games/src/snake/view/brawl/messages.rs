//! What a brawl says, in any front end.

use crate::snake::{Brawl, BrawlRules, Event, SnakeGame, view::messages::PLAYER_NAMES};
use coilfire_core::{Game, Playable};
use coilfire_scene::{Verdict, clock};
use std::cmp::Reverse;

/// So many snakes get a large figure at the end.
const PODIUM: usize = 4;

pub fn goal(game: &dyn Playable) -> Option<String> {
    let BrawlRules { outlive_points, takedown_points, goal_per_rival, .. } =
        *game.downcast_ref::<SnakeGame>()?.brawl()?.rules;
    Some(format!(
        "Score {outlive_points} for each rival that you outlive, and {takedown_points} more if you \
         made it crash. Lead with {goal_per_rival} points a rival to win."
    ))
}

pub fn progress(game: &SnakeGame, brawl: &Brawl) -> String {
    format!("Round {} · first to {}", brawl.round, game.rules().goal_score)
}

pub fn walls(game: &SnakeGame, brawl: &Brawl) -> String {
    let (_, wait) = brawl.next_closing(game);
    format!("Walls in {}", wait.as_millis().div_ceil(1000))
}

pub fn headline(game: &SnakeGame, brawl: &Brawl) -> String {
    let winner = game.events().iter().find_map(|event| match *event {
        Event::RoundOver { winner } => Some(winner),
        _ => None,
    });
    let is_tied = (0..game.players()).any(|player| game.score(player) >= game.rules().goal_score);
    let next = if is_tied { "A tie at the top".into() } else { format!("Round {}", brawl.round) };
    match winner {
        Some(Some(player)) => format!("{} was the last one left. {next}", PLAYER_NAMES[player]),
        Some(None) => format!("Nobody was left. {next}"),
        None => "Outlive your rivals, and cut them off".into(),
    }
}

pub fn verdict(game: &SnakeGame) -> Verdict {
    let mut order: Vec<_> = (0..game.players()).collect();
    order.sort_by_key(|&player| Reverse(game.score(player)));
    let (title, reason) = match game.winner() {
        Some(player) => {
            let (name, round) = (PLAYER_NAMES[player], game.brawl().map_or(0, |it| it.round));
            let reason = format!("{name} has the most points after round {round}.");
            (format!("{} WINS", name.to_uppercase()), reason)
        }
        None => ("A DRAW".into(), "No snake came out ahead.".into()),
    };
    let mut verdict = Verdict::new(title, reason, game.winner().is_some());
    let (podium, rest) = order.split_at(PODIUM.min(order.len()));
    for &player in podium {
        verdict = verdict.with_figure(PLAYER_NAMES[player], game.score(player));
    }
    let points = |&player: &usize| format!("{} {}", PLAYER_NAMES[player], game.score(player));
    if !rest.is_empty() {
        verdict.notes.push(rest.iter().map(points).collect::<Vec<_>>().join(", "));
    }
    verdict.with_figure("Time", clock(game.time()))
}
