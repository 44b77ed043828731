//! The licences of all that is in the program and is not ours.

use crate::cargo::{self, workspace};
use anyhow::{Context, Result, bail};
use serde::Deserialize;
use std::path::{Path, PathBuf};
use std::{collections::BTreeMap, fmt::Write, fs};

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

    /// Where it offers a choice, we take MIT before Apache, and Apache before the GPL.
    fn drop_alternatives(&self, texts: &mut Vec<String>) {
        let licence = self.license.as_deref().unwrap_or_default().replace('/', " OR ");
        let is_mit = |text: &String| text.contains("Permission is hereby granted, free of charge");
        if ["MIT OR Apache-2.0", "Apache-2.0 OR MIT"].iter().any(|it| licence.contains(it))
            && texts.iter().any(is_mit)
        {
            texts.retain(|text| is_mit(text) || !text.starts_with("Apache License"));
        }
        if licence.starts_with("Apache-2.0 OR GPL") {
            texts.retain(|text| !text.starts_with("GNU GENERAL PUBLIC LICENSE"));
        }
    }

    /// For a crate that is published without the text.
    fn declared_licence(&self) -> Result<String> {
        let (Some(licence), Some(source)) = (&self.license, &self.repository) else {
            bail!("{} has no licence", self.name);
        };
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
        package.drop_alternatives(&mut texts);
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
    let tree = format!("tree {cargo_args} --edges normal,no-proc-macro --prefix none");
    let linked = cargo::run(&tree)?;
    let metadata = cargo::run("metadata --format-version 1")?;
    let Metadata { mut packages } = serde_json::from_str(&metadata)?;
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
