use signal_hook::{consts::*, iterator::Signals};
use std::{io, thread};

/// From now on Ctrl+C and the like call `handler`, on a thread of its own, and end nothing.
pub fn on_end(handler: impl Fn() + Send + 'static) -> io::Result<()> {
    let mut signals = Signals::new([SIGINT, SIGTERM, SIGHUP])?;
    let listen = move || signals.forever().for_each(|_| handler());
    thread::Builder::new().name("signals".into()).spawn(listen).map(drop)
}

/// Only Windows opens one.
pub fn close_own_console() {}
