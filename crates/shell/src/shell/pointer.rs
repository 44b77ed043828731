//! Keeps the second half of a double click or tap from landing on the screen that the first opened.

use super::Shell;
use crate::{Command, Event, Screen};
use coilfire_scene::Vec2;
use std::{mem::discriminant, time::Duration};

const DOUBLE_CLICK_TIME: Duration = Duration::from_millis(400);
/// In points.
const DOUBLE_CLICK_REACH: f32 = 32.0;

/// See [`Shell::identity`].
pub(crate) type ScreenId = (usize, String, String);

impl Shell {
    /// A pointer has pressed a button, `at` so many points from the corner.
    pub fn click(&mut self, command: Command, at: Vec2, now: Duration) {
        let is_near =
            self.opening_click.is_some_and(|(first, _)| (first - at).length() < DOUBLE_CLICK_REACH);
        if is_near && self.has_just_opened(now) {
            return;
        }
        let before = self.identity();
        self.handle(Event::Click(command), now);
        self.opening_click = (self.identity() != before).then_some((at, now));
    }

    /// Whether a click has opened this screen so lately that another may be part of it.
    pub fn has_just_opened(&self, now: Duration) -> bool {
        self.opening_click.is_some_and(|(_, at)| now < at + DOUBLE_CLICK_TIME)
    }

    /// It differs between any two screens, and stays while a screen only changes a value.
    pub(super) fn identity(&self) -> ScreenId {
        let screen = self.screen();
        let kind = match &screen {
            Screen::Board(board) => format!("{:?}", board.overlay.as_ref().map(discriminant)),
            Screen::Prompt(prompt) => prompt.title.clone(),
            other => format!("{:?}", discriminant(other)),
        };
        (self.stack.len(), self.title(), kind)
    }
}
