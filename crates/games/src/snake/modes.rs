//! The two games' entries in the catalogue. A mode is only a set of numbers.

use super::{Rules, SnakeGame, controls, level, levels};
use crate::{
    Course, Entry, Mode,
    entry::{self, LevelFormat},
};
use coilfire_core::{
    Setup,
    level::{LevelError, LevelText},
};

fn starts(level: &LevelText) -> usize {
    level.cells().filter_map(|(_, glyph)| level::arrow(glyph)).count()
}

/// The mode of Snake that suits a level.
fn snake_mode(level: &LevelText) -> &'static Mode {
    let id = match starts(level) {
        3.. => "party",
        2 => "duel",
        _ if level.value("apples").is_some() => "mazes",
        _ => "classic",
    };
    SNAKE.mode(id).expect("these are modes of Snake")
}

fn problems(level: &LevelText, mode: &Mode) -> Vec<LevelError> {
    let rules = mode.rules_for(&Setup::new(mode.game, mode.id));
    level::problems(level, &rules.expect("a mode's own rules are in range"))
}

fn sized_for(level: &LevelText, mode: &Mode) -> Setup {
    let players = starts(level).clamp(*mode.seats.start(), *mode.seats.end());
    let setup = mode.setup().with_rule("players", players as i32);
    setup.with_rule("width", level.width).with_rule("height", level.height)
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

fn mazes() -> Rules {
    Rules {
        lives: 3,
        refill_lives: true,
        regrow: true,
        growth: 2,
        goal_apples: 10,
        level_points: 10,
        stretch_levels: false,
        ..endless()
    }
}

fn party() -> Rules {
    Rules {
        players: 4,
        rounds_to_win: 3,
        goal_apples: 6,
        start_length: 5,
        growth: 5,
        stretch_levels: false,
        ..endless()
    }
}

fn daily() -> Rules {
    Rules { width: 30, height: 20, growth: 2, bonus_seconds: 5, scattered_walls: 5, ..endless() }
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
        Mode {
            game: "snake",
            id: "mazes",
            title: "Mazes",
            about: "32 gardens of walls, open edges and portals, each with apples to eat.",
            seats: 1..=1,
            course: Course::Campaign,
            rules: || Box::new(mazes()),
            levels: levels::MAZES,
        },
        Mode {
            game: "snake",
            id: "party",
            title: "Party",
            about: "Up to four snakes. Outlast or out-eat the rest to win three rounds.",
            seats: 2..=4,
            course: Course::Fixed,
            rules: || Box::new(party()),
            levels: levels::PARTY,
        },
        Mode {
            game: "snake",
            id: "daily",
            title: "Daily",
            about: "A new board every day, the same for everyone. One life.",
            seats: 1..=1,
            course: Course::Daily,
            rules: || Box::new(daily()),
            levels: &[],
        },
    ],
    moves: controls::CONTROLS.directions,
    controls: &controls::CONTROLS,
    rule_option: Some(&controls::SPEED),
    view_options: &[controls::GRID],
    #[cfg(feature = "view")]
    presentation: super::view::GARDEN,
    level_format: Some(LevelFormat {
        problems: |level| problems(level, snake_mode(level)),
        rules: |level, mode| sized_for(level, mode.unwrap_or_else(|| snake_mode(level))),
    }),
    start: entry::start::<SnakeGame>,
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
            levels: levels::SPRINT,
        },
        Mode {
            game: "sprint",
            id: "uncapped",
            title: "Uncapped",
            about: "The speed doubles every 20 seconds, to the end. Nobody wins this.",
            seats: 1..=1,
            course: Course::Fixed,
            rules: || Box::new(uncapped()),
            levels: levels::SPRINT,
        },
    ],
    moves: controls::CONTROLS.directions,
    controls: &controls::CONTROLS,
    rule_option: None,
    view_options: &[],
    #[cfg(feature = "view")]
    presentation: super::view::DOS,
    level_format: Some(LevelFormat {
        problems: |level| problems(level, SPRINT.default_mode()),
        rules: |level, mode| sized_for(level, mode.unwrap_or(SPRINT.default_mode())),
    }),
    start: entry::start::<SnakeGame>,
    bot: super::bot::new,
};
