//! What reaches a real sound server, and play when the server fails.

use super::play::QUIT;
use crate::rig::{Arcade, Pulse, QUIET_TANKS, SAMPLE_RATE, Window, Xvfb, wait_until};
use anyhow::{Result, ensure};
use coilfire_media::Mixer;
use coilfire_shell::Key;

cases![
    a_shot_is_in_the_recording_and_is_told_from_a_super_shot,
    mute_and_m_silence_the_game,
    play_goes_on_when_the_server_dies_and_sound_returns_with_it,
    a_server_that_hangs_holds_up_nothing,
];

/// The left Ctrl key. By its name, xdotool would also hold a modifier.
const CTRL: &str = "37";
/// A sample beyond this is sound.
const AUDIBLE: f32 = 0.005;
/// A shot's hiss is random, so two shots are never more than roughly alike.
const MIN_CORRELATION: f32 = 0.6;

/// The player's shot, straight from the synthesiser.
fn synthesised_shot() -> Result<Vec<f32>> {
    let setup = coilfire_games::find("tanks")?.default_mode().setup();
    let mut arcade = Arcade::new(Some(setup.with_rule("enemy_fire_odds", 0)), 1, 1)?;
    arcade.tap(Key::Space);
    arcade.shell.take_cues();
    arcade.tap(Key::Ctrl);
    arcade.pass(Arcade::FRAME * 4);
    let mut mixer = Mixer::new(SAMPLE_RATE);
    for cue in arcade.shell.take_cues() {
        mixer.play(cue);
    }
    let samples = std::iter::from_fn(|| (!mixer.is_silent()).then(|| mixer.next_frame()[0]));
    let shot: Vec<f32> = samples.collect();
    ensure!(!is_silent(&shot), "the synthesiser makes no sound for a shot");
    Ok(shot)
}

fn is_silent(samples: &[f32]) -> bool {
    samples.iter().all(|sample| sample.abs() < AUDIBLE)
}

/// How well the best-matching noise in `recording` matches `sound`, from 0 to 1, at any volume.
fn correlation(recording: &[f32], sound: &[f32]) -> f32 {
    const LEAD: usize = SAMPLE_RATE as usize / 500;
    let dot = |a: &[f32], b: &[f32]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f32>();
    let begins = |&at: &usize| !is_silent(&[recording[at]]) && is_silent(&recording[at - LEAD..at]);
    // A sound fades in, so it starts a little before it is first audible.
    let starts = (LEAD..recording.len()).filter(begins).flat_map(|at| at - LEAD..=at);
    let parts = starts.filter_map(|start| recording.get(start..start + sound.len()));
    let energy = dot(sound, sound);
    parts.map(|part| dot(part, sound) / (dot(part, part) * energy).sqrt()).fold(0.0, f32::max)
}

/// Presses `key`, and returns what is played in the next second.
fn record_key(window: &Window, pulse: &Pulse, key: &str) -> Result<Vec<f32>> {
    let start = pulse.recording()?.len();
    window.press(key)?;
    pulse.record(1.0)?;
    Ok(pulse.recording()?.split_off(start))
}

/// Fires until a shot is recorded whole: a busy machine can break one up.
fn expect_shot(window: &Window, pulse: &Pulse) -> Result<()> {
    let shot = synthesised_shot()?;
    wait_until("a shot's sound", || {
        Ok(correlation(&record_key(window, pulse, CTRL)?, &shot) > MIN_CORRELATION)
    })
}

fn expect_silent_shots(window: &Window, pulse: &Pulse) -> Result<()> {
    for key in [CTRL, "a"] {
        ensure!(is_silent(&record_key(window, pulse, key)?), "key {key} made a sound while muted");
    }
    Ok(())
}

fn a_shot_is_in_the_recording_and_is_told_from_a_super_shot(display: &Xvfb) -> Result<()> {
    let pulse = Pulse::start(display.sandbox)?;
    let window = Window::play_quiet_tanks(display)?;
    wait_until("a super shot's sound", || Ok(!is_silent(&record_key(&window, &pulse, "a")?)))?;
    let similarity = correlation(&pulse.recording()?, &synthesised_shot()?);
    ensure!(similarity < MIN_CORRELATION, "a shot was found before any was fired: {similarity}");
    expect_shot(&window, &pulse)
}

fn mute_and_m_silence_the_game(display: &Xvfb) -> Result<()> {
    let pulse = Pulse::start(display.sandbox)?;
    let mut window = Window::open(display, &format!("{QUIET_TANKS} --mute"))?;
    window.press_for("space", "Tank War")?;
    expect_silent_shots(&window, &pulse)?;
    window.press("m")?;
    expect_shot(&window, &pulse)?;
    window.press("m")?;
    wait_until("silence", || Ok(is_silent(&pulse.record(0.5)?)))?;
    expect_silent_shots(&window, &pulse)
}

fn play_goes_on_when_the_server_dies_and_sound_returns_with_it(display: &Xvfb) -> Result<()> {
    let pulse = Pulse::start(display.sandbox)?;
    let mut window = Window::play_quiet_tanks(display)?;
    expect_shot(&window, &pulse)?;
    drop(pulse);
    window.press(CTRL)?;
    window.expect_motion()?;
    window.press_for("p", "Tank War (paused)")?;
    window.press_for("p space", "Tank War")?;
    expect_shot(&window, &Pulse::start(display.sandbox)?)?;
    let stderr = window.process.stderr()?;
    ensure!(stderr.is_empty(), "it said {stderr:?}");
    Ok(())
}

fn a_server_that_hangs_holds_up_nothing(display: &Xvfb) -> Result<()> {
    let pulse = Pulse::start(display.sandbox)?;
    pulse.freeze()?;
    let mut window = Window::play_quiet_tanks(display)?;
    window.press(CTRL)?;
    window.expect_motion()?;
    window.press_for("Escape Up Return", "")?;
    window.press(QUIT)?;
    window.process.expect_success()
}
