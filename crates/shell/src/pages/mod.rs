//! The shell's screens. Each is a [`Page`] on its stack.

pub mod actions;
mod calendar;
mod challenge;
mod daily_share;
mod dialog;
pub mod editor;
mod ending;
pub mod game;
mod gamepad;
mod help;
mod keys;
mod levels;
pub mod loading;
pub mod menu;
mod name;
pub mod online;
pub mod room;
mod scores;
mod settings;
mod trophies;
pub mod viewer;

use crate::{
    Command, Key, KeyEvent, Screen, Stroke, context::Context, gamepad::PadButton, input::Press,
    sounds,
};
use coilfire_core::controls::Controls;
use coilfire_core::{Game, Setup, SetupError};
use coilfire_games::{Entry, Mode};
use coilfire_locale::t;
use coilfire_net::Link;
use coilfire_replay::Replay;
use coilfire_session::Player;
use std::{error::Error, time::Duration};

pub trait Page {
    /// For a title bar.
    fn title(&self) -> String;

    fn screen<'a>(&'a self, context: &'a Context) -> Screen<'a>;

    /// Returns the command that a key stands for. Only a live game gets releases.
    fn key(&mut self, event: KeyEvent, context: &mut Context) -> Option<Command>;

    fn run(&mut self, command: Command, context: &mut Context) -> Outcome;

    /// Returns the command that a click on a button stands for.
    fn click(&mut self, command: Command, _context: &mut Context) -> Option<Command> {
        Some(command)
    }

    /// Returns the command that Ctrl with a letter stands for.
    fn shortcut(&mut self, _letter: char, _context: &mut Context) -> Option<Command> {
        None
    }

    fn text(&mut self, _letter: char) {}

    /// Whether it needs every letter's key, so that none mutes the sound.
    fn takes_letters(&self) -> bool {
        false
    }

    /// Whether its field turns every letter into a capital.
    fn types_capitals(&self) -> bool {
        false
    }

    fn press(&mut self, _press: Press, _context: &mut Context) {}

    /// Returns whether it has taken a gamepad's button, which then stands for no key.
    fn take_button(&mut self, _button: PadButton, _context: &mut Context) -> bool {
        false
    }

    /// How many seats gamepads can take now.
    fn seats_on_offer(&self, _context: &Context) -> usize {
        0
    }

    /// A gamepad has taken a seat or left one. The menu had `_in_menu` in its seats before that.
    fn follow_seats(
        &mut self,
        _in_menu: &[Player],
        _context: &mut Context,
    ) -> Result<(), SetupError> {
        Ok(())
    }

    fn drag(&mut self, _over: Command, _context: &mut Context) {}

    fn pointer_up(&mut self, _context: &mut Context) {}

    fn scroll(&mut self, _down: bool) {}

    fn focus_lost(&mut self, _context: &mut Context) {}

    /// The player is there. Returns whether that is all that the input should do.
    fn wake(&mut self) -> bool {
        false
    }

    fn advance(&mut self, _passed: Duration, _context: &mut Context) {}

    /// What follows without any input.
    fn poll(&mut self, _context: &mut Context) -> Transition {
        Transition::Stay
    }

    /// Whether it needs every frame.
    fn is_animating(&self) -> bool {
        false
    }

    /// Whether it changes with time at all.
    fn is_moving(&self, _context: &Context) -> bool {
        self.is_animating()
    }

    fn game(&self) -> Option<&dyn Game> {
        None
    }

    fn live_game(&self) -> Option<LiveGame> {
        None
    }

    /// The link of its online room.
    fn room(&self) -> Option<&Link> {
        None
    }

    /// Whether it shows a challenge that has not been begun, which no save would bring back.
    fn awaits_answer(&self) -> bool {
        false
    }

    fn shareable(&self) -> Vec<Shared> {
        Vec::new()
    }

    /// The page over this one has closed.
    fn uncovered(&mut self, _context: &mut Context) {}

    /// It is taken away without being asked, as when the program ends.
    fn close(&mut self, _context: &mut Context) {}
}

/// A game that takes input: there is no dialog over it.
#[derive(Clone, Copy)]
pub struct LiveGame {
    pub entry: &'static Entry,
    pub controls: &'static Controls,
    /// How many people steer it from here.
    pub people: usize,
    pub is_running: bool,
    pub until_next_tick: Option<Duration>,
}

/// What is on show, in a form that another player can open.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Shared {
    Setup(Setup),
    /// A level's text.
    Level(String),
    Replay(Box<Replay>),
}

/// What a command leads to. An error is shown as a notice.
pub type Outcome = Result<Transition, Box<dyn Error>>;

pub enum Transition {
    Stay,
    Push(Box<dyn Page>),
    Pop,
    /// Pop, and push this page.
    Replace(Box<dyn Page>),
    /// Pop, and run this command on the page below. If that fails, this page stays.
    Answer(Command),
    /// Close every page but the menu, and open this one.
    Switch(Box<dyn Page>),
    /// Play a replay through, and then open the page for it.
    Load(Box<Replay>, Purpose),
    /// Pop, and open what a link holds. If that fails, this page stays.
    OpenLink(String),
    Quit,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Watch,
    /// Play on in a mode's save.
    Continue,
    /// Play on as a new game that sets no high score.
    Practise,
    /// Offer its board, to be played against it.
    Challenge,
    /// Share it as a day's official try.
    Share,
}

impl Transition {
    /// The save is read now, since another copy of the game may have changed it.
    fn continue_save(mode: &Mode, context: &Context) -> Outcome {
        let save = context.io.flush().load_save(mode);
        let save = save.ok_or(t!("play-that-game-has-ended"))?;
        Ok(Self::Load(save.into(), Purpose::Continue))
    }

    fn push(page: impl Page + 'static) -> Outcome {
        Ok(Self::Push(Box::new(page)))
    }

    fn switch(page: impl Page + 'static) -> Outcome {
        Ok(Self::Switch(Box::new(page)))
    }

    fn pop_on_back(command: Command) -> Outcome {
        Ok(if command == Command::Back { Self::Pop } else { Self::Stay })
    }
}

/// `index` moved by `step` among `count` choices, wrapping round.
fn cycled(index: usize, step: isize, count: usize) -> usize {
    (index as isize + step).rem_euclid(count.max(1) as isize) as usize
}

/// How far an arrow key or Tab moves a focus.
fn arrow_step(key: Key) -> Option<isize> {
    match key {
        Key::Up | Key::Left => Some(-1),
        Key::Down | Key::Right | Key::Tab => Some(1),
        _ => None,
    }
}

/// The keys of a list: up and down over its rows and then `buttons`, left and right to turn.
fn list_key(
    event: KeyEvent,
    focus: &mut usize,
    rows: usize,
    buttons: &[(&str, Command)],
    context: &mut Context,
) -> Option<Command> {
    match event.meaning {
        key @ (Key::Up | Key::Down | Key::Tab) => {
            *focus = cycled(*focus, arrow_step(key)?, rows + buttons.len());
            context.cues.push(sounds::MOVE.cue());
            None
        }
        key @ (Key::Left | Key::Right) => arrow_step(key).map(Command::Turn),
        _ if event.stroke != Stroke::Press => None,
        Key::Enter | Key::Space if *focus < rows => Some(Command::Row(*focus)),
        Key::Enter | Key::Space => buttons.get(*focus - rows).map(|&(_, command)| command),
        Key::Escape => Some(Command::Back),
        _ => None,
    }
}

/// The buttons of a list that has no others.
fn back_button() -> [(&'static str, Command); 1] {
    [(t!("back"), Command::Back)]
}
