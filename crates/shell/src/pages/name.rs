//! Typing a name.

use super::{Next, Page};
use crate::{
    Command, Key, KeyEvent, Screen, Stroke,
    desk::Desk,
    screen::{Button, Prompt},
    settings::{LONGEST_NAME, Settings},
    text,
};

/// A line of text that is being typed.
pub struct Field {
    text: String,
    longest: usize,
    /// The first letter replaces the old text.
    untouched: bool,
}

impl Field {
    pub fn new(text: &str, longest: usize) -> Self {
        Self { text: text.into(), longest, untouched: true }
    }

    /// What was typed; none if that is nothing.
    pub fn text(&self) -> Option<String> {
        Some(text::printable(&self.text, self.longest)).filter(|text| !text.is_empty())
    }

    pub fn key(&mut self, event: KeyEvent) -> Option<Command> {
        let letter = match (event.meaning, event.stroke) {
            (Key::Enter, Stroke::Press) => return Some(Command::Accept),
            (Key::Escape, Stroke::Press) => return Some(Command::Back),
            (Key::Char(letter), _) => Some(letter),
            (Key::Space, _) => Some(' '),
            (Key::Backspace, _) => None,
            _ => return None,
        };
        if std::mem::take(&mut self.untouched) && letter.is_some() {
            self.text.clear();
        }
        match letter {
            Some(letter) if self.text.chars().count() < self.longest => {
                self.text.extend(letter.to_uppercase())
            }
            Some(_) => {}
            None => drop(self.text.pop()),
        }
        None
    }

    pub fn prompt(&self, title: &str) -> Screen<'static> {
        Screen::Prompt(Prompt {
            title: title.into(),
            note: format!("Type up to {} characters.", self.longest),
            field: Some(self.text.clone()),
            buttons: Button::row(&[("Done", Command::Accept), ("Cancel", Command::Back)], Some(0)),
        })
    }
}

/// The player's name in the high scores.
pub struct Name(Field);

impl Name {
    pub fn new(settings: &Settings) -> Self {
        Self(Field::new(&settings.name, LONGEST_NAME))
    }
}

impl Page for Name {
    fn title(&self) -> String {
        "Name".into()
    }

    fn screen(&self, _: &Desk) -> Screen<'_> {
        self.0.prompt("Your name")
    }

    fn key(&mut self, event: KeyEvent, _: &mut Desk) -> Option<Command> {
        self.0.key(event)
    }

    fn run(&mut self, command: Command, desk: &mut Desk) -> Next {
        if let (Command::Accept, Some(name)) = (command, self.0.text()) {
            desk.settings.name = name;
        }
        Next::Close
    }

    fn takes_letters(&self) -> bool {
        true
    }
}
