//! A wheel's notches, and a touchpad's many small steps, as whole notches.

use winit::event::MouseScrollDelta;

/// The points that a touchpad scrolls for one notch.
const NOTCH: f64 = 40.0;
/// The most that one event counts for.
const MAX_NOTCHES: f64 = 10.0;

/// Holds the part of a notch that is left over.
#[derive(Default)]
pub struct Wheel(f64);

impl Wheel {
    /// The notches that this step completes. Down is negative.
    pub fn turn(&mut self, delta: MouseScrollDelta, scale_factor: f64) -> i32 {
        let step = match delta {
            MouseScrollDelta::LineDelta(_, lines) => lines.into(),
            MouseScrollDelta::PixelDelta(pixels) => pixels.y / scale_factor / NOTCH,
        };
        // A turn the other way starts afresh.
        let left_over = if step * self.0 >= 0.0 { self.0 } else { 0.0 };
        let turned = (left_over + step).clamp(-MAX_NOTCHES, MAX_NOTCHES);
        self.0 = turned.fract();
        turned as i32
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use MouseScrollDelta::{LineDelta, PixelDelta};

    fn notches(steps: &[MouseScrollDelta]) -> Vec<i32> {
        let mut wheel = Wheel::default();
        steps.iter().map(|&step| wheel.turn(step, 2.0)).collect()
    }

    #[test]
    fn small_steps_add_up_to_notches() {
        assert_eq!(notches(&[PixelDelta((9.0, -40.0).into()); 4]), [0, -1, 0, -1]);
        assert_eq!(notches(&[LineDelta(0.0, 0.25); 4]), [0, 0, 0, 1]);
    }

    #[test]
    fn a_whole_notch_always_counts_and_a_wild_one_is_bounded() {
        let steps = [0.5, -1.0, f32::NAN, 1.0, f32::INFINITY].map(|lines| LineDelta(0.0, lines));
        assert_eq!(notches(&steps), [0, -1, 0, 1, 10]);
    }
}
