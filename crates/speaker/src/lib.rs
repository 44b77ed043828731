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
const LINGER: Duration = Duration::from_secs(1);
/// The wait before a device that failed is tried again.
const RETRY: Duration = Duration::from_secs(2);
/// A cue that no device took within this time is dropped: late is worse than never.
const STALE: Duration = Duration::from_millis(250);

#[derive(Default)]
struct Orders {
    cues: Vec<(Instant, Cue)>,
    muted: bool,
    open_until: Option<Instant>,
}

impl Orders {
    fn wants_device(&self) -> bool {
        self.open_until.is_some_and(|until| Instant::now() < until)
    }
}

/// The line from the game to the device.
#[derive(Clone, Default)]
struct Feed(Arc<(Mutex<Orders>, Condvar)>);

impl Feed {
    fn orders(&self) -> MutexGuard<'_, Orders> {
        self.0.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Hands new cues to `mixer`, and says whether the device is still needed.
    fn pull(&self, mixer: &mut Mixer) -> bool {
        let mut orders = self.orders();
        let fresh = orders.cues.drain(..).filter(|(asked, _)| asked.elapsed() < STALE);
        fresh.for_each(|(_, cue)| mixer.play(cue));
        if orders.muted {
            mixer.stop_all();
        }
        orders.wants_device() || !mixer.is_silent()
    }

    fn serve(&self) {
        loop {
            drop(self.0.1.wait_while(self.orders(), |orders| !orders.wants_device()));
            // With no device the game is silent, and that is all that a player needs to know.
            if device::play(self).is_err() {
                thread::sleep(RETRY);
            }
        }
    }
}

#[derive(Default)]
pub struct Speaker {
    feed: Feed,
    serving: bool,
}

impl Speaker {
    /// Takes the shell's new sounds. It never blocks.
    pub fn follow(&mut self, shell: &mut Shell) {
        let (now, cues) = (Instant::now(), shell.take_cues());
        let mut orders = self.feed.orders();
        orders.muted = shell.is_muted();
        // Open all through a game, since waking a device can swallow the start of a sound.
        if orders.muted || (cues.is_empty() && !shell.is_playing()) {
            return;
        }
        orders.cues.retain(|&(asked, _)| now - asked < STALE);
        orders.cues.extend(cues.into_iter().map(|cue| (now, cue)));
        orders.open_until = Some(now + LINGER);
        self.feed.0.1.notify_one();
        if !self.serving {
            let feed = self.feed.clone();
            self.serving =
                thread::Builder::new().name("speaker".into()).spawn(move || feed.serve()).is_ok();
        }
    }
}
