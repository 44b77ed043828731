//! A game's board, and what is shown beside and over it.

use super::{Button, Hint, Medal};
use coilfire_scene::{BoardView, FrameParams, Verdict};

pub struct Board<'a> {
    pub title: &'static str,
    pub view: BoardView<'a>,
    pub params: FrameParams,
    pub overlay: Option<Overlay>,
    /// The front end puts a stick and fire buttons on the screen for it.
    pub has_stick: bool,
    pub status: Status,
}

/// The strip under a board. A waiting board's words go there too, so that they hide no piece.
#[derive(Default)]
pub struct Status {
    /// What is at stake, or why nothing is.
    pub note: String,
    /// That of a time trial.
    pub clock: Option<String>,
    pub badge: Option<Badge>,
    pub hints: Vec<Hint>,
    /// A click anywhere is [`Skip`](super::Command::Skip).
    pub can_skip: bool,
    /// A touch screen has a button for [`Restart`](super::Command::Restart).
    pub can_retry: bool,
}

/// A few words of news, such as the lead over a ghost or a poor connection.
#[derive(Clone)]
pub struct Badge {
    pub text: String,
    pub is_highlighted: bool,
}

pub enum Overlay {
    /// The board waits for its player. The hints come line by line.
    Waiting {
        headline: String,
        prompt: String,
        hints: Vec<Vec<Hint>>,
    },
    /// The computer plays while the menu is left alone.
    Demo {
        headline: String,
        prompt: String,
    },
    Paused {
        headline: &'static str,
        buttons: Vec<Button>,
    },
    /// `shown` runs from 0 to 1 while the result arrives and keys are ignored.
    Result {
        verdict: Verdict,
        honour: Option<String>,
        medal: Option<Medal>,
        /// From 0 to 1, while confetti falls.
        confetti: Option<f32>,
        prompt: &'static str,
        buttons: Vec<Button>,
        shown: f32,
    },
    /// The controls of a replay. `progress` runs from 0 to 1.
    Watching {
        progress: f32,
        status: String,
        stopped: bool,
        /// Who plays, and what they say. There are as many lines at every tick.
        captions: Vec<String>,
        buttons: Vec<Button>,
        hints: Vec<Hint>,
    },
}
