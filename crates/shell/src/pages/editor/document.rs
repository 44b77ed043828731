//! A draft, its history, and where it is kept.

use super::draft::Draft;
use crate::{context::Context, store::LevelFile, text};
use coilfire_core::{
    StateHasher,
    level::{LevelError, MAX_BYTES},
};
use coilfire_games::Level;
use std::collections::VecDeque;

const UNDO_STEPS: usize = 200;

pub struct Document {
    pub draft: Draft,
    /// The draft as a level, or what is wrong with it.
    pub level: Result<Level, Vec<LevelError>>,
    /// None until a new level is first saved.
    pub file: Option<LevelFile>,
    /// The draft as it was opened or last saved.
    saved: Draft,
    redo_stack: Vec<Draft>,
    undo_stack: VecDeque<Draft>,
    /// The draft that the last step of the history ends in.
    committed: Draft,
    /// Where unsaved work is copied after each step, so that no kind of exit loses it.
    backup: String,
}

/// The same for the same file, or for new levels begun from the same text.
fn backup_name(origin: &str) -> String {
    let mut hasher = StateHasher::default();
    hasher.bytes(origin.as_bytes());
    format!("drafts/{:016x}.txt", hasher.finish())
}

impl Document {
    /// Takes up work that was left unsaved, if there is any.
    pub fn new(text: &str, file: Option<LevelFile>, context: &mut Context) -> Result<Self, String> {
        let draft = Draft::parse(text, context.catalogue)?;
        let backup = backup_name(&file.as_ref().map_or(text.into(), LevelFile::place));
        let left = context.io.flush().read(&backup, MAX_BYTES).flatten();
        let mut document = Self {
            level: context.catalogue.read_level(text),
            file,
            saved: draft.clone(),
            redo_stack: Vec::new(),
            undo_stack: VecDeque::new(),
            committed: draft.clone(),
            draft,
            backup,
        };
        if let Some(left) = left
            .and_then(|bytes| Draft::parse(&text::decode(&bytes), context.catalogue).ok())
            .filter(|left| *left != document.draft)
        {
            document.draft = left;
            document.end_step(context);
            context.announce("Your unsaved work is back. Undo takes it away.");
        }
        Ok(document)
    }

    pub fn is_saved(&self) -> bool {
        self.draft == self.saved
    }

    pub fn check(&mut self, context: &Context) {
        self.level = context.catalogue.read_level(&self.draft.text());
    }

    /// Makes all changes since the last call one step to undo.
    pub fn end_step(&mut self, context: &Context) {
        if self.draft != self.committed {
            if self.undo_stack.len() == UNDO_STEPS {
                self.undo_stack.pop_front();
            }
            self.undo_stack.push_back(self.committed.clone());
            self.redo_stack.clear();
            self.commit(context);
        }
    }

    pub fn undo(&mut self, context: &Context) {
        self.end_step(context);
        if let Some(earlier) = self.undo_stack.pop_back() {
            self.redo_stack.push(std::mem::replace(&mut self.draft, earlier));
            self.commit(context);
        }
    }

    pub fn redo(&mut self, context: &Context) {
        self.end_step(context);
        if let Some(later) = self.redo_stack.pop() {
            self.undo_stack.push_back(std::mem::replace(&mut self.draft, later));
            self.commit(context);
        }
    }

    fn commit(&mut self, context: &Context) {
        self.committed = self.draft.clone();
        self.check(context);
        self.write_backup(context);
    }

    pub fn write_backup(&self, context: &Context) {
        let (name, text) = (self.backup.clone(), (!self.is_saved()).then(|| self.draft.text()));
        context.io.later(move |archive| match text {
            Some(text) => drop(archive.write(&name, text.as_bytes())),
            None => archive.remove(&name),
        });
    }

    pub fn discard(&mut self, context: &Context) {
        self.draft = self.saved.clone();
        self.commit(context);
    }

    /// Returns where it went.
    pub fn save(&mut self, context: &Context) -> Result<String, String> {
        self.end_step(context);
        let file = self
            .file
            .clone()
            .unwrap_or_else(|| context.io.flush().new_level_file(self.draft.header("name")));
        let place = file.place();
        file.store
            .write(&file.name, self.draft.text().as_bytes())
            .map_err(|error| format!("Cannot write {place}: {error}"))?;
        self.saved = self.draft.clone();
        self.write_backup(context);
        self.backup = backup_name(&place);
        self.file = Some(file);
        Ok(place)
    }
}
