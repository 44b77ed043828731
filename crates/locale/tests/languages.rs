//! Every language has every message, and the code asks only for those.

use coilfire_locale::Language;
use std::collections::{BTreeMap, BTreeSet};
use std::{fs, path::Path};

fn word(text: &str) -> &str {
    text.split(|it: char| !it.is_ascii_alphanumeric() && !"-_".contains(it)).next().unwrap()
}

/// Each message's id, with the variables that it uses.
fn messages(language: Language) -> BTreeMap<&'static str, BTreeSet<&'static str>> {
    let parsed = fluent_syntax::parser::parse(language.source());
    assert!(parsed.is_ok(), "{language:?}: {:?}", parsed.err().map(|(_, errors)| errors));
    let mut messages = BTreeMap::new();
    let mut id = "";
    for line in language.source().lines().filter(|line| !line.starts_with('#')) {
        if !word(line).is_empty() {
            id = word(line);
            assert!(messages.insert(id, BTreeSet::new()).is_none(), "{language:?} has {id} twice");
        }
        if let Some(variables) = messages.get_mut(id) {
            variables.extend(line.split('$').skip(1).map(word));
        }
    }
    messages
}

fn read_sources(folder: &Path, sources: &mut String) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let is_skipped = ["node_modules", "locale", "tests"].iter().any(|it| path.ends_with(it));
        if path.is_dir() && !is_skipped {
            read_sources(&path, sources);
        } else if path.extension().is_some_and(|it| it == "rs" || it == "js" || it == "html") {
            *sources += &fs::read_to_string(path).unwrap();
        }
    }
}

#[test]
fn every_language_has_the_messages_and_variables_of_english() {
    let english = messages(Language::ENGLISH);
    for language in Language::all() {
        let own = messages(language);
        for id in english.keys().chain(own.keys()) {
            assert_eq!(own.get(id), english.get(id), "{id} in {language:?}");
        }
    }
}

#[test]
fn the_code_and_english_have_the_same_messages() {
    let (root, mut sources) = (Path::new(env!("CARGO_MANIFEST_DIR")).join("../.."), String::new());
    read_sources(&root.join("crates"), &mut sources);
    read_sources(&root.join("src"), &mut sources);
    // `or` is used by this crate itself.
    let mut used = BTreeSet::from(["or"]);
    let english = messages(Language::ENGLISH);
    for opening in ["t!(", "t(", "data-text=", "data-label="] {
        for (index, _) in sources.match_indices(opening) {
            let is_whole =
                !sources[..index].ends_with(|it: char| it.is_alphanumeric() || it == '_');
            let call = sources[index + opening.len()..].trim_start().strip_prefix('"');
            let Some(call) = call.filter(|_| is_whole) else { continue };
            let (id, arguments) = (word(call), call.split(';').next().unwrap());
            let variables = english.get(id).unwrap_or_else(|| panic!("English lacks {id}"));
            assert!(variables.iter().all(|it| arguments.contains(it)), "{id} needs {variables:?}");
            used.insert(id);
        }
    }
    // These are found by their English text.
    let is_declared = |id: &str| {
        ["game-", "level-name-", "award-", "key-", "server-"].iter().any(|it| id.starts_with(it))
    };
    let unused: Vec<_> =
        english.keys().filter(|id| !used.contains(*id) && !is_declared(id)).collect();
    assert!(unused.is_empty(), "nothing uses {unused:?}");
}
