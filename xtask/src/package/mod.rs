//! The Linux archive and the .deb, both made from one tree of `bin` and `share`.

mod deb;
pub mod licences;

use crate::{cargo::workspace, rig::Process, web};
use anyhow::{Result, ensure};
use std::env::consts::{ARCH, OS};
use std::path::{Path, PathBuf};
use std::{fs, process::Command};
use tempfile::TempDir;

const VERSION: &str = env!("CARGO_PKG_VERSION");

pub fn default_folder() -> PathBuf {
    workspace().join("target/packages")
}

pub fn build(binary: &Path, folder: &Path) -> Result<()> {
    ensure!(OS == "linux", "the packages are made on Linux");
    fs::create_dir_all(folder)?;
    let stage = TempDir::new()?;
    let name = format!("coilfire-{VERSION}-linux-{ARCH}");
    let tree = stage.path().join(&name);
    stage_files(binary, &tree)?;

    let archive = folder.join(format!("{name}.tar.gz"));
    let mut tar = Command::new("tar");
    tar.args(["--create", "--gzip", "--sort=name", "--owner=0", "--group=0", "--file"]);
    Process::run(tar.arg(&archive).arg("--directory").arg(stage.path()).arg(name))?;
    println!("{}", archive.display());
    println!("{}", deb::build(&tree, folder)?.display());
    Ok(())
}

fn stage_files(binary: &Path, tree: &Path) -> Result<()> {
    let read = |path| fs::read(workspace().join(path));
    for (path, bytes) in [
        ("bin/coilfire", fs::read(binary)?),
        ("share/applications/coilfire.desktop", read("packaging/coilfire.desktop")?),
        ("share/icons/hicolor/scalable/apps/coilfire.svg", read("crates/media/src/art/icon.svg")?),
        ("share/doc/coilfire/copyright", read("LICENSE")?),
        ("share/doc/coilfire/examples/nginx.conf", read("packaging/nginx.conf")?),
        ("share/doc/coilfire/examples/coilfire@.service", read("packaging/coilfire@.service")?),
        ("share/doc/coilfire/third-party-licences.txt", licences::report()?.into()),
    ] {
        write(&tree.join(path), bytes)?;
    }
    let page = tree.join("share/coilfire/page");
    web::build(&page, false)?;
    fs::remove_file(page.join(web::MARKER_FILE))?;
    Process::run(Command::new(binary).arg("manuals").arg(tree.join("share")))?;
    Process::run(Command::new("chmod").arg("u+x").arg(tree.join("bin/coilfire")))?;
    make_world_readable(tree)
}

fn write(path: &Path, bytes: impl AsRef<[u8]>) -> Result<()> {
    if let Some(parent) = path.parent() {
        fs::create_dir_all(parent)?;
    }
    Ok(fs::write(path, bytes)?)
}

/// Undoes the builder's umask.
fn make_world_readable(tree: &Path) -> Result<()> {
    Process::run(Command::new("chmod").args(["--recursive", "u=rwX,go=rX"]).arg(tree)).map(drop)
}
