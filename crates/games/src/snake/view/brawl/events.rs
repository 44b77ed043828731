//! The sounds and sparks that a brawl has of its own.

use super::items;
use crate::effects::{Effect, Effects};
use crate::snake::{Event, FoodKind, SnakeGame, view::skins::SKINS};
use coilfire_core::{Game, Point};
use coilfire_locale::translate;
use coilfire_scene::Wave::{Noise, Reed, Sine, Square};
use coilfire_scene::{Cue, Sound, Tone, palette};

/// Eight snakes eat and boost all the time, and must not drown out a crash.
const BACKGROUND_GAIN: f32 = 0.5;

static BOOST: Sound = Sound::new(
    "boost",
    &[
        Tone::new(Noise, 700.0, 220, 0.16).gliding_to(3200.0),
        Tone::new(Sine, 200.0, 200, 0.1).gliding_to(420.0),
    ],
);
static NIBBLE: Sound = Sound::new("nibble", &[Tone::new(Sine, 700.0, 60, 0.2).gliding_to(1150.0)]);
static PHASE: Sound = Sound::new(
    "phase",
    &[
        Tone::new(Sine, 440.0, 520, 0.16).gliding_to(880.0),
        Tone::new(Sine, 452.0, 520, 0.14).gliding_to(905.0),
    ],
);
static TURBO: Sound = Sound::new(
    "turbo",
    &[
        Tone::new(Reed, 160.0, 150, 0.16).gliding_to(380.0),
        Tone::new(Reed, 240.0, 280, 0.16).gliding_to(760.0).after(130),
    ],
);
static SHEARS: Sound = Sound::new(
    "shears",
    &[Tone::new(Noise, 7000.0, 50, 0.26), Tone::new(Noise, 5200.0, 70, 0.26).after(110)],
);
static TAKEDOWN: Sound = Sound::new(
    "takedown",
    &[Tone::new(Square, 659.0, 80, 0.14).after(90), Tone::new(Square, 988.0, 200, 0.14).after(160)],
);
static WALLS: Sound = Sound::new(
    "walls close",
    &[Tone::new(Noise, 420.0, 380, 0.32).gliding_to(110.0), Tone::new(Sine, 73.0, 340, 0.3)],
);

/// False for an event that looks and sounds as in the other modes.
pub fn show(event: Event, game: &SnakeGame, effects: &mut Effects, cues: &mut Vec<Cue>) -> bool {
    let (now, Some(brawl)) = (game.time(), game.brawl()) else { return false };
    let mut add = |at: Point, effect| effects.add(now, at.into(), effect);
    let cue =
        |sound: &'static Sound, at: Point| sound.cue().from_position(at.x, game.rules().width);
    let sparks = |count, color| Effect::Sparks { count, reach: 1.2, radius: 0.13, color };
    match event {
        Event::Boost { player, at } => {
            add(at, sparks(5, SKINS[player].color));
            cues.push(cue(&BOOST, at).quieter(BACKGROUND_GAIN));
        }
        Event::Eat { at, .. } | Event::Take { food: FoodKind::Crumb, at, .. } => {
            add(at, sparks(4, palette::GOLD));
            cues.push(cue(&NIBBLE, at).quieter(BACKGROUND_GAIN));
        }
        Event::Take { food, at, .. } => {
            let (text, sound) = match food {
                FoodKind::Phase => (translate("Phase"), &PHASE),
                FoodKind::Turbo => (translate("Turbo"), &TURBO),
                _ => (translate("Shears"), &SHEARS),
            };
            let color = items::token(food).ink;
            add(at, Effect::Ripple { reach: 3.0, color });
            add(at, Effect::PopUp { text: text.into(), color });
            cues.push(cue(sound, at));
        }
        Event::Takedown { player, at, .. } => {
            let (color, rules) = (SKINS[player].color, &brawl.rules);
            let text = format!("+{}", rules.outlive_points + rules.takedown_points);
            add(at, Effect::Ripple { reach: 3.0, color });
            add(at, Effect::PopUp { text, color });
            cues.push(cue(&TAKEDOWN, at));
        }
        Event::WallsClosed => cues.push(WALLS.cue()),
        _ => return false,
    }
    true
}
