//! Building the workspace's programs.

use anyhow::{Context, Result, ensure};
use serde_json::Value;
use std::env;
use std::path::{Path, PathBuf};
use std::process::{self, Command, Stdio};

/// The first glibc that reads packed relocations.
const PACKING_GLIBC: [u32; 2] = [2, 36];

pub fn workspace() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name("")
}

/// Cargo in the workspace, with `args` split at spaces.
pub fn command(args: &str) -> Command {
    let mut command = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    command.args(args.split(' ')).current_dir(workspace());
    command
}

/// Runs that command, and returns what it printed.
pub fn run(args: &str) -> Result<String> {
    let output = command(args).stderr(Stdio::inherit()).output().context("cannot run cargo")?;
    ensure!(output.status.success(), "`cargo {args}` failed");
    Ok(String::from_utf8(output.stdout)?)
}

/// Builds a package in the `dist` profile, and returns the path of its program.
pub fn build_dist(package: &str) -> Result<PathBuf> {
    let format = "--message-format=json-render-diagnostics";
    let mut args = format!("rustc --profile dist {format} --package {package} --bin {package}");
    // The loader reads every relocation at each start: a third of a megabyte, unpacked.
    if glibc_version() >= Some(PACKING_GLIBC) {
        args += " -- -C link-arg=-Wl,-z,pack-relative-relocs";
    }
    let output = run(&args)?;
    let messages = serde_json::Deserializer::from_str(&output).into_iter::<Value>();
    let programs = messages.flatten().filter_map(|m| m["executable"].as_str().map(PathBuf::from));
    programs.last().with_context(|| format!("{package} has no program"))
}

fn glibc_version() -> Option<[u32; 2]> {
    let output = Command::new("getconf").arg("GNU_LIBC_VERSION").output().ok()?;
    let text = String::from_utf8(output.stdout).ok()?;
    let mut numbers = text.trim().strip_prefix("glibc ")?.split('.').map(str::parse);
    Some([numbers.next()?.ok()?, numbers.next()?.ok()?])
}

/// Hands this command line over to a `dist` build of xtask.
pub fn rerun_in_dist() -> Result<()> {
    let status = Command::new(build_dist("xtask")?).args(env::args_os().skip(1)).status()?;
    process::exit(status.code().unwrap_or(1))
}
