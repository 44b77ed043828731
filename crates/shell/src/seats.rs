//! Who plays each seat.

use crate::{Keyboard, Platform, pad::Pad, text};
use coilfire_core::{Game, Input};
use coilfire_games::{Bot, Entry, Mode, Skill};
use std::{sync::Arc, task::Poll};

/// A player that thinks outside the shell, such as another program. Dropping it dismisses it.
pub trait Outsider: Send {
    /// Its input for the next tick, or why it forfeits. It never blocks: the first call for a
    /// tick asks, and later ones see whether the answer has come. The game waits meanwhile.
    fn poll(&mut self, game: &dyn Game) -> Poll<Result<Input, String>>;
}

#[derive(Clone, Default)]
pub enum Seating {
    #[default]
    Person,
    Computer(Skill),
    /// Makes the outsider for the given seat, once for each game.
    Outside(Arc<dyn Fn(usize) -> Box<dyn Outsider> + Send + Sync>),
}

impl Seating {
    /// Two can share a keyboard, or a screen to swipe on. The computer fills any other seats.
    pub(crate) fn usual(mode: &Mode, players: usize, platform: Platform) -> Vec<Self> {
        let is_shared = players <= 2 && (1..players).all(|person| platform.serves(mode, person));
        let other = if is_shared { Self::Person } else { Self::Computer(Skill::Normal) };
        std::iter::once(Self::Person).chain(std::iter::repeat(other)).take(players).collect()
    }

    /// The seats that people have.
    pub(crate) fn people(seats: &[Self]) -> Vec<usize> {
        (0..seats.len()).filter(|&seat| matches!(seats[seat], Self::Person)).collect()
    }

    /// What a replay notes about it.
    pub(crate) fn label(&self) -> Option<String> {
        match self {
            Self::Person => None,
            Self::Computer(skill) => Some(skill.name().into()),
            Self::Outside(_) => Some("program".into()),
        }
    }

    /// A file never starts a program: the computer takes such a seat.
    pub(crate) fn from_label(label: &Option<String>) -> Self {
        label.as_ref().map_or(Self::Person, |label| {
            Self::Computer(Skill::named(label).unwrap_or(Skill::Normal))
        })
    }

    pub(crate) fn title(&self) -> String {
        self.label().map_or("Person".into(), |label| text::capitalised(&label))
    }

    pub(crate) fn take_seat(
        &self,
        game: &Entry,
        seat: usize,
        seed: u64,
        keyboard: Keyboard,
    ) -> Player {
        match self {
            Self::Person => Player::Person(Pad::new(game.presentation.controls, keyboard)),
            Self::Computer(skill) => Player::Computer(game.bot(*skill, seat, seed)),
            Self::Outside(launch) => Player::Outside(launch(seat), None),
        }
    }
}

/// Whoever has a seat in a game.
pub enum Player {
    Person(Pad),
    Computer(Box<dyn Bot>),
    /// With its input for the next tick, once that has come.
    Outside(Box<dyn Outsider>, Option<Input>),
}

impl Player {
    pub fn pad(&mut self) -> Option<&mut Pad> {
        if let Self::Person(pad) = self { Some(pad) } else { None }
    }

    /// Whether the next tick need not wait for it.
    pub fn is_ready(&mut self, game: &dyn Game) -> Result<bool, String> {
        let Self::Outside(outsider, answer @ None) = self else { return Ok(true) };
        if let Poll::Ready(input) = outsider.poll(game) {
            *answer = Some(input?);
        }
        Ok(answer.is_some())
    }
}
