//! What the arcade needs to offer a game, explain it and show it.

use coilfire_core::{MAX_SEATS, Playable, Setup};
use coilfire_scene::{Editing, GameView, Item, View};

const NUMBERED: [&str; MAX_SEATS] = ["P1", "P2", "P3", "P4", "P5", "P6", "P7", "P8"];

/// A game's words for the menu and Help, and its view.
#[derive(Debug)]
#[non_exhaustive]
pub struct Presentation {
    /// A few words under its title in the menu.
    pub tagline: &'static str,
    /// How it is won or lost, for Help.
    pub goal: &'static str,
    /// What is on its board, for Help.
    pub items: &'static [Item],
    /// What the player in each seat is called.
    pub player_names: &'static [&'static str],
    pub(crate) goal_in: fn(&dyn Playable) -> Option<String>,
    pub(crate) about: fn(&Item, &dyn Playable) -> Option<String>,
    /// None for a game that has no level editor.
    #[doc(hidden)]
    pub editing: Option<&'static Editing>,
    /// Makes the view of a game that a setup has just started.
    #[doc(hidden)]
    pub view: fn(&dyn Playable, &Setup) -> GameView,
}

impl Presentation {
    /// A game that the view `V` shows. `player_names` has one for each seat, or is empty.
    pub const fn new<V: View>(
        tagline: &'static str,
        goal: &'static str,
        items: &'static [Item],
        player_names: &'static [&'static str],
    ) -> Self {
        Self {
            tagline,
            goal,
            items,
            player_names,
            goal_in: |_| None,
            about: |item, _| Some(item.about.into()),
            editing: None,
            view: GameView::new::<V>,
        }
    }

    /// The [`goal`](Self::goal), with the numbers of this game.
    pub fn goal_in(&self, game: &dyn Playable) -> String {
        (self.goal_in)(game).unwrap_or_else(|| self.goal.into())
    }

    /// What one of the [`items`](Self::items) does in this game; none if its board has no such thing.
    pub fn about(&self, item: &Item, game: &dyn Playable) -> Option<String> {
        (self.about)(item, game)
    }

    /// What the player in this seat is called: its name, or else its number.
    pub fn player_name(&self, seat: usize) -> &'static str {
        self.player_names.get(seat).unwrap_or(&NUMBERED[seat % MAX_SEATS])
    }
}
