//! The question before one of the player's levels is deleted.

use super::{Outcome, Page, Transition, cycled, list_key};
use crate::{
    Command, KeyEvent, Screen,
    context::Context,
    screen::{Button, Prompt},
    store::LevelFile,
};

const BUTTONS: [(&str, Command); 2] = [("Keep", Command::Back), ("Delete", Command::Accept)];

pub struct DeletionPage {
    file: LevelFile,
    name: String,
    focus: usize,
}

impl DeletionPage {
    pub fn new(file: &LevelFile, name: &str) -> Self {
        Self { file: file.clone(), name: name.into(), focus: 0 }
    }
}

impl Page for DeletionPage {
    fn title(&self) -> String {
        "Delete".into()
    }

    fn screen(&self, _: &Context) -> Screen<'_> {
        Screen::Prompt(Prompt {
            title: "Delete this level?".into(),
            note: format!("{} will be gone for good.", self.name),
            field: None,
            buttons: Button::row(&BUTTONS, Some(self.focus)),
        })
    }

    fn key(&mut self, event: KeyEvent, context: &mut Context) -> Option<Command> {
        list_key(event, &mut self.focus, 0, &BUTTONS, context)
    }

    fn run(&mut self, command: Command, context: &mut Context) -> Outcome {
        match command {
            Command::Turn(step) => {
                self.focus = cycled(self.focus, step, BUTTONS.len());
                return Ok(Transition::Stay);
            }
            Command::Accept => context.io.flush().remove(&self.file.name),
            _ => {}
        }
        Ok(Transition::Pop)
    }
}
