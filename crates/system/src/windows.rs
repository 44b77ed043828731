use crossterm_winapi::ScreenBuffer;
use std::{io, thread};
use tokio::{runtime, signal::windows};

/// From now on Ctrl+C and Ctrl+Break call `handler`, on a thread of its own, and end nothing.
///
/// So does closing the console, after which Windows allows five seconds. Tokio keeps the system
/// waiting for that long, where the C library's `signal` would let it end us at once.
pub fn on_end(handler: impl Fn() + Send + 'static) -> io::Result<()> {
    let runtime = runtime::Builder::new_current_thread().build()?;
    let mut interrupt = windows::ctrl_c()?;
    let mut ctrl_break = windows::ctrl_break()?;
    let mut close = windows::ctrl_close()?;
    let listen = async move {
        loop {
            tokio::select! {
                _ = interrupt.recv() => handler(),
                _ = ctrl_break.recv() => handler(),
                _ = close.recv() => handler(),
            }
        }
    };
    thread::Builder::new().name("signals".into()).spawn(move || runtime.block_on(listen)).map(drop)
}

/// Closes the console that a double click opens. A shell's own console stays, for our messages.
pub fn close_own_console() {
    // A shell has at least printed its prompt, so only a new console is still blank.
    let cursor = ScreenBuffer::current().and_then(|it| it.info()).map(|it| it.cursor_pos());
    if cursor.is_ok_and(|at| (at.x, at.y) == (0, 0)) {
        winsafe::FreeConsole().ok();
    }
}
