//! Calls the games off, so that every bot is gone before we are.

use signal_hook::consts::{SIGINT, SIGTERM};
use std::{
    io,
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicUsize, Ordering},
    },
};

#[derive(Default)]
pub struct Stop {
    requested: AtomicBool,
    /// The signal that came, or 0.
    signal: Arc<AtomicUsize>,
}

impl Stop {
    pub fn on_signals() -> io::Result<Self> {
        let stop = Self::default();
        #[cfg(unix)]
        for signal in [SIGINT, SIGTERM] {
            signal_hook::flag::register_usize(signal, stop.signal.clone(), signal as usize)?;
        }
        // Windows calls only the latest handler, so this must be the one that the front ends use.
        #[cfg(windows)]
        {
            let signal = stop.signal.clone();
            coilfire_system::on_end(move || signal.store(SIGINT as usize, Ordering::Relaxed))?;
        }
        Ok(stop)
    }

    pub fn request(&self) {
        self.requested.store(true, Ordering::Relaxed);
    }

    pub fn is_requested(&self) -> bool {
        self.requested.load(Ordering::Relaxed) || self.signal.load(Ordering::Relaxed) != 0
    }

    /// Dies of the signal that came, as a shell expects, and at once of any later one.
    pub fn obey_signal(&self) -> io::Result<()> {
        for signal in [SIGINT, SIGTERM] {
            signal_hook::flag::register_conditional_default(signal, Arc::new(true.into()))?;
        }
        match self.signal.load(Ordering::Relaxed) {
            0 => Ok(()),
            signal => signal_hook::low_level::emulate_default_handler(signal as i32),
        }
    }
}
