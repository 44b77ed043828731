//! Screens as plain data, which each front end lays out in its own idiom.

use coilfire_scene::{Item, Moment, Verdict, View};

/// Something that a button does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    PickGame(usize),
    PickMode(usize),
    Play,
    Start,
    Resume,
    Restart,
    Help,
    Back,
    Menu,
    Quit,
}

pub enum Screen<'a> {
    Menu(Menu<'a>),
    Help(Help),
    Board(Board<'a>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Button {
    pub label: String,
    pub command: Command,
    /// The keyboard is on it.
    pub focused: bool,
    /// It is the present choice of its row.
    pub chosen: bool,
}

impl Button {
    pub(crate) fn new(label: impl Into<String>, command: Command) -> Self {
        Self { label: label.into(), command, focused: false, chosen: false }
    }
}

/// Keys, and what they do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    pub keys: Vec<String>,
    pub does: String,
}

impl Hint {
    pub(crate) fn new<K: ToString>(keys: impl IntoIterator<Item = K>, does: &str) -> Self {
        Self { keys: keys.into_iter().map(|key| key.to_string()).collect(), does: does.into() }
    }
}

pub struct Menu<'a> {
    pub games: Vec<Card<'a>>,
    pub modes: Vec<Button>,
    pub about_mode: &'static str,
    pub buttons: Vec<Button>,
    pub hints: Vec<Hint>,
}

/// A game in the menu.
pub struct Card<'a> {
    pub button: Button,
    pub tagline: &'static str,
    pub preview: Option<(&'a dyn View, Moment)>,
}

pub struct Help {
    pub title: String,
    pub goal: &'static str,
    pub mode: String,
    pub keys: Vec<Hint>,
    pub items: &'static [Item],
    pub back: Button,
}

pub struct Board<'a> {
    pub title: &'static str,
    pub view: &'a dyn View,
    pub moment: Moment,
    pub overlay: Option<Overlay>,
}

pub enum Overlay {
    /// The board waits for its player.
    Waiting {
        headline: String,
        prompt: String,
        hints: Vec<Hint>,
    },
    Paused {
        buttons: Vec<Button>,
    },
    /// `shown` runs from 0 to 1 while the result arrives and keys are ignored.
    Result {
        verdict: Verdict,
        prompt: &'static str,
        buttons: Vec<Button>,
        shown: f32,
    },
}
