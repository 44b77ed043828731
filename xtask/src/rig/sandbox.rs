use anyhow::Result;
use std::{
    env,
    ffi::OsStr,
    path::{Path, PathBuf},
    process::Command,
};
use tempfile::TempDir;

/// A temporary home and a bare environment, so that a run never meets the developer's own desktop,
/// sound server or files.
pub struct Sandbox {
    binary: PathBuf,
    home: TempDir,
}

impl Sandbox {
    pub fn new(binary: &Path) -> Result<Self> {
        let home = TempDir::new()?;
        // Sound and display servers insist that only their owner can enter it.
        #[cfg(unix)]
        std::fs::set_permissions(&home, std::os::unix::fs::PermissionsExt::from_mode(0o700))?;
        Ok(Self { binary: binary.into(), home })
    }

    pub fn home(&self) -> &Path {
        self.home.path()
    }

    /// `program`, with `args` split at spaces as its arguments.
    pub fn command(&self, program: impl AsRef<OsStr>, args: &str) -> Command {
        let mut command = Command::new(program);
        command
            .args(args.split_whitespace())
            .current_dir(self.home())
            .env_clear()
            .envs(env::var_os("PATH").map(|path| ("PATH", path)))
            .env("LANG", "C.UTF-8")
            .env("HOME", self.home())
            .env("XDG_RUNTIME_DIR", self.home())
            .env("COILFIRE_HOME", self.home().join("coilfire"))
            .env("DBUS_SESSION_BUS_ADDRESS", "disabled:")
            .env("DBUS_SYSTEM_BUS_ADDRESS", "disabled:");
        command
    }

    pub fn coilfire(&self, args: &str) -> Command {
        self.command(&self.binary, args)
    }
}
