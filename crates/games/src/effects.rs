//! Sparks, pop-ups and shakes. They are made from events, with random numbers of their own.

use coilfire_core::Rng;
use coilfire_scene::{Color, Label, Scene, Vec2, ease_out, vec2};
use std::{collections::VecDeque, time::Duration};

/// The oldest make way beyond this. A game by the usual rules shows far fewer at once.
const MAX_EFFECTS: usize = 256;
/// No effect lasts longer.
const MAX_DURATION: Duration = Duration::from_secs(2);
/// Only a stronger shake follows another within this time. Under heavy fire the picture would
/// otherwise never hold still, and every frame would be drawn whole.
const SHAKE_COOLDOWN: Duration = Duration::from_secs(1);

#[derive(Clone, Debug)]
pub enum Effect {
    /// Dots that fly apart to `reach` and shrink.
    Sparks { count: u32, reach: f32, radius: f32, color: Color },
    /// A ring that widens to `reach` and fades.
    Ripple { reach: f32, color: Color },
    /// Text that rises and fades.
    PopUp { text: String, color: Color },
    /// Moves the whole picture by up to `reach`.
    Shake { reach: f32 },
}

/// Each effect is a pure function of its age, so any instant can be drawn, at any frame rate.
#[derive(Clone, Debug, Default)]
pub struct Effects {
    active: VecDeque<(Duration, Vec2, Effect)>,
    /// When the last shake began, and its reach.
    last_shake: (Duration, f32),
}

/// The time from `start` to `now`, as a fraction of `seconds`; none before or after that.
pub fn lifetime(now: Duration, start: Duration, seconds: f32) -> Option<f32> {
    Some(now.checked_sub(start)?.as_secs_f32() / seconds).filter(|&age| age < 1.0)
}

/// A random number from 0 to 1.
pub fn share(rng: &mut Rng) -> f32 {
    rng.below(1 << 16) as f32 / 65536.0
}

impl Effects {
    /// Starts an effect at game time `start`.
    pub fn add(&mut self, start: Duration, at: Vec2, effect: Effect) {
        if let Effect::Shake { reach } = effect {
            let (began, old_reach) = self.last_shake;
            if old_reach >= reach && began + SHAKE_COOLDOWN > start {
                return;
            }
            self.last_shake = (start, reach);
        }
        while self.active.len() == MAX_EFFECTS
            || self.active.front().is_some_and(|(oldest, ..)| *oldest + MAX_DURATION <= start)
        {
            self.active.pop_front();
        }
        self.active.push_back((start, at, effect));
    }

    /// Draws them all, or only the words if `reduced_motion`. `to_scene` turns an effect's
    /// position into the scene's, where a reach of 1 is `unit`. Words rise no higher than `top`.
    pub fn draw(
        &self,
        scene: &mut Scene,
        now: Duration,
        reduced_motion: bool,
        unit: f32,
        top: f32,
        to_scene: impl Fn(Vec2) -> Vec2,
    ) {
        for (start, at, effect) in &self.active {
            let seconds = match effect {
                Effect::PopUp { .. } => 0.8,
                _ if reduced_motion => continue,
                Effect::Shake { .. } => 0.22,
                Effect::Sparks { .. } | Effect::Ripple { .. } => 0.45,
            };
            let Some(age) = lifetime(now, *start, seconds) else { continue };
            let centre = to_scene(*at);
            let spread = if reduced_motion { 0.5 } else { ease_out(age) };
            match *effect {
                Effect::Sparks { count, reach, radius, color } => {
                    let mut rng = Rng::new(start.as_nanos() as u64 ^ u64::from(at.x.to_bits()));
                    for spark in 0..count {
                        let dir = Vec2::pointing((spark as f32 + share(&mut rng)) / count as f32);
                        let distance = reach * unit * (0.5 + 0.5 * share(&mut rng)) * spread;
                        scene.disc(centre + dir * distance, radius * unit * (1.0 - age), color);
                    }
                }
                Effect::Ripple { reach, color } => {
                    let radius = reach * unit * (0.3 + 0.7 * spread);
                    scene.ring(centre, radius, 3.0, color.faded(1.0 - age));
                }
                Effect::PopUp { ref text, color } => {
                    let at = centre - vec2(0.0, 22.0 + 22.0 * spread);
                    let at = vec2(at.x.max(40.0).min(scene.size.x - 40.0), at.y.max(top + 14.0));
                    for (shift, ink) in [(1.5, Color::BLACK.faded(0.6)), (0.0, color)] {
                        let ink = ink.faded(3.0 * (1.0 - age));
                        let label = Label::new(text.clone(), at + Vec2::splat(shift), 20.0, ink);
                        scene.add(label.bold().centred());
                    }
                }
                Effect::Shake { reach } => {
                    scene.offset = Vec2::pointing(age * 3.3) * (reach * unit * (1.0 - age));
                }
            }
        }
    }
}

#[test]
fn effects_are_bounded_however_many_come_at_once() {
    let mut effects = Effects::default();
    for _ in 0..10 * MAX_EFFECTS {
        let ripple = Effect::Ripple { reach: 1.0, color: Color::BLACK };
        effects.add(Duration::ZERO, vec2(0.0, 0.0), ripple);
    }
    assert_eq!(effects.active.len(), MAX_EFFECTS);
}
