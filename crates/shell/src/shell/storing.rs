//! Keeps the settings and the menu's choices in their files, and saves everything at the end.

use super::Shell;
use crate::{context::Context, settings::Last, store::lock};
use coilfire_locale::t;

impl Shell {
    pub(super) fn store_settings(&mut self) {
        if self.context.settings == self.sent_settings {
            return;
        }
        self.apply_language();
        self.sent_settings = self.context.settings.clone();
        let (settings, stored) = (self.sent_settings.clone(), self.stored_settings.clone());
        self.context.io.write("settings", t!("file-change-of-settings"), move |archive| {
            let mut stored = lock(&stored);
            let is_stored = settings.store(&stored, archive);
            if is_stored {
                stored.clone_from(&settings);
            }
            is_stored
        });
    }

    pub(super) fn store_selection(&mut self) {
        let mode = self.context.selection.current().mode;
        let last = Last {
            game: mode.game.into(),
            mode: mode.id.into(),
            window: self.window_size,
            muted: self.stays_muted,
            seats: self.context.selection.seats.clone(),
        };
        if last != self.stored_last {
            self.stored_last = last.clone();
            self.context.io.later(move |archive| last.store(archive));
        }
    }

    /// Saves everything and waits for the disk, for a system that may end the program before
    /// [`close`](Self::close) can be called.
    pub fn prepare_to_end(&mut self) {
        self.close_pages();
        self.store_selection();
        self.context.io.retry();
        self.context.io.flush();
    }

    /// Saves everything and waits for the disk. Returns the problems that the player has not seen.
    pub fn close(&mut self) -> Vec<String> {
        for page in &mut self.stack {
            page.close(&mut self.context);
        }
        self.store_selection();
        let Context { io, problems, .. } = &mut self.context;
        io.retry();
        problems.extend(io.flush().take_problems());
        problems.extend(io.unsaved().iter().map(|what| t!("file-could-not-be-saved", what)));
        problems.drain(..).collect()
    }
}
