//! What the snake games say between rounds and at the end.

use super::state::SnakeView;
use crate::Course;
use crate::snake::{Event, Obstacle, Rules, Snake, SnakeGame};
use coilfire_core::{Game, Status};
use coilfire_locale::{t, translate};
use coilfire_scene::{Verdict, clock};

pub const PLAYER_NAMES: [&str; 8] =
    ["Green", "Blue", "Amber", "Pink", "Cyan", "Violet", "White", "Red"];

pub fn player_name(seat: usize) -> &'static str {
    translate(PLAYER_NAMES[seat])
}

fn lives(count: u32) -> String {
    t!("count-lives", count)
}

fn apples(count: u32) -> String {
    t!("snake-apples-count", count)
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
        "" if is_daily => {
            t!("snake-daily", year, month = format!("{month:02}"), day = format!("{day:02}"))
        }
        "" => translate(view.mode.title).into(),
        name => translate(name).into(),
    }
}

/// What a lone snake is working toward, and how far it has come.
pub fn progress(game: &SnakeGame) -> (&'static str, String) {
    let snake = &game.snakes()[0];
    match game.rules().goal_apples {
        // The size of the board is no goal that a player thinks of.
        0 if game.round.max_length == game.round.reachable_cells => {
            (t!("snake-length"), snake.length().to_string())
        }
        0 => (t!("snake-length"), format!("{} / {}", snake.length(), game.round.max_length)),
        goal => (t!("snake-apples"), format!("{} / {goal}", snake.apples)),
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
                return t!("snake-cleared-points-next-is", points, level = game.level());
            }
            Event::RoundOver { winner: Some(player) } => {
                return t!(
                    "snake-won-that-round-next",
                    name = player_name(player),
                    round = view.round
                );
            }
            Event::RoundOver { winner: None } => return t!("snake-draw-round", round = view.round),
            _ => {}
        }
    }
    if game.rules().rounds_to_win > 0 && goal > 0 {
        t!("snake-eat-or-be-last", apples = apples(goal))
    } else if game.players() > 1 {
        t!("snake-round-label", round = view.round)
    } else if let Some(cause) = cause_of_death(game, 0) {
        t!(
            "snake-lost-life",
            cause = t!("snake-you-died", cause),
            lives = lives(game.snakes()[0].lives)
        )
    } else if goal > 0 {
        t!("snake-eat", board = board_name(game, view), apples = apples(goal))
    } else if game.layouts.count() > 1 {
        t!("snake-level-grow-to", level = game.level(), max_length = game.round.max_length)
    } else {
        t!("play-ready").into()
    }
}

/// The variant of a message that says how a snake lost a life in the last tick.
fn cause_of_death(game: &SnakeGame, who: usize) -> Option<&'static str> {
    game.events().iter().rev().find_map(|event| match *event {
        Event::Crash { player, into, .. } if player == who => Some(match into {
            Obstacle::Border => "border",
            Obstacle::Wall if game.rules().clear_at_max_length => "hurdle",
            Obstacle::Wall => "wall",
            Obstacle::Itself => "itself",
            Obstacle::Snake if game.players() > 2 => "snakes",
            Obstacle::Snake => "snake",
        }),
        Event::Poison { player, .. } if player == who => Some("poison"),
        Event::TimeUp => Some("time"),
        _ => None,
    })
}

pub fn solo_verdict(game: &SnakeGame) -> Verdict {
    let (snake, won) = (&game.snakes()[0], game.status() == Status::Won);
    let rules = game.rules();
    let ate_all_apples = (1..=snake.apples).contains(&rules.goal_apples);
    let reason = if !won {
        t!("snake-you-died", cause = cause_of_death(game, 0).unwrap_or_default())
    } else if (1..=snake.score).contains(&rules.goal_score) {
        t!("snake-you-reached-points", goal = rules.goal_score)
    } else if ate_all_apples && (game.layouts.count() == 1 || game.level() < game.layouts.count()) {
        t!("snake-you-ate", apples = apples(snake.apples))
    } else if ate_all_apples {
        t!("snake-you-cleared-last-level").into()
    } else if rules.clear_at_max_length {
        t!("snake-you-cleared-every-level").into()
    } else {
        t!("snake-you-filled-whole-board").into()
    };
    let mut figures = vec![(t!("score"), snake.score.to_string())];
    if game.layouts.count() > 1 {
        figures.push((t!("level"), game.level().to_string()));
    }
    figures.extend([
        (t!("snake-length"), snake.length().to_string()),
        (t!("time"), clock(game.time())),
    ]);
    let title = if won { t!("result-you-win") } else { t!("result-game-over") };
    Verdict { figures, ..Verdict::new(title.into(), reason, won) }
}

pub fn duel_verdict(game: &SnakeGame) -> Verdict {
    let (title, reason) = match game.winner() {
        None if game.players() > 2 => {
            (t!("result-draw").into(), t!("snake-no-snake-came-out").into())
        }
        None => (t!("result-draw").into(), t!("snake-both-snakes-went-out").into()),
        Some(it) => {
            (t!("result-wins", name = player_name(it).to_uppercase()), win_reason(game, it))
        }
    };
    let mut verdict = Verdict::new(title, reason, game.winner().is_some());
    let snakes = || (0..8).map(player_name).zip(game.snakes());
    // The large figures are those that decided it.
    let is_match = game.rules().rounds_to_win > 0;
    let is_on_lives = game.snakes().iter().any(|snake| snake.lives == 0);
    for (name, snake) in snakes() {
        let figure = match snake.lives {
            _ if is_match => t!("result-rounds-won", rounds = snake.wins),
            0 => t!("result-out").into(),
            count if is_on_lives => lives(count),
            _ => snake.score.to_string(),
        };
        verdict.figures.push((name, figure));
    }
    if is_match || is_on_lives {
        let points: Vec<_> = snakes().map(|(name, it)| format!("{name} {}", it.score)).collect();
        verdict.notes.push(t!("snake-points-label", points = points.join(", ")));
    }
    verdict.with_figure(t!("time"), clock(game.time()))
}

fn win_reason(game: &SnakeGame, winner: usize) -> String {
    let (name, rules) = (player_name(winner), game.rules());
    let loser = game.snakes().iter().position(|snake| snake.lives == 0);
    let death = loser.and_then(|loser| Some((loser, cause_of_death(game, loser)?)));
    if rules.rounds_to_win > 0 {
        t!("snake-won-rounds", name, rounds = rules.rounds_to_win)
    } else if let Some((loser, cause)) = death {
        t!("snake-loser-died", name = player_name(loser), cause)
    } else if (1..=game.snakes()[winner].apples).contains(&rules.goal_apples) {
        t!("snake-ate-first", name, apples = apples(rules.goal_apples))
    } else {
        t!("snake-reached-points-first", name, score = game.score(winner))
    }
}
