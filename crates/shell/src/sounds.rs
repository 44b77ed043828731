//! The sounds of the menus.

use coilfire_scene::{Sound, Tone, Wave::Sine};

pub static MOVE: Sound = Sound { name: "menu move", tones: &[Tone::new(Sine, 660.0, 50, 0.1)] };

pub static CHOOSE: Sound = Sound {
    name: "menu choice",
    tones: &[Tone::new(Sine, 660.0, 70, 0.12), Tone::new(Sine, 990.0, 110, 0.12).after(50)],
};
