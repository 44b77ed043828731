//! The two games' entries in the catalogue. A mode is only a set of numbers.

use super::{Rules, SnakeGame, view};
use crate::{Course, Entry, Mode, levels::LevelKit};
use coilfire_core::{Direction, Setup, level::LevelText};

fn sized_for(level: &LevelText, mode: &Mode) -> Setup {
    mode.setup().with_rule("width", level.width).with_rule("height", level.height)
}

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
            seats: 1..=1,
            course: Course::Fixed,
            rules: || Box::new(Rules::default()),
            levels: &[],
        },
        Mode {
            game: "snake",
            id: "lives",
            title: "Four lives",
            about: "Four lives, and a toadstool that takes one.",
            seats: 1..=1,
            course: Course::Fixed,
            rules: || Box::new(lives()),
            levels: &[],
        },
        Mode {
            game: "snake",
            id: "duel",
            title: "Duel",
            about: "Two players. Reach 300 points first, or outlive the other snake.",
            seats: 2..=2,
            course: Course::Fixed,
            rules: || Box::new(duel()),
            levels: &[],
        },
        Mode {
            game: "snake",
            id: "endless",
            title: "Endless",
            about: "The snake never stops growing. Fill the whole board to win.",
            seats: 1..=1,
            course: Course::Fixed,
            rules: || Box::new(endless()),
            levels: &[],
        },
    ],
    moves: &Direction::STRAIGHT,
    presentation: view::GARDEN,
    level_kit: LevelKit {
        problems: super::layout::problems,
        rules: |level, mode| sized_for(level, mode.unwrap_or(SNAKE.default_mode())),
    },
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
            seats: 1..=1,
            course: Course::Fixed,
            rules: || Box::new(sprint()),
            levels: SPRINT_LEVELS,
        },
        Mode {
            game: "sprint",
            id: "uncapped",
            title: "Uncapped",
            about: "The speed doubles every 20 seconds, to the end. Nobody wins this.",
            seats: 1..=1,
            course: Course::Fixed,
            rules: || Box::new(uncapped()),
            levels: SPRINT_LEVELS,
        },
    ],
    moves: &Direction::STRAIGHT,
    presentation: view::DOS,
    level_kit: LevelKit {
        problems: super::layout::problems,
        rules: |level, mode| sized_for(level, mode.unwrap_or(SPRINT.default_mode())),
    },
    start: |setup| Ok(Box::new(SnakeGame::new(setup)?)),
    bot: super::bot::new,
};
