//! Which games compete with each other.

use coilfire_core::Setup;
use coilfire_games::{Course, GAMES, Mode};
use coilfire_replay::Replay;

pub const TABLE_LENGTH: usize = 10;

/// The speed setting.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pace {
    Slow,
    #[default]
    Normal,
    Fast,
}

impl Pace {
    pub const ALL: [Self; 3] = [Self::Slow, Self::Normal, Self::Fast];

    pub fn name(self) -> &'static str {
        ["slow", "normal", "fast"][self as usize]
    }

    /// `setup` at this pace, if its game has paces.
    pub(crate) fn applied_to(self, setup: Setup) -> Setup {
        let speeds =
            coilfire_games::find(&setup.game).ok().and_then(|game| game.presentation.slow_and_fast);
        match (self, speeds) {
            (Self::Slow, Some([speed, _])) | (Self::Fast, Some([_, speed])) => {
                setup.with_rule("speed", speed)
            }
            (Self::Normal, Some(_)) => {
                let usual =
                    Mode::of(&setup).ok().and_then(|mode| mode.setup().rules.remove("speed"));
                usual.into_iter().fold(setup, |setup, speed| setup.with_rule("speed", speed))
            }
            (_, None) => setup,
        }
    }
}

/// The high scores of one mode at one pace.
#[derive(Clone, Copy, Debug)]
pub struct Table {
    pub mode: &'static Mode,
    /// None for a game that has only one.
    pub pace: Option<Pace>,
}

impl Table {
    /// Every table, in the order of the menu.
    pub fn all() -> impl Iterator<Item = Self> {
        GAMES.iter().flat_map(|game| {
            let paced = game.presentation.slow_and_fast.is_some();
            let paces = if paced { Pace::ALL.map(Some).to_vec() } else { vec![None] };
            game.modes.iter().flat_map(move |mode| {
                paces.clone().into_iter().map(move |pace| Self { mode, pace })
            })
        })
    }

    /// The table that a game competes on. Practice, changed rules and a computer in the player's
    /// seat have none.
    pub fn of(replay: &Replay) -> Option<Self> {
        let Replay { setup, about, .. } = replay;
        if about.practice || about.bots.first().is_some_and(Option::is_some) {
            return None;
        }
        Self::all()
            .filter(|table| (table.mode.game, table.mode.id) == (&setup.game, &setup.mode))
            .find(|table| {
                let usual = table.pace.unwrap_or_default().applied_to(table.mode.setup());
                // A save from an earlier release lacks the rules that came later.
                usual.levels == setup.levels
                    && setup.rules.iter().all(|(name, value)| {
                        usual.rules.get(name) == Some(value) || table.leaves_open(name)
                    })
            })
    }

    /// Whether the menu itself offers a choice of this rule.
    fn leaves_open(&self, rule: &str) -> bool {
        match rule {
            "players" => self.mode.seats.start() < self.mode.seats.end(),
            "first_level" => self.mode.course == Course::Campaign,
            _ => false,
        }
    }

    pub(crate) fn folder(&self) -> String {
        let pace = self.pace.filter(|&pace| pace != Pace::Normal);
        let suffix = pace.map_or(String::new(), |pace| format!("-{}", pace.name()));
        format!("scores/{}-{}{suffix}", self.mode.game, self.mode.id)
    }

    pub fn title(&self) -> String {
        let pace = self.pace.map_or(String::new(), |pace| format!(", {} speed", pace.name()));
        format!("{}{pace}", mode_title(self.mode))
    }
}

/// A mode's name, with its game's.
pub(crate) fn mode_title(mode: &Mode) -> String {
    let game = coilfire_games::find(mode.game).map_or(mode.game, |game| game.title);
    format!("{game}: {}", mode.title)
}
