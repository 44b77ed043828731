//! Takes the terminal over, and gives it back as it was, however the program ends.

use crossterm::terminal;
use std::{
    io::{self, Write},
    panic,
    sync::atomic::{AtomicBool, Ordering},
    thread,
};

/// The other screen, no cursor and no wrapping.
const ENTER: &str = "\x1b[?1049h\x1b[?25l\x1b[?7l";
const LEAVE: &str = "\x1b[m\x1b[?7h\x1b[?25h\x1b[?1049l";
/// Reports of focus, pastes and the mouse; the kitty keyboard protocol, and the question whether it
/// is on. Nothing waits for the answer.
#[cfg(unix)]
const REPORTS_ON: &str = "\x1b[?1004h\x1b[?2004h\x1b[?1002h\x1b[?1006h\x1b[>31u\x1b[?u";
#[cfg(unix)]
const REPORTS_OFF: &str = "\x1b[<u\x1b[?1006l\x1b[?1002l\x1b[?2004l\x1b[?1004l";

static IS_RAW: AtomicBool = AtomicBool::new(false);

/// The terminal is ours while this lives.
pub struct Tty {
    is_typing: bool,
}

impl Tty {
    pub fn take() -> io::Result<Self> {
        // Before the message is printed, or it would vanish with the other screen.
        let previous_hook = panic::take_hook();
        let owner = thread::current().id();
        panic::set_hook(Box::new(move |info| {
            if thread::current().id() == owner {
                restore();
            }
            previous_hook(info);
        }));
        let tty = Self { is_typing: false };
        enter()?;
        Ok(tty)
    }

    /// While a field is open, text comes as itself and not in kitty's reports of keys. In some
    /// terminals those lose what dead keys and other alphabets type. Releases are off too, since
    /// kitty 0.26 would then send that of Enter as a second press.
    pub fn set_typing(&mut self, is_typing: bool) -> io::Result<()> {
        if std::mem::replace(&mut self.is_typing, is_typing) == is_typing || cfg!(windows) {
            return Ok(());
        }
        send(if is_typing { b"\x1b[=5u" } else { b"\x1b[=31u" })
    }

    /// Stops the job as Ctrl+Z would, and returns when it goes on.
    pub fn suspend(&mut self) -> io::Result<()> {
        self.set_typing(false)?;
        #[cfg(unix)]
        {
            use rustix::process::{Signal, getpgrp, getsid, kill_current_process_group};
            // With no shell above the job, as under `ssh -t`, nobody could bring it back.
            if getsid(None)? != getpgrp() {
                restore();
                // The whole group, or a script that started us would keep the terminal.
                kill_current_process_group(Signal::STOP)?;
                enter()?;
            }
        }
        Ok(())
    }
}

impl Drop for Tty {
    fn drop(&mut self) {
        restore();
    }
}

fn enter() -> io::Result<()> {
    #[cfg(windows)]
    crossterm::ansi_support::supports_ansi();
    terminal::enable_raw_mode()?;
    IS_RAW.store(true, Ordering::Relaxed);
    send(ENTER.as_bytes())?;
    set_reports(true)
}

#[cfg(unix)]
fn set_reports(on: bool) -> io::Result<()> {
    send(if on { REPORTS_ON } else { REPORTS_OFF }.as_bytes())
}

/// The console has records for these, and would give an answer in escapes as typed keys.
#[cfg(windows)]
fn set_reports(on: bool) -> io::Result<()> {
    use crossterm::event::{DisableMouseCapture, EnableMouseCapture};
    if on {
        crossterm::execute!(io::stdout(), EnableMouseCapture)
    } else {
        crossterm::execute!(io::stdout(), DisableMouseCapture)
    }
}

fn restore() {
    if IS_RAW.swap(false, Ordering::Relaxed) {
        // A terminal that is gone needs no restoring.
        set_reports(false).ok();
        send(LEAVE.as_bytes()).ok();
        terminal::disable_raw_mode().ok();
    }
}

pub fn send(bytes: &[u8]) -> io::Result<()> {
    let mut stdout = io::stdout().lock();
    stdout.write_all(bytes)?;
    stdout.flush()
}
