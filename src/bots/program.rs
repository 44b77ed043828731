//! The conversation with a `cmd:` bot: a state goes out, and one line comes back in time.

use super::{
    TimeLimits,
    fault::{Fault, Reason},
    process::{self, Process},
};
use crate::protocol::{self, Answer, MAX_LINE_BYTES};
use coilfire_core::{Direction, Game};
use std::{
    io::{self, BufRead, BufReader, Read, Write},
    process::{ChildStderr, ChildStdin, ChildStdout},
    sync::{
        Arc, Weak,
        mpsc::{self, Receiver, RecvTimeoutError, Sender},
    },
    thread,
    time::{Duration, Instant},
};

/// How long a bot has to exit by itself, once its game is over.
const GRACE: Duration = Duration::from_millis(500);
/// If we look this long after a bot's time ran out, then we were stopped ourselves, as by Ctrl+Z.
const SUSPENDED: Duration = Duration::from_secs(1);
const KEPT_STDERR_BYTES: usize = 4096;
/// The most that may come before one answer.
const MAX_BLANK_LINES: usize = 100;
const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

/// A running bot in one seat. Its pipes are on threads of their own, so it can hold nothing up.
pub struct Program {
    /// What its next state has besides the usual fields.
    pub introduction: String,
    pub hides_hash: bool,
    process: Process,
    seat: usize,
    limits: TimeLimits,
    states: Sender<String>,
    replies: Receiver<Result<Answer, Fault>>,
    stderr_tail: Receiver<Vec<u8>>,
    input: Weak<ChildStdin>,
    asked_at: Instant,
    has_answered: bool,
    is_thinking: bool,
}

impl Program {
    pub fn start(
        command: &str,
        seat: usize,
        moves: &'static [Direction],
        limits: TimeLimits,
    ) -> Result<Self, Fault> {
        let start = || -> io::Result<Self> {
            let (process, stdin, stdout, stderr) = Process::start(command)?;
            let (states, questions) = mpsc::channel();
            let (answers, replies) = mpsc::channel();
            let (stderr_sender, stderr_tail) = mpsc::channel();
            let mut pipes = Pipes { input: Arc::new(stdin), output: BufReader::new(stdout), moves };
            let input = Arc::downgrade(&pipes.input);
            thread::Builder::new().spawn(move || stderr_sender.send(tail_of(stderr)))?;
            thread::Builder::new().spawn(move || {
                let mut replies =
                    questions.iter().map_while(|state: String| pipes.ask(&state).transpose());
                replies.try_for_each(|reply| answers.send(reply)).ok();
                drop(answers);
                pipes.hang_up();
            })?;
            Ok(Self {
                introduction: String::new(),
                hides_hash: false,
                process,
                seat,
                limits,
                states,
                replies,
                stderr_tail,
                input,
                asked_at: Instant::now(),
                has_answered: false,
                is_thinking: false,
            })
        };
        start().map_err(|error| Fault::refused(&error))
    }

    /// Sends the state, and starts the bot's clock.
    fn ask(&mut self, game: &dyn Game) {
        self.asked_at = Instant::now();
        let introduction = std::mem::take(&mut self.introduction);
        self.states.send(protocol::state_for(game, self.seat, &introduction, self.hides_hash)).ok();
    }

    /// Asks, unless it has, and waits up to `wait`. None if the bot is still within its time.
    pub fn answer(&mut self, game: &dyn Game, wait: Duration) -> Result<Option<Answer>, Fault> {
        if !std::mem::replace(&mut self.is_thinking, true) {
            self.ask(game);
        }
        let left = self.allowed().saturating_sub(self.asked_at.elapsed());
        let fault = match self.replies.recv_timeout(wait.min(left)) {
            Ok(Ok(answer)) => {
                self.has_answered = true;
                self.is_thinking = false;
                return Ok(Some(answer));
            }
            Ok(Err(fault)) => fault,
            Err(silence) => {
                let is_closed = silence == RecvTimeoutError::Disconnected;
                match is_closed.then(|| self.exit(wait.min(left))).flatten() {
                    Some(exit) => exit,
                    None if self.has_time_left() => return Ok(None),
                    None if is_closed => Fault::new(Reason::Exited, "closed its output"),
                    // A child of the bot's may be holding the pipe open.
                    None => self.exit(Duration::ZERO).unwrap_or_else(|| self.timeout()),
                }
            }
        };
        self.process.kill();
        Err(fault.with_stderr(&self.stderr_tail.recv_timeout(GRACE).unwrap_or_default()))
    }

