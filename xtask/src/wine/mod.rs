//! The Windows program, built with Debian's mingw and played under Debian's Wine.

mod cases;

use crate::Selection;
use crate::cargo::{self, workspace};
use crate::rig::{Process, Sandbox, Xvfb};
use anyhow::{Context, Result, ensure};
use std::path::{self, Path, PathBuf};
use std::{fs, process::Command};

const TARGET: &str = "x86_64-pc-windows-gnu";
const GCC: &str = "x86_64-w64-mingw32-gcc";
const ADVICE: &str =
    "apt install gcc-mingw-w64-x86-64-win32 wine wine64 xvfb xdotool openbox procps";
/// Rust takes its random numbers from a library that Wine 8 lacks. This one only forwards the call.
const RANDOM_LIBRARY: &str = "EXPORTS\nProcessPrng = advapi32.SystemFunction036\n";

/// A Wine prefix of our own, whose programs end when this is dropped.
struct Wine<'a> {
    display: &'a Xvfb<'a>,
    program: &'a Path,
}

impl Wine<'_> {
    fn command(&self, program: &str, args: &str) -> Command {
        let mut command = self.display.command(program, args);
        command.env("WINEPREFIX", folder().join("prefix")).env("WINEDEBUG", "-all");
        // No offer to download .NET or a browser, and no entries in the desktop's menu.
        command.env("WINEDLLOVERRIDES", "mscoree,mshtml,winemenubuilder.exe=");
        command
    }

    fn coilfire(&self, args: &str) -> Command {
        let mut command = self.command("wine", "");
        command.arg(self.program).args(args.split_whitespace());
        command
    }

    fn home(&self) -> &Path {
        self.display.sandbox.home()
    }

    fn prepare(&self) -> Result<()> {
        fs::create_dir_all(folder())?;
        // The first start fills the prefix, which may take longer than a `Process` is waited for.
        ensure!(self.command("wineboot", "").output()?.status.success(), "Wine does not start");
        let library = folder().join("prefix/drive_c/windows/system32/bcryptprimitives.dll");
        if !library.exists() {
            fs::write(self.home().join("random.def"), RANDOM_LIBRARY)?;
            Process::run(self.command(GCC, "-shared random.def -o").arg(library))?;
        }
        fs::write(self.home().join("bot.c"), include_str!("bot.c"))?;
        Process::run(&mut self.command(GCC, "bot.c -o bot.exe")).map(drop)
    }
}

impl Drop for Wine<'_> {
    fn drop(&mut self) {
        self.command("wineserver", "-k").output().ok();
    }
}

fn folder() -> PathBuf {
    workspace().join("target/wine")
}

/// It is played only for moments, so to optimise it would cost more time than it saves.
fn build() -> Result<PathBuf> {
    let mut cargo = cargo::command("build --package coilfire --target-dir target/wine");
    cargo.args(["--config", "profile.dev.opt-level=0", "--config", "profile.dev.debug=false"]);
    let built = cargo.args(["--target", TARGET]).env("CARGO_INCREMENTAL", "0").status()?.success();
    ensure!(built, "the program does not build; it needs `rustup target add {TARGET}`");
    Ok(folder().join(TARGET).join("debug/coilfire.exe"))
}

pub fn run(selection: &Selection) -> Result<()> {
    let cases: Vec<_> = cases::ALL.iter().filter(|it| it.0.contains(&selection.name)).collect();
    ensure!(!cases.is_empty(), "no run has {:?} in its name", selection.name);
    for tool in [GCC, "wine"] {
        let found = Command::new(tool).arg("--version").output();
        found.with_context(|| format!("cannot run {tool}; on Debian: {ADVICE}"))?;
    }
    let program = match &selection.program.binary {
        Some(program) => path::absolute(program)?,
        None => build()?,
    };
    let sandbox = Sandbox::new(&program)?;
    let display = Xvfb::start(&sandbox)?;
    let _manager = display.start_window_manager()?;
    let wine = Wine { display: &display, program: &program };
    wine.prepare()?;
    let mut failed = 0;
    for (name, run) in &cases {
        // Each begins as a new player.
        fs::remove_dir_all(wine.home().join("coilfire")).ok();
        match run(&wine) {
            Ok(()) => println!("ok      {name}"),
            Err(error) => {
                println!("FAILED  {name}: {error:#}");
                failed += 1;
            }
        }
    }
    ensure!(failed == 0, "{failed} of {} runs failed", cases.len());
    Ok(())
}
