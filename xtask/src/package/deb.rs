//! The Debian package. It needs `dpkg-dev`.

use super::{VERSION, make_world_readable, write};
use crate::{cargo::workspace, rig::Process};
use anyhow::{Context, Result};
use std::{
    env, fs,
    path::{Path, PathBuf},
    process::Command,
};
use tempfile::TempDir;

/// Takes `tree` as the package's `/usr`.
pub fn build(tree: &Path, folder: &Path) -> Result<PathBuf> {
    let root = tree.with_file_name("deb");
    fs::create_dir(&root)?;
    fs::rename(tree, root.join("usr"))?;
    let run =
        |args: &[&str]| Process::run(Command::new(args[0]).args(&args[1..]).current_dir(&root));

    let address = env::var("DEBEMAIL").unwrap_or("maintainers@coilfire.example".into());
    let maintainer = format!("The Coilfire developers <{address}>");
    let date = run(&["date", "--utc", "--rfc-email"])?;
    let changelog = format!(
        "coilfire ({VERSION}) unstable; urgency=medium\n\n  * Release {VERSION}.\n\n -- {maintainer}  {date}\n"
    );
    write(&root.join("usr/share/doc/coilfire/changelog"), changelog)?;
    run(&["gzip", "-9nr", "usr/share/man", "usr/share/doc/coilfire/changelog"])?;
    run(&["mv", "usr/share/zsh/site-functions", "usr/share/zsh/vendor-completions"])?;

    let architecture = run(&["dpkg", "--print-architecture"])?;
    let usage = run(&["du", "--summarize", "--apparent-size", "-k", "usr"])?;
    let control = fs::read_to_string(workspace().join("packaging/control"))?
        .replace("@VERSION@", VERSION)
        .replace("@ARCHITECTURE@", &architecture)
        .replace("@MAINTAINER@", &maintainer)
        .replace("@KIBIBYTES@", usage.split_whitespace().next().context("du gave no size")?)
        .replace("@LINKED@", &linked_packages(&root.join("usr/bin/coilfire"))?);
    write(&root.join("DEBIAN/control"), control)?;
    let sums = run(&["find", "usr", "-type", "f", "-exec", "md5sum", "{}", "+"])?;
    write(&root.join("DEBIAN/md5sums"), sums + "\n")?;
    make_world_readable(&root)?;

    let deb = folder.join(format!("coilfire_{VERSION}_{architecture}.deb"));
    let mut dpkg = Command::new("dpkg-deb");
    Process::run(dpkg.args(["--root-owner-group", "-Zxz", "--build"]).arg(root).arg(&deb))?;
    Ok(deb)
}

/// The libraries that the window loads at run time do not show here, so `control` lists them.
fn linked_packages(binary: &Path) -> Result<String> {
    // The tool runs only in what looks like a source package.
    let source = TempDir::new()?;
    write(&source.path().join("debian/control"), "")?;
    let mut tool = Command::new("dpkg-shlibdeps");
    let line = Process::run(tool.arg("-O").arg(binary).current_dir(&source))?;
    Ok(line.strip_prefix("shlibs:Depends=").context("dpkg-shlibdeps named no library")?.into())
}
