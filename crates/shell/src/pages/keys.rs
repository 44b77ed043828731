//! Changing keys, a player a tab.

use super::{Outcome, Page, Transition, cycled, dialog::Dialog, list_key};
use crate::{
    Command, Key, KeyEvent, Screen, Stroke,
    context::Context,
    gamepad::PadButton,
    input::{Keymap, Role},
    screen::{Button, Hint, List, Row},
    text::capitalised,
};
use coilfire_core::controls::Action;
use coilfire_locale::{either, t};

fn all_buttons() -> [(&'static str, Command); 2] {
    [(t!("back"), Command::Back), (t!("keys-reset-all-keys"), Command::Reset)]
}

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
        if context.platform.endless {
            let mut moved = changed.roles().filter(is_changed);
            if let Some(key) = moved.find_map(|role| changed.browser_shortcut(role)) {
                return Err(t!("browser-keeps-key", key));
            }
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
        t!("keys").into()
    }

    fn screen(&self, context: &Context) -> Screen<'_> {
        let keymap = &context.settings.keymap;
        let roles = &tabs(keymap)[self.tab];
        let rows = roles.iter().enumerate().map(|(index, &role)| {
            let keys: Vec<_> = keymap.keys(role).iter().map(Key::label).collect();
            let keys = keys.iter().map(String::as_str);
            let is_asked = self.listening && index == self.focus;
            let value = if is_asked { t!("keys-press-key").into() } else { either(keys) };
            Row::new(index, self.focus, &capitalised(&role.label()), vec![value])
        });
        let note = match (&self.refusal, roles.get(self.focus)) {
            (Some(refusal), _) => t!("keys-press-another-key", refusal),
            (_, Some(Role::Play(_, _, Action::Stop | Action::AutoFire))) => {
                t!("keys-for-terminals-that-do").into()
            }
            _ => String::new(),
        };
        Screen::List(List {
            title: t!("keys").into(),
            tab: Some(roles[0].owner().into()),
            columns: Vec::new(),
            rows: rows.collect(),
            chart: Vec::new(),
            note,
            buttons: Button::row(&all_buttons(), self.focus.checked_sub(roles.len())),
            hints: if self.listening {
                vec![Hint::new([Key::Escape], t!("hint-keep-old-key"))]
            } else {
                vec![
                    Hint::new(["←", "→"], t!("hint-other-players")),
                    Hint::new(["Enter"], t!("hint-change")),
                ]
            },
        })
    }

    fn key(&mut self, event: KeyEvent, context: &mut Context) -> Option<Command> {
        if !self.listening {
            let rows = tabs(&context.settings.keymap)[self.tab].len();
            return list_key(event, &mut self.focus, rows, &all_buttons(), context);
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
                    title: t!("keys"),
                    question: t!("keys-reset-all-keys-label"),
                    note: t!("keys-every-player-gets-usual").into(),
                    answers: vec![
                        (t!("keys-keep-mine"), Command::Back),
                        (t!("keys-reset"), Command::Confirm),
                    ],
                    focus: 0,
                });
            }
            Command::Confirm => context.settings.keymap = Keymap::new(context.catalogue),
            _ => {}
        }
        Transition::pop_on_back(command)
    }

    /// A gamepad can only keep the old key.
    fn take_button(&mut self, _: PadButton, _: &mut Context) -> bool {
        self.refusal = None;
        std::mem::take(&mut self.listening)
    }

    fn takes_letters(&self) -> bool {
        self.listening
    }
}
