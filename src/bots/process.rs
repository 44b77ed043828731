//! A shell command that ends, with all that it has started, when we let go of it or end ourselves.

use std::{
    io,
    process::{Child, ChildStderr, ChildStdin, ChildStdout, Command, ExitStatus, Stdio},
    thread,
    time::{Duration, Instant},
};

pub use system::{could_not_start, unread_bytes};

pub struct Process {
    child: Child,
    group: system::ProcessGroup,
}

impl Process {
    pub fn start(command: &str) -> io::Result<(Self, ChildStdin, ChildStdout, ChildStderr)> {
        let (group, mut shell) = system::ProcessGroup::with_shell(command)?;
        shell.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = shell.spawn()?;
        let pipes = (child.stdin.take(), child.stdout.take(), child.stderr.take());
        let (Some(input), Some(output), Some(errors)) = pipes else {
            unreachable!("all three are piped")
        };
        Ok((Self { child, group }, input, output, errors))
    }

    /// How it exited, if it does so in time.
    pub fn exit_within(&mut self, time: Duration) -> Option<ExitStatus> {
        let deadline = Instant::now() + time;
        loop {
            match self.child.try_wait() {
                Ok(None) if Instant::now() < deadline => thread::sleep(Duration::from_millis(1)),
                status => return status.ok().flatten(),
            }
        }
    }

    pub fn kill(&mut self) {
        self.group.kill(&self.child);
        // What is gone already cannot be killed, and that is as good.
        self.child.kill().ok();
        self.child.wait().ok();
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill();
    }
}

#[cfg(unix)]
mod system {
    use super::*;
    use rustix::process::{Pid, Signal, kill_process_group};
    use std::os::unix::process::CommandExt;

    /// Kills its own group once its input closes, which happens even if we are killed outright.
    const WATCHDOG: &str = "trap '' HUP INT TERM; read -r _; kill -s KILL 0";

    /// A process group. Its leader is a watchdog, which also keeps the group's id from being reused.
    pub struct ProcessGroup(Child);

    impl ProcessGroup {
        pub fn with_shell(command: &str) -> io::Result<(Self, Command)> {
            let mut watchdog = shell(WATCHDOG, 0);
            watchdog.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
            let group = Self(watchdog.spawn()?);
            let shell = shell(command, group.0.id() as i32);
            Ok((group, shell))
        }

        pub fn kill(&self, _first: &Child) {
            kill_process_group(Pid::from_child(&self.0), Signal::KILL).ok();
        }
    }

    impl Drop for ProcessGroup {
        fn drop(&mut self) {
            // Waiting closes the watchdog's input.
            self.0.wait().ok();
        }
    }

    fn shell(command: &str, group: i32) -> Command {
        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", command]).process_group(group);
        shell
    }

    /// Whether this is the shell's way to say "no such command" or "cannot run it".
    pub fn could_not_start(status: ExitStatus) -> bool {
        matches!(status.code(), Some(126 | 127))
    }

    /// How much waits in the pipe, or 0 where the system does not tell.
    pub fn unread_bytes(input: &ChildStdin) -> usize {
        rustix::io::ioctl_fionread(input).map_or(0, |bytes| bytes as usize)
    }
}

#[cfg(windows)]
mod system {
    use super::*;
    use std::os::windows::process::CommandExt;

    /// A tree of processes. Ctrl+C reaches all of them through the console that they share with us.
    pub struct ProcessGroup;

    impl ProcessGroup {
        pub fn with_shell(command: &str) -> io::Result<(Self, Command)> {
            let mut shell = Command::new("cmd");
            shell.raw_arg(format!("/D /S /C \"{command}\""));
            Ok((Self, shell))
        }

        pub fn kill(&self, first: &Child) {
            let id = first.id().to_string();
            Command::new("taskkill").args(["/F", "/T", "/PID", &id]).output().ok();
        }
    }

    pub fn could_not_start(status: ExitStatus) -> bool {
        status.code() == Some(9009)
    }

    pub fn unread_bytes(_input: &ChildStdin) -> usize {
        0
    }
}
