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
        let process = Self { child, group };
        #[cfg(windows)]
        process.group.admit(&process.child)?;
        Ok((process, input, output, errors))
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
        self.group.kill();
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

        pub fn kill(&mut self) {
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
    use std::os::windows::{io::AsRawHandle, process::CommandExt};
    use std::sync::OnceLock;
    use win32job::{ExtendedLimitInfo, Job};

    /// Or each bot would open a console of its own, once a window has closed ours.
    const CREATE_NO_WINDOW: u32 = 0x0800_0000;

    /// A job object. Windows ends all that is in it when its handle closes, which happens even if
    /// we are killed outright.
    pub struct ProcessGroup(Option<Job>);

    impl ProcessGroup {
        pub fn with_shell(command: &str) -> io::Result<(Self, Command)> {
            join_own_job();
            let mut shell = Command::new("cmd");
            // For a missing command `cmd` exits with 1, like many a bot, but sets its error level
            // to 9009. `call` and the caret put off reading that until the command has run.
            shell.raw_arg(format!("/D /S /C \"{command} & call exit %^errorlevel%\""));
            shell.creation_flags(CREATE_NO_WINDOW);
            Ok((Self(Some(new_job()?)), shell))
        }

        /// What the shell starts from now on is in the job too.
        pub fn admit(&self, shell: &Child) -> io::Result<()> {
            let handle = shell.as_raw_handle() as isize;
            Ok(self.0.iter().try_for_each(|job| job.assign_process(handle))?)
        }

        pub fn kill(&mut self) {
            self.0 = None;
        }
    }

    fn new_job() -> io::Result<Job> {
        Ok(Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?)
    }

    /// A shell runs for a moment before it is in its job. Whatever it starts then is still in this
    /// one, which all our children inherit and which closes when we end.
    fn join_own_job() {
        static OWN: OnceLock<Option<Job>> = OnceLock::new();
        OWN.get_or_init(|| new_job().ok().filter(|job| job.assign_current_process().is_ok()));
    }

    pub fn could_not_start(status: ExitStatus) -> bool {
        status.code() == Some(9009)
    }

    pub fn unread_bytes(_input: &ChildStdin) -> usize {
        0
    }
}
