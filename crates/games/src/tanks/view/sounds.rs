use crate::tanks::{Event, TankWar};
use coilfire_core::{Point, Rng};
use coilfire_scene::{
    Cue, Sound, Tone,
    Wave::{Noise, Reed, Sine, Square},
};

/// Twelve enemies must not drown out the player's own gun.
const ENEMY_SHOT_GAIN: f32 = 0.25;

static SHOT: Sound = Sound {
    name: "shot",
    tones: &[
        Tone::new(Noise, 4200.0, 90, 0.22).gliding_to(600.0),
        Tone::new(Square, 440.0, 120, 0.2).gliding_to(110.0),
        Tone::new(Sine, 150.0, 110, 0.2).gliding_to(70.0),
    ],
};

static SUPER_SHOTS: [Sound; 2] = [
    Sound {
        name: "super-fire, boom",
        tones: &[
            Tone::new(Noise, 5000.0, 300, 0.25).gliding_to(300.0),
            Tone::new(Reed, 880.0, 280, 0.2).gliding_to(110.0),
            Tone::new(Sine, 130.0, 300, 0.3).gliding_to(55.0),
        ],
    },
    Sound {
        name: "super-fire, volley",
        tones: &[
            Tone::new(Square, 660.0, 90, 0.17).gliding_to(220.0),
            Tone::new(Square, 784.0, 90, 0.17).gliding_to(260.0).after(50),
            Tone::new(Square, 988.0, 170, 0.17).gliding_to(200.0).after(100),
            Tone::new(Noise, 1500.0, 260, 0.25).gliding_to(4000.0),
        ],
    },
];

static EXPLOSION: Sound = Sound {
    name: "explosion",
    tones: &[
        Tone::new(Noise, 1900.0, 520, 0.5).gliding_to(90.0),
        Tone::new(Sine, 110.0, 380, 0.35).gliding_to(38.0),
    ],
};

static REVIVAL: Sound = Sound {
    name: "revival",
    tones: &[
        Tone::new(Sine, 523.0, 180, 0.22),
        Tone::new(Sine, 659.0, 180, 0.22).after(70),
        Tone::new(Sine, 784.0, 200, 0.22).after(140),
        Tone::new(Sine, 1319.0, 420, 0.18).after(210),
    ],
};

static DEATH_TUNE: Sound = Sound {
    name: "death tune",
    tones: &[
        Tone::new(Reed, 392.0, 300, 0.2).after(350),
        Tone::new(Reed, 349.0, 300, 0.2).after(600),
        Tone::new(Reed, 311.0, 300, 0.2).after(850),
        Tone::new(Reed, 262.0, 1000, 0.2).gliding_to(247.0).after(1100),
        Tone::new(Sine, 131.0, 1100, 0.22).after(1100),
    ],
};

static CAMEL: Sound = Sound {
    name: "camel",
    tones: &[
        Tone::new(Reed, 150.0, 260, 0.25).gliding_to(235.0).after(200),
        Tone::new(Reed, 240.0, 560, 0.22).gliding_to(140.0).after(380),
        // A little out of tune with the last, which makes the groan waver.
        Tone::new(Reed, 253.0, 560, 0.18).gliding_to(151.0).after(380),
    ],
};

static NEW_WAVE: Sound = Sound {
    name: "new wave",
    tones: &[Tone::new(Reed, 196.0, 200, 0.16), Tone::new(Reed, 294.0, 380, 0.16).after(150)],
};

pub fn add_cues(event: Event, war: &TankWar, rng: &mut Rng, cues: &mut Vec<Cue>) {
    let heard_at =
        |sound: &'static Sound, at: Point| sound.cue().from_position(at.x, war.rules().width);
    let is_player = |tank| tank == war.player().id;
    match event {
        Event::Shot { tank, at } if is_player(tank) => cues.push(heard_at(&SHOT, at)),
        Event::Shot { at, .. } => cues.push(heard_at(&SHOT, at).quieter(ENEMY_SHOT_GAIN)),
        Event::SuperShot { at, .. } => cues.push(heard_at(&SUPER_SHOTS[rng.below(2) as usize], at)),
        Event::Hit { tank, at, hp, .. } => {
            cues.push(heard_at(&EXPLOSION, at).quieter(if is_player(tank) { 1.0 } else { 0.7 }));
            if is_player(tank) && hp == 0 {
                cues.push(DEATH_TUNE.cue());
            }
        }
        Event::Heal { .. } => cues.push(REVIVAL.cue()),
        Event::CamelCall => cues.push(CAMEL.cue()),
        Event::Wave { .. } => cues.push(NEW_WAVE.cue()),
        Event::WallHit { .. } | Event::BloodBack { .. } => {}
    }
}
