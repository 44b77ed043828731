//! The trophies of Snake and Snake Sprint.

use super::{Event, SnakeGame};
use crate::trophy::{self, Rewards, Tally};
use coilfire_core::{Direction, Game, Playable, Status};

type Feat = trophy::Feat<Run>;

pub static SNAKE: Rewards = Rewards {
    targets: "Apples eaten",
    trophies: || trophy::trophies(SNAKE_FEATS),
    tracker: |mode, rivals| trophy::tracker(SNAKE_FEATS, mode, rivals),
    progress,
};

pub static SPRINT: Rewards = Rewards {
    targets: "Fruit eaten",
    trophies: || trophy::trophies(SPRINT_FEATS),
    tracker: |mode, rivals| trophy::tracker(SPRINT_FEATS, mode, rivals),
    progress,
};

static SNAKE_FEATS: &[Feat] = &[
    Feat::new(
        "classic",
        "full-grown",
        "Full grown",
        "Grow to 20 circles in Classic Snake.",
        |_, game| game.snakes[0].size() >= 20,
    ),
    Feat::new(
        "classic",
        "five-hundred",
        "Five hundred",
        "Score 500 in Classic Snake.",
        |_, game| game.score(0) >= 500,
    ),
    Feat::new(
        "lives",
        "picky-eater",
        "Picky eater",
        "Score 300 in Four lives, with all four left.",
        |_, game| game.score(0) >= 300 && game.snakes[0].lives == game.rules.lives,
    ),
    Feat::new(
        "endless",
        "half-the-lawn",
        "Half the lawn",
        "Cover half of the board in Endless.",
        |_, game| 2 * game.snakes[0].size() >= game.round.reachable_cells,
    ),
    Feat::new(
        "endless",
        "no-room-left",
        "No room left",
        "Fill the whole board in Endless.",
        has_won,
    ),
    Feat::new(
        "daily",
        "cherry-picker",
        "Cherry picker",
        "Eat five cherries in one daily game.",
        |run, _| run.level.cherries >= 5,
    ),
    Feat::new(
        "mazes",
        "left-handed",
        "Left-handed",
        "Clear a maze without a right turn.",
        |run, _| run.level.is_cleared && !run.level.has_turned_right,
    ),
    Feat::new(
        "mazes",
        "frequent-flyer",
        "Frequent flyer",
        "Clear a maze with ten trips by portal.",
        |run, _| run.level.is_cleared && run.level.portals >= 10,
    ),
    Feat::new(
        "mazes",
        "not-a-scratch",
        "Not a scratch",
        "Clear maze 25 or later on one life.",
        |run, game| {
            run.level.is_cleared && game.level() >= 25 && game.snakes[0].lives == game.rules.lives
        },
    ),
    Feat::new("mazes", "head-gardener", "Head gardener", "Clear the last maze.", |run, game| {
        run.level.is_cleared && game.level() == game.layouts.count()
    }),
    Feat::new("duel", "duellist", "Duellist", "Win a duel as Green against Hard.", has_won)
        .against(1),
    Feat::new(
        "party",
        "party-animal",
        "Party animal",
        "Win a party as Green against three Hard.",
        has_won,
    )
    .against(3),
    Feat::new(
        "brawl",
        "top-snake",
        "Top snake",
        "Win a brawl as Green against three Hard.",
        has_won,
    )
    .against(3),
    Feat::new(
        "brawl",
        "cut-off",
        "Cut off",
        "Crash two of three Hard in a brawl's round.",
        |run, _| run.takedowns >= 2,
    )
    .against(3),
];

static SPRINT_FEATS: &[Feat] = &[
    Feat::new("classic", "qualified", "Qualified", "Clear a level of Snake Sprint.", |run, _| {
        run.level.is_cleared
    }),
    Feat::new(
        "classic",
        "champion",
        "Champion",
        "Clear all three levels of Snake Sprint.",
        has_won,
    ),
    Feat::new("uncapped", "a-blur", "A blur", "Reach a speed of 40 in Uncapped.", |_, game| {
        game.speed() >= 40
    }),
];

fn has_won(_: &Run, game: &SnakeGame) -> bool {
    game.status() != Status::Playing && game.winner() == Some(0)
}

/// A race is to the level's apples, if it asks for some, and else for points.
fn progress(game: &dyn Playable) -> u32 {
    match game.downcast_ref::<SnakeGame>() {
        Some(game) if game.rules.goal_apples > 0 => 1000 * game.level() + game.snakes[0].apples,
        _ => game.score(0),
    }
}

#[derive(Default)]
struct Run {
    apples: u32,
    /// In this round of a brawl.
    takedowns: u32,
    is_round_over: bool,
    level: LevelRun,
}

#[derive(Default)]
struct LevelRun {
    cherries: u32,
    portals: u32,
    /// None after a crash, since a new start is no turn.
    heading: Option<Direction>,
    has_turned_right: bool,
    is_cleared: bool,
}

impl Tally for Run {
    type Game = SnakeGame;

    fn update(&mut self, game: &SnakeGame) -> bool {
        let level = &mut self.level;
        if level.is_cleared {
            *level = LevelRun::default();
        }
        if std::mem::take(&mut self.is_round_over) {
            self.takedowns = 0;
        }
        let heading = game.snakes[0].heading;
        let before = level.heading.replace(heading).unwrap_or(game.layout().starts[0].heading);
        level.has_turned_right |= heading == before.turned(2);
        for event in game.events() {
            match event {
                Event::Eat { player: 0, .. } => self.apples += 1,
                Event::Bonus { player: 0, .. } => level.cherries += 1,
                Event::Portal { player: 0, .. } => level.portals += 1,
                Event::LevelCleared { player: 0, .. } => level.is_cleared = true,
                Event::Takedown { player: 0, .. } => self.takedowns += 1,
                Event::RoundOver { .. } => self.is_round_over = true,
                Event::Crash { .. } | Event::TimeUp => level.heading = None,
                _ => {}
            }
        }
        !game.events().is_empty()
    }

    fn targets(&self) -> u32 {
        self.apples
    }
}
