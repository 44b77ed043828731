//! The built-in computer players.

use coilfire_core::{Game, Input};

/// A computer player in one seat of one game.
pub trait Bot: Send {
    /// Its keys for the next tick. It may be asked first at any point of a game.
    fn input(&mut self, game: &dyn Game) -> Input;

    /// A copy that goes on exactly as it would. Every built-in player has one.
    #[doc(hidden)]
    fn boxed_clone(&self) -> Option<Box<dyn Bot>> {
        None
    }

    #[doc(hidden)]
    fn set_tricks(&mut self, _tricks: Tricks) {}
}

/// Whether a built-in player boosts in Brawl and banks its shots in Ricochet. One that does not
/// shows what those are worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tricks {
    /// As usual.
    Used,
    /// Never.
    Unused,
}

/// How well a built-in [`Bot`] plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Skill {
    /// It makes a beginner's mistakes.
    Easy,
    /// A fair rival.
    Normal,
    /// As well as it can without a search.
    Hard,
    /// It searches ahead against rivals, and plays as `Hard` where it has none. A game from
    /// outside is asked for it only [`with_expert`](crate::Entry::with_expert).
    Expert,
}

impl Skill {
    /// All of them, the weakest first.
    pub const ALL: &[Self] = &[Self::Easy, Self::Normal, Self::Hard, Self::Expert];

    /// Its name in commands and files.
    pub fn name(self) -> &'static str {
        ["easy", "normal", "hard", "expert"][self as usize]
    }

    /// Its name for people.
    pub fn label(self) -> &'static str {
        ["Easy", "Normal", "Hard", "Expert"][self as usize]
    }

    /// The skill with this [`name`](Self::name).
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|skill| skill.name() == name)
    }

    /// The nearest skill that does not search.
    pub(crate) fn at_most_hard(self) -> Self {
        if self == Self::Expert { Self::Hard } else { self }
    }
}
