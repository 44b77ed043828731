//! Child processes that never outlive their run, and waiting on conditions.

use anyhow::{Context, Result, bail, ensure};
use std::{
    fs,
    process::{Child, Command, ExitStatus, Stdio},
    thread,
    time::{Duration, Instant},
};
use tempfile::NamedTempFile;

/// Long, since it is only ever waited out by a run that fails.
pub const TIMEOUT: Duration = Duration::from_secs(30);
const MAX_POLL_INTERVAL: Duration = Duration::from_millis(100);

/// Calls `poll` until it returns a value: often at first, so that a short wait can be timed.
pub fn wait_for<T>(what: &str, mut poll: impl FnMut() -> Result<Option<T>>) -> Result<T> {
    let start = Instant::now();
    while start.elapsed() < TIMEOUT {
        if let Some(value) = poll().with_context(|| format!("while waiting for {what}"))? {
            return Ok(value);
        }
        thread::sleep((start.elapsed() / 50).min(MAX_POLL_INTERVAL));
    }
    bail!("waited {TIMEOUT:?} for {what}")
}

pub fn wait_until(what: &str, mut condition: impl FnMut() -> Result<bool>) -> Result<()> {
    wait_for(what, || Ok(condition()?.then_some(())))
}

/// A running program, which is killed when this is dropped.
pub struct Process {
    name: String,
    child: Child,
    stdout: NamedTempFile,
    stderr: NamedTempFile,
}

impl Process {
    pub fn spawn(command: &mut Command) -> Result<Self> {
        let name = command.get_program().to_string_lossy().into_owned();
        let stdout = NamedTempFile::new()?;
        let stderr = NamedTempFile::new()?;
        command.stdin(Stdio::null()).stdout(stdout.reopen()?).stderr(stderr.reopen()?);
        let child = command
            .spawn()
            .with_context(|| format!("cannot run {name}; .ci/run lists the packages to install"))?;
        Ok(Self { name, child, stdout, stderr })
    }

    /// Runs a program that must succeed, and returns what it printed.
    pub fn run(command: &mut Command) -> Result<String> {
        let mut process = Self::spawn(command)?;
        process.expect_success().with_context(|| format!("{:?}", command.get_args()))?;
        Ok(String::from_utf8(process.stdout()?)?.trim_end().into())
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }

    pub fn stdout(&self) -> Result<Vec<u8>> {
        Ok(fs::read(&self.stdout)?)
    }

    pub fn stderr(&self) -> Result<String> {
        Ok(String::from_utf8_lossy(&fs::read(&self.stderr)?).into_owned())
    }

    pub fn has_exited(&mut self) -> Result<bool> {
        Ok(self.child.try_wait()?.is_some())
    }

    pub fn expect_running(&mut self) -> Result<()> {
        match self.child.try_wait()? {
            Some(status) => bail!("{} ended with {status}: {}", self.name, self.stderr()?),
            None => Ok(()),
        }
    }

    pub fn wait(&mut self) -> Result<ExitStatus> {
        wait_for(&format!("{} to end", self.name), || Ok(self.child.try_wait()?))
    }

    pub fn expect_success(&mut self) -> Result<()> {
        let status = self.wait()?;
        ensure!(status.success(), "{} ended with {status}: {}", self.name, self.stderr()?);
        Ok(())
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}
