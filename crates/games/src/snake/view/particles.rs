//! The sparks, ripples and pop-ups of each event.

use super::messages;
use crate::effects::{Effect, Effects};
use crate::snake::{Event, SnakeGame};
use coilfire_core::{Game, Point};
use coilfire_locale::t;
use coilfire_scene::Color;
use coilfire_scene::palette::{GOLD, MUTED, RED, TEXT, VIOLET};

const LIME: Color = Color::hex(0xb8f04a);

pub fn spawn(event: Event, game: &SnakeGame, effects: &mut Effects) {
    let (now, rules) = (game.time(), game.rules());
    // The head is drawn gliding into its cell, and meets the food halfway.
    let on_arrival = now + game.tick_length() / 2;
    let head = |player: usize| game.snakes()[player].head();
    let sparks = |count, color| Effect::Sparks { count, reach: 1.3, radius: 0.13, color };
    let ripple = |reach, color| Effect::Ripple { reach, color };
    let points = |points| Effect::PopUp { text: format!("+{points}"), color: GOLD };
    let (start, at, pair) = match event {
        Event::Eat { at, .. } => (on_arrival, at, [sparks(9, LIME), points(rules.apple_points)]),
        Event::Poison { at, .. } => {
            let cost = Effect::PopUp { text: messages::poison_cost(rules), color: RED };
            (on_arrival, at, [sparks(14, VIOLET), cost])
        }
        Event::Bonus { at, .. } => (on_arrival, at, [sparks(16, RED), points(rules.bonus_points)]),
        Event::BonusAppeared { at } => (now, at, [sparks(6, GOLD), ripple(2.5, GOLD)]),
        Event::BonusExpired { at } => (now, at, [sparks(5, MUTED), ripple(0.9, MUTED)]),
        Event::LevelCleared { player, .. } | Event::RoundOver { winner: Some(player) } => {
            (now, head(player), [sparks(20, GOLD), ripple(4.0, GOLD)])
        }
        Event::Crash { at, .. } => (now, at, [sparks(12, GOLD), Effect::Shake { reach: 0.2 }]),
        Event::SpeedUp { .. } => {
            let faster = Effect::PopUp { text: t!("snake-faster").into(), color: TEXT };
            (on_arrival, head(0) + Point::new(0, -1), [ripple(2.0, TEXT), faster])
        }
        Event::Win { player } => {
            let confetti = Effect::Sparks { count: 40, reach: 6.0, radius: 0.2, color: GOLD };
            (now, head(player), [confetti, ripple(6.0, GOLD)])
        }
        _ => return,
    };
    for effect in pair {
        effects.add(start, at.into(), effect);
    }
}
