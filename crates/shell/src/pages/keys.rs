//! Changing keys, a player a tab.

use super::{Outcome, Page, Transition, cycled, dialog::Dialog, list_key};
use crate::{
    Command, Key, KeyEvent, Screen, Stroke,
    context::Context,
    input::{Keymap, Role},
    screen::{Button, Hint, List, Row},
    text::capitalised,
};
use coilfire_core::controls::Action;

const BUTTONS: [(&str, Command); 2] = [("Back", Command::Back), ("Reset all keys", Command::Reset)];

#[derive(Default)]
pub struct KeysPage {
    tab: usize,
    focus: usize,
    /// The next key goes to the focused row.
    listening: bool,
    /// Why the last key was refused.
    refusal: Option<String>,
}

/// The roles of each key set, and then the general ones.
fn tabs(keymap: &Keymap) -> Vec<Vec<Role>> {
    let roles: Vec<_> = keymap.roles().collect();
    roles.chunk_by(|one, next| one.owner() == next.owner()).map(Vec::from).collect()
}

impl KeysPage {
    fn bind(&self, event: KeyEvent, context: &mut Context) -> Result<(), String> {
        let keymap = &mut context.settings.keymap;
        let role = tabs(keymap)[self.tab][self.focus];
        let mut changed = keymap.clone();
        let key = if role.goes_by_position() { event.position } else { event.meaning };
        let swap = changed.swap(role, key)?;
        let is_changed = |role: &Role| changed.keys(*role) != keymap.keys(*role);
        if let Some(clash) = changed.clash(|roles| roles.iter().any(is_changed)) {
            return Err(clash);
        }
        *keymap = changed;
        if let Some(swap) = swap {
            context.announce(swap);
        }
        Ok(())
    }
}

impl Page for KeysPage {
    fn title(&self) -> String {
        "Keys".into()
    }

    fn screen(&self, context: &Context) -> Screen<'_> {
        let keymap = &context.settings.keymap;
        let roles = &tabs(keymap)[self.tab];
        let rows = roles.iter().enumerate().map(|(index, &role)| {
            let keys: Vec<_> = keymap.keys(role).iter().map(Key::to_string).collect();
            let is_asked = self.listening && index == self.focus;
            let value = if is_asked { "Press a key".into() } else { keys.join(" or ") };
            Row::new(index, self.focus, &capitalised(&role.label()), vec![value])
        });
        let note = match (&self.refusal, roles.get(self.focus)) {
            (Some(refusal), _) => format!("{refusal}. Press another key."),
            (_, Some(Role::Play(_, _, Action::Stop | Action::AutoFire))) => {
                "For terminals that do not report held keys.".into()
            }
            _ => String::new(),
        };
        Screen::List(List {
            title: "Keys".into(),
            tab: Some(roles[0].owner().into()),
            columns: &[],
            rows: rows.collect(),
            chart: Vec::new(),
            note,
            buttons: Button::row(&BUTTONS, self.focus.checked_sub(roles.len())),
            hints: if self.listening {
                vec![Hint::new([Key::Escape], "keep the old key")]
            } else {
                vec![Hint::new(["←", "→"], "other players"), Hint::new(["Enter"], "change")]
            },
        })
    }

    fn key(&mut self, event: KeyEvent, context: &mut Context) -> Option<Command> {
        if !self.listening {
            let rows = tabs(&context.settings.keymap)[self.tab].len();
            return list_key(event, &mut self.focus, rows, &BUTTONS, context);
        }
        if event.stroke == Stroke::Press {
            let cancelled = event.meaning == Key::Escape;
            self.refusal = if cancelled { None } else { self.bind(event, context).err() };
            self.listening = self.refusal.is_some();
        }
        None
    }

    fn run(&mut self, command: Command, context: &mut Context) -> Outcome {
        self.listening = false;
        self.refusal = None;
        match command {
            Command::Turn(step) => {
                self.tab = cycled(self.tab, step, tabs(&context.settings.keymap).len());
                self.focus = 0;
            }
            Command::Row(row) => {
                self.focus = row;
                self.listening = true;
            }
            Command::Reset => {
                return Transition::push(Dialog {
                    title: "Keys",
                    question: "Reset all keys?",
                    note: "Every player gets the usual keys back.".into(),
                    answers: &[("Keep mine", Command::Back), ("Reset", Command::Confirm)],
                    focus: 0,
                });
            }
            Command::Confirm => context.settings.keymap = Keymap::new(context.catalogue),
            _ => {}
        }
        Transition::pop_on_back(command)
    }

    fn takes_letters(&self) -> bool {
        self.listening
    }
}
