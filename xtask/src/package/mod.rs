//! The Linux archive and the .deb, both made from one tree of `bin` and `share`.

mod deb;
pub mod licences;

use crate::{cargo::workspace, rig::Process};
use anyhow::{Result, ensure};
use std::{
    env::consts::{ARCH, OS},
    fs,
    path::{Path, PathBuf},
    process::Command,
};
use tempfile::TempDir;

const VERSION: &str = env!("CARGO_PKG_VERSION");

pub fn usual_folder() -> PathBuf {
    workspace().join("target/packages")
}

pub fn build(binary: &Path, folder: &Path) -> Result<()> {
    ensure!(OS == "linux", "the packages are made on Linux");
    fs::create_dir_all(folder)?;
    let (stage, name) = (TempDir::new()?, format!("coilfire-{VERSION}-linux-{ARCH}"));
    let tree = stage.path().join(&name);
    lay_out(binary, &tree)?;

    let archive = folder.join(format!("{name}.tar.gz"));
    let mut tar = Command::new("tar");
    tar.args(["--create", "--gzip", "--sort=name", "--owner=0", "--group=0", "--file"]);
    Process::run(tar.arg(&archive).arg("--directory").arg(stage.path()).arg(name))?;
    println!("{}", archive.display());
    println!("{}", deb::build(&tree, folder)?.display());
    Ok(())
}

fn lay_out(binary: &Path, tree: &Path) -> Result<()> {
    let own = |path| fs::read(workspace().join(path));
    for (place, bytes) in [
        ("bin/coilfire", fs::read(binary)?),
        ("share/applications/coilfire.desktop", own("packaging/coilfire.desktop")?),
        ("share/icons/hicolor/scalable/apps/coilfire.svg", own("crates/media/src/art/icon.svg")?),
        ("share/doc/coilfire/copyright", own("LICENSE")?),
        ("share/doc/coilfire/third-party-licences.txt", licences::gather()?.into()),
    ] {
        write(&tree.join(place), bytes)?;
    }
    Process::run(Command::new(binary).arg("manuals").arg(tree.join("share")))?;
    Process::run(Command::new("chmod").arg("u+x").arg(tree.join("bin/coilfire")))?;
    open_to_all(tree)
}

fn write(path: &Path, bytes: impl AsRef<[u8]>) -> Result<()> {
    path.parent().map(fs::create_dir_all).transpose()?;
    Ok(fs::write(path, bytes)?)
}

/// Undoes the builder's umask.
fn open_to_all(tree: &Path) -> Result<()> {
    Process::run(Command::new("chmod").args(["--recursive", "u=rwX,go=rX"]).arg(tree)).map(drop)
}
