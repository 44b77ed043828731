//! The two games' entries in the catalogue. But for Brawl, a mode is only rule values and levels.

use super::{BrawlRules, Rules, SnakeGame, controls, level, levels, trophies};
use crate::entry::{self, LevelFormat};
use crate::{Campaign, Course, Entry, Mode};
use coilfire_core::{Setup, level::LevelText};

fn count_starts(level: &LevelText) -> usize {
    level.cells().filter_map(|(_, glyph)| level::arrow(glyph)).count()
}

/// The mode of Snake that suits a level.
fn snake_mode(level: &LevelText) -> &'static Mode {
    let id = match count_starts(level) {
        3.. => "party",
        2 => "duel",
        _ if level.value("apples").is_some() => "mazes",
        _ => "classic",
    };
    SNAKE.mode(id).expect("these are modes of Snake")
}

fn setup_for(level: &LevelText, mode: &Mode) -> Setup {
    let players = count_starts(level).clamp(*mode.seats.start(), *mode.seats.end());
    let setup = mode.setup().with_rule("players", players as i32);
    setup.with_rule("width", level.width).with_rule("height", level.height)
}

fn lives() -> Rules {
    Rules { lives: 4, poison: true, ..Rules::default() }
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

static MAZES: Campaign = Campaign {
    gold_times: include_str!("levels/gold-times.txt"),
    ending: "THE GARDEN IS YOURS",
    story: "The last wall is behind you, and the last apple is eaten. After 32 gardens the snake \
            finds a warm stone, curls up with its tail in its mouth, and sleeps until spring.",
};

const CLASSIC: Mode = Mode {
    game: "snake",
    id: "classic",
    title: "Classic",
    about: "One life. At 20 circles the snake stops growing and starts to speed up.",
    seats: 1..=1,
    course: Course::Fixed,
    rules: || Box::new(Rules::default()),
    levels: &[],
    campaign: None,
    controls: None,
};

pub const BRAWL: Mode = Mode {
    id: "brawl",
    title: "Brawl",
    about: "Up to eight snakes. Boost to cut rivals off, while the walls close in.",
    seats: 2..=8,
    rules: || Box::new(BrawlRules::default()),
    controls: Some(&controls::BRAWL),
    ..CLASSIC
};

const SPRINT_CLASSIC: Mode = Mode {
    game: "sprint",
    about: "The speed doubles twice, then holds at 20 cells a second.",
    rules: || Box::new(sprint()),
    levels: levels::SPRINT,
    ..CLASSIC
};

pub static SNAKE: Entry = Entry {
    id: "snake",
    title: "Snake",
    modes: &[
        CLASSIC,
        Mode {
            id: "lives",
            title: "Four lives",
            about: "Four lives, and a toadstool that takes one.",
            rules: || Box::new(lives()),
            ..CLASSIC
        },
        Mode {
            id: "duel",
            title: "Duel",
            about: "Two players. Reach 300 points first, or outlive the other snake.",
            seats: 2..=2,
            rules: || Box::new(Rules { players: 2, goal_score: 300, ..lives() }),
            ..CLASSIC
        },
        Mode {
            id: "endless",
            title: "Endless",
            about: "The snake never stops growing. Fill the whole board to win.",
            rules: || Box::new(endless()),
            ..CLASSIC
        },
        Mode {
            id: "mazes",
            title: "Mazes",
            about: "32 gardens of walls, open edges and portals, each with apples to eat.",
            course: Course::Campaign,
            rules: || Box::new(mazes()),
            levels: levels::MAZES,
            campaign: Some(&MAZES),
            ..CLASSIC
        },
        Mode {
            id: "party",
            title: "Party",
            about: "Up to four snakes. Outlast or out-eat the rest to win three rounds.",
            seats: 2..=4,
            rules: || Box::new(party()),
            levels: levels::PARTY,
            ..CLASSIC
        },
        Mode {
            id: "daily",
            title: "Daily",
            about: "A new board every day, the same for everyone. One life.",
            course: Course::Daily,
            rules: || Box::new(daily()),
            ..CLASSIC
        },
        BRAWL,
    ],
    moves: controls::CONTROLS.directions,
    controls: &controls::CONTROLS,
    rule_option: Some(&controls::SPEED),
    view_options: &[controls::GRID],
    #[cfg(feature = "view")]
    presentation: super::view::GARDEN,
    level_format: Some(LevelFormat {
        problems: |level| level::problems(level, snake_mode(level)),
        rules: |level, mode| {
            // Brawl makes its own board.
            let mode = mode.filter(|mode| mode.id != BRAWL.id);
            setup_for(level, mode.unwrap_or_else(|| snake_mode(level)))
        },
    }),
    rewards: Some(&trophies::SNAKE),
    start: entry::start::<SnakeGame>,
    bot: super::bot::new,
    has_expert: true,
    ignored_rules: super::ignored::rules,
};

pub static SPRINT: Entry = Entry {
    id: "sprint",
    title: "Snake Sprint",
    modes: &[
        SPRINT_CLASSIC,
        Mode {
            id: "uncapped",
            title: "Uncapped",
            about: "The speed doubles every 20 seconds, to the end. Nobody wins this.",
            rules: || Box::new(Rules { top_speed: 1_000_000, ..sprint() }),
            ..SPRINT_CLASSIC
        },
    ],
    rule_option: None,
    view_options: &[],
    rewards: Some(&trophies::SPRINT),
    #[cfg(feature = "view")]
    presentation: super::view::DOS,
    level_format: Some(LevelFormat {
        problems: |level| level::problems(level, SPRINT.default_mode()),
        rules: |level, mode| setup_for(level, mode.unwrap_or(SPRINT.default_mode())),
    }),
    ..SNAKE
};
