//! What a game adds to Settings.

/// A choice among values of one rule, such as a speed. Each value has its own high scores.
#[derive(Debug)]
pub struct RuleOption {
    /// Its name in the settings file.
    pub id: &'static str,
    /// Its name for people.
    pub label: &'static str,
    /// What it does, in a sentence or two.
    pub about: &'static str,
    /// The rule that it sets.
    pub rule: &'static str,
    /// One of them, the default, has no value.
    pub choices: &'static [Choice],
}

/// One choice of a [`RuleOption`].
#[derive(Debug, PartialEq, Eq)]
pub struct Choice {
    /// Its name in files and JSON: lower-case letters.
    pub id: &'static str,
    /// Its name for people.
    pub label: &'static str,
    /// What sets its table of high scores apart, such as `slow speed`.
    pub table_label: &'static str,
    /// The rule's value; none for each mode's own.
    pub value: Option<i32>,
}

/// Something on the board that the player can hide, such as a grid. It is on at first.
#[derive(Debug)]
pub struct ViewOption {
    /// Its name in the settings file, and for `FrameParams::is_on`.
    pub id: &'static str,
    /// Its name for people.
    pub label: &'static str,
    /// Where it shows, in a sentence.
    pub about: &'static str,
    /// The letter that turns it on and off during a game.
    pub key: char,
}
