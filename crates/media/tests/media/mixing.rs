use crate::driver::{Driver, short_game};
use coilfire_games::GAMES;
use coilfire_media::Mixer;
use coilfire_scene::{Cue, Sound, Tone, Wave};
use coilfire_shell::Key;

const RATE: u32 = 48_000;
/// One tone of each wave, at full strength.
static WAVES: [Sound; 4] = [
    Sound { name: "sine", tones: &[Tone::new(Wave::Sine, 440.0, 200, 1.0)] },
    Sound { name: "square", tones: &[Tone::new(Wave::Square, 440.0, 200, 1.0)] },
    Sound { name: "reed", tones: &[Tone::new(Wave::Reed, 440.0, 200, 1.0)] },
    Sound { name: "noise", tones: &[Tone::new(Wave::Noise, 2000.0, 200, 1.0)] },
];

/// Each wave, and each sound that is heard in a short game of each kind.
fn sounds() -> Vec<&'static Sound> {
    let mut sounds: Vec<_> = WAVES.iter().collect();
    for entry in GAMES {
        let mut driver = Driver::new(Some(short_game(entry)));
        for key in [Key::Space, Key::Char('a')] {
            driver.tap(key);
        }
        driver.play_out(|_| {});
        for key in [Key::Down, Key::F(2)] {
            driver.tap(key);
        }
        sounds.extend(driver.shell.take_cues().iter().map(|cue| cue.sound));
    }
    sounds.sort_by_key(|sound| sound.name);
    sounds.dedup();
    assert!(
        ["crash", "shot", "death tune"].iter().all(|name| sounds.iter().any(|s| s.name == *name))
    );
    sounds
}

/// Everything that is heard when the cues start together.
fn mix(rate: u32, cues: impl IntoIterator<Item = Cue>) -> Vec<[f32; 2]> {
    let mut mixer = Mixer::new(rate);
    for cue in cues {
        mixer.play(cue);
    }
    let mut frames = Vec::new();
    while !mixer.is_silent() {
        assert!(frames.len() < 5 * rate as usize, "still sounding after five seconds");
        frames.push(mixer.next_frame());
    }
    assert_eq!(mixer.next_frame(), [0.0; 2]);
    frames
}

fn peak(frames: &[[f32; 2]]) -> f32 {
    frames.iter().flatten().fold(0.0, |peak, sample| sample.abs().max(peak))
}

#[test]
fn a_pile_of_sounds_never_clips() {
    for sound in sounds() {
        let frames = mix(8000, [sound.cue(); 100]);
        assert!(frames.iter().flatten().all(|sample| sample.abs() < 1.0), "{}", sound.name);
    }
}

#[test]
fn every_sound_is_audible_and_starts_and_ends_without_a_click() {
    for sound in sounds() {
        let frames = mix(RATE, [sound.cue()]);
        let (loudest, name) = (peak(&frames), sound.name);
        assert!(loudest > 0.02, "{name} is too quiet");
        assert!(peak(&frames[..2]) < loudest / 50.0, "{name} starts with a click");
        assert!(peak(&frames[frames.len() - 16..]) < loudest / 50.0, "{name} ends with a click");
    }
}

#[test]
fn a_tone_keeps_its_length_and_pitch_at_any_sample_rate() {
    for rate in [22_050, 44_100, 96_000] {
        let frames = mix(rate, [WAVES[0].cue()]);
        assert_eq!(frames.len() as u32, rate / 5);
        let cycles = frames.windows(2).filter(|pair| pair[0][0] > 0.0 && pair[1][0] < 0.0).count();
        assert_eq!(cycles, 88);
    }
}

#[test]
fn a_sound_from_the_left_is_louder_at_the_left_but_heard_on_both_sides() {
    let frames = mix(RATE, [WAVES[0].cue().from_position(0, 800)]);
    let [left, right] =
        [0, 1].map(|side| frames.iter().map(|frame| frame[side].abs()).sum::<f32>());
    assert!(left > right * 1.2 && right > left / 4.0);
}

#[test]
fn stopping_silences_every_sound() {
    let mut mixer = Mixer::new(RATE);
    mixer.play(WAVES[0].cue());
    assert_ne!(mixer.next_frame(), [0.0; 2]);
    mixer.stop_all();
    assert!(mixer.is_silent());
    assert_eq!(mixer.next_frame(), [0.0; 2]);
}
