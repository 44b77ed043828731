//! A draft, its history, and where it is kept.

use super::{
    backup::Backup,
    draft::{Draft, editing_of},
};
use crate::{
    context::Context,
    store::{DraftFile, DraftSlot, LevelFile, Origin},
};
use coilfire_core::level::LevelError;
use coilfire_games::{Entry, Level};
use coilfire_locale::t;
use std::{collections::VecDeque, io::ErrorKind};

const UNDO_STEPS: usize = 200;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SaveMode {
    /// To the level's file, if that is as it was read.
    InPlace,
    /// To a new file in the levels folder.
    Copy,
    /// To the level's file. A version that was not read is first copied to the levels folder.
    Overwrite,
}

pub enum SaveError {
    Changed,
    ReadOnly,
    Failed(String),
}

/// A level's file, and its text when it was last read or written. A missing file's is empty.
struct Source {
    file: LevelFile,
    text: String,
}

impl Source {
    fn origin(&self) -> Origin {
        Origin::new(&self.file, &self.text)
    }

    /// Whether a write would destroy something that was not read.
    fn has_changed(&self) -> bool {
        !self.file.read().is_ok_and(|now| now.is_none_or(|now| now == self.text))
    }
}

pub struct Document {
    pub draft: Draft,
    /// The draft as a level, or what is wrong with it.
    pub level: Result<Level, Vec<LevelError>>,
    /// None until a new level is first saved.
    source: Option<Source>,
    /// The draft as it was opened or last saved. None for work that has only ever been a draft.
    saved: Option<Draft>,
    redo_stack: Vec<Draft>,
    undo_stack: VecDeque<Draft>,
    /// The draft that the last step of the history ends in.
    committed: Draft,
    backup: Backup,
}

impl Document {
    /// A level that gets its file when it is saved.
    pub fn new(text: &str, context: &Context) -> Result<Self, String> {
        let draft = Draft::parse(text, context.catalogue)?;
        Ok(Self {
            level: context.catalogue.read_level(text),
            source: None,
            saved: Some(draft.clone()),
            redo_stack: Vec::new(),
            undo_stack: VecDeque::new(),
            committed: draft.clone(),
            draft,
            backup: Backup::default(),
        })
    }

    fn of_source(source: Source, game: &Entry, context: &Context) -> Result<Self, String> {
        let is_new = source.text.trim().is_empty();
        let text = if is_new { editing_of(game)?.blank } else { &source.text };
        let document = Self::new(text, context)?;
        Ok(Self { source: Some(source), ..document })
    }

    /// Takes up work that was left unsaved on this very version of the file.
    pub fn open(file: LevelFile, game: &Entry, context: &mut Context) -> Result<Self, String> {
        let mut drafts = context.io.flush().drafts();
        drafts.retain(|draft| draft.is_of(&file));
        let source = Source { text: file.read()?.unwrap_or_default(), file };
        let origin = Some(source.origin());
        let mut document = Self::of_source(source, game, context)?;
        let current = drafts.iter().find(|draft| draft.origin == origin);
        if current.is_some_and(|draft| document.take_up(draft, context).is_ok()) {
            context.announce(t!("editor-your-unsaved-work-is"));
        } else if !drafts.is_empty() {
            context.announce(t!("editor-unsaved-work-on-earlier"));
        }
        Ok(document)
    }

    /// Goes on with a draft. It keeps its file if that is among the player's levels, and unchanged.
    pub fn resume(draft: &DraftFile, game: &Entry, context: &Context) -> Result<Self, String> {
        let file = context.io.flush().own_levels().into_iter().find(|file| draft.is_of(file));
        let source = file.and_then(|file| Some(Source { text: file.read().ok()??, file }));
        let mut document = match source.filter(|source| Some(source.origin()) == draft.origin) {
            Some(source) => Self::of_source(source, game, context)?,
            None => Self { saved: None, ..Self::new(editing_of(game)?.blank, context)? },
        };
        document.take_up(draft, context)?;
        Ok(document)
    }

    fn take_up(&mut self, draft: &DraftFile, context: &Context) -> Result<(), String> {
        let text = draft.file.read()?.ok_or(t!("editor-that-draft-is-open"))?;
        self.draft = Draft::parse(&text, context.catalogue)?;
        self.backup = Backup::new(DraftSlot::taking_over(draft.file.clone(), text));
        self.undo_stack.extend(self.saved.clone());
        self.commit(context);
        Ok(())
    }

    pub fn is_saved(&self) -> bool {
        self.saved.as_ref() == Some(&self.draft)
    }

    /// Whether some work is in no file at all, since a write has failed.
    pub fn is_at_risk(&self, context: &Context) -> bool {
        self.backup.has_failed(context)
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
        let work = (!self.is_saved()).then_some(&self.draft);
        self.backup.write(work, self.source.as_ref().map(Source::origin), context);
    }

    /// Gives up the unsaved work, for an editor that is about to close.
    pub fn discard(&self, context: &Context) {
        self.backup.write(None, None, context);
    }

    pub fn save(&mut self, mode: SaveMode, context: &mut Context) -> Result<(), SaveError> {
        self.end_step(context);
        let text = self.draft.text();
        let (file, other) = self.write(&text, mode, context)?;
        let place = file.place();
        context.announce(match other {
            Some(other) => t!("editor-saved-both", place, other = other.short_name()),
            None => t!("share-saved-as", name = place),
        });
        self.source = Some(Source { file, text });
        self.saved = Some(self.draft.clone());
        self.write_backup(context);
        Ok(())
    }

    /// Returns the file, and the copy of any other version that it held.
    fn write(
        &self,
        text: &str,
        mode: SaveMode,
        context: &Context,
    ) -> Result<(LevelFile, Option<LevelFile>), SaveError> {
        let (archive, title) = (context.io.flush(), self.draft.header("name"));
        let _guard = archive.store.lock();
        let source = self.source.as_ref().filter(|_| mode != SaveMode::Copy);
        let (file, other) = match source {
            None => (archive.new_level_file(title).map_err(SaveError::Failed)?, None),
            Some(source) if !source.has_changed() => (source.file.clone(), None),
            Some(_) if mode == SaveMode::InPlace => return Err(SaveError::Changed),
            Some(Source { file, .. }) => {
                (file.clone(), Some(archive.copy_level(file, title).map_err(SaveError::Failed)?))
            }
        };
        let Err(error) = file.store.write(&file.name, text.as_bytes()) else {
            return Ok((file, other));
        };
        if let Some(needless) = other {
            archive.remove(&needless.name);
        }
        Err(match error.kind() {
            ErrorKind::PermissionDenied if source.is_some() => SaveError::ReadOnly,
            _ => SaveError::Failed(t!("editor-cannot-write-save-it", place = file.place(), error)),
        })
    }
}
