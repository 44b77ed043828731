use super::state::Theme;
use crate::snake::{Event, SnakeGame};
use coilfire_core::Game;
use coilfire_scene::Wave::{Noise, Reed, Sine, Square};
use coilfire_scene::{Cue, Sound, Tone};

static EAT: Sound = Sound {
    name: "eat",
    tones: &[
        Tone::new(Noise, 3000.0, 35, 0.12),
        Tone::new(Sine, 520.0, 80, 0.32).gliding_to(780.0),
        Tone::new(Sine, 1047.0, 130, 0.22).after(55),
    ],
};

static BEEP: Sound = Sound {
    name: "beep",
    tones: &[Tone::new(Square, 880.0, 55, 0.2), Tone::new(Square, 1319.0, 90, 0.18).after(45)],
};

static POISON: Sound = Sound {
    name: "poison",
    tones: &[
        Tone::new(Reed, 311.0, 330, 0.22).gliding_to(130.0),
        Tone::new(Reed, 330.0, 330, 0.16).gliding_to(140.0),
    ],
};

static CRASH: Sound = Sound {
    name: "crash",
    tones: &[
        Tone::new(Noise, 2200.0, 260, 0.4).gliding_to(200.0),
        Tone::new(Sine, 170.0, 300, 0.45).gliding_to(50.0),
    ],
};

static TIME_UP: Sound = Sound {
    name: "time up",
    tones: &[Tone::new(Square, 294.0, 200, 0.22), Tone::new(Square, 196.0, 400, 0.22).after(180)],
};

static SPEED_UP: Sound = Sound {
    name: "speed-up",
    tones: &[
        Tone::new(Square, 392.0, 130, 0.14).gliding_to(784.0).after(60),
        Tone::new(Square, 523.0, 190, 0.14).gliding_to(1175.0).after(170),
    ],
};

static LEVEL_CLEARED: Sound = Sound {
    name: "level cleared",
    tones: &[
        Tone::new(Square, 523.0, 140, 0.18),
        Tone::new(Square, 659.0, 140, 0.18).after(100),
        Tone::new(Square, 784.0, 140, 0.18).after(200),
        Tone::new(Square, 1047.0, 380, 0.18).after(300),
    ],
};

static WIN: Sound = Sound {
    name: "win",
    tones: &[
        Tone::new(Reed, 392.0, 160, 0.18).after(100),
        Tone::new(Reed, 523.0, 160, 0.18).after(230),
        Tone::new(Reed, 659.0, 160, 0.18).after(360),
        Tone::new(Reed, 784.0, 260, 0.18).after(490),
        Tone::new(Reed, 659.0, 140, 0.18).after(700),
        Tone::new(Reed, 1047.0, 800, 0.16).after(830),
        Tone::new(Sine, 523.0, 900, 0.16).after(830),
        Tone::new(Sine, 659.0, 900, 0.12).after(830),
    ],
};

static BONUS_APPEARED: Sound = Sound {
    name: "bonus appeared",
    tones: &[
        Tone::new(Sine, 1568.0, 110, 0.14).after(150),
        Tone::new(Sine, 2093.0, 220, 0.12).after(240),
    ],
};

static BONUS: Sound = Sound {
    name: "bonus",
    tones: &[
        Tone::new(Sine, 784.0, 90, 0.26),
        Tone::new(Sine, 1175.0, 90, 0.24).after(60),
        Tone::new(Sine, 1568.0, 240, 0.2).after(120),
    ],
};

static BONUS_EXPIRED: Sound =
    Sound { name: "bonus expired", tones: &[Tone::new(Sine, 660.0, 180, 0.14).gliding_to(330.0)] };

static PORTAL: Sound = Sound {
    name: "portal",
    tones: &[
        Tone::new(Sine, 240.0, 170, 0.22).gliding_to(1200.0),
        Tone::new(Noise, 900.0, 150, 0.07).gliding_to(4000.0),
    ],
};

pub fn cue(event: Event, game: &SnakeGame, theme: Theme) -> Option<Cue> {
    // At a round's end, sounds are panned across the board that comes next.
    let next_level = game.round.next_level;
    let width = game.layouts.get(next_level.unwrap_or(game.level())).board.width();
    Some(match event {
        Event::Eat { at, .. } if theme == Theme::Dos => BEEP.cue().from_position(at.x, width),
        Event::Eat { at, .. } => EAT.cue().from_position(at.x, width),
        Event::Poison { player, at } => POISON.cue().from_position(at.x, width).felt_by(player),
        Event::Crash { player, at, .. } => CRASH.cue().from_position(at.x, width).felt_by(player),
        Event::BonusAppeared { at } => BONUS_APPEARED.cue().from_position(at.x, width),
        Event::Bonus { at, .. } => BONUS.cue().from_position(at.x, width),
        Event::BonusExpired { at } => BONUS_EXPIRED.cue().from_position(at.x, width),
        Event::Portal { at, .. } => PORTAL.cue().from_position(at.x, width),
        Event::RoundOver { winner: Some(_) } if game.winner().is_none() => LEVEL_CLEARED.cue(),
        Event::TimeUp => TIME_UP.cue(),
        Event::SpeedUp { .. } => SPEED_UP.cue(),
        // The last level's tune would play over the one for the win.
        Event::LevelCleared { .. } if next_level.is_some() => LEVEL_CLEARED.cue(),
        Event::Win { .. } => WIN.cue(),
        _ => return None,
    })
}
