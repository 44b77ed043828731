//! What the editor asks before work could be lost.

use crate::{Command, pages::dialog::Dialog};
use coilfire_locale::t;

fn dialog(question: &'static str, note: &str, answers: &[(&'static str, Command)]) -> Dialog {
    Dialog { title: t!("editor"), question, note: note.into(), answers: answers.into(), focus: 0 }
}

pub fn leaving() -> Dialog {
    let answers = &[
        (t!("save"), Command::Confirm),
        (t!("editor-discard"), Command::Discard),
        (t!("editor-keep-editing"), Command::Back),
    ];
    dialog(t!("editor-save-this-level"), t!("editor-it-has-changes-that"), answers)
}

pub fn file_changed() -> Dialog {
    let answers = &[
        (t!("editor-keep-both"), Command::SaveCopy),
        (t!("editor-replace"), Command::Overwrite),
        (t!("cancel"), Command::Back),
    ];
    dialog(t!("editor-file-has-changed"), t!("editor-replace-keeps-copy-in"), answers)
}

pub fn read_only() -> Dialog {
    let answers = &[(t!("editor-save-copy"), Command::SaveCopy), (t!("cancel"), Command::Back)];
    dialog(t!("editor-file-is-read-only"), t!("editor-copy-can-go-to"), answers)
}

pub fn changing_game() -> Dialog {
    let answers = &[(t!("play-keep-it"), Command::Back), (t!("editor-empty-it"), Command::Reset)];
    dialog(t!("editor-empty-map"), t!("editor-another-game-begins-with-new"), answers)
}

/// The menu runs the answer.
pub fn unsaved_level() -> Dialog {
    let answers = &[
        (t!("play-continue-it"), Command::Edit),
        (t!("editor-new-level"), Command::Reset),
        (t!("cancel"), Command::Back),
    ];
    dialog(t!("editor-level-is-unsaved"), t!("editor-it-stays-under-levels"), answers)
}
