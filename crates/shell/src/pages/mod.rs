//! The screens that open over the menu or a stopped game. Each is a [`Page`].

mod deletion;
pub mod editor;
pub mod help;
mod keys;
pub mod levels;
pub mod name;
pub mod scores;
pub mod settings;
pub mod watch;

use crate::{Command, Key, KeyEvent, Screen, Stroke, desk::Desk, menu::cycled, sounds};
use coilfire_core::Setup;
use coilfire_replay::Replay;
use std::time::Duration;

pub trait Page {
    fn title(&self) -> String;

    fn screen(&self, desk: &Desk) -> Screen<'_>;

    /// Takes a press or a repeat, and returns the command that it stands for.
    fn key(&mut self, event: KeyEvent, desk: &mut Desk) -> Option<Command>;

    fn run(&mut self, command: Command, desk: &mut Desk) -> Next;

    /// Whether letters are text to it, and so do not mute the sound.
    fn takes_letters(&self) -> bool {
        false
    }

    fn advance(&mut self, _passed: Duration, _desk: &mut Desk) {}

    fn is_animating(&self) -> bool {
        false
    }

    fn drag(&mut self, _over: Command, _desk: &mut Desk) {}

    fn release_pointer(&mut self, _desk: &mut Desk) {}

    fn scroll(&mut self, _down: bool) {}

    fn shareable(&self) -> Option<crate::Shared> {
        None
    }

    /// The page over this one has closed.
    fn uncovered(&mut self, _desk: &mut Desk) {}

    /// The program is ending. Returns what the player should be told.
    fn closing(&mut self, _desk: &mut Desk) -> Option<String> {
        None
    }
}

/// What a command on a page leads to.
pub enum Next {
    Stay,
    Close,
    Open(Box<dyn Page>),
    /// Leave all pages, and play on from the end of these inputs as practice.
    Practise(Box<Replay>),
    /// Leave all pages for this game.
    Play(Box<Setup>),
    /// Play this game without keeping it, and come back to the page.
    Try(Box<Setup>),
}

impl Next {
    /// What is left for a page to do about a command that is none of its own.
    fn closing_on(command: Command) -> Self {
        if command == Command::Back { Self::Close } else { Self::Stay }
    }
}

/// The keys of a list: up and down over its rows and then `buttons`, left and right to turn.
fn list_key(
    event: KeyEvent,
    focus: &mut usize,
    rows: usize,
    buttons: &[Command],
    desk: &mut Desk,
) -> Option<Command> {
    match event.meaning {
        key @ (Key::Up | Key::Down | Key::Tab) => {
            *focus = cycled(*focus, if key == Key::Up { -1 } else { 1 }, rows + buttons.len());
            desk.cues.push(sounds::MOVE.cue());
            None
        }
        Key::Left => Some(Command::Turn(-1)),
        Key::Right => Some(Command::Turn(1)),
        _ if event.stroke != Stroke::Press => None,
        Key::Enter | Key::Space if *focus < rows => Some(Command::Row(*focus)),
        Key::Enter | Key::Space => buttons.get(*focus - rows).copied(),
        Key::Escape => Some(Command::Back),
        _ => None,
    }
}
