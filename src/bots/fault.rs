//! The ways in which a program forfeits a game.

use coilfire_shell::text::printable;
use serde::{Deserialize, Serialize};
use thiserror::Error;

const MAX_LINE_LENGTH: usize = 200;
/// Enough for the end of a stack trace.
const LAST_LINES: usize = 8;

/// Scripts rely on these names.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reason {
    CannotStart,
    Exited,
    Timeout,
    Garbage,
    Flood,
    NotReading,
}

/// All of its text is safe to show.
#[derive(Clone, Debug, Error, Serialize, Deserialize)]
#[error("{message}")]
pub struct Fault {
    reason: Reason,
    /// What the bot did, as the rest of a sentence that begins with "it".
    message: String,
    /// The last lines of its standard error.
    stderr: Vec<String>,
    /// The system had no pipe, process or thread to spare, which is not the bot's doing.
    #[serde(skip)]
    pub is_refusal: bool,
}

impl Fault {
    pub(super) fn new(reason: Reason, message: &str) -> Self {
        let message = printable(message, 2 * MAX_LINE_LENGTH);
        Self { reason, message, stderr: Vec::new(), is_refusal: false }
    }

    pub(super) fn refused(error: &std::io::Error) -> Self {
        let message = format!("cannot start: {error}");
        Self { is_refusal: true, ..Self::new(Reason::CannotStart, &message) }
    }

    pub(super) fn with_stderr(self, tail: &[u8]) -> Self {
        let tail = String::from_utf8_lossy(tail);
        let lines = tail.lines().map(|line| printable(line, MAX_LINE_LENGTH));
        let mut stderr: Vec<_> = lines.filter(|line| !line.is_empty()).collect();
        stderr.drain(..stderr.len().saturating_sub(LAST_LINES));
        Self { stderr, ..self }
    }

    /// Its reason, as the JSON has it.
    pub fn reason(&self) -> String {
        serde_json::json!(self.reason).as_str().unwrap_or_default().into()
    }

    /// What happened, with the bot's last output quoted below.
    pub fn in_full(&self) -> String {
        let quoted = self.stderr.iter().map(|line| format!("\n  | {line}"));
        format!("it {}{}", self.message, quoted.collect::<String>())
    }
}
