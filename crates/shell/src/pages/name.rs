//! Typing a line of text: a name, or an address.

use super::{Outcome, Page, Transition};
use crate::{
    Command, Key, KeyEvent, Screen, Stroke,
    context::Context,
    link,
    screen::{Button, Prompt},
    settings::{MAX_NAME_LENGTH, Settings},
    text,
};
use coilfire_locale::t;
use unicode_normalization::char::compose;

/// A line of text that is being typed.
pub struct TextField {
    text: String,
    max_length: usize,
    /// The first letter replaces the old text.
    untouched: bool,
}

impl TextField {
    pub fn new(text: &str, max_length: usize) -> Self {
        Self { text: text.into(), max_length, untouched: true }
    }

    /// What was typed; none if that is nothing.
    pub fn text(&self) -> Option<String> {
        Some(text::printable(&self.text, self.max_length)).filter(|text| !text.is_empty())
    }

    pub fn type_letter(&mut self, letter: char) {
        if letter.is_control() {
            return;
        }
        if std::mem::take(&mut self.untouched) {
            self.text.clear();
        }
        // Pasted text may have an accent apart from its letter, as macOS keeps the names of files.
        if let Some(joined) = self.text.chars().last().and_then(|last| compose(last, letter)) {
            self.text.pop();
            self.text.push(joined);
        } else if self.text.chars().count() < self.max_length {
            self.text.push(letter);
        }
    }

    pub fn paste(&mut self, context: &Context) -> Result<(), &'static str> {
        let text = context.sharing.paste().ok_or(t!("settings-there-is-no-text"))?;
        text.chars().take(self.max_length).for_each(|letter| self.type_letter(letter));
        Ok(())
    }

    pub fn key(&mut self, event: KeyEvent) -> Option<Command> {
        match (event.meaning, event.stroke) {
            (Key::Enter, Stroke::Press) => return Some(Command::Accept),
            (Key::Escape, Stroke::Press) => return Some(Command::Back),
            (Key::Backspace, _) => {
                self.untouched = false;
                self.text.pop();
            }
            _ => {}
        }
        None
    }

    pub fn prompt(&self, title: &str) -> Screen<'static> {
        self.ask(title, &t!("settings-type-up-to-characters", max_length = self.max_length))
    }

    pub fn ask(&self, title: &str, note: &str) -> Screen<'static> {
        self.ask_with(title, note, &[(t!("done"), Command::Accept), (t!("cancel"), Command::Back)])
    }

    pub fn ask_with(
        &self,
        title: &str,
        note: &str,
        buttons: &[(&str, Command)],
    ) -> Screen<'static> {
        let (field, buttons) = (Some(self.text.clone()), Button::row(buttons, Some(0)));
        Screen::Prompt(Prompt { title: title.into(), note: note.into(), field, buttons })
    }
}

/// The player's name in the high scores.
pub struct NamePage(TextField);

impl NamePage {
    pub fn new(settings: &Settings) -> Self {
        Self(TextField::new(&settings.name, MAX_NAME_LENGTH))
    }
}

impl Page for NamePage {
    fn title(&self) -> String {
        t!("name").into()
    }

    fn screen(&self, _: &Context) -> Screen<'_> {
        self.0.prompt(t!("settings-your-name"))
    }

    fn key(&mut self, event: KeyEvent, _: &mut Context) -> Option<Command> {
        self.0.key(event)
    }

    fn text(&mut self, letter: char) {
        letter.to_uppercase().for_each(|capital| self.0.type_letter(capital));
    }

    fn run(&mut self, command: Command, context: &mut Context) -> Outcome {
        if let (Command::Accept, Some(name)) = (command, self.0.text()) {
            context.settings.name = name;
        }
        Ok(Transition::Pop)
    }

    fn types_capitals(&self) -> bool {
        true
    }

    fn takes_letters(&self) -> bool {
        true
    }
}

/// The address that links point to.
pub struct AddressPage(TextField);

impl AddressPage {
    pub fn new(settings: &Settings) -> Self {
        Self(TextField::new(&settings.page_address, link::MAX_ADDRESS_LENGTH))
    }
}

impl Page for AddressPage {
    fn title(&self) -> String {
        t!("settings-page-address").into()
    }

    fn screen(&self, _: &Context) -> Screen<'_> {
        let note = t!("settings-where-your-friends-can");
        self.0.ask(t!("settings-page-address"), note)
    }

    fn key(&mut self, event: KeyEvent, _: &mut Context) -> Option<Command> {
        self.0.key(event)
    }

    fn text(&mut self, letter: char) {
        self.0.type_letter(letter);
    }

    fn shortcut(&mut self, letter: char, _: &mut Context) -> Option<Command> {
        (letter == 'v').then_some(Command::Paste)
    }

    fn run(&mut self, command: Command, context: &mut Context) -> Outcome {
        match command {
            Command::Paste => self.0.paste(context)?,
            Command::Accept => {
                let address = link::page_address(&self.0.text().unwrap_or_default());
                context.settings.page_address =
                    address.map_err(|cause| t!("settings-it", cause))?;
                return Ok(Transition::Pop);
            }
            _ => {}
        }
        Transition::pop_on_back(command)
    }

    fn takes_letters(&self) -> bool {
        true
    }
}
