//! Each sound is synthesised once, and then played by Web Audio.

use coilfire_media::Mixer;
use coilfire_scene::Sound;
use coilfire_shell::Shell;
use wasm_bindgen::prelude::*;

/// No sound has much above 6 kHz, and half the usual rate takes half the time to make.
const RATE: u32 = 24_000;

#[wasm_bindgen(raw_module = "./audio.js")]
extern "C" {
    #[wasm_bindgen(js_name = addSound)]
    fn add_sound(samples: &[f32], rate: u32);
    #[wasm_bindgen(js_name = playSound)]
    fn play_sound(index: usize, gain: f32, pan: f32);
    #[wasm_bindgen(js_name = setMuted)]
    fn set_muted(muted: bool);
}

/// The sounds that the page has been given, in its order.
#[derive(Default)]
pub struct Sounds(Vec<&'static Sound>);

impl Sounds {
    pub fn follow(&mut self, shell: &mut Shell) {
        set_muted(shell.is_muted());
        for cue in shell.take_cues() {
            let known = self.0.iter().position(|&known| std::ptr::eq(known, cue.sound));
            play_sound(known.unwrap_or_else(|| self.add(cue.sound)), cue.gain, cue.pan);
        }
    }

    fn add(&mut self, sound: &'static Sound) -> usize {
        let mut mixer = Mixer::new(RATE);
        mixer.play(sound.cue());
        let samples: Vec<f32> =
            std::iter::from_fn(|| (!mixer.is_silent()).then(|| mixer.next_frame()[0])).collect();
        add_sound(&samples, RATE);
        self.0.push(sound);
        self.0.len() - 1
    }
}
