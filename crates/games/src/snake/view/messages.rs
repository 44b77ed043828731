//! What the snake games say between rounds and at the end.

use super::state::SnakeView;
use crate::Course;
use crate::snake::{Event, Obstacle, Rules, Snake, SnakeGame};
use coilfire_core::{Game, Status};
use coilfire_scene::{Verdict, clock};

pub const PLAYER_NAMES: [&str; 8] =
    ["Green", "Blue", "Amber", "Pink", "Cyan", "Violet", "White", "Red"];

fn lives(count: u32) -> String {
    format!("{count} {}", if count == 1 { "life" } else { "lives" })
}

fn apples(count: u32) -> String {
    format!("{count} {}", if count == 1 { "apple" } else { "apples" })
}

pub fn poison_cost(rules: &Rules) -> String {
    match rules.poison_lives {
        0 => format!("-{}", rules.poison_points),
        count => format!("-{}", lives(count)),
    }
}

/// The level's name, the day of a daily board, or else the mode's title.
pub fn board_name(game: &SnakeGame, view: &SnakeView) -> String {
    let (year, month, day) = (view.seed / 10_000, view.seed / 100 % 100, view.seed % 100);
    let is_date = matches!((year, month, day), (1970..=9999, 1..=12, 1..=31));
    let is_daily = view.mode.course == Course::Daily && is_date;
    match game.layout().name.as_str() {
        "" if is_daily => format!("Daily {year}-{month:02}-{day:02}"),
        "" => view.mode.title.into(),
        name => name.into(),
    }
}

/// What a lone snake is working toward, and how far it has come.
pub fn progress(game: &SnakeGame) -> (&'static str, String) {
    let snake = &game.snakes()[0];
    match game.rules().goal_apples {
        // The size of the board is no goal that a player thinks of.
        0 if game.round.max_length == game.round.reachable_cells => {
            ("Length", snake.length().to_string())
        }
        0 => ("Length", format!("{} / {}", snake.length(), game.round.max_length)),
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

pub fn headline(game: &SnakeGame, view: &SnakeView) -> String {
    let goal = game.rules().goal_apples;
    for &event in game.events() {
        match event {
            Event::LevelCleared { points, .. } if goal == 0 => {
                return format!("Cleared: +{points} points. Next is level {}", game.level());
            }
            Event::RoundOver { winner: Some(player) } => {
                return format!(
                    "{} won that round. Next is round {}",
                    PLAYER_NAMES[player], view.round
                );
            }
            Event::RoundOver { winner: None } => return format!("A draw. Round {}", view.round),
            _ => {}
        }
    }
    if game.rules().rounds_to_win > 0 && goal > 0 {
        format!("Eat {}, or be the last one left", apples(goal))
    } else if game.players() > 1 {
        format!("Round {}", view.round)
    } else if let Some(cause) = cause_of_death(game, 0) {
        format!("You {cause}. {} left", lives(game.snakes()[0].lives))
    } else if goal > 0 {
        format!("{}: eat {}", board_name(game, view), apples(goal))
    } else if game.layouts.count() > 1 {
        format!("Level {}: grow to {}", game.level(), game.round.max_length)
    } else {
        "Ready?".into()
    }
}

/// How a player lost a life in the last tick.
fn cause_of_death(game: &SnakeGame, who: usize) -> Option<&'static str> {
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

pub fn solo_verdict(game: &SnakeGame) -> Verdict {
    let (snake, won) = (&game.snakes()[0], game.status() == Status::Won);
    let rules = game.rules();
    let ate_all_apples = (1..=snake.apples).contains(&rules.goal_apples);
    let reason = if !won {
        format!("You {}.", cause_of_death(game, 0).unwrap_or("ran out of lives"))
    } else if (1..=snake.score).contains(&rules.goal_score) {
        format!("You reached {} points.", rules.goal_score)
    } else if ate_all_apples && (game.layouts.count() == 1 || game.level() < game.layouts.count()) {
        format!("You ate {}.", apples(snake.apples))
    } else if ate_all_apples {
        "You cleared the last level.".into()
    } else if rules.clear_at_max_length {
        "You cleared every level.".into()
    } else {
        "You filled the whole board.".into()
    };
    let mut figures = vec![("Score", snake.score.to_string())];
    if game.layouts.count() > 1 {
        figures.push(("Level", game.level().to_string()));
    }
    figures.extend([("Length", snake.length().to_string()), ("Time", clock(game.time()))]);
    let title = if won { "YOU WIN" } else { "GAME OVER" };
    Verdict { figures, ..Verdict::new(title.into(), reason, won) }
}

pub fn duel_verdict(game: &SnakeGame) -> Verdict {
    let (title, reason) = match game.winner() {
        None if game.players() > 2 => ("A DRAW".into(), "No snake came out ahead.".into()),
        None => ("A DRAW".into(), "Both snakes went out together.".into()),
        Some(it) => (format!("{} WINS", PLAYER_NAMES[it].to_uppercase()), win_reason(game, it)),
    };
    let mut verdict = Verdict::new(title, reason, game.winner().is_some());
    let snakes = || PLAYER_NAMES.into_iter().zip(game.snakes());
    // The large figures are those that decided it.
    let is_match = game.rules().rounds_to_win > 0;
    let is_on_lives = game.snakes().iter().any(|snake| snake.lives == 0);
    for (name, snake) in snakes() {
        let figure = match snake.lives {
            _ if is_match => format!("{} won", snake.wins),
            0 => "Out".into(),
            count if is_on_lives => lives(count),
            _ => snake.score.to_string(),
        };
        verdict.figures.push((name, figure));
    }
    if is_match || is_on_lives {
        let points: Vec<_> = snakes().map(|(name, it)| format!("{name} {}", it.score)).collect();
        verdict.notes.push(format!("Points: {}", points.join(", ")));
    }
    verdict.with_figure("Time", clock(game.time()))
}

fn win_reason(game: &SnakeGame, winner: usize) -> String {
    let (name, rules) = (PLAYER_NAMES[winner], game.rules());
    let loser = game.snakes().iter().position(|snake| snake.lives == 0);
    let death = loser.and_then(|loser| Some((loser, cause_of_death(game, loser)?)));
    if rules.rounds_to_win > 0 {
        let rounds = rules.rounds_to_win;
        format!(
            "{name} was first to win {rounds} {}.",
            if rounds == 1 { "round" } else { "rounds" }
        )
    } else if let Some((loser, cause)) = death {
        format!("{} {cause} and has no lives left.", PLAYER_NAMES[loser])
    } else if (1..=game.snakes()[winner].apples).contains(&rules.goal_apples) {
        format!("{name} ate {} first.", apples(rules.goal_apples))
    } else {
        format!("{name} reached {} points first.", game.score(winner))
    }
}
