//! A screen's buttons as a list, for a gamepad, which has no letters to press them by.

use super::{Outcome, Page, Transition, list_key};
use crate::{
    Command, Key, KeyEvent, Screen,
    context::Context,
    screen::{Button, Hint, List, Row},
};
use coilfire_locale::t;

/// The page below runs the command that is chosen.
pub struct ActionsPage {
    title: String,
    buttons: Vec<Button>,
    focus: usize,
}

impl ActionsPage {
    pub fn new(title: String, buttons: &[Button]) -> Self {
        // The pad has a button for Back, and so has this list.
        let buttons = buttons.iter().filter(|button| button.command != Command::Back);
        Self { title, buttons: buttons.cloned().collect(), focus: 0 }
    }
}

impl Page for ActionsPage {
    fn title(&self) -> String {
        self.title.clone()
    }

    fn screen(&self, _: &Context) -> Screen<'_> {
        let rows = self.buttons.iter().enumerate().map(|(index, button)| {
            let tick = button.chosen.then(|| "✓".into());
            Row::new(index, self.focus, &button.label, tick.into_iter().collect())
        });
        let list = List::of_values(&self.title, rows.collect(), self.focus, "");
        Screen::List(List { hints: vec![Hint::new([Key::Enter], t!("hint-choose"))], ..list })
    }

    fn key(&mut self, event: KeyEvent, context: &mut Context) -> Option<Command> {
        let back = [(t!("back"), Command::Back)];
        list_key(event, &mut self.focus, self.buttons.len(), &back, context)
    }

    fn run(&mut self, command: Command, _: &mut Context) -> Outcome {
        match command {
            Command::Row(row) => Ok(Transition::Answer(self.buttons[row].command)),
            _ => Transition::pop_on_back(command),
        }
    }
}
