//! Plays the shell's sounds on a thread of its own, so that no device can ever hold up a game.
//!
//! This crate is internal to the `coilfire` binary: its API may change in any release.

#[cfg(any(feature = "alsa", not(target_os = "linux")))]
#[path = "native.rs"]
mod device;
#[cfg(all(not(feature = "alsa"), target_os = "linux"))]
#[path = "pulse.rs"]
mod device;

use coilfire_media::Mixer;
use coilfire_scene::Cue;
use coilfire_shell::Shell;
use std::{
    sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError},
    thread,
    time::{Duration, Instant},
};

/// The device is closed this long after the last sound or move, so that a paused game costs nothing.
const IDLE_TIMEOUT: Duration = Duration::from_secs(1);
/// The wait before a device that failed is tried again.
const RETRY_DELAY: Duration = Duration::from_secs(2);
/// A cue that no device took within this time is dropped: late is worse than never.
const MAX_CUE_AGE: Duration = Duration::from_millis(250);

#[derive(Default)]
struct State {
    cues: Vec<(Instant, Cue)>,
    muted: bool,
    open_until: Option<Instant>,
}

impl State {
    fn wants_device(&self) -> bool {
        self.open_until.is_some_and(|until| Instant::now() < until)
    }
}

/// What the game's thread shares with the device's.
#[derive(Default)]
struct Shared {
    state: Mutex<State>,
    changed: Condvar,
}

impl Shared {
    fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Hands new cues to `mixer`, and says whether the device is still needed.
    fn pull(&self, mixer: &mut Mixer) -> bool {
        let mut state = self.lock();
        for (queued, cue) in state.cues.drain(..) {
            if queued.elapsed() < MAX_CUE_AGE {
                mixer.play(cue);
            }
        }
        if state.muted {
            mixer.stop_all();
        }
        state.wants_device() || !mixer.is_silent()
    }

    fn run(self: Arc<Self>) {
        loop {
            drop(self.changed.wait_while(self.lock(), |state| !state.wants_device()));
            // With no device the game is silent, and that is all that a player needs to know.
            if device::play(&self).is_err() {
                thread::sleep(RETRY_DELAY);
            }
        }
    }
}

#[derive(Default)]
pub struct Speaker {
    shared: Arc<Shared>,
    has_thread: bool,
}

impl Speaker {
    /// Takes the shell's new sounds. It never blocks.
    pub fn update(&mut self, shell: &mut Shell) {
        let now = Instant::now();
        let cues = shell.take_cues();
        let mut state = self.shared.lock();
        state.muted = shell.is_muted();
        // Open all through a game, since waking a device can swallow the start of a sound.
        if state.muted || (cues.is_empty() && !shell.is_playing()) {
            return;
        }
        state.cues.retain(|&(queued, _)| now - queued < MAX_CUE_AGE);
        state.cues.extend(cues.into_iter().map(|cue| (now, cue)));
        state.open_until = Some(now + IDLE_TIMEOUT);
        self.shared.changed.notify_one();
        if !self.has_thread {
            let shared = self.shared.clone();
            let thread = thread::Builder::new().name("speaker".into());
            self.has_thread = thread.spawn(move || shared.run()).is_ok();
        }
    }
}