    /// Shows the bot how the game ended, closes its input, and gives it a moment to tidy up.
    pub fn finish(mut self, game: &dyn Game) {
        self.ask(game);
        drop(self.states);
        self.process.exit_within(GRACE);
    }

    fn has_time_left(&mut self) -> bool {
        if self.asked_at.elapsed() > self.allowed() + SUSPENDED {
            self.asked_at = Instant::now();
        }
        self.asked_at.elapsed() < self.allowed()
    }

    fn allowed(&self) -> Duration {
        let start_ms = if self.has_answered { 0 } else { self.limits.start_ms };
        Duration::from_millis(self.limits.move_ms + start_ms)
    }

    fn exit(&mut self, wait: Duration) -> Option<Fault> {
        let status = self.process.exit_within(wait)?;
        if !self.has_answered && process::could_not_start(status) {
            return Some(Fault::new(Reason::CannotStart, &format!("cannot start ({status})")));
        }
        Some(Fault::new(Reason::Exited, &format!("exited ({status})")))
    }

    fn timeout(&self) -> Fault {
        let late = format!("timed out after {} ms", self.allowed().as_millis());
        let advice = if self.has_answered { "" } else { " (a slow starter needs --start-ms)" };
        if self.input.upgrade().is_some_and(|input| process::unread_bytes(&input) > 0) {
            let message = format!("{late} without reading its input{advice}");
            return Fault::new(Reason::NotReading, &message);
        }
        Fault::new(Reason::Timeout, &format!("{late}; does it flush each line?{advice}"))
    }
}

struct Pipes {
    input: Arc<ChildStdin>,
    output: BufReader<ChildStdout>,
    moves: &'static [Direction],
}

impl Pipes {
    /// None if the bot has closed its output.
    fn ask(&mut self, state: &str) -> Result<Option<Answer>, Fault> {
        // If this fails, what the bot printed before it went says more than the broken pipe.
        let delivered = (&*self.input).write_all(state.as_bytes()).is_ok();
        let flood = |how: &str| Fault::new(Reason::Flood, &format!("flooded its output: {how}"));
        let mut line = Vec::new();
        let too_long = |_| flood(&format!("a line is over the limit of {MAX_LINE_BYTES} bytes"));
        for blank_lines in 0.. {
            if !protocol::read_line(&mut self.output, &mut line).map_err(too_long)? {
                return Ok(None);
            }
            if line.starts_with(BYTE_ORDER_MARK) {
                line.drain(..BYTE_ORDER_MARK.len());
            }
            if !line.trim_ascii().is_empty() {
                break;
            }
            if blank_lines == MAX_BLANK_LINES {
                return Err(flood(&format!("it printed over {MAX_BLANK_LINES} blank lines")));
            }
        }
        let answer = protocol::parse_answer(&line, self.moves).map_err(|error| {
            let start: String = String::from_utf8_lossy(&line).chars().take(60).collect();
            Fault::new(Reason::Garbage, &format!("printed garbage, {start:?}: {error}"))
        })?;
        if !self.output.buffer().trim_ascii().is_empty() {
            Err(flood("it printed more than one line for a state"))
        } else if !delivered || process::unread_bytes(&self.input) >= state.len() {
            Err(Fault::new(Reason::NotReading, "answered without reading its input"))
        } else {
            Ok(Some(answer))
        }
    }

    /// Closes the bot's input, but lets it print on until it has ended.
    fn hang_up(mut self) {
        drop(self.input);
        io::copy(&mut self.output, &mut io::sink()).ok();
    }
}

/// Reads to the end, so that the bot never waits to write, and keeps the last of it.
fn tail_of(stderr: ChildStderr) -> Vec<u8> {
    let (mut stderr, mut tail) = (BufReader::new(stderr), Vec::new());
    while (&mut stderr).take(1024).read_until(b'\n', &mut tail).is_ok_and(|read| read > 0) {
        tail.drain(..tail.len().saturating_sub(KEPT_STDERR_BYTES));
    }
    tail
}
