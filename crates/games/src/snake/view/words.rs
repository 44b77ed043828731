//! What the snake games say between rounds and at the end.

use super::SnakeView;
use crate::snake::{Event, Obstacle, Rules, SnakeGame};
use coilfire_core::{Game, Status};
use coilfire_scene::Verdict;
use std::time::Duration;

pub const PLAYER_NAMES: [&str; 2] = ["Green", "Blue"];

pub fn clock(time: Duration) -> String {
    format!("{}:{:02}", time.as_secs() / 60, time.as_secs() % 60)
}

fn lives(count: u32) -> String {
    format!("{count} {}", if count == 1 { "life" } else { "lives" })
}

pub fn poison_cost(rules: &Rules) -> String {
    match rules.poison_lives {
        0 => format!("-{}", rules.poison_points),
        count => format!("-{}", lives(count)),
    }
}

pub fn headline(view: &SnakeView) -> String {
    let game = &view.game;
    let bonus = game.events().iter().find_map(|event| match event {
        Event::LevelCleared { points, .. } => Some(points),
        _ => None,
    });
    if let Some(points) = bonus {
        format!("Cleared: +{points} points. Next is level {}", game.level())
    } else if game.players() > 1 {
        format!("Round {}", view.rounds)
    } else if let Some(mishap) = mishap(game, 0) {
        format!("You {mishap}. {} left", lives(game.snakes()[0].lives))
    } else if game.levels.len() > 1 {
        format!("Level {}: grow to {}", game.level(), game.round.max_length)
    } else {
        "Ready?".into()
    }
}

/// How a player lost a life in the last tick.
fn mishap(game: &SnakeGame, who: usize) -> Option<&'static str> {
    game.events().iter().rev().find_map(|event| match *event {
        Event::Crash { player, into, .. } if player == who => Some(match into {
            Obstacle::Border => "hit the border",
            Obstacle::Wall => "hit a hurdle",
            Obstacle::Itself if game.players() == 1 => "bit yourself",
            Obstacle::Itself => "bit itself",
            Obstacle::Snake => "hit the other snake",
        }),
        Event::Poison { player, .. } if player == who => Some("ate the poison"),
        Event::TimeUp => Some("ran out of time"),
        _ => None,
    })
}

pub fn verdict(game: &SnakeGame) -> Verdict {
    if game.players() > 1 { duel_verdict(game) } else { solo_verdict(game) }
}

fn solo_verdict(game: &SnakeGame) -> Verdict {
    let (snake, won) = (&game.snakes()[0], game.status() == Status::Won);
    let reason = match (won, game.rules()) {
        (false, _) => format!("You {}.", mishap(game, 0).unwrap_or("ran out of lives")),
        (true, rules) if (1..=snake.score).contains(&rules.goal_score) => {
            format!("You reached {} points.", rules.goal_score)
        }
        (true, rules) if rules.clear_at_max_length => "You cleared every level.".into(),
        (true, _) => "You filled the whole board.".into(),
    };
    let mut figures = vec![("Score", snake.score.to_string())];
    if game.levels.len() > 1 {
        figures.push(("Level", game.level().to_string()));
    }
    figures.extend([("Length", snake.length().to_string()), ("Time", clock(game.time()))]);
    let title = if won { "YOU WIN" } else { "GAME OVER" };
    Verdict { title: title.into(), reason, figures, good_news: won }
}

fn duel_verdict(game: &SnakeGame) -> Verdict {
    let loser = game.snakes().iter().position(|snake| snake.lives == 0);
    let (title, reason) = match (game.winner(), loser) {
        (None, _) => ("A DRAW".into(), "Both snakes went out together.".into()),
        (Some(winner), loser) => {
            let name = PLAYER_NAMES[winner];
            let reason = match loser.and_then(|loser| Some((loser, mishap(game, loser)?))) {
                Some((loser, mishap)) => {
                    format!("{} {mishap} and has no lives left.", PLAYER_NAMES[loser])
                }
                None => format!("{name} reached {} points first.", game.score(winner)),
            };
            (format!("{} WINS", name.to_uppercase()), reason)
        }
    };
    let scores = PLAYER_NAMES.into_iter().zip(game.snakes());
    let mut figures: Vec<_> = scores.map(|(name, snake)| (name, snake.score.to_string())).collect();
    figures.push(("Time", clock(game.time())));
    Verdict { title, reason, figures, good_news: game.winner().is_some() }
}
