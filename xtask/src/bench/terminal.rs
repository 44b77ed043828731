//! The real program in a pseudo-terminal of 80×24 that answers no query.

use super::figure::{Figure, median_and_worst};
use crate::rig::{Pulse, Sandbox, usage::peak_megabytes};
use anyhow::{Context, Result, ensure};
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
const LAUNCHES: usize = 15;
const PLAY_TIME: Duration = Duration::from_secs(10);
const PAUSE_TIME: Duration = Duration::from_secs(5);
const PATIENCE: Duration = Duration::from_secs(30);
/// Down, left, up and right: a square.
const LAP: [&str; 4] = ["\x1b[B", "\x1b[D", "\x1b[A", "\x1b[C"];
const SNAKE: &str = "play snake --seed 1 --set speed=20";
const TANKS: &str = "play tanks --seed 1 --set enemy_damage=0 --set start=[380,280]";

pub fn measure(sandbox: &Sandbox) -> Result<Vec<Figure>> {
    let _pulse = Pulse::start(sandbox)?;
    let launch = |_| Ok(Session::open(sandbox, "")?.first_frame);
    let (median, worst) = median_and_worst((0..LAUNCHES).map(launch).collect::<Result<_>>()?);

    let snake = Session::open(sandbox, SNAKE)?.drive(Duration::from_millis(200), "")?;
    let mut war = Session::open(sandbox, TANKS)?;
    war.keys.write_all(b" f")?;
    let tanks = war.drive(Duration::from_millis(500), "a")?;
    war.keys.write_all(b"p")?;
    war.read_until(|screen| screen.contents().contains("PAUSED"))?;
    // The rest of that frame.
    war.read_for(Duration::from_millis(200));
    let paused = war.read_for(PAUSE_TIME);
    let memory = peak_megabytes(war.id()?)?;
    Ok(vec![
        Figure::millis("Launch to the whole menu, median", median).at_most(20.0),
        Figure::millis("The same, worst", worst).at_most(20.0),
        Figure::new("Peak resident memory in Tank War", memory, "MB").at_most(10.0),
        Figure::new("Sent in Snake at top speed", snake, "kB/s").at_most(2.0),
        Figure::new("Sent in Tank War", tanks, "kB/s").at_most(30.0),
        Figure::new("Sent while paused", paused as f64, "bytes").at_most(0.0),
    ])
}

pub struct Session {
    child: Box<dyn Child + Send + Sync>,
    pub keys: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    terminal: vt100::Parser,
    pub first_frame: Duration,
}

impl Session {
    /// Returns once the first frame is whole.
    pub fn open(sandbox: &Sandbox, words: &str) -> Result<Self> {
        Self::of(&sandbox.coilfire(&format!("{words} --terminal")))
    }

    /// The same, for any program that draws on the whole screen.
    pub fn of(plain: &Command) -> Result<Self> {
        let mut command = CommandBuilder::new(plain.get_program());
        command.args(plain.get_args());
        command.env_clear();
        plain.get_envs().for_each(|(name, value)| command.env(name, value.unwrap_or_default()));
        command.env("TERM", "xterm-256color");
        command.env("COLORTERM", "truecolor");
        let size = PtySize { cols: COLUMNS, rows: ROWS, ..PtySize::default() };
        let pty = native_pty_system().openpty(size)?;

        let (mut reader, (sender, output)) = (pty.master.try_clone_reader()?, mpsc::channel());
        thread::spawn(move || {
            let mut bytes = [0; 4096];
            while let Ok(count @ 1..) = reader.read(&mut bytes) {
                sender.send(bytes[..count].to_vec()).ok();
            }
        });
        let terminal = vt100::Parser::new(ROWS.try_into()?, COLUMNS.try_into()?, 0);
        let (keys, start) = (pty.master.take_writer()?, Instant::now());
        let child = pty.slave.spawn_command(command)?;
        let mut session = Self { child, keys, output, terminal, first_frame: Duration::ZERO };
        session.read_until(|screen| {
            screen.cell(ROWS - 1, COLUMNS - 1).is_some_and(vt100::Cell::has_contents)
        })?;
        session.first_frame = start.elapsed();
        Ok(session)
    }

    pub fn id(&self) -> Result<u32> {
        self.child.process_id().context("the program has no id")
    }

    pub fn text(&self) -> String {
        self.terminal.screen().contents()
    }

    /// Steers round a square, pressing `also` at each corner. Returns the kB sent a second.
    pub fn drive(&mut self, side: Duration, also: &str) -> Result<f64> {
        let (start, mut sent) = (Instant::now(), 0);
        for arrow in LAP.iter().cycle().take(PLAY_TIME.div_duration_f64(side) as usize) {
            self.keys.write_all(format!("{arrow}{also}").as_bytes())?;
            sent += self.read_for(side);
        }
        let shown = self.text();
        ensure!(sent > 0 && !shown.contains("GAME OVER"), "the game did not last:\n{shown}");
        Ok(sent as f64 / 1000.0 / start.elapsed().as_secs_f64())
    }

    pub fn read_until(&mut self, shows: impl Fn(&vt100::Screen) -> bool) -> Result<()> {
        while !shows(self.terminal.screen()) {
            let bytes = self.output.recv_timeout(PATIENCE);
            self.terminal.process(&bytes.with_context(|| self.text())?);
        }
        Ok(())
    }

    /// Returns how many bytes came.
    pub fn read_for(&mut self, time: Duration) -> usize {
        let (end, mut count) = (Instant::now() + time, 0);
        while let Ok(bytes) =
            self.output.recv_timeout(end.saturating_duration_since(Instant::now()))
        {
            self.terminal.process(&bytes);
            count += bytes.len();
        }
        count
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}
