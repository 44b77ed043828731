//! The question before one of the player's levels is deleted.

use super::{Next, Page, list_key};
use crate::{
    Command, KeyEvent, Screen,
    desk::Desk,
    menu::cycled,
    screen::{Button, Prompt},
    store::LevelFile,
};

const BUTTONS: [(&str, Command); 2] = [("Keep", Command::Back), ("Delete", Command::Accept)];

pub struct Deletion {
    file: LevelFile,
    name: String,
    focus: usize,
}

impl Deletion {
    pub fn new(file: &LevelFile, name: &str) -> Self {
        Self { file: file.clone(), name: name.into(), focus: 0 }
    }
}

impl Page for Deletion {
    fn title(&self) -> String {
        "Delete".into()
    }

    fn screen(&self, _: &Desk) -> Screen<'_> {
        Screen::Prompt(Prompt {
            title: "Delete this level?".into(),
            note: format!("{} will be gone for good.", self.name),
            field: None,
            buttons: Button::row(&BUTTONS, Some(self.focus)),
        })
    }

    fn key(&mut self, event: KeyEvent, desk: &mut Desk) -> Option<Command> {
        list_key(event, &mut self.focus, 0, &BUTTONS.map(|(_, command)| command), desk)
    }

    fn run(&mut self, command: Command, desk: &mut Desk) -> Next {
        match command {
            Command::Turn(step) => {
                self.focus = cycled(self.focus, step, BUTTONS.len());
                return Next::Stay;
            }
            Command::Accept => desk.keeper.settled().remove(&self.file.name),
            _ => {}
        }
        Next::Close
    }
}
