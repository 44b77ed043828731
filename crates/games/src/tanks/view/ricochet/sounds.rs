use coilfire_scene::{
    Sound, Tone,
    Wave::{Noise, Reed, Sine, Square},
};

pub static BOUNCE: Sound = Sound::new(
    "bounce",
    &[Tone::new(Sine, 2400.0, 110, 0.13).gliding_to(1100.0), Tone::new(Noise, 6000.0, 20, 0.1)],
);

pub static CANCEL: Sound = Sound::new(
    "shells cancel",
    &[Tone::new(Noise, 5200.0, 90, 0.2).gliding_to(1500.0), Tone::new(Sine, 1760.0, 170, 0.13)],
);

pub static MINE: Sound = Sound::new(
    "mine laid",
    &[Tone::new(Square, 220.0, 45, 0.15), Tone::new(Square, 1319.0, 45, 0.09).after(110)],
);

pub static SUDDEN_DEATH: Sound = Sound::new(
    "sudden death",
    &[
        Tone::new(Noise, 900.0, 900, 0.36).gliding_to(120.0),
        Tone::new(Reed, 233.0, 420, 0.17).gliding_to(466.0).after(150),
        Tone::new(Reed, 233.0, 520, 0.17).gliding_to(466.0).after(560),
    ],
);
