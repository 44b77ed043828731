//! Text that comes in one piece: from an input method, or from the clipboard.

use super::Shell;
use crate::{Screen, screen::Prompt, text};
use std::time::Duration;

/// The most characters that are taken at once. The longest field, for a link, holds fewer.
const MAX_TEXT_LENGTH: usize = 20_000;
/// The most that is shown of an unfinished word.
const MAX_COMPOSING_LENGTH: usize = 32;

impl Shell {
    /// Whether a field is open. Only then should an input method get the keys.
    pub fn is_typing(&self) -> bool {
        self.top().takes_letters()
            && matches!(self.screen(), Screen::Prompt(Prompt { field: Some(_), .. }))
    }

    /// Types into the open field, if there is one. It presses no key.
    pub fn type_text(&mut self, text: &str, now: Duration) {
        self.advance(now);
        self.composing.clear();
        let page = self.top_mut().0;
        text.chars().take(MAX_TEXT_LENGTH).for_each(|letter| page.text(letter));
    }

    /// Shows what an input method has so far, such as `ni hao`, after the field's text.
    pub fn compose(&mut self, unfinished: &str) {
        self.composing = text::printable(unfinished, MAX_COMPOSING_LENGTH);
    }

    /// Whether an input method is in the middle of a word, and so has all the keys.
    pub fn is_composing(&self) -> bool {
        !self.composing.is_empty()
    }

    /// Returns false if there is no field, or no text for it.
    pub(super) fn paste(&mut self, now: Duration) -> bool {
        let text = self.is_typing().then(|| self.context.sharing.paste()).flatten();
        text.map(|text| self.type_text(text.trim(), now)).is_some()
    }
}
