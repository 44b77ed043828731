//! Feats that a game rewards. They are counted beside the rules, and never change them.

use crate::{Mode, Skill};
use coilfire_core::Playable;

/// A prize for one feat.
#[derive(Debug, PartialEq, Eq)]
pub struct Trophy {
    /// Its name in files: lower-case letters and `-`.
    pub id: &'static str,
    /// Its name for people.
    pub title: &'static str,
    /// The feat, as an order.
    pub about: &'static str,
}

/// Follows the first player through one game.
pub trait Tracker: Send {
    /// Sees the game just after a tick.
    fn observe(&mut self, game: &dyn Playable);

    /// The trophies so far, in the order in which they were earned.
    fn earned(&self) -> &[&'static Trophy];

    /// How many of [`Rewards::targets`] so far.
    fn targets(&self) -> u32;
}

/// What a game rewards and counts.
#[derive(Debug)]
pub struct Rewards {
    /// What the player hunts, such as `Apples eaten`.
    pub targets: &'static str,
    /// All of its trophies.
    pub trophies: fn() -> Vec<&'static Trophy>,
    /// Makes the tracker for a game against these computer players; none stands for a person.
    pub tracker: fn(&Mode, &[Option<Skill>]) -> Box<dyn Tracker>,
    /// How far the first player has come. A race against a ghost is timed whenever it rises.
    pub progress: fn(&dyn Playable) -> u32,
}

/// What one game's feats need to remember.
pub(crate) trait Tally: Default + Send + 'static {
    type Game: Playable;

    /// Counts the last tick, and says whether anything happened in it.
    fn update(&mut self, game: &Self::Game) -> bool;

    fn targets(&self) -> u32;
}

pub(crate) struct Feat<T: Tally> {
    pub trophy: Trophy,
    pub mode: &'static str,
    /// How many `hard` rivals it needs. With none, it is for a player alone.
    pub rivals: usize,
    pub is_done: fn(&T, &T::Game) -> bool,
}

impl<T: Tally> Feat<T> {
    pub const fn new(
        mode: &'static str,
        id: &'static str,
        title: &'static str,
        about: &'static str,
        is_done: fn(&T, &T::Game) -> bool,
    ) -> Self {
        Self { trophy: Trophy { id, title, about }, mode, rivals: 0, is_done }
    }

    pub const fn against(self, rivals: usize) -> Self {
        Self { rivals, ..self }
    }
}

pub(crate) fn trophies<T: Tally>(feats: &'static [Feat<T>]) -> Vec<&'static Trophy> {
    feats.iter().map(|feat| &feat.trophy).collect()
}

pub(crate) fn tracker<T: Tally>(
    feats: &'static [Feat<T>],
    mode: &Mode,
    rivals: &[Option<Skill>],
) -> Box<dyn Tracker> {
    let are_hard = rivals.iter().all(|rival| rival.map(Skill::at_most_hard) == Some(Skill::Hard));
    let is_open = |feat: &&Feat<T>| feat.mode == mode.id && feat.rivals == rivals.len() && are_hard;
    let open = feats.iter().filter(is_open).collect();
    Box::new(FeatTracker { tally: T::default(), open, earned: Vec::new() })
}

struct FeatTracker<T: Tally> {
    tally: T,
    open: Vec<&'static Feat<T>>,
    earned: Vec<&'static Trophy>,
}

impl<T: Tally> Tracker for FeatTracker<T> {
    fn observe(&mut self, game: &dyn Playable) {
        let game = game.downcast_ref().expect("a tracker is given its own game");
        if self.tally.update(game) {
            let done = self.open.extract_if(.., |feat| (feat.is_done)(&self.tally, game));
            self.earned.extend(done.map(|feat| &feat.trophy));
        }
    }

    fn earned(&self) -> &[&'static Trophy] {
        &self.earned
    }

    fn targets(&self) -> u32 {
        self.tally.targets()
    }
}
