//! One tone, sample by sample.

use coilfire_scene::{Tone, Wave};
use std::f32::consts::TAU;

/// A tone that began at full strength would click.
const ATTACK_SECONDS: f32 = 0.004;

#[derive(Clone, Debug)]
pub struct Voice {
    wave: Wave,
    gain: f32,
    /// Samples played; negative until the tone starts.
    age: i32,
    length: i32,
    attack: f32,
    /// The pitch, in cycles a sample.
    step: f32,
    glide: f32,
    phase: f32,
    noise: u32,
    filter: [f32; 2],
}

impl Voice {
    pub fn new(tone: &Tone, rate: u32, noise_seed: u32) -> Self {
        let samples = |ms: u32| (u64::from(ms) * u64::from(rate) / 1000) as i32;
        let length = samples(tone.length_ms).max(1);
        Self {
            wave: tone.wave,
            gain: tone.gain,
            age: -samples(tone.start_ms),
            length,
            attack: ATTACK_SECONDS * rate as f32,
            step: tone.from_hz / rate as f32,
            glide: (tone.to_hz / tone.from_hz).powf(1.0 / length as f32),
            phase: 0.0,
            noise: noise_seed,
            filter: [0.0; 2],
        }
    }

    pub fn is_over(&self) -> bool {
        self.age >= self.length
    }

    pub fn next_sample(&mut self) -> f32 {
        self.age += 1;
        if self.age <= 0 || self.is_over() {
            return 0.0;
        }
        self.step *= self.glide;
        self.phase = (self.phase + self.step).fract();
        let remaining = 1.0 - self.age as f32 / self.length as f32;
        let envelope = (self.age as f32 / self.attack).min(1.0) * remaining * remaining.sqrt();
        self.oscillator() * envelope * self.gain
    }

    /// A few low harmonics only: the high ones are what makes a raw wave harsh.
    fn oscillator(&mut self) -> f32 {
        let harmonics: &[f32] = match self.wave {
            Wave::Sine => &[1.0],
            Wave::Square => &[1.0, 0.0, 0.3, 0.0, 0.12],
            Wave::Reed => &[0.7, 0.4, 0.28, 0.16, 0.1, 0.05],
            Wave::Noise => return self.filtered_noise(),
        };
        let partials = (1..).zip(harmonics).filter(|(_, amplitude)| **amplitude > 0.0);
        partials.map(|(nth, amplitude)| amplitude * (TAU * self.phase * nth as f32).sin()).sum()
    }

    fn filtered_noise(&mut self) -> f32 {
        self.noise = self.noise.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        let cutoff = (TAU * self.step).min(1.0);
        // The filter takes more away the more it closes; dividing keeps the loudness.
        let mut sample = self.noise as i32 as f32 / i32::MAX as f32 / cutoff.sqrt();
        for stage in &mut self.filter {
            *stage += cutoff * (sample - *stage);
            sample = *stage;
        }
        sample
    }
}
