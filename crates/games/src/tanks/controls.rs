//! Tank War's buttons and keys.

use coilfire_core::{
    Direction::{self, Down, Left, Right, Up},
    controls::{
        Action::{AutoFire, Fire, Steer, Stop, SuperFire},
        Button, Controls, KeySet, Steering,
    },
};

pub static CONTROLS: Controls = Controls::new(&Direction::ALL, Steering::Held, "drive")
    .with_buttons(&[Button::new("fire", "fire"), Button::new("super-fire", "super")])
    .with_keys(&[ALONE], &[FIRST, SECOND]);

pub static RICOCHET: Controls = Controls::new(&Direction::ALL, Steering::Held, "drive")
    .with_buttons(&[Button::new("fire", "fire"), Button::new("mine", "mine")])
    .with_keys(&[ALONE], &[FIRST, SECOND, THIRD, FOURTH]);

#[rustfmt::skip]
const ALONE: KeySet = KeySet::new("tank", "Tank", &[
    (Steer(Up), "Up"), (Steer(Left), "Left"), (Steer(Down), "Down"), (Steer(Right), "Right"),
    (Fire, "Ctrl"), (Fire, "Space"), (SuperFire, "A"), (Stop, "S"), (AutoFire, "F"),
]);

// No Ctrl for two: beside W it would close a browser's tab.
#[rustfmt::skip]
const FIRST: KeySet = KeySet::new("tank_1_of_2", "Tank 1 of 2", &[
    (Steer(Up), "Up"), (Steer(Left), "Left"), (Steer(Down), "Down"), (Steer(Right), "Right"),
    (Fire, "L"), (SuperFire, "K"), (Stop, "O"), (AutoFire, "I"),
]);

#[rustfmt::skip]
const SECOND: KeySet = KeySet::new("tank_2_of_2", "Tank 2 of 2", &[
    (Steer(Up), "W"), (Steer(Left), "A"), (Steer(Down), "S"), (Steer(Right), "D"),
    (Fire, "F"), (SuperFire, "G"), (Stop, "X"), (AutoFire, "R"),
]);

#[rustfmt::skip]
const THIRD: KeySet = KeySet::new("tank_3", "Tank 3", &[
    (Steer(Up), "8"), (Steer(Left), "4"), (Steer(Down), "5"), (Steer(Right), "6"),
    (Fire, "0"), (SuperFire, "7"), (Stop, "2"), (AutoFire, "9"),
]);

#[rustfmt::skip]
const FOURTH: KeySet = KeySet::new("tank_4", "Tank 4", &[
    (Steer(Up), "H"), (Steer(Left), "V"), (Steer(Down), "B"), (Steer(Right), "N"),
    (Fire, "U"), (SuperFire, "Y"), (Stop, "C"), (AutoFire, "T"),
]);
