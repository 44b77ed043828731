//! What makes Pong a proof that a game can come from outside.

use std::{fs, path::PathBuf};
use walkdir::{DirEntry, WalkDir};

/// The files under a folder of the repository, with their text.
fn files(folder: &str) -> Vec<(PathBuf, String)> {
    let root = PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../..").join(folder);
    let is_ours = |entry: &DirEntry| entry.file_name() != "node_modules";
    let entries = WalkDir::new(root).into_iter().filter_entry(is_ours);
    let paths = entries.map(|entry| entry.unwrap().into_path());
    paths.filter_map(|path| Some((path.clone(), fs::read_to_string(path).ok()?))).collect()
}

#[test]
fn the_arcade_does_not_mention_it() {
    for (path, text) in [files("crates"), files("src")].concat() {
        let mut words = text.split(|letter: char| !letter.is_alphabetic());
        assert!(!words.any(|word| word.to_lowercase().starts_with("pong")), "{}", path.display());
    }
}

#[test]
fn it_is_under_400_lines() {
    let lines: usize =
        files("examples/pong/src").iter().map(|(_, text)| text.lines().count()).sum();
    assert!((1..400).contains(&lines), "{lines}");
}
