use crate::tanks::Survival;
use coilfire_scene::{
    Cue, Sound, Tone,
    Wave::{Noise, Reed, Sine, Square},
};

macro_rules! chimes {
    ($($hz:literal),*) => {
        [$(Sound::new("kill", &[Tone::new(Sine, $hz, 160, 0.13).after(70)])),*]
    };
}

/// A scale, which a streak climbs.
static CHIMES: [Sound; 8] = chimes![523.0, 587.0, 659.0, 784.0, 880.0, 1047.0, 1175.0, 1319.0];

pub static THUD: Sound =
    Sound::new("thud", &[Tone::new(Noise, 600.0, 160, 0.22).gliding_to(120.0)]);

pub static SPIT: Sound = Sound::new(
    "camel's gun",
    &[Tone::new(Noise, 2600.0, 50, 0.1), Tone::new(Reed, 330.0, 70, 0.08).gliding_to(165.0)],
);

pub static WAVE_CLEARED: Sound = Sound::new(
    "wave cleared",
    &[
        Tone::new(Reed, 440.0, 130, 0.16).after(250),
        Tone::new(Reed, 587.0, 130, 0.16).after(370),
        Tone::new(Reed, 880.0, 420, 0.16).after(490),
    ],
);

pub static UPGRADE: Sound = Sound::new(
    "upgrade",
    &[
        Tone::new(Noise, 3000.0, 40, 0.2),
        Tone::new(Noise, 3600.0, 40, 0.2).after(70),
        Tone::new(Square, 494.0, 300, 0.14).gliding_to(1480.0).after(130),
    ],
);

pub fn chime(mode: &Survival) -> Cue {
    CHIMES[(mode.multiplier as usize).min(CHIMES.len()) - 1].cue()
}
