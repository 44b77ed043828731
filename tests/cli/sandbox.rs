//! Runs the binary in a folder of its own, away from the player's files and desktop.

use serde_json::Value;
use std::{fs, process::Command, time::Duration};
use tempfile::TempDir;

/// Only a hang takes this long.
pub const PATIENCE: Duration = Duration::from_secs(60);

pub struct Sandbox(TempDir);

impl Sandbox {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn with_file(name: &str, contents: impl AsRef<[u8]>) -> Self {
        let sandbox = Self::new();
        fs::write(sandbox.0.path().join(name), contents).unwrap();
        sandbox
    }

    pub fn path(&self, name: &str) -> std::path::PathBuf {
        self.0.path().join(name)
    }

    /// `coilfire` with these arguments, which are split at spaces.
    pub fn command(&self, args: &str) -> Command {
        let mut command = Command::new(crate::BINARY);
        command.args(args.split_whitespace()).current_dir(self.0.path());
        command.env("COILFIRE_HOME", self.0.path().join("home"));
        for variable in ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"] {
            command.env_remove(variable);
        }
        command
    }

    pub fn run(&self, args: &str, input: impl AsRef<[u8]>) -> Outcome {
        let mut command = assert_cmd::Command::from_std(self.command(args));
        let output = command.write_stdin(input.as_ref()).timeout(PATIENCE).output().unwrap();
        Outcome::of(args, output)
    }

    /// With a `--bot` for each of `bots`, which may hold spaces.
    pub fn command_with_bots(&self, args: &str, bots: &[&str]) -> Command {
        let mut command = self.command(args);
        command.args(bots.iter().flat_map(|bot| ["--bot", bot]));
        command
    }

    pub fn run_with_bots(&self, args: &str, bots: &[&str], input: &str) -> Outcome {
        let mut command = assert_cmd::Command::from_std(self.command_with_bots(args, bots));
        Outcome::of(args, command.write_stdin(input).timeout(PATIENCE).output().unwrap())
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// What a replay says of its players.
    #[track_caller]
    pub fn about(&self, replay: &str) -> Value {
        self.run(&format!("replay {replay} --header"), "").json()["about"].take()
    }
}

pub fn run(args: &str, input: impl AsRef<[u8]>) -> Outcome {
    Sandbox::new().run(args, input)
}

/// `count` lines of "no key".
pub fn idle(count: usize) -> String {
    "[]\n".repeat(count)
}

#[derive(Debug)]
pub struct Outcome {
    args: String,
    status: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Outcome {
    pub fn of(args: &str, output: std::process::Output) -> Self {
        let [out, err] =
            [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap());
        Self { args: args.into(), status: output.status.code(), out, err }
    }

    /// The output of a run that went well.
    #[track_caller]
    pub fn text(self) -> String {
        assert_eq!((self.status, &*self.err), (Some(0), ""), "coilfire {}", self.args);
        self.out
    }

    /// The one object of a run that succeeded, with or without warnings.
    #[track_caller]
    pub fn json(self) -> Value {
        assert_eq!(self.status, Some(0), "{self:?}");
        serde_json::from_str(&self.out).unwrap()
    }

    #[track_caller]
    pub fn states(self) -> Vec<Value> {
        self.text().lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    #[track_caller]
    pub fn last_state(self) -> Value {
        self.states().pop().unwrap()
    }

    /// Checks the exit status, and that the error says each of `words`.
    #[track_caller]
    pub fn fails(self, status: i32, words: &[&str]) -> Self {
        assert_eq!(self.status, Some(status), "{self:?}");
        for word in words {
            assert!(self.err.contains(word), "{word:?} is not in {self:?}");
        }
        self
    }
}
