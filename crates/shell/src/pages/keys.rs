//! Changing keys, a player a tab.

use super::{Next, Page, list_key};
use crate::{
    Command, Key, KeyEvent, Screen, Stroke,
    desk::Desk,
    keymap::{Action, Keymap, Role},
    menu::cycled,
    screen::{Button, Hint, List, Row},
    text::capitalised,
};

const BUTTONS: [(&str, Command); 2] = [("Back", Command::Back), ("Reset all keys", Command::Reset)];

#[derive(Default)]
pub struct Keys {
    tab: usize,
    focus: usize,
    /// The next key goes to the focused row.
    listening: bool,
    /// Why the last key was refused.
    refusal: Option<String>,
}

fn owners(keymap: &Keymap) -> Vec<String> {
    let mut owners: Vec<_> = keymap.roles().map(Role::owner).collect();
    owners.dedup();
    owners
}

impl Keys {
    fn roles(&self, keymap: &Keymap) -> Vec<Role> {
        let owner = &owners(keymap)[self.tab];
        keymap.roles().filter(|role| role.owner() == *owner).collect()
    }

    fn bind(&self, event: KeyEvent, desk: &mut Desk) -> Result<(), String> {
        let keymap = &mut desk.settings.keymap;
        let (role, mut changed) = (self.roles(keymap)[self.focus], keymap.clone());
        let key = if role.goes_by_position() { event.position } else { event.meaning };
        let trade = changed.trade_with_guests(role, key);
        changed.bind(role, vec![key]).map_err(|cause| format!("It {cause}"))?;
        changed.clash().map_or(Ok(()), Err)?;
        *keymap = changed;
        trade.into_iter().for_each(|trade| desk.announce(trade));
        Ok(())
    }
}

impl Page for Keys {
    fn title(&self) -> String {
        "Keys".into()
    }

    fn screen(&self, desk: &Desk) -> Screen<'_> {
        let keymap = &desk.settings.keymap;
        let roles = self.roles(keymap);
        let rows = roles.iter().enumerate().map(|(index, &role)| {
            let keys: Vec<_> = keymap.keys(role).iter().map(Key::to_string).collect();
            let value = if self.listening && index == self.focus {
                "Press a key".into()
            } else {
                keys.join(" or ")
            };
            Row::new(index, self.focus, capitalised(role.name()), [value])
        });
        let note = match (&self.refusal, roles.get(self.focus)) {
            (Some(refusal), _) => format!("{refusal}. Press another key."),
            (_, Some(Role::Play(_, Action::Stop | Action::AutoFire))) => {
                "For terminals that do not report held keys.".into()
            }
            _ => String::new(),
        };
        Screen::List(List {
            title: "Keys".into(),
            tab: Some(owners(keymap).swap_remove(self.tab)),
            columns: &[],
            rows: rows.collect(),
            note,
            buttons: Button::row(&BUTTONS, self.focus.checked_sub(roles.len())),
            hints: match self.listening {
                true => vec![Hint::new([Key::Escape], "keep the old key")],
                false => {
                    vec![Hint::new(["←", "→"], "other players"), Hint::new(["Enter"], "change")]
                }
            },
        })
    }

    fn key(&mut self, event: KeyEvent, desk: &mut Desk) -> Option<Command> {
        if !self.listening {
            let rows = self.roles(&desk.settings.keymap).len();
            return list_key(
                event,
                &mut self.focus,
                rows,
                &BUTTONS.map(|(_, command)| command),
                desk,
            );
        }
        if event.stroke == Stroke::Press {
            let cancelled = event.meaning == Key::Escape;
            self.refusal = if cancelled { None } else { self.bind(event, desk).err() };
            self.listening = self.refusal.is_some();
        }
        None
    }

    fn run(&mut self, command: Command, desk: &mut Desk) -> Next {
        (self.listening, self.refusal) = (false, None);
        match command {
            Command::Turn(step) => {
                (self.tab, self.focus) =
                    (cycled(self.tab, step, owners(&desk.settings.keymap).len()), 0)
            }
            Command::Row(row) => (self.focus, self.listening) = (row, true),
            Command::Reset => desk.settings.keymap = Keymap::default(),
            _ => {}
        }
        Next::closing_on(command)
    }

    fn takes_letters(&self) -> bool {
        self.listening
    }
}
