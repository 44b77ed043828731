use crate::synth::Voice;
use coilfire_scene::Cue;

/// Past this many tones, the oldest give way.
const MAX_VOICES: usize = 48;

/// Mixes cues into stereo samples that never clip.
#[derive(Clone, Debug)]
pub struct Mixer {
    sample_rate: u32,
    /// Each tone, with its gains at the left and the right.
    voices: Vec<(Voice, [f32; 2])>,
    noise_seed: u32,
}

impl Mixer {
    /// A silent mixer for `sample_rate` samples a second.
    pub fn new(sample_rate: u32) -> Self {
        Self { sample_rate, voices: Vec::new(), noise_seed: 0 }
    }

    pub fn play(&mut self, cue: Cue) {
        let gains = [1.0 - cue.pan, 1.0 + cue.pan].map(|side| cue.gain * side.sqrt());
        for tone in cue.sound.tones {
            self.noise_seed = self.noise_seed.wrapping_add(0x9e37_79b9);
            self.voices.push((Voice::new(tone, self.sample_rate, self.noise_seed), gains));
        }
        self.voices.drain(..self.voices.len().saturating_sub(MAX_VOICES));
    }

    pub fn stop_all(&mut self) {
        self.voices.clear();
    }

    pub fn is_silent(&self) -> bool {
        self.voices.is_empty()
    }

    /// The next left and right sample, each within ±1.
    pub fn next_frame(&mut self) -> [f32; 2] {
        let mut frame = [0.0; 2];
        self.voices.retain_mut(|(voice, [left, right])| {
            let sample = voice.next_sample();
            frame = [frame[0] + sample * *left, frame[1] + sample * *right];
            !voice.is_over()
        });
        // Leaves quiet sounds as they are, and bends loud ones short of the limit.
        frame.map(|sample| 0.98 * sample / (1.0 + sample * sample).sqrt())
    }
}
