//! Standard input and signals, each read on a thread of its own.
//!
//! crossterm's reader spins once the terminal is closed, and takes the text of an escape sequence
//! that it does not know for keys.

use super::{Event, escapes::Decoder};
use signal_hook::{consts::*, iterator::Signals};
use std::io::{self, Read};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

/// Reads that may wait their turn. A flood of input cannot grow past them.
const BACKLOG: usize = 16;

enum Message {
    Bytes(Vec<u8>, Instant),
    Event(Event),
}

pub struct Events {
    messages: Receiver<Message>,
    decoder: Decoder,
}

impl Events {
    pub fn listen() -> io::Result<Self> {
        let (sender, messages) = mpsc::sync_channel(BACKLOG);
        let mut signals =
            Signals::new([SIGTERM, SIGINT, SIGHUP, SIGQUIT, SIGTSTP, SIGCONT, SIGWINCH])?;
        let signal_sender = sender.clone();
        thread::Builder::new().name("signals".into()).spawn(move || {
            signals.forever().try_for_each(|signal| {
                signal_sender.send(Message::Event(match signal {
                    SIGTSTP => Event::Suspend,
                    SIGCONT | SIGWINCH => Event::Redraw,
                    _ => Event::Quit,
                }))
            })
        })?;
        thread::Builder::new().name("keys".into()).spawn(move || {
            let mut bytes = [0; 4096];
            loop {
                match io::stdin().read(&mut bytes) {
                    Ok(count @ 1..) => {
                        sender.send(Message::Bytes(bytes[..count].into(), Instant::now()))?
                    }
                    Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                    _ => return sender.send(Message::Event(Event::Quit)),
                }
            }
        })?;
        Ok(Self { messages, decoder: Decoder::default() })
    }

    /// Waits for events, but not past `until`.
    pub fn wait(&mut self, until: Option<Instant>) -> Vec<Event> {
        let deadline = [until, self.decoder.deadline()].into_iter().flatten().min();
        let timeout = deadline.map(|at| at.saturating_duration_since(Instant::now()));
        match self.messages.recv_timeout(timeout.unwrap_or(Duration::MAX)) {
            Ok(Message::Bytes(bytes, at)) => self.decoder.decode(&bytes, at),
            Ok(Message::Event(event)) => vec![event],
            Err(RecvTimeoutError::Timeout) => self.decoder.decode(&[], Instant::now()),
            Err(RecvTimeoutError::Disconnected) => vec![Event::Quit],
        }
    }
}
