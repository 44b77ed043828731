use super::{ricochet, survival};
use crate::tanks::{Event, Power, TankWar};
use coilfire_core::{Game, Point, Rng, Status};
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

static CRUMBLE: Sound = Sound {
    name: "bricks break",
    tones: &[
        Tone::new(Noise, 1300.0, 110, 0.22).gliding_to(400.0),
        Tone::new(Noise, 800.0, 120, 0.16).gliding_to(200.0).after(60),
    ],
};

static CLANG: Sound = Sound {
    name: "clang",
    tones: &[Tone::new(Sine, 1480.0, 150, 0.14), Tone::new(Sine, 2210.0, 90, 0.08)],
};

static ALARM: Sound = Sound {
    name: "base alarm",
    tones: &[
        Tone::new(Reed, 622.0, 170, 0.2),
        Tone::new(Reed, 466.0, 170, 0.2).after(160),
        Tone::new(Reed, 622.0, 170, 0.2).after(320),
        Tone::new(Reed, 466.0, 240, 0.2).after(480),
    ],
};

static ARRIVAL: Sound =
    Sound { name: "arrival", tones: &[Tone::new(Sine, 180.0, 240, 0.16).gliding_to(520.0)] };

static LANDING: Sound = Sound {
    name: "power-up lands",
    tones: &[Tone::new(Sine, 1175.0, 120, 0.14), Tone::new(Sine, 1568.0, 260, 0.14).after(90)],
};

static POWER_UP: Sound = Sound {
    name: "power-up",
    tones: &[
        Tone::new(Square, 392.0, 160, 0.15).gliding_to(784.0),
        Tone::new(Square, 587.0, 260, 0.15).gliding_to(1175.0).after(110),
    ],
};

static FREEZE: Sound = Sound {
    name: "freeze",
    tones: &[
        Tone::new(Sine, 2093.0, 500, 0.14).gliding_to(523.0),
        Tone::new(Noise, 7000.0, 450, 0.12).gliding_to(2000.0),
    ],
};

static FANFARE: Sound = Sound {
    name: "fanfare",
    tones: &[
        Tone::new(Reed, 392.0, 150, 0.18).after(300),
        Tone::new(Reed, 523.0, 150, 0.18).after(440),
        Tone::new(Reed, 659.0, 150, 0.18).after(580),
        Tone::new(Reed, 784.0, 700, 0.18).after(720),
        Tone::new(Sine, 262.0, 700, 0.2).after(720),
    ],
};

pub fn add_cues(event: Event, game: &TankWar, rng: &mut Rng, cues: &mut Vec<Cue>) {
    let panned =
        |sound: &'static Sound, at: Point| sound.cue().from_position(at.x, game.rules().width);
    let is_player = |tank| tank < game.rules().players;
    match event {
        Event::Shot { tank, at } if is_player(tank) => cues.push(panned(&SHOT, at)),
        Event::Shot { at, .. } => cues.push(panned(&SHOT, at).quieter(ENEMY_SHOT_GAIN)),
        Event::SuperShot { at, .. } => cues.push(panned(&SUPER_SHOTS[rng.below(2) as usize], at)),
        Event::Hit { tank, at, hp: 1.., .. } if game.survival().is_some() && !is_player(tank) => {
            cues.push(panned(&CLANG, at).quieter(ENEMY_SHOT_GAIN));
        }
        Event::Hit { tank, at, hp, .. } => {
            let blast = panned(&EXPLOSION, at);
            cues.push(if is_player(tank) {
                blast.felt_by(tank as usize)
            } else {
                blast.quieter(0.7)
            });
            if is_player(tank) && hp == 0 && game.status() == Status::Over {
                cues.push(DEATH_TUNE.cue());
            }
        }
        Event::BaseHit { at, hp: 0 } => cues.extend([panned(&EXPLOSION, at), DEATH_TUNE.cue()]),
        Event::BaseHit { .. } => cues.push(ALARM.cue()),
        Event::BrickBroken { at } => cues.push(panned(&CRUMBLE, at)),
        Event::Deflect { at, .. } => cues.push(panned(&CLANG, at)),
        Event::Arrival { at, .. } => cues.push(panned(&ARRIVAL, at)),
        Event::PowerUpLanded { at, .. } => cues.push(panned(&LANDING, at)),
        Event::Heal { .. } => cues.push(REVIVAL.cue()),
        Event::PowerUpTaken { power: Power::Repair, .. } => cues.push(REVIVAL.cue()),
        Event::PowerUpTaken { power: Power::Freeze, .. } => cues.push(FREEZE.cue()),
        Event::PowerUpTaken { .. } => cues.push(POWER_UP.cue()),
        Event::LevelCleared { .. } | Event::RoundOver { .. } => cues.push(FANFARE.cue()),
        Event::CamelCall => cues.push(CAMEL.cue()),
        Event::Wave { .. } => cues.push(NEW_WAVE.cue()),
        // Survival has many of these at once.
        Event::Bounce { at } if game.survival().is_some() => {
            cues.push(panned(&ricochet::sounds::BOUNCE, at).quieter(ENEMY_SHOT_GAIN));
        }
        Event::Blast { centre, .. } if game.survival().is_some() => {
            cues.push(panned(&survival::sounds::THUD, centre));
        }
        Event::MineLaid { .. } if game.survival().is_some() => {}
        Event::Bounce { at } => cues.push(panned(&ricochet::sounds::BOUNCE, at)),
        Event::Cancel { at } => cues.push(panned(&ricochet::sounds::CANCEL, at)),
        Event::MineLaid { centre, .. } => cues.push(panned(&ricochet::sounds::MINE, centre)),
        Event::Blast { centre, .. } => cues.push(panned(&EXPLOSION, centre)),
        Event::SuddenDeath => cues.push(ricochet::sounds::SUDDEN_DEATH.cue()),
        Event::CamelShot { at, .. } => cues.push(panned(&survival::sounds::SPIT, at)),
        Event::Points { .. } => cues.extend(game.survival().map(survival::sounds::chime)),
        Event::WaveCleared { .. } => cues.push(survival::sounds::WAVE_CLEARED.cue()),
        Event::UpgradeTaken { .. } => cues.push(survival::sounds::UPGRADE.cue()),
        Event::WallHit { .. } | Event::BloodBack { .. } => {}
    }
}
