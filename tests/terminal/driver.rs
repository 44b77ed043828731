//! A terminal and a player in one: it starts the binary, types, and reads the screen.
//!
//! A frame may arrive in pieces, so a test waits for what it expects to see.

use crate::BINARY;
use portable_pty::{Child, CommandBuilder, ExitStatus, MasterPty, PtySize, native_pty_system};
use std::{
    env,
    io::{Read, Write},
    num::NonZeroU16,
    process::Command,
    sync::{Arc, Mutex, MutexGuard},
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};
use tempfile::TempDir;
use vt100::{Parser, Screen};

pub const UP: &str = "\x1b[A";
pub const DOWN: &str = "\x1b[B";
pub const RIGHT: &str = "\x1b[C";
pub const LEFT: &str = "\x1b[D";
pub const F1: &str = "\x1bOP";
pub const F2: &str = "\x1bOQ";
pub const CTRL_C: &str = "\x03";
pub const CTRL_L: &str = "\x0c";
/// What a whole screen begins with.
pub const REPAINT: &str = "\x1b[m";
/// Part of what a waiting board says.
pub const READY: &str = "Space to start";
/// Tank War on an open field, where nothing can hurt the player.
pub const FIRING_RANGE: &str = "play tanks --seed 1 --set enemies=1 --set enemy_fire_odds=0 \
    --set player_damage=0 --set walls=[]";

/// Only a hang takes this long.
pub const PATIENCE: Duration = Duration::from_secs(60);
const POLL: Duration = Duration::from_millis(5);

/// How to start: by default at 80×24 in true colour and UTF-8, muted, with no display.
pub struct Launch {
    command: CommandBuilder,
    size: (u16, u16),
}

impl Launch {
    /// `coilfire` with these arguments, which are split at spaces.
    pub fn new(args: &str) -> Self {
        Self::program(BINARY, args.split_whitespace().chain(["--terminal", "--mute"]))
    }

    /// A script in a shell with job control, where `$0` is the binary.
    pub fn script(script: &str) -> Self {
        Self::program("sh", ["-mc", script, BINARY])
    }

    fn program<'a>(program: &str, args: impl IntoIterator<Item = &'a str>) -> Self {
        let mut command = CommandBuilder::new(program);
        command.args(args);
        command.env_clear();
        command.env("PATH", env::var_os("PATH").unwrap_or_default());
        Self { command, size: (80, 24) }.env("TERM=xterm-256color COLORTERM=truecolor LANG=C.UTF-8")
    }

    /// Sets variables, given as `A=1 B=`.
    pub fn env(mut self, variables: &str) -> Self {
        for (name, value) in variables.split_whitespace().map(|pair| pair.split_once('=').unwrap())
        {
            self.command.env(name, value);
        }
        self
    }

    /// Sets one variable, whose value may hold spaces.
    pub fn variable(mut self, name: &str, value: &str) -> Self {
        self.command.env(name, value);
        self
    }

    /// Keeps the player's files in a folder that outlasts this run.
    pub fn home(mut self, home: &std::path::Path) -> Self {
        self.command.env("COILFIRE_HOME", home);
        self
    }

    pub fn size(self, columns: u16, rows: u16) -> Self {
        Self { size: (columns, rows), ..self }
    }

    /// Closing the terminal will send no SIGHUP.
    pub fn without_hangup_signal(mut self) -> Self {
        self.command.set_controlling_tty(false);
        self
    }

    pub fn start(mut self) -> Terminal {
        let (home, (cols, rows)) = (TempDir::new().unwrap(), self.size);
        if self.command.get_env("COILFIRE_HOME").is_none() {
            self.command.env("COILFIRE_HOME", home.path());
        }
        self.command.cwd(home.path());
        let pty =
            native_pty_system().openpty(PtySize { cols, rows, ..PtySize::default() }).unwrap();
        let first_modes = line_modes(&*pty.master);
        let parser = Parser::new(nonzero(rows), nonzero(cols), 0);
        let seen = Arc::new(Mutex::new(Seen { parser, bytes: Vec::new(), closing: false }));
        let child = pty.slave.spawn_command(self.command).unwrap();
        let (output, shared) = (pty.master.try_clone_reader().unwrap(), seen.clone());
        let reader = thread::spawn(move || read_all(output, &shared));
        let line = Some(Line { keys: pty.master.take_writer().unwrap(), master: pty.master });
        Terminal { child, line, reader, seen, first_modes, last_click: None, _home: home }
    }
}

struct Seen {
    parser: Parser,
    bytes: Vec<u8>,
    closing: bool,
}

fn read_all(mut output: impl Read, seen: &Mutex<Seen>) {
    let mut bytes = [0; 4096];
    while let Ok(count @ 1..) = output.read(&mut bytes) {
        let mut seen = seen.lock().unwrap();
        seen.parser.process(&bytes[..count]);
        seen.bytes.extend(&bytes[..count]);
        if seen.closing {
            return;
        }
    }
}

fn nonzero(count: u16) -> NonZeroU16 {
    count.try_into().unwrap()
}

/// Echo, line editing and the like.
fn line_modes(master: &dyn MasterPty) -> String {
    let modes = master.get_termios().unwrap();
    format!("{:?}", (modes.input_flags, modes.output_flags, modes.local_flags))
}

struct Line {
    keys: Box<dyn Write + Send>,
    master: Box<dyn MasterPty + Send>,
}

pub struct Terminal {
    child: Box<dyn Child + Send + Sync>,
    line: Option<Line>,
    reader: JoinHandle<()>,
    seen: Arc<Mutex<Seen>>,
    first_modes: String,
    last_click: Option<(u16, u16)>,
    _home: TempDir,
}

