//! A question with a row of answers.

use super::{Outcome, Page, Transition, cycled, list_key};
use crate::{
    Command, KeyEvent, Screen,
    context::Context,
    screen::{Button, Prompt},
};

/// The page below runs the answer's command. Back only closes the dialog.
pub struct Dialog {
    pub title: &'static str,
    pub question: &'static str,
    pub note: String,
    pub answers: Vec<(&'static str, Command)>,
    pub focus: usize,
}

impl Page for Dialog {
    fn title(&self) -> String {
        self.title.into()
    }

    fn screen(&self, _: &Context) -> Screen<'_> {
        let (title, note) = (self.question.into(), self.note.clone());
        let buttons = Button::row(&self.answers, Some(self.focus));
        Screen::Prompt(Prompt { title, note, field: None, buttons })
    }

    fn key(&mut self, event: KeyEvent, context: &mut Context) -> Option<Command> {
        list_key(event, &mut self.focus, 0, &self.answers, context)
    }

    fn run(&mut self, command: Command, _: &mut Context) -> Outcome {
        match command {
            Command::Turn(step) => self.focus = cycled(self.focus, step, self.answers.len()),
            Command::Back => return Ok(Transition::Pop),
            answer => return Ok(Transition::Answer(answer)),
        }
        Ok(Transition::Stay)
    }
}
