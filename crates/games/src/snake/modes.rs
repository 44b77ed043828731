//! The two games' entries in the catalogue. A mode is only a set of numbers.

use super::{Rules, SnakeGame, view};
use crate::{Entry, Mode};
use coilfire_core::Direction;

fn lives() -> Rules {
    Rules { lives: 4, poison: true, ..Rules::default() }
}

fn duel() -> Rules {
    Rules { players: 2, goal_score: 300, ..lives() }
}

fn endless() -> Rules {
    Rules { max_length: 65_536, ..Rules::default() }
}

fn sprint() -> Rules {
    Rules {
        width: 78,
        height: 21,
        lives: 3,
        start_length: 20,
        max_length: 240,
        growth: 4,
        regrow: true,
        speed: 5,
        top_speed: 20,
        apples_per_speed_up: 0,
        doubling_seconds: 20,
        poison: true,
        poison_lives: 0,
        poison_points: 20,
        level_seconds: 240,
        clear_at_max_length: true,
        level_points: 50,
        second_points: 1,
        ..Rules::default()
    }
}

fn uncapped() -> Rules {
    Rules { top_speed: 1_000_000, ..sprint() }
}

const SPRINT_LEVELS: &[&str] = &[
    include_str!("levels/sprint-1.txt"),
    include_str!("levels/sprint-2.txt"),
    include_str!("levels/sprint-3.txt"),
];

pub static SNAKE: Entry = Entry {
    id: "snake",
    title: "Snake",
    modes: &[
        Mode {
            game: "snake",
            id: "classic",
            title: "Classic",
            about: "One life. At 20 circles the snake stops growing and starts to speed up.",
            rules: || Box::new(Rules::default()),
            levels: &[],
        },
        Mode {
            game: "snake",
            id: "lives",
            title: "Four lives",
            about: "Four lives, and a toadstool that takes one.",
            rules: || Box::new(lives()),
            levels: &[],
        },
        Mode {
            game: "snake",
            id: "duel",
            title: "Duel",
            about: "Two players. Reach 300 points first, or outlive the other snake.",
            rules: || Box::new(duel()),
            levels: &[],
        },
        Mode {
            game: "snake",
            id: "endless",
            title: "Endless",
            about: "The snake never stops growing. Fill the whole board to win.",
            rules: || Box::new(endless()),
            levels: &[],
        },
    ],
    moves: &Direction::STRAIGHT,
    presentation: view::GARDEN,
    start: |setup| Ok(Box::new(SnakeGame::new(setup)?)),
    bot: super::bot::new,
};

pub static SPRINT: Entry = Entry {
    id: "sprint",
    title: "Snake Sprint",
    modes: &[
        Mode {
            game: "sprint",
            id: "classic",
            title: "Classic",
            about: "The speed doubles twice, then holds at 20 cells a second.",
            rules: || Box::new(sprint()),
            levels: SPRINT_LEVELS,
        },
        Mode {
            game: "sprint",
            id: "uncapped",
            title: "Uncapped",
            about: "The speed doubles every 20 seconds, to the end. Nobody wins this.",
            rules: || Box::new(uncapped()),
            levels: SPRINT_LEVELS,
        },
    ],
    moves: &Direction::STRAIGHT,
    presentation: view::DOS,
    start: |setup| Ok(Box::new(SnakeGame::new(setup)?)),
    bot: super::bot::new,
};
