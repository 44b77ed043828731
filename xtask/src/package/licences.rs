//! The licences of all that is in the program and is not ours.

use crate::cargo::{self, workspace};
use anyhow::{Context, Result};
use serde::Deserialize;
use std::{
    collections::BTreeMap,
    fmt::Write,
    fs,
    path::{Path, PathBuf},
};

const HEADING: &str = "\
Coilfire contains the fonts and Rust crates below, each under the terms that follow its name.
It also contains Rust's standard library, copyright The Rust Project Contributors, under the
MIT licence or the Apache License 2.0, whose texts are among them.
";

#[derive(Deserialize)]
struct Metadata {
    packages: Vec<Package>,
}

#[derive(Deserialize)]
struct Package {
    name: String,
    version: String,
    /// None for our own crates.
    source: Option<String>,
    manifest_path: PathBuf,
    license: Option<String>,
    repository: Option<String>,
}

impl Package {
    /// As `cargo tree` prints it.
    fn label(&self) -> String {
        format!("{} v{}", self.name, self.version)
    }

    /// For a crate that is published without the text.
    fn declared_licence(&self) -> Result<String> {
        let declared = self.license.as_ref().zip(self.repository.as_ref());
        let (licence, source) =
            declared.with_context(|| format!("{} has no licence", self.name))?;
        Ok(format!("Licensed under {licence}. Its source and authors: {source}"))
    }
}

/// Those of this system's program.
pub fn report() -> Result<String> {
    report_for("--package coilfire")
}

/// Each text once, after the names of all that use it. `cargo_args` choose what is built.
pub fn report_for(cargo_args: &str) -> Result<String> {
    let mut users = BTreeMap::<String, Vec<String>>::new();
    let mut add = |name: &str, texts: Vec<String>| {
        for text in texts {
            users.entry(text).or_default().push(name.into());
        }
    };
    add("The fonts", licence_texts(&workspace().join("crates/media/fonts"))?);
    for package in linked_crates(cargo_args)? {
        let mut texts = licence_texts(&package.manifest_path.with_file_name(""))?;
        if texts.is_empty() {
            texts.push(package.declared_licence()?);
        }
        add(&package.label(), texts);
    }
    let mut sections: Vec<_> = users.iter().map(|(text, users)| (users.join("\n"), text)).collect();
    sections.sort();
    let mut all = HEADING.to_owned();
    let rule = "=".repeat(80);
    for (users, text) in sections {
        write!(all, "\n{rule}\n{users}\n{rule}\n\n{text}\n")?;
    }
    Ok(all)
}

fn linked_crates(cargo_args: &str) -> Result<Vec<Package>> {
    let linked =
        cargo::run(&format!("tree {cargo_args} --edges normal,no-proc-macro --prefix none"))?;
    let Metadata { mut packages } =
        serde_json::from_str(&cargo::run("metadata --format-version 1")?)?;
    packages.retain(|package| {
        package.source.is_some() && linked.lines().any(|line| line == package.label())
    });
    Ok(packages)
}

fn licence_texts(folder: &Path) -> Result<Vec<String>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).with_context(|| folder.display().to_string())? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().to_lowercase();
        if !["licen", "copying", "copyright", "notice"].iter().any(|word| name.contains(word)) {
            continue;
        }
        match fs::read_dir(entry.path()) {
            Ok(inner) => files.extend(inner.flatten().map(|entry| entry.path())),
            Err(_) => files.push(entry.path()),
        }
    }
    let read = |file| Ok(String::from_utf8_lossy(&fs::read(file)?).trim().replace('\r', ""));
    files.iter().map(read).collect()
}
