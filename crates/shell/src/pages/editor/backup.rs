//! The copy of unsaved work that outlasts any kind of exit.

use super::draft::Draft;
use crate::{
    context::Context,
    store::{DraftSlot, Origin, lock},
};
use coilfire_locale::t;
use std::sync::{Arc, Mutex};

#[derive(Default)]
pub struct Backup(Arc<Mutex<DraftSlot>>);

impl Backup {
    pub fn new(slot: DraftSlot) -> Self {
        Self(Arc::new(slot.into()))
    }

    /// A write that is outstanding keeps the slot alive, so no later editor gets its address.
    fn key(&self) -> String {
        format!("draft {:p}", self.0)
    }

    /// Brings the file up to date, or with no work, removes it.
    pub fn write(&self, work: Option<&Draft>, origin: Option<Origin>, context: &Context) {
        let (slot, work) = (self.0.clone(), work.map(|draft| (draft.game.id, draft.text())));
        context.io.write(self.key(), t!("file-work-in-editor"), move |archive| match &work {
            Some((game, text)) => lock(&slot).write(archive, game, origin.as_ref(), text),
            None => {
                lock(&slot).clear(archive);
                true
            }
        });
    }

    pub fn has_failed(&self, context: &Context) -> bool {
        context.io.has_failed(&self.key())
    }
}
