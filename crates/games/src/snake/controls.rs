//! The keys of both snake games, and what Snake adds to Settings.

use crate::{Choice, RuleOption, ViewOption};
use coilfire_core::Direction::{self, Down, Left, Right, Up};
use coilfire_core::controls::{Action, Action::Steer, Button, Controls, KeySet, Steering};

const fn steering([up, left, down, right]: [&str; 4]) -> [(Action, &str); 4] {
    [(Steer(Up), up), (Steer(Left), left), (Steer(Down), down), (Steer(Right), right)]
}

const KEYS: [KeySet; 4] = [
    KeySet::new("snake_1", "Snake 1", &steering(["Up", "Left", "Down", "Right"])),
    KeySet::new("snake_2", "Snake 2", &steering(["W", "A", "S", "D"])),
    KeySet::new("snake_3", "Snake 3", &steering(["I", "J", "K", "L"])),
    KeySet::new("snake_4", "Snake 4", &steering(["8", "4", "5", "6"])),
];

pub static CONTROLS: Controls = Controls::new(&Direction::STRAIGHT, Steering::Tapped, "steer")
    .with_keys(&[KEYS[0], KEYS[1]], &KEYS);

/// A set of [`KEYS`], and a key to boost with.
const fn boosting(set: usize, boost: &'static str) -> [(Action, &'static str); 5] {
    let keys = KEYS[set].keys;
    [keys[0], keys[1], keys[2], keys[3], (Action::Fire, boost)]
}

// They have the same ids, so that a steering key that is changed holds in every mode.
const BRAWL_KEYS: [KeySet; 4] = [
    KeySet::new(KEYS[0].id, KEYS[0].label, &boosting(0, "Space")),
    KeySet::new(KEYS[1].id, KEYS[1].label, &boosting(1, "F")),
    KeySet::new(KEYS[2].id, KEYS[2].label, &boosting(2, "H")),
    KeySet::new(KEYS[3].id, KEYS[3].label, &boosting(3, "0")),
];

pub static BRAWL: Controls = Controls::new(&Direction::STRAIGHT, Steering::Tapped, "steer")
    .with_buttons(&[Button::new("boost", "boost")])
    .with_keys(&[BRAWL_KEYS[0], BRAWL_KEYS[1]], &BRAWL_KEYS);

pub static SPEED: RuleOption = RuleOption {
    id: "snake_speed",
    label: "Snake speed",
    about: "From the next game on. Each speed has its own high scores.",
    rule: "speed",
    choices: &[
        Choice { id: "slow", label: "Slow", table_label: "slow speed", value: Some(5) },
        Choice { id: "normal", label: "Normal", table_label: "normal speed", value: None },
        Choice { id: "fast", label: "Fast", table_label: "fast speed", value: Some(12) },
    ],
};

pub const GRID: ViewOption =
    ViewOption { id: "grid", label: "Grid", about: "On Snake's board.", key: 'g' };
