//! What Tank War says, in any front end.

use crate::tanks::{Stage, TankWar, world::leader};
use coilfire_core::{Game, Status};
use coilfire_locale::{t, translate};
use coilfire_scene::{Verdict, clock};
use std::time::Duration;

pub const NAMES: [&str; 4] = ["Gold", "Blue", "Green", "Pink"];

pub fn player_name(seat: usize) -> &'static str {
    translate(NAMES[seat])
}

/// The words and numbers around a stage.
pub struct Captions {
    /// Such as `Level 3`.
    pub heading: String,
    /// The time that is left, if it is limited.
    pub clock: Option<String>,
    /// What each player has a count of, and the counts.
    pub counter: &'static str,
    pub counts: Vec<u32>,
    /// What to show across the field once it is decided.
    pub banner: Option<String>,
}

impl Captions {
    pub fn new(game: &TankWar, stage: &Stage) -> Self {
        let is_ending = stage.ends_in.is_some() && game.status() == Status::Playing;
        if !game.is_versus() {
            return Self {
                heading: t!("tank-level", level = stage.level),
                clock: None,
                counter: t!("tank-tanks"),
                counts: stage.crews.iter().map(|crew| crew.lives).collect(),
                banner: is_ending.then(|| t!("tank-level-clear").into()),
            };
        }
        let left = seconds(game, game.rules().round_ticks.saturating_sub(stage.ticks));
        Self {
            heading: t!("snake-first-to", goal = game.rules().rounds_to_win),
            clock: Some(clock(Duration::from_secs(left.into()))),
            counter: t!("tank-rounds"),
            counts: game.world.scores().into(),
            banner: is_ending.then(|| match round_winner(game) {
                Some(seat) => t!("tank-s-round", name = player_name(seat).to_uppercase()),
                None => t!("tank-round-each").into(),
            }),
        }
    }

    pub fn title(&self, name: &str) -> String {
        if name.is_empty() {
            self.heading.clone()
        } else {
            t!("labelled", label = self.heading, text = translate(name))
        }
    }
}

/// Who has won a round of versus that is decided; none for a tie.
pub fn round_winner(game: &TankWar) -> Option<usize> {
    leader(&[0, 1].map(|seat| game.tanks()[seat].hp))
}

/// Whole seconds, rounded up.
pub fn seconds(game: &TankWar, ticks: u32) -> u32 {
    (ticks * game.rules().tick_ms).div_ceil(1000)
}

fn scores(game: &TankWar) -> impl Iterator<Item = (&'static str, String)> {
    (0..4).map(player_name).zip(game.world.scores().iter().map(u32::to_string))
}

/// The end of a game against enemies, which got as far as a wave or a stage.
pub fn team_verdict(game: &TankWar, reason: &str, reached: (&'static str, u32)) -> Verdict {
    let mut figures = vec![(t!("tank-kills"), game.kills().to_string())];
    figures.extend(scores(game).filter(|_| game.players() == 2));
    figures.extend([(reached.0, reached.1.to_string()), (t!("time"), clock(game.time()))]);
    let good_news = game.status() == Status::Won;
    let title = if good_news { t!("result-victory") } else { t!("result-game-over") };
    Verdict { figures, ..Verdict::new(title.into(), reason.into(), good_news) }
}

pub fn versus_verdict(game: &TankWar) -> Verdict {
    let (title, reason) = match game.winner() {
        Some(seat) => {
            let name = player_name(seat);
            (t!("result-wins", name = name.to_uppercase()), t!("tank-won-most-rounds", name))
        }
        None if game.ricochet().is_some() => {
            (t!("result-draw").into(), t!("tank-no-tank-came-out").into())
        }
        None => (t!("result-draw").into(), t!("tank-last-round-counted-for").into()),
    };
    let rounds = scores(game).map(|(name, rounds)| (name, t!("result-rounds-won", rounds)));
    let figures = rounds.chain([(t!("time"), clock(game.time()))]).collect();
    Verdict { figures, ..Verdict::new(title, reason, true) }
}
