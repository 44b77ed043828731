//! The page's scripts, joined into one module: each request more delays the menu by milliseconds.
//!
//! They then share one scope, so no two may declare the same name at their top level.

use super::File;
use anyhow::{Result, ensure};
use std::fmt::Write;

/// It has the name of the bindings, so `import init from "./coilfire.js"` still finds their default.
const BUNDLE: &str = "coilfire.js";
/// It starts the page, so it comes after all that it uses.
const ENTRY: &str = "main.js";

pub fn bundle(mut scripts: Vec<File>) -> Result<File> {
    scripts.sort_by_key(|(name, _)| (name == ENTRY, name.clone()));
    let mut joined = String::new();
    for (name, bytes) in scripts {
        writeln!(joined, "\n// ---- {name}\n")?;
        for line in String::from_utf8(bytes)?.lines() {
            if line.starts_with("import {") {
                let is_plain = line.ends_with(';') && !line.contains(" as ");
                ensure!(is_plain, "{name}: an import must be one line, with no `as`: {line}");
            } else if !is_comment(line.trim()) {
                writeln!(joined, "{line}")?;
            }
        }
    }
    Ok((BUNDLE.into(), joined.into()))
}

/// A line with nothing but a comment, or a part of one. They are a quarter of the script, gzipped.
fn is_comment(line: &str) -> bool {
    let is_block = line.starts_with("/*") || line.starts_with('*');
    let has_code_after = line.split_once("*/").is_some_and(|(_, rest)| !rest.is_empty());
    line.starts_with("//") || is_block && !has_code_after
}