impl Terminal {
    #[track_caller]
    pub fn menu() -> Self {
        let mut terminal = Launch::new("").start();
        terminal.see("Quit");
        terminal
    }

    /// A board that waits for its first key.
    #[track_caller]
    pub fn board(args: &str) -> Self {
        let mut terminal = Launch::new(args).start();
        terminal.see(READY);
        terminal
    }

    /// Sends the keys in one write. One key twice in a row may be taken for a held key.
    pub fn send(&mut self, keys: impl AsRef<[u8]>) -> &mut Self {
        self.line().keys.write_all(keys.as_ref()).unwrap();
        self
    }

    /// Says what a terminal with the kitty keyboard protocol would.
    #[track_caller]
    pub fn answer_as_kitty(&mut self) -> &mut Self {
        self.until("the keyboard query", |terminal| terminal.transcript().contains("\x1b[?u"));
        self.send("\x1b[?15u")
    }

    /// Starts the waiting board.
    #[track_caller]
    pub fn play(&mut self) -> &mut Self {
        self.see(READY).send(" ").see_no(READY)
    }

    #[track_caller]
    pub fn click(&mut self, text: &str) -> &mut Self {
        let (x, y) = self.locate(text);
        if self
            .last_click
            .replace((x, y))
            .is_some_and(|(left, top)| left.abs_diff(x) < 5 && top.abs_diff(y) < 3)
        {
            // Any sooner, it would be half of a double click.
            thread::sleep(Duration::from_millis(450));
        }
        self.send(format!("\x1b[<0;{0};{1}M\x1b[<0;{0};{1}m", x + 1, y + 1))
    }

    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        self.seen().parser.set_size(nonzero(rows), nonzero(cols));
        self.line().master.resize(PtySize { cols, rows, ..PtySize::default() }).unwrap();
        self
    }

    pub fn signal(&mut self, name: &str) -> &mut Self {
        let kill = format!("kill -s {name} {}", self.child.process_id().unwrap());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        self
    }

    /// SIGKILL, at once, and waits for the end.
    pub fn kill(&mut self) {
        let id = rustix::process::Pid::from_raw(self.child.process_id().unwrap() as i32).unwrap();
        rustix::process::kill_process(id, rustix::process::Signal::KILL).unwrap();
        self.child.wait().unwrap();
    }

    /// Closes the terminal under the program.
    #[track_caller]
    pub fn close(&mut self) -> &mut Self {
        // The reader lets go after its next read, which a repaint brings about.
        self.seen().closing = true;
        self.send(CTRL_L).until("the reader to end", |terminal| terminal.reader.is_finished());
        self.line = None;
        self
    }

    /// Waits for the program's end and the last of its output.
    #[track_caller]
    pub fn exit(&mut self) -> ExitStatus {
        self.until("the end of the output", |terminal| terminal.reader.is_finished());
        self.wait_for("the exit", |terminal| terminal.child.try_wait().unwrap())
    }

    #[track_caller]
    pub fn wait_for<T>(&mut self, what: &str, mut probe: impl FnMut(&mut Self) -> Option<T>) -> T {
        let deadline = Instant::now() + PATIENCE;
        loop {
            if let Some(answer) = probe(self) {
                return answer;
            }
            assert!(Instant::now() < deadline, "waited in vain for {what}:\n{}", self.text());
            thread::sleep(POLL);
        }
    }

    #[track_caller]
    pub fn until(&mut self, what: &str, holds: impl Fn(&Self) -> bool) -> &mut Self {
        self.wait_for(what, |terminal| holds(terminal).then_some(()));
        self
    }

    #[track_caller]
    pub fn see(&mut self, text: &str) -> &mut Self {
        self.locate(text);
        self
    }

    #[track_caller]
    pub fn see_no(&mut self, text: &str) -> &mut Self {
        self.until(&format!("{text:?} to go"), |terminal| terminal.find(text).is_none())
    }

    /// Waits for the text, and gives its column and row.
    #[track_caller]
    pub fn locate(&mut self, text: &str) -> (u16, u16) {
        self.wait_for(&format!("{text:?}"), |terminal| terminal.find(text))
    }

    pub fn find(&self, text: &str) -> Option<(u16, u16)> {
        let column = |row: &str| Some(row[..row.find(text)?].chars().count() as u16);
        (0..).zip(self.text().lines()).find_map(|(y, row)| Some((column(row)?, y)))
    }

    /// A screen that stands still, once all of it has come: the next repaint has begun by then.
    #[track_caller]
    pub fn still_screen(&mut self) -> Screen {
        let before = self.repaints();
        self.send(CTRL_L).until("a repaint", |terminal| terminal.repaints() > before).screen()
    }

    pub fn repaints(&self) -> usize {
        self.transcript().matches(REPAINT).count()
    }

    pub fn screen(&self) -> Screen {
        self.seen().parser.screen().clone()
    }

    pub fn text(&self) -> String {
        self.seen().parser.screen().rows(0, u16::MAX).collect::<Vec<_>>().join("\n")
    }

    /// All that the program has sent.
    pub fn transcript(&self) -> String {
        String::from_utf8_lossy(&self.seen().bytes).into_owned()
    }

    pub fn has_first_line_modes(&mut self) -> bool {
        line_modes(&*self.line().master) == self.first_modes
    }

    fn line(&mut self) -> &mut Line {
        self.line.as_mut().expect("the terminal is open")
    }

    fn seen(&self) -> MutexGuard<'_, Seen> {
        self.seen.lock().unwrap()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            self.child.kill().ok();
            self.child.wait().ok();
        }
    }
}
