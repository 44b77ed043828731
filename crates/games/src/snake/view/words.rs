//! What the snake games say between rounds and at the end.

use super::SnakeView;
use crate::{
    Course,
    snake::{Event, Obstacle, Rules, Snake, SnakeGame},
};
use coilfire_core::{Game, Status};
use coilfire_scene::{Verdict, clock};

pub const PLAYER_NAMES: [&str; 4] = ["Green", "Blue", "Amber", "Pink"];

fn lives(count: u32) -> String {
    format!("{count} {}", if count == 1 { "life" } else { "lives" })
}

pub fn poison_cost(rules: &Rules) -> String {
    match rules.poison_lives {
        0 => format!("-{}", rules.poison_points),
        count => format!("-{}", lives(count)),
    }
}

/// The level's name, the day of a daily board, or else the mode's title.
pub fn board_name(view: &SnakeView) -> String {
    let (year, month, day) = (view.seed / 10_000, view.seed / 100 % 100, view.seed % 100);
    let is_date =
        (1970..=9999).contains(&year) && (1..=12).contains(&month) && (1..=31).contains(&day);
    match view.layout().name.as_str() {
        "" if view.mode.course == Course::Daily && is_date => {
            format!("Daily {year}-{month:02}-{day:02}")
        }
        "" => view.mode.title.into(),
        name => name.into(),
    }
}

/// What stands over the board's name.
pub fn caption(view: &SnakeView) -> String {
    match view.game.levels.len() {
        1 => "Snake".into(),
        levels => format!("Level {} of {levels}", view.round().level),
    }
}

/// What a lone snake is working toward, and how far it has come.
pub fn progress(view: &SnakeView) -> (&'static str, String) {
    let (round, snake) = (view.round(), &view.round().snakes[0]);
    match view.rules().goal_apples {
        0 => ("Length", format!("{} / {}", snake.length(), round.max_length)),
        goal => ("Apples", format!("{} / {goal}", snake.apples)),
    }
}

/// A snake's apples where there is a goal of them, or else its score.
pub fn tally(snake: &Snake, rules: &Rules) -> String {
    match rules.goal_apples {
        0 => snake.score.to_string(),
        goal => format!("{}/{goal}", snake.apples),
    }
}

/// A snake's rounds in a match, or else its lives, and how many there can be.
pub fn standing(snake: &Snake, rules: &Rules) -> (u32, u32) {
    match rules.rounds_to_win {
        0 => (snake.lives, rules.lives),
        rounds => (snake.wins, rounds),
    }
}

pub fn headline(view: &SnakeView) -> String {
    let (game, goal) = (&view.game, view.game.rules().goal_apples);
    let news = game.events().iter().find_map(|event| match *event {
        Event::LevelCleared { points, .. } if goal == 0 => {
            Some(format!("Cleared: +{points} points. Next is level {}", game.level()))
        }
        Event::RoundOver { winner: Some(player) } => {
            Some(format!("{} won it. Round {}", PLAYER_NAMES[player], view.rounds))
        }
        Event::RoundOver { winner: None } => Some(format!("A draw. Round {}", view.rounds)),
        _ => None,
    });
    if let Some(news) = news {
        news
    } else if game.rules().rounds_to_win > 0 && goal > 0 {
        format!("Eat {}, or be the last one left", apples(goal))
    } else if game.players() > 1 {
        format!("Round {}", view.rounds)
    } else if let Some(mishap) = mishap(game, 0) {
        format!("You {mishap}. {} left", lives(game.snakes()[0].lives))
    } else if goal > 0 {
        format!("{}: eat {}", board_name(view), apples(goal))
    } else if game.levels.len() > 1 {
        format!("Level {}: grow to {}", game.level(), game.round.max_length)
    } else {
        "Ready?".into()
    }
}

fn apples(count: u32) -> String {
    format!("{count} {}", if count == 1 { "apple" } else { "apples" })
}

/// How a player lost a life in the last tick.
fn mishap(game: &SnakeGame, who: usize) -> Option<&'static str> {
    game.events().iter().rev().find_map(|event| match *event {
        Event::Crash { player, into, .. } if player == who => Some(match into {
            Obstacle::Border => "hit the border",
            Obstacle::Wall if game.rules().clear_at_max_length => "hit a hurdle",
            Obstacle::Wall => "hit a wall",
            Obstacle::Itself if game.players() == 1 => "bit yourself",
            Obstacle::Itself => "bit itself",
            Obstacle::Snake if game.players() > 2 => "hit another snake",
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
        (true, rules) if (1..=snake.apples).contains(&rules.goal_apples) => match game.levels.len()
        {
            1 => format!("You ate {}.", apples(snake.apples)),
            _ => "You cleared the last level.".into(),
        },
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
        (None, _) if game.players() > 2 => ("A DRAW".into(), "No snake came out ahead.".into()),
        (None, _) => ("A DRAW".into(), "Both snakes went out together.".into()),
        (Some(winner), loser) => {
            let name = PLAYER_NAMES[winner];
            let reason = match loser.and_then(|loser| Some((loser, mishap(game, loser)?))) {
                _ if game.rules().rounds_to_win > 0 => {
                    let wins = game.snakes().iter().map(|snake| snake.wins.to_string());
                    format!(
                        "{name} takes the match. Rounds won: {}.",
                        wins.collect::<Vec<_>>().join(" – ")
                    )
                }
                Some((loser, mishap)) => {
                    format!("{} {mishap} and has no lives left.", PLAYER_NAMES[loser])
                }
                None if (1..=game.snakes()[winner].apples).contains(&game.rules().goal_apples) => {
                    format!("{name} ate {} first.", apples(game.rules().goal_apples))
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
