//! What the editor asks before work could be lost.

use crate::{Command, pages::dialog::Dialog};

fn dialog(
    question: &'static str,
    note: &str,
    answers: &'static [(&'static str, Command)],
) -> Dialog {
    Dialog { title: "Editor", question, note: note.into(), answers, focus: 0 }
}

pub fn leaving() -> Dialog {
    let answers = &[
        ("Save", Command::Confirm),
        ("Discard", Command::Discard),
        ("Keep editing", Command::Back),
    ];
    dialog("Save this level?", "It has changes that are not saved.", answers)
}

pub fn file_changed() -> Dialog {
    let answers = &[
        ("Keep both", Command::SaveCopy),
        ("Replace", Command::Overwrite),
        ("Cancel", Command::Back),
    ];
    dialog("The file has changed", "Replace keeps a copy in your levels.", answers)
}

pub fn read_only() -> Dialog {
    let answers = &[("Save a copy", Command::SaveCopy), ("Cancel", Command::Back)];
    dialog("The file is read-only", "A copy can go to your levels.", answers)
}

pub fn changing_game() -> Dialog {
    let answers = &[("Keep it", Command::Back), ("Empty it", Command::Reset)];
    dialog("Empty the map?", "Another game begins with a new map.", answers)
}

/// The menu runs the answer.
pub fn unsaved_level() -> Dialog {
    let answers =
        &[("Continue it", Command::Edit), ("New level", Command::Reset), ("Cancel", Command::Back)];
    dialog("A level is unsaved", "It stays under Levels either way.", answers)
}
