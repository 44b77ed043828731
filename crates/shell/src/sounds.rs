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

pub static TROPHY: Sound = Sound {
    name: "trophy",
    tones: &[Tone::new(Sine, 1319.0, 160, 0.12), Tone::new(Sine, 1976.0, 380, 0.1).after(90)],
};
pub static FANFARE: Sound = Sound {
    name: "fanfare",
    tones: &[
        Tone::new(Sine, 523.0, 160, 0.14).after(500),
        Tone::new(Sine, 659.0, 160, 0.14).after(620),
        Tone::new(Sine, 784.0, 160, 0.14).after(740),
        Tone::new(Sine, 1047.0, 600, 0.14).after(860),
        Tone::new(Sine, 659.0, 600, 0.07).after(860),
    ],
};

pub fn of(command: Command) -> Option<Cue> {
    use Command::*;
    match command {
        Leave => None,
        PickGroup(_) | PickGame(_) | PickMode(_) | Seat(_) | Turn(_) | Speed(_) | Seek(_) => {
            Some(MOVE.cue())
        }
        Cell(_) | Brush(_) | Undo | Redo => Some(MOVE.cue()),
        _ => Some(CHOOSE.cue()),
    }
}
