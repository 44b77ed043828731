use super::{Sandbox, process::TIMEOUT};
use anyhow::{Context, Result};
use portable_pty::{Child, CommandBuilder, PtySize, native_pty_system};
use std::{
    io::Write,
    process::Command,
    sync::mpsc::{self, Receiver},
    thread,
    time::{Duration, Instant},
};

const COLUMNS: u16 = 80;
const ROWS: u16 = 24;

/// A program in a pseudo-terminal that answers no query. It is killed when this is dropped.
pub struct Terminal {
    child: Box<dyn Child + Send + Sync>,
    keys: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    parser: vt100::Parser,
    pub first_frame: Duration,
}

impl Terminal {
    /// Returns once the first frame is whole.
    pub fn open(sandbox: &Sandbox, args: &str) -> Result<Self> {
        Self::spawn(&sandbox.coilfire(&format!("{args} --terminal")))
    }

    /// The same, for any program that draws on the whole screen.
    pub fn spawn(program: &Command) -> Result<Self> {
        let mut command = CommandBuilder::new(program.get_program());
        command.args(program.get_args());
        command.env_clear();
        for (name, value) in program.get_envs() {
            command.env(name, value.unwrap_or_default());
        }
        command.env("TERM", "xterm-256color");
        command.env("COLORTERM", "truecolor");
        let size = PtySize { cols: COLUMNS, rows: ROWS, ..PtySize::default() };
        let pty = native_pty_system().openpty(size)?;

        let mut reader = pty.master.try_clone_reader()?;
        let (sender, output) = mpsc::channel();
        thread::spawn(move || {
            let mut bytes = [0; 4096];
            while let Ok(count @ 1..) = reader.read(&mut bytes) {
                sender.send(bytes[..count].to_vec()).ok();
            }
        });
        let parser = vt100::Parser::new(ROWS.try_into()?, COLUMNS.try_into()?, 0);
        let keys = pty.master.take_writer()?;
        let start = Instant::now();
        let child = pty.slave.spawn_command(command)?;
        let mut terminal = Self { child, keys, output, parser, first_frame: Duration::ZERO };
        terminal.read_until(|screen| {
            screen.cell(ROWS - 1, COLUMNS - 1).is_some_and(vt100::Cell::has_contents)
        })?;
        terminal.first_frame = start.elapsed();
        Ok(terminal)
    }

    pub fn id(&self) -> Result<u32> {
        self.child.process_id().context("the program has no id")
    }

    pub fn text(&self) -> String {
        self.parser.screen().contents()
    }

    pub fn press(&mut self, keys: &str) -> Result<()> {
        Ok(self.keys.write_all(keys.as_bytes())?)
    }

    /// Presses `keys`, and waits until the screen shows `text`.
    pub fn press_for(&mut self, keys: &str, text: &str) -> Result<()> {
        self.press(keys)?;
        self.read_until(|screen| screen.contents().contains(text))
    }

    fn read_until(&mut self, condition: impl Fn(&vt100::Screen) -> bool) -> Result<()> {
        while !condition(self.parser.screen()) {
            let bytes = self.output.recv_timeout(TIMEOUT);
            self.parser.process(&bytes.with_context(|| self.text())?);
        }
        Ok(())
    }

    /// Returns how many bytes came.
    pub fn read_for(&mut self, time: Duration) -> usize {
        let end = Instant::now() + time;
        let mut count = 0;
        while let Ok(bytes) =
            self.output.recv_timeout(end.saturating_duration_since(Instant::now()))
        {
            self.parser.process(&bytes);
            count += bytes.len();
        }
        count
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}
