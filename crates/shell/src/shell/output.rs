//! What a front end shows and plays, and when.

use super::Shell;
use crate::{Screen, screen::Prompt};
use coilfire_core::{Game, controls::Controls};
use coilfire_net::Link;
use coilfire_scene::Cue;
use std::time::Duration;

/// The longest that a front end may sleep while a game runs, well short of a stall.
const MAX_SLEEP: Duration = Duration::from_millis(50);

impl Shell {
    pub fn screen(&self) -> Screen<'_> {
        let mut screen = self.top().screen(&self.context);
        self.reword_for_gamepad(&mut screen);
        if let Screen::Prompt(Prompt { field: Some(text), .. }) = &mut screen {
            text.push_str(&self.composing);
        }
        screen
    }

    /// Where the player is, for a title bar.
    pub fn title(&self) -> String {
        let title = self.top().title();
        if title.is_empty() { "Coilfire".into() } else { format!("{title} - Coilfire") }
    }

    /// A short message to show over any screen.
    pub fn notice(&self) -> Option<&str> {
        self.context.notice.as_ref().map(|(text, _)| text.as_str())
    }

    /// Whether the picture changes from frame to frame. The menu's previews make do with fewer.
    pub fn is_animating(&self) -> bool {
        self.top().is_animating()
    }

    /// Whether a game is running: not waiting, paused or over.
    pub fn is_playing(&self) -> bool {
        self.top().live_game().is_some_and(|game| game.is_running)
    }

    /// The controls of the board, and how many people share them, while it takes play.
    pub fn live_controls(&self) -> Option<(&'static Controls, usize)> {
        self.top().live_game().map(|game| (game.controls, game.people))
    }

    /// When [`advance`](Self::advance) is next needed; none if only input can change anything.
    pub fn next_wake(&self) -> Option<Duration> {
        let (page, context) = (self.top(), &self.context);
        let tick = page.live_game().and_then(|game| game.until_next_tick).unwrap_or(MAX_SLEEP);
        // A write that fails must be reported, even on a still screen.
        let awake = page.is_moving(context) || context.io.is_busy();
        let frame = awake.then(|| context.clock.now() + tick.min(MAX_SLEEP));
        let notice = context.notice.as_ref().map(|&(_, until)| until);
        let repeats = context.gamepads.pads.iter().map(|pad| pad.next_repeat());
        [frame, notice, context.io.next_retry()].into_iter().chain(repeats).flatten().min()
    }

    /// The sounds that should start now.
    pub fn take_cues(&mut self) -> Vec<Cue> {
        let (heard, gain) = (!self.is_muted(), self.context.settings.gain());
        self.context.cues.drain(..).filter(|_| heard).map(|cue| cue.quieter(gain)).collect()
    }

    pub fn is_muted(&self) -> bool {
        self.context.is_muted()
    }

    pub fn wants_high_contrast(&self) -> bool {
        self.context.settings.high_contrast
    }

    /// High contrast wins over it.
    pub fn wants_lcd(&self) -> bool {
        self.context.theme() == 1 && !self.wants_high_contrast()
    }

    /// The game on the board, even under another page.
    pub fn game(&self) -> Option<&dyn Game> {
        self.stack.iter().find_map(|page| page.game())
    }

    /// The link of the online room that the player is in.
    pub fn room(&self) -> Option<&Link> {
        self.stack.iter().find_map(|page| page.room())
    }

    /// Whether a challenge is open that has not been begun.
    pub fn awaits_answer(&self) -> bool {
        self.stack.iter().any(|page| page.awaits_answer())
    }

    /// Whether ending now would lose something, since a write has failed.
    pub fn has_unsaved_work(&self) -> bool {
        self.context.io.next_retry().is_some()
    }

    /// Whether the player has asked to quit.
    pub fn is_done(&self) -> bool {
        self.is_done
    }
}
