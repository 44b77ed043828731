//! A draft, its history, and where it is kept.

use super::draft::Draft;
use crate::{desk::Desk, store::LevelFile, text};
use coilfire_core::{
    StateHasher,
    level::{LevelError, MAX_BYTES},
};
use coilfire_games::Level;
use std::collections::VecDeque;

const UNDO_STEPS: usize = 200;

pub struct Work {
    pub draft: Draft,
    /// The draft as a level, or what is wrong with it.
    pub level: Result<Level, Vec<LevelError>>,
    /// None until a new level is first saved.
    pub file: Option<LevelFile>,
    /// The draft as it was opened or last saved.
    saved: Draft,
    undone: Vec<Draft>,
    earlier: VecDeque<Draft>,
    /// The draft that the last step of the history ends in.
    settled: Draft,
    /// Where unsaved work is copied after each step, so that no kind of exit loses it.
    spare: String,
}

/// The same for the same file, or for new levels begun from the same text.
fn spare_name(origin: &str) -> String {
    let mut hasher = StateHasher::default();
    hasher.bytes(origin.as_bytes());
    format!("drafts/{:016x}.txt", hasher.finish())
}

impl Work {
    /// Takes up work that was left unsaved, if there is any.
    pub fn new(text: &str, file: Option<LevelFile>, desk: &mut Desk) -> Result<Self, String> {
        let draft = Draft::parse(text)?;
        let spare = spare_name(&file.as_ref().map_or(text.into(), LevelFile::place));
        let left = desk.keeper.settled().read(&spare, MAX_BYTES).flatten();
        let (level, saved, settled) = (Level::read(text), draft.clone(), draft.clone());
        let mut work = Self {
            draft,
            level,
            file,
            saved,
            undone: Vec::new(),
            earlier: VecDeque::new(),
            settled,
            spare,
        };
        if let Some(left) = left
            .and_then(|bytes| Draft::parse(&text::decode(&bytes)).ok())
            .filter(|left| *left != work.draft)
        {
            work.draft = left;
            work.end_step(desk);
            desk.announce("Your unsaved work is back. Undo takes it away.");
        }
        Ok(work)
    }

    pub fn is_saved(&self) -> bool {
        self.draft == self.saved
    }

    pub fn check(&mut self) {
        self.level = Level::read(&self.draft.text());
    }

    /// Makes all changes since the last call one step to undo.
    pub fn end_step(&mut self, desk: &Desk) {
        if self.draft != self.settled {
            if self.earlier.len() == UNDO_STEPS {
                self.earlier.pop_front();
            }
            self.earlier.push_back(self.settled.clone());
            self.undone.clear();
            self.settle(desk);
        }
    }

    pub fn undo(&mut self, desk: &Desk) {
        self.end_step(desk);
        if let Some(earlier) = self.earlier.pop_back() {
            self.undone.push(std::mem::replace(&mut self.draft, earlier));
            self.settle(desk);
        }
    }

    pub fn redo(&mut self, desk: &Desk) {
        self.end_step(desk);
        if let Some(later) = self.undone.pop() {
            self.earlier.push_back(std::mem::replace(&mut self.draft, later));
            self.settle(desk);
        }
    }

    fn settle(&mut self, desk: &Desk) {
        self.settled = self.draft.clone();
        self.check();
        self.keep_spare(desk);
    }

    pub fn keep_spare(&self, desk: &Desk) {
        let (name, text) = (self.spare.clone(), (!self.is_saved()).then(|| self.draft.text()));
        desk.keeper.later(move |archive| match text {
            Some(text) => drop(archive.write(&name, text.as_bytes())),
            None => archive.remove(&name),
        });
    }

    pub fn discard(&mut self, desk: &Desk) {
        self.draft = self.saved.clone();
        self.settle(desk);
    }

    /// Returns where it went.
    pub fn save(&mut self, desk: &Desk) -> Result<String, String> {
        self.end_step(desk);
        let file = self
            .file
            .clone()
            .unwrap_or_else(|| desk.keeper.settled().new_level_file(self.draft.header("name")));
        let place = file.place();
        file.store
            .write(&file.name, self.draft.text().as_bytes())
            .map_err(|error| format!("Cannot write {place}: {error}"))?;
        self.saved = self.draft.clone();
        self.keep_spare(desk);
        (self.spare, self.file) = (spare_name(&place), Some(file));
        Ok(place)
    }
}
