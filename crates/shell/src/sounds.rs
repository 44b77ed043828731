//! The sounds of the menus.

use crate::Command;
use coilfire_scene::{Cue, Sound, Tone, Wave::Sine};

pub static MOVE: Sound = Sound { name: "menu move", tones: &[Tone::new(Sine, 660.0, 50, 0.1)] };

static CHOOSE: Sound = Sound {
    name: "menu choice",
    tones: &[Tone::new(Sine, 660.0, 70, 0.12), Tone::new(Sine, 990.0, 110, 0.12).after(50)],
};

pub static COUNT: Sound = Sound { name: "countdown", tones: &[Tone::new(Sine, 523.0, 110, 0.16)] };

pub static GO: Sound = Sound { name: "go", tones: &[Tone::new(Sine, 1047.0, 240, 0.16)] };

pub fn of(command: Command) -> Option<Cue> {
    use Command::*;
    match command {
        Leave => None,
        PickGame(_) | PickMode(_) | Seat(_) | Turn(_) | Speed(_) | Seek(_) => Some(MOVE.cue()),
        Cell(_) | Brush(_) | Undo | Redo => Some(MOVE.cue()),
        _ => Some(CHOOSE.cue()),
    }
}
